import "./grid.css";
import { useState } from "preact/hooks";
import { Button, Chip, Confirm, classes, Icon, Notice, Page, Panel, Select } from "../../controls";
import { t, tIn } from "../../i18n";
import type { GridRow, TaskPupil, TaskScreen, TaskSheet } from "../../protocol";
import { go, goBack, keep, useKept } from "../../shell";
import { changeBook, linkIn, useBook } from "./book";
import { useAttempt, Waiting } from "./parts";
import type { TaskProps } from "./task";

/** A longer sheet is ticked a part at a time. */
const handsAtOnce = 30;

/** The rows that have been tapped, by pupil. They wait in the store until they go into the book. */
type Draft = Record<string, GridRow>;

export const draftOf = (taskKey: string): string => `ticks.${taskKey}`;
export const useDraft = (taskKey: string) =>
  useKept(
    draftOf(taskKey),
    (stored): Draft =>
      Object.fromEntries(
        Object.entries(stored ?? {}).filter(([, row]) => Array.isArray(row?.misses)),
      ),
  );

interface RowProps {
  pupil: TaskPupil;
  row: GridRow;
  versions: TaskSheet[];
  firstHand: number;
  /** The only row with a stop for Tab. */
  isCurrent: boolean;
  onFocus(): void;
  onChange(row: GridRow): void;
}

function Row({ pupil, row, versions, firstHand, isCurrent, onFocus, onChange }: RowProps) {
  const { label, number } = pupil;
  const sheet = versions[row.version];
  const hands = sheet?.hands ?? [];
  const misses = row.misses.filter((hand) => hand < hands.length);
  const toggle = (hand: number) => {
    const others = misses.filter((other) => other !== hand);
    const isRight = !row.is_absent && others.length < misses.length;
    onChange({ ...row, is_absent: false, misses: isRight ? others : [...others, hand] });
  };
  return (
    <li class={classes("ticks-row", row.is_absent && "ticks-absent")} onFocusIn={onFocus}>
      <div class="bar snug">
        <button
          type="button"
          class="ticks-name bar"
          data-key="a"
          tabIndex={isCurrent ? 0 : -1}
          aria-pressed={row.is_absent}
          onClick={() => onChange({ ...row, is_absent: !row.is_absent })}
        >
          <span class="for-readers">{t("Mark as absent:")}</span>
          <span class="soft">{number}</span>
          <bdi class="grow">{label}</bdi>
          <Chip tone="sunken">
            {row.is_absent ? t("absent") : `${hands.length - misses.length}/${hands.length}`}
          </Chip>
        </button>
        {versions.length > 1 && (
          <button
            type="button"
            class="ticks-version"
            data-key="v"
            data-repeats
            tabIndex={-1}
            aria-label={`${label}: ${sheet?.name}`}
            onClick={() => onChange({ ...row, version: (row.version + 1) % versions.length })}
          >
            {sheet?.letter}
          </button>
        )}
      </div>
      <div class="ticks-cells">
        {hands.slice(firstHand, firstHand + handsAtOnce).map(({ cards }, at) => {
          const hand = firstHand + at;
          const isMissed = !row.is_absent && misses.includes(hand);
          return (
            <button
              key={hand}
              type="button"
              data-key={at < 10 ? (at + 1) % 10 : undefined}
              tabIndex={-1}
              title={cards}
              aria-label={t("{} missed hand {}", label, hand + 1)}
              aria-pressed={isMissed}
              onClick={() => toggle(hand)}
            >
              {hand + 1}
              {!row.is_absent && <Icon name={isMissed ? "close" : "check"} />}
            </button>
          );
        })}
      </div>
    </li>
  );
}

/** The arrows move, Enter goes to the next pupil, and a key presses the button that names it. */
function onKey(event: KeyboardEvent): void {
  const line = event.target instanceof Element ? event.target.closest("li") : null;
  if (!line || event.ctrlKey || event.metaKey || event.altKey) return;
  const stops = (row: Element | null) => [...(row?.querySelectorAll("button") ?? [])];
  const at = stops(line).findIndex((stop) => stop.matches(":focus"));
  const key = event.key.toLowerCase();
  const named = stops(line).find((stop) => stop.dataset.key === key);
  const moves: Record<string, HTMLElement | undefined> = {
    arrowleft: stops(line)[at - 1],
    arrowright: stops(line)[at + 1],
    arrowup: stops(line.previousElementSibling)[at],
    arrowdown: stops(line.nextElementSibling)[at],
    enter:
      stops(line.nextElementSibling)[0] ??
      document.querySelector<HTMLElement>("main .primary") ??
      undefined,
  };
  if (!named && !(key in moves)) return;
  event.preventDefault();
  if (named && !event.repeat) named.click();
  moves[key]?.focus();
}

function Grid({ classKey, taskKey, screen }: TaskProps & { screen: TaskScreen }) {
  const { head, pupils, versions } = screen;
  const [draft, setDraft] = useDraft(taskKey);
  const [current, setCurrent] = useState(0);
  const [firstHand, setFirstHand] = useState(0);
  const [isAsking, setAsking] = useState(false);
  const { busy, error, attempt } = useAttempt();
  if (!draft) return <Waiting />;

  const rowOf = ({ grid }: TaskPupil) => draft[grid.pupil] ?? grid;
  const withdrawn = pupils.filter((pupil) => pupil.score && rowOf(pupil).is_absent);
  // A result that has come in meanwhile, in another tab, is not taken back.
  const rows = pupils
    .filter((pupil) => pupil.grid.pupil in draft || !(pupil.score || pupil.grid.is_absent))
    .map(rowOf);
  const save = async () => {
    setAsking(false);
    await changeBook(classKey, { order: "mark_grid", key: taskKey, rows });
    await keep(draftOf(taskKey), undefined);
    go(linkIn(classKey, { task: taskKey }), { replace: true });
  };
  const longest = Math.max(...versions.map(({ hands }) => hands.length));
  const parts = Array.from({ length: Math.ceil(longest / handsAtOnce) }, (_, at) => ({
    value: at * handsAtOnce,
    label: `${at * handsAtOnce + 1}–${Math.min(longest, (at + 1) * handsAtOnce)}`,
  }));
  const finish = (size?: "large") => (
    <Button
      kind="primary"
      icon="check"
      size={size}
      disabled={busy}
      onClick={() => (withdrawn.length > 0 ? setAsking(true) : attempt(save))}
    >
      {size ? t("Put in the class book") : t("Save")}
    </Button>
  );

  return (
    <Page
      title={head.title}
      width="wide"
      actions={finish()}
      onBack={() => goBack(linkIn(classKey))}
    >
      <p>
        {t("Tap each hand that was missed, and the name of anybody who was absent.")}{" "}
        {versions.length > 1 && t("Tap a letter to change the pupil's version.")}{" "}
        <span class="for-keyboards soft">
          {t(
            "Or type the numbers of the misses, with 0 for 10, A for absent, and Enter for the next pupil. The arrows and Space work too.",
          )}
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
        {versions.length === 1 && longest <= 10 && (
          <div class="ticks-row ticks-head soft" aria-hidden="true">
            <span />
            <div class="ticks-cells">
              {versions[0]?.hands.map(({ cards }, at) => (
                <span key={at} class="book-cards">
                  {cards}
                </span>
              ))}
            </div>
          </div>
        )}
        <ol
          onKeyDown={onKey}
          ref={(list) => {
            if (document.activeElement?.matches("body, h1"))
              list?.querySelector("button")?.focus({ preventScroll: true });
          }}
        >
          {pupils.map((pupil, at) => (
            <Row
              key={pupil.grid.pupil}
              {...{ pupil, versions, firstHand }}
              row={rowOf(pupil)}
              isCurrent={at === current}
              onFocus={() => setCurrent(at)}
              onChange={(row) => setDraft({ ...draft, [row.pupil]: row })}
            />
          ))}
        </ol>
      </Panel>
      {finish("large")}
      {isAsking && (
        <Confirm
          danger
          title={t("Delete these results?")}
          action={t("Delete")}
          onConfirm={() => attempt(save)}
          onClose={() => setAsking(false)}
        >
          <p>
            {t(
              "You have marked pupils as absent who have a result: {}",
              withdrawn.map(({ label }) => label).join(tIn("between names", ", ")),
            )}
          </p>
        </Confirm>
      )}
    </Page>
  );
}

/** Pupils by hands, in which everything is right until the teacher says otherwise. */
export function GridPage(props: TaskProps) {
  const { screen, error } = useBook("book.task", props.classKey, { key: props.taskKey });
  return screen && !error ? <Grid {...props} screen={screen} /> : <Waiting error={error} />;
}
