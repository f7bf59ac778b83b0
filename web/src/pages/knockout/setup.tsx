import { useLayoutEffect, useState } from "preact/hooks";
import {
  Busy,
  Button,
  Confirm,
  Details,
  Form,
  Notice,
  Page,
  Panel,
  Select,
  TextField,
  useAsk,
} from "../../controls";
import { t, tIn } from "../../i18n";
import type { FormField } from "../../protocol";
import { type Entries, entriesIn, formValues, go, toastError, useKept } from "../../shell";
import { freshSeed, today, useBook, useClasses } from "../classes/book";
import { ClassSelect } from "../classes/choosing";
import { keepKnockout } from "./use_knockout";

const typingPause = 200;
const usualEntrants = 8;

interface SetupProps {
  query: URLSearchParams;
  /** The knockout that a new one would replace. */
  last?: "finished" | "unfinished";
  error?: string;
}

interface SourceProps {
  query: URLSearchParams;
  /** Gets the names, and the choices that go with them. */
  onPick(picked: Entries): void;
  entrants: number;
}

/** Fills in the names from a class's list, or from one of its results with the best first. */
function Source({ query, onPick, entrants }: SourceProps) {
  const classes = useClasses().screen?.classes ?? [];
  const [source, setSource] = useState({
    classKey: query.get("class") ?? "",
    key: query.get("task") ?? "",
  });
  const { classKey, key } = source;
  const group = classes.find((one) => one.key === classKey);
  const tasks =
    useBook("book.class", classKey, {}).screen?.tasks.filter(({ has_results }) => has_results) ??
    [];
  const result = useBook("book.task", key && classKey, { key });
  const task = result.screen?.head.key === key ? result.screen : undefined;
  const names = (key ? task?.best : group?.labels)?.join("\n");
  useLayoutEffect(() => {
    if (names === undefined) return;
    onPick({ names, draw: key ? "seeded" : "random", entrants: key ? `${usualEntrants}` : "" });
  }, [names, key]);

  const scores = task?.best_scores ?? [];
  const tied = task?.best.filter((_, at) => scores[at] === scores[entrants]) ?? [];
  return (
    <>
      <ClassSelect
        classes={classes}
        value={classKey}
        onChange={(picked) => setSource({ classKey: picked, key: "" })}
      />
      {group && tasks.length > 0 && (
        <Select
          label={t("Take the names from")}
          value={key}
          options={[
            { value: "", label: t("The whole class") },
            ...tasks.map((one) => ({
              value: one.key,
              label: t("The best of “{}”, {}", one.title, one.date),
            })),
          ]}
          onChange={(picked) => setSource({ classKey, key: picked })}
        />
      )}
      {entrants < scores.length && scores[entrants - 1] === scores[entrants] && (
        <Notice tone="warn">
          {t(
            "Not all who scored {} get in: {}. Change the number, or their order in the list.",
            scores[entrants] ?? "",
            tied.join(tIn("between names", ", ")),
          )}
        </Notice>
      )}
    </>
  );
}

function Choosing({
  query,
  last,
  error,
  choices,
  change,
}: SetupProps & { choices: Entries; change(choices: Entries): void }) {
  const { title = "", names = "", ...chosen } = choices;
  const values = formValues(chosen);
  const [seed] = useState(freshSeed);
  const [isReplacing, setReplacing] = useState(false);
  const form = useAsk(
    "knockout.form",
    { title, names, values, today: today(), seed },
    { delay: typingPause },
  );
  const knockout = form.busy ? undefined : form.screen?.knockout;
  const choose = (more: Entries) => change({ ...choices, ...more });
  const begin = () =>
    knockout && keepKnockout(knockout).then(() => go("#/knockout", { replace: true }), toastError);
  const fields = (part: FormField[] = []) => (
    <Form
      fields={part}
      values={form.busy ? values.filter(({ value }) => value) : []}
      onChange={(_, { key, value }) => choose({ [key]: value })}
    />
  );
  return (
    <Page title={t("Knockout")} width="wide">
      {(error || form.error) && <Notice tone="bad">{error || form.error}</Notice>}
      {last === "unfinished" && (
        <Notice>
          {t("Your last knockout is not finished.")}{" "}
          <a href="#/knockout">{tIn("contest", "Carry on")}</a>
        </Notice>
      )}
      <div class="columns">
        <Panel title={t("Who plays")}>
          <Source
            query={query}
            onPick={choose}
            entrants={form.screen?.knockout?.names.length ?? 0}
          />
          <TextField
            label={t("The pupils")}
            note={t("One name a line, for 2 to 64 pupils. Take out anybody who is absent.")}
            rows={7}
            value={names}
            onChange={(text) => choose({ names: text })}
          />
          {fields(form.screen?.draw)}
        </Panel>
        <Panel title={t("The ties")}>
          <TextField
            label={tIn("worksheet", "Title")}
            placeholder={t("Knockout")}
            value={title}
            onChange={(text) => choose({ title: text })}
          />
          {fields(form.screen?.ties)}
          <Details summary={tIn("worksheet", "The rules")}>{fields(form.screen?.rules)}</Details>
        </Panel>
      </div>
      {form.screen && names.trim() && (
        <Notice tone={form.screen.knockout ? "info" : "bad"}>{form.screen.summary}</Notice>
      )}
      <Button
        kind="primary"
        size="large"
        icon="play"
        disabled={!knockout}
        onClick={() => (last ? setReplacing(true) : begin())}
      >
        {t("Show the bracket")}
      </Button>
      {isReplacing && (
        <Confirm
          danger
          title={t("Begin a new knockout?")}
          action={t("New knockout")}
          onClose={() => setReplacing(false)}
          onConfirm={begin}
        >
          <p>{t("The last one will be gone, with its certificates.")}</p>
        </Confirm>
      )}
    </Page>
  );
}

export function Setup(props: SetupProps) {
  const [choices, change] = useKept("knockout.choices", entriesIn);
  if (choices) return <Choosing {...props} {...{ choices, change }} />;
  return (
    <Page title={t("Knockout")} width="wide">
      <Busy />
    </Page>
  );
}
