import { useState } from "preact/hooks";
import { Button, Page, Panel, TextField, useAsk } from "../../controls";
import { SavedList, SavedRow } from "../../controls/saved";
import { ask } from "../../host";
import { t, tIn } from "../../i18n";
import { go, linkOf, toastError } from "../../shell";

const typingPause = 300;

/** A pupil's page: it opens the teacher's message, and lists what has been begun. */
export default function Homework() {
  const [text, setText] = useState("");
  const list = useAsk("homework.list", {});
  const found = useAsk("homework.open", text.trim() ? { text } : null, { delay: typingPause });
  const rows = list.screen?.rows ?? [];
  const open = () =>
    ask("homework.open", { text }).then(
      ({ link }) => go(linkOf(link.screen, link.query)),
      toastError,
    );
  return (
    <Page title={t("Homework")}>
      <Panel>
        <TextField
          label={t("Paste your teacher's message here, or a friend's challenge")}
          rows={4}
          value={text}
          onChange={setText}
          note={text.trim() ? found.screen?.title : undefined}
          error={found.error}
        />
        <Button
          kind="primary"
          size="large"
          icon="play"
          disabled={!text.trim() || Boolean(found.error)}
          onClick={open}
        >
          {t("Open the homework")}
        </Button>
      </Panel>
      {rows.length > 0 && (
        <Panel title={t("My homework")}>
          <SavedList>
            {rows.map(({ link, title, state, is_finished }) => (
              <SavedRow
                key={linkOf(link.screen, link.query)}
                title={title}
                detail={state}
                deletion={t("Delete “{}”", title)}
                warning={t("Your answers will be gone. Hand them in first.")}
                onDelete={() => ask("homework.remove", link).then(list.show, toastError)}
              >
                <Button href={linkOf(link.screen, link.query)}>
                  {is_finished ? t("Hand in") : tIn("homework", "Carry on")}
                </Button>
              </SavedRow>
            ))}
          </SavedList>
        </Panel>
      )}
    </Page>
  );
}
