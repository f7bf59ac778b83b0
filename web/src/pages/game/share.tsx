import { useRef } from "preact/hooks";
import { Button, Dialog } from "../../controls";
import { isSite, linkTo } from "../../host";
import { t } from "../../i18n";
import type { GameScreen } from "../../protocol";
import { toast } from "../../shell";

/** A hand or a result as a text, with a link if the address would work for a friend. */
export function Share({ screen, onClose }: { screen: GameScreen; onClose(): void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const isPublic = isSite && location.protocol.startsWith("http");
  const link = isPublic ? linkTo(screen.finale?.share_link || screen.link || location.hash) : "";
  const text = [screen.finale?.share || screen.table?.prompt, link].filter(Boolean).join("\n");

  const copy = () => {
    // Unlike `navigator.clipboard`, this works over plain http too.
    field.current?.select();
    if (!document.execCommand("copy")) return;
    toast(t("Copied."));
    onClose();
  };
  const actions = (
    <>
      {"share" in navigator && (
        <Button icon="share" onClick={() => navigator.share({ text }).then(onClose, () => {})}>
          {t("Send")}
        </Button>
      )}
      <Button kind="primary" icon="copy" autofocus onClick={copy}>
        {t("Copy")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("Share")} onClose={onClose} actions={actions}>
      <textarea ref={field} class="input" rows={4} readOnly aria-label={t("Share")} value={text} />
    </Dialog>
  );
}
