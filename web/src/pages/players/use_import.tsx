import { useRef, useState } from "preact/hooks";
import { Busy, Button, Dialog, Notice, useAsk } from "../../controls";
import { ask, isUnsaved, toBase64 } from "../../host";
import { t } from "../../i18n";
import type { ImportScreen, PlayersImport } from "../../protocol";

type Outcome = { tone: "good" | "bad"; text: string };

/** Importing a file. `view` holds the picker, the question about who is who, and the outcome. */
export function useImport(onImported: (outcome: Outcome) => void) {
  const limits = useAsk("players.show", {}).screen;
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome | "busy">();
  const [asked, setAsked] = useState<ImportScreen & { request: PlayersImport }>();
  const fail = (failure: unknown) =>
    setOutcome({ tone: "bad", text: failure instanceof Error ? failure.message : `${failure}` });

  async function send(request: PlayersImport): Promise<void> {
    setAsked(undefined);
    setOutcome("busy");
    const screen = await ask("players.import", request);
    if (screen.options.length > 0) {
      setOutcome(undefined);
      return setAsked({ ...screen, request });
    }
    const unsaved = t(
      "The file was read, but this device cannot save it. It lasts only until this page is closed.",
    );
    const result: Outcome = isUnsaved()
      ? { tone: "bad", text: unsaved }
      : { tone: "good", text: screen.text };
    setOutcome(result);
    onImported(result);
  }

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    if (limits && file.size > limits.most_imported_bytes) return fail(limits.too_large);
    setOutcome("busy");
    await toBase64(file)
      .then((content) => send({ file: content, matches: [] }))
      .catch(fail);
  }

  const view = (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ currentTarget }) => {
          await take(currentTarget.files?.[0]);
          // So that the same file can be picked again.
          currentTarget.value = "";
        }}
      />
      {outcome === "busy" && <Busy />}
      {outcome && outcome !== "busy" && <Notice tone={outcome.tone}>{outcome.text}</Notice>}
      {asked && (
        <Dialog title={t("Who is who?")} onClose={() => setAsked(undefined)}>
          <p>{asked.text}</p>
          {asked.options.map(({ match, label }) => (
            <Button
              key={label}
              onClick={() =>
                send({ ...asked.request, matches: [...asked.request.matches, match] }).catch(fail)
              }
            >
              {label}
            </Button>
          ))}
          <p class="soft">{t("Results that are joined cannot be parted again.")}</p>
        </Dialog>
      )}
    </>
  );
  return { pick: () => picker.current?.click(), take, isBusy: outcome === "busy", view };
}
