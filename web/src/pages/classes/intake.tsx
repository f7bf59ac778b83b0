import { useState } from "preact/hooks";
import {
  Busy,
  Button,
  Choice,
  Dialog,
  Notice,
  Page,
  Panel,
  Select,
  TextField,
  Toggle,
} from "../../controls";
import { plural, t } from "../../i18n";
import type { FormField, IntakeRequest } from "../../protocol";
import { type Entries, formValues, go, goBack, toast } from "../../shell";
import { linkIn, takeIn, useBook, useClasses } from "./book";
import { ClassOptions } from "./choosing";
import { useAttempt } from "./parts";

const typingPause = 200;

function Question({
  field,
  value,
  onChange,
}: {
  field: FormField;
  value: string;
  onChange(value: string): void;
}) {
  const { label, options } = field;
  if (options.length <= 2) return <Choice {...{ label, value, options, onChange }} />;
  return (
    <Select
      {...{ label, value, onChange }}
      options={[{ value: "", label: t("Choose…") }, ...options]}
    />
  );
}

interface IntakeProps {
  classKey: string;
  source: Partial<IntakeRequest>;
  /** Gets the link to what is now in the book. */
  onDone(link: string): void;
}

/** Shows what results would do to the book, asks about each doubt, and then puts them in. */
function Intake({ classKey, source, onDone }: IntakeProps) {
  const [chosen, setChosen] = useState<Entries>({});
  const [asks_again, setAsksAgain] = useState(false);
  const answers = formValues(chosen);
  const request = { ...source, answers, asks_again };
  const { screen, error, busy } = useBook("book.take", classKey, request, { delay: typingPause });
  const saving = useAttempt();
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!screen) return <Busy />;

  const save = async () => {
    const { task, waiting, damaged } = await takeIn(classKey, request);
    toast(t("It is in the class book."));
    if (waiting === 0 && damaged.length === 0) onDone(linkIn(classKey, task ? { task } : {}));
  };
  return (
    <div class="stack loose" aria-busy={busy}>
      <h3 aria-live="polite">{screen.summary}</h3>
      {screen.damaged.map((cause, at) => (
        <Notice key={at} tone="warn">
          {cause}
        </Notice>
      ))}
      {screen.questions.map((field) => (
        <Panel key={field.key} look="asking">
          <Question
            field={field}
            value={chosen[field.key] ?? field.value}
            onChange={(value) => setChosen({ ...chosen, [field.key]: value })}
          />
        </Panel>
      ))}
      {screen.suggestions.length > 0 && (
        <Button
          disabled={busy}
          onClick={() =>
            setChosen({
              ...chosen,
              ...Object.fromEntries(screen.suggestions.map(({ key, value }) => [key, value])),
            })
          }
        >
          {plural(
            "Take the suggested name",
            "Take the {} suggested names",
            screen.suggestions.length,
          )}
        </Button>
      )}
      {(asks_again || screen.settled > 0) && (
        <Toggle
          label={t("Ask again about results that I left out or replaced")}
          value={asks_again}
          onChange={setAsksAgain}
        />
      )}
      {saving.error && <Notice tone="bad">{saving.error}</Notice>}
      <Button
        kind="primary"
        size="large"
        icon="check"
        disabled={busy || saving.busy || screen.changes.length === 0}
        onClick={() => saving.attempt(save)}
      >
        {t("Put in the class book")}
      </Button>
    </div>
  );
}

export function PastePage({ classKey }: { classKey: string }) {
  // Answers belong to one chat, so each edit starts the questions afresh.
  const [{ chat, edits }, setChat] = useState({ chat: "", edits: 0 });
  return (
    <Page title={t("Paste results")} onBack={() => goBack(linkIn(classKey))}>
      <Panel>
        <TextField
          label={t("Paste the whole chat here")}
          note={t(
            "The results are found among the other messages, and every answer is judged again. The chat is not kept.",
          )}
          rows={chat ? 4 : 9}
          autofocus
          value={chat}
          onChange={(text) => setChat({ chat: text, edits: edits + 1 })}
        />
      </Panel>
      {chat.trim() && (
        <Intake
          key={edits}
          classKey={classKey}
          source={{ chat }}
          onDone={(link) => go(link, { replace: true })}
        />
      )}
    </Page>
  );
}

/** Puts the results of another page, such as a marked table's, in the book. */
export function FilingDialog({ tasks, onClose }: { tasks: string[]; onClose(): void }) {
  const classes = useClasses().screen?.classes;
  const [chosen, choose] = useState<string>();
  const group = classes?.length === 1 ? classes[0] : classes?.find(({ key }) => key === chosen);
  return (
    <Dialog title={group?.name ?? t("Class book")} onClose={onClose}>
      {!classes ? (
        <Busy />
      ) : group ? (
        <Intake classKey={group.key} source={{ tasks }} onDone={go} />
      ) : classes.length > 0 ? (
        <ClassOptions classes={classes} onPick={choose} />
      ) : (
        <>
          <p>{t("Make the class in the class book first, and then come back here.")}</p>
          <Button kind="primary" href="#/classes">
            {t("Class book")}
          </Button>
        </>
      )}
    </Dialog>
  );
}
