import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { toast } from "../shell/toasts";
import { Button } from "./button";
import { Dialog } from "./dialog";

interface SendProps {
  title: string;
  text: string;
  rows?: number;
  onClose(): void;
  /** Stands beside the text where there is room. */
  aside?: ComponentChildren;
  /** It closes once the text is copied, unless there is more in it. */
  children?: ComponentChildren;
}

/** A text to copy, or to hand to a chat program. */
export function SendDialog({ title, text, rows = 4, onClose, aside, children }: SendProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const done = () => children || onClose();
  const copy = () => {
    // Unlike `navigator.clipboard`, this works over plain http too.
    field.current?.select();
    if (!document.execCommand("copy")) return;
    toast(t("Copied."));
    done();
  };
  const actions = (
    <>
      {"share" in navigator && (
        <Button icon="share" onClick={() => navigator.share({ text }).then(done, () => {})}>
          {t("Send")}
        </Button>
      )}
      <Button kind="primary" icon="copy" autofocus onClick={copy}>
        {t("Copy")}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions} wide={Boolean(aside)}>
      <div class="columns" style={{ "--column": "18rem" }}>
        <div class="stack">
          <textarea
            ref={field}
            class="input"
            rows={rows}
            readOnly
            aria-label={title}
            value={text}
          />
          {children}
        </div>
        {aside}
      </div>
    </Dialog>
  );
}
