import { useMemo, useState } from "preact/hooks";
import { Busy, Button, Dialog, Form, Notice, useAsk } from "../../controls";
import { usePrinting } from "../../controls/printing";
import { t, tIn } from "../../i18n";
import type { FormValue, Knockout } from "../../protocol";
import { Preview } from "../worksheet/preview";

export function Certificates({ knockout, onClose }: { knockout: Knockout; onClose(): void }) {
  const [values, setValues] = useState<FormValue[]>([]);
  const { screen, error, busy } = useAsk("knockout.certificates", { knockout, values });
  usePrinting(useMemo(() => screen && { ...screen, name: knockout.title }, [screen]));
  const print = (
    <Button kind="primary" icon="print" disabled={busy || !screen} onClick={() => window.print()}>
      {tIn("worksheet", "Print")}
    </Button>
  );
  return (
    <Dialog title={t("Certificates")} onClose={onClose} actions={print}>
      {error ? <Notice tone="bad">{error}</Notice> : !screen && <Busy />}
      {screen && (
        <>
          <Preview pages={screen.pages} stale={busy} />
          <Form fields={screen.fields} values={values} onChange={setValues} />
        </>
      )}
    </Dialog>
  );
}
