import { useState } from "preact/hooks";
import { Button, Dialog, Notice, Page, Panel, Select } from "../../controls";
import { plural, t, tIn } from "../../i18n";
import type { GridRow, TaskPupil, TaskScreen } from "../../protocol";
import { go, goBack } from "../../shell";
import { changeBook, linkIn, useBook } from "./book";
import { dropDraft, stateOf, useDraft } from "./draft";
import { HandTitles, handsAtOnce, handsWithKeys, Rows } from "./grid_rows";
import { Names, useAttempt, Waiting } from "./parts";
import type { TaskProps } from "./task";

/** What saving would do. */
interface Saving {
  rows: GridRow[];
  /** No tap says whether their papers were all right, or are still to be marked. */
  blank: TaskPupil[];
  /** They have a result that the teacher has not seen here, or that would be deleted. */
  overwritten: TaskPupil[];
}

function Question({
  saving,
  save,
  onClose,
}: {
  saving: Saving;
  save(rows: GridRow[]): void;
  onClose(): void;
}) {
  const { rows, blank, overwritten } = saving;
  const names = (text: string, pupils: TaskPupil[]) =>
    pupils.length > 0 && (
      <>
        <p>{text}</p>
        <Names label={text} names={pupils.map(({ label }) => label)} />
      </>
    );
  const actions =
    blank.length > 0 ? (
      <>
        <Button onClick={() => save(rows)}>{t("Not marked yet")}</Button>
        <Button kind="primary" onClick={() => save([...rows, ...blank.map(({ grid }) => grid)])}>
          {t("Full marks")}
        </Button>
      </>
    ) : (
      <Button kind="danger" onClick={() => save(rows)}>
        {t("Save")}
      </Button>
    );
  return (
    <Dialog title={t("Put in the class book")} onClose={onClose} actions={actions}>
      {names(
        t("These have a result in the book, which your ticks will replace or delete."),
        overwritten,
      )}
      {names(
        plural(
          "You have tapped nothing for {} pupil. What do they get?",
          "You have tapped nothing for {} pupils. What do they get?",
          blank.length,
        ),
        blank,
      )}
    </Dialog>
  );
}

function Grid({ classKey, taskKey, screen }: TaskProps & { screen: TaskScreen }) {
  const { head, pupils, versions } = screen;
  const { draft, tick, latest } = useDraft(taskKey);
  const [firstHand, setFirstHand] = useState(0);
  const [saving, setSaving] = useState<Saving>();
  const { busy, error, attempt } = useAttempt();
  if (!draft) return <Waiting />;

  const save = async (rows: GridRow[]) => {
    setSaving(undefined);
    await changeBook(classKey, { order: "mark_grid", key: taskKey, rows });
    await dropDraft(taskKey);
    go(linkIn(classKey, { task: taskKey }), { replace: true });
  };
  const finish = async () => {
    const all = await latest();
    const rows = pupils.flatMap(({ grid }) => all[grid.pupil]?.row ?? []);
    const blank = pupils.filter(({ score, grid }) => !score && !grid.is_absent && !all[grid.pupil]);
    const overwritten = pupils.filter((pupil) => {
      const ticked = all[pupil.grid.pupil];
      return pupil.score && ticked && (ticked.row.is_absent || ticked.before !== stateOf(pupil));
    });
    if (blank.length + overwritten.length > 0) setSaving({ rows, blank, overwritten });
    else await save(rows);
  };
  const finishing = (size?: "large") => (
    <Button kind="primary" icon="check" size={size} disabled={busy} onClick={() => attempt(finish)}>
      {size ? t("Put in the class book") : t("Save")}
    </Button>
  );

  const lines = pupils.map((pupil) => {
    const ticked = draft[pupil.grid.pupil];
    return { pupil, row: ticked?.row ?? pupil.grid, isBlank: !ticked && !pupil.score };
  });
  const longest = Math.max(...versions.map(({ hands }) => hands.length));
  const parts = Array.from({ length: Math.ceil(longest / handsAtOnce) }, (_, at) => ({
    value: at * handsAtOnce,
    label: `${at * handsAtOnce + 1}–${Math.min(longest, (at + 1) * handsAtOnce)}`,
  }));
  const [sheet, otherSheet] = versions;
  return (
    <Page
      title={head.title}
      width="wide"
      actions={finishing()}
      onBack={() => goBack(linkIn(classKey))}
    >
      <p>
        {t(
          "Tap each hand that was missed, and the name of anybody who was absent. You can stop and come back.",
        )}{" "}
        {otherSheet && t("Tap a letter to change the pupil's version.")}{" "}
        <span class="for-keyboards soft">
          {longest > handsWithKeys
            ? t("Or type the numbers of the misses, with a space after each.")
            : t("Or type the numbers of the misses, with 0 for 10.")}{" "}
          {t("Minus is for absent, V for the version, and Enter for the next pupil.")}
        </span>
      </p>
      {error && <Notice tone="bad">{error}</Notice>}
      {parts.length > 1 && (
        <Select
          label={tIn("worksheet", "The hands")}
          value={firstHand}
          options={parts}
          onChange={setFirstHand}
        />
      )}
      <Panel look="compact">
        {sheet && !otherSheet && longest <= handsWithKeys && <HandTitles sheet={sheet} />}
        <Rows
          {...{ lines, versions, firstHand }}
          onChange={({ pupil }, row) =>
            tick({ row, before: draft[row.pupil]?.before ?? stateOf(pupil) })
          }
        />
      </Panel>
      {finishing("large")}
      {saving && (
        <Question
          saving={saving}
          save={(rows) => attempt(() => save(rows))}
          onClose={() => setSaving(undefined)}
        />
      )}
    </Page>
  );
}

/** Pupils by hands, in which the teacher taps only what is wrong. */
export function GridPage(props: TaskProps) {
  const { screen, error } = useBook("book.task", props.classKey, { key: props.taskKey });
  return screen && !error ? <Grid {...props} screen={screen} /> : <Waiting error={error} />;
}
