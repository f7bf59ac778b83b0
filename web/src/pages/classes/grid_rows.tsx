import "./grid_rows.css";
import { useRef, useState } from "preact/hooks";
import { Chip, classes, Icon } from "../../controls";
import { t } from "../../i18n";
import type { GridRow, TaskPupil, TaskSheet } from "../../protocol";

/** A longer sheet is ticked a part at a time. */
export const handsAtOnce = 30;
/** Up to here a hand has a key of its own, and 0 is the tenth. */
export const handsWithKeys = 10;

export interface Line {
  pupil: TaskPupil;
  row: GridRow;
  /** It has neither a result nor a tap. */
  isBlank: boolean;
}

interface RowsProps {
  versions: TaskSheet[];
  firstHand: number;
  onChange(line: Line, row: GridRow): void;
}

function toggled(row: GridRow, hand: number): GridRow {
  const others = row.misses.filter((other) => other !== hand);
  const isRight = !row.is_absent && others.length < row.misses.length;
  return { ...row, is_absent: false, misses: isRight ? others : [...others, hand] };
}

function Row({
  line,
  versions,
  firstHand,
  isCurrent,
  onFocus,
  onChange,
}: RowsProps & { line: Line; isCurrent: boolean; onFocus(): void }) {
  const { pupil, row, isBlank } = line;
  const { label, number } = pupil;
  const sheet = versions[row.version];
  const hands = sheet?.hands ?? [];
  const right = hands.filter((_, hand) => !row.misses.includes(hand)).length;
  const isMarked = !isBlank && !row.is_absent;
  return (
    <li class={classes("ticks-row", isMarked && "ticks-marked")} onFocusIn={onFocus}>
      <div class="bar snug">
        <button
          type="button"
          class="ticks-name bar"
          data-key="-"
          tabIndex={isCurrent ? 0 : -1}
          aria-pressed={row.is_absent}
          onClick={() => onChange(line, { ...row, is_absent: !row.is_absent })}
        >
          <span class="for-readers">{t("Mark as absent:")}</span>
          <span class="soft">{number}</span>
          <bdi class="grow">{label.replace(` (${number})`, "")}</bdi>
          {(isMarked || row.is_absent) && (
            <Chip tone="sunken">{row.is_absent ? t("absent") : `${right}/${hands.length}`}</Chip>
          )}
        </button>
        {versions.length > 1 && (
          <button
            type="button"
            class="ticks-version"
            data-key="v"
            data-repeats
            tabIndex={-1}
            aria-label={`${label}: ${sheet?.name}`}
            onClick={() => onChange(line, { ...row, version: (row.version + 1) % versions.length })}
          >
            {sheet?.letter}
          </button>
        )}
      </div>
      <div class="ticks-cells">
        {hands.slice(firstHand, firstHand + handsAtOnce).map(({ cards }, at) => {
          const hand = firstHand + at;
          const isMissed = isMarked && row.misses.includes(hand);
          return (
            <button
              key={hand}
              type="button"
              tabIndex={-1}
              title={cards}
              aria-label={t("{} missed hand {}", label, hand + 1)}
              aria-pressed={isMissed}
              onClick={() => onChange(line, toggled(row, hand))}
            >
              {hand + 1}
              {isMarked && <Icon name={isMissed ? "close" : "check"} />}
            </button>
          );
        })}
      </div>
    </li>
  );
}

/** The arrows move, Enter goes to the next pupil, and a key presses the button that names it. */
function move(event: KeyboardEvent, item: Element): void {
  const stops = (row: Element | null) => [...(row?.querySelectorAll("button") ?? [])];
  const at = stops(item).findIndex((stop) => stop.matches(":focus"));
  const key = event.key.toLowerCase();
  const named = stops(item).find((stop) => stop.dataset.key === key);
  const moves: Record<string, HTMLElement | null | undefined> = {
    arrowleft: stops(item)[at - 1],
    arrowright: stops(item)[at + 1],
    arrowup: stops(item.previousElementSibling)[at],
    arrowdown: stops(item.nextElementSibling)[at],
    enter:
      stops(item.nextElementSibling)[0] ?? document.querySelector<HTMLElement>("main .primary"),
  };
  if (!named && !(key in moves)) return;
  event.preventDefault();
  if (named && !event.repeat) named.click();
  moves[key]?.focus();
}

export function Rows({ lines, ...props }: RowsProps & { lines: Line[] }) {
  const [current, setCurrent] = useState(0);
  /** On a long sheet, a number counts once another key ends it. */
  const digits = useRef("");

  function onKey(event: KeyboardEvent): void {
    const item = event.target instanceof Element ? event.target.closest("li") : null;
    const line = item && lines[[...(item.parentElement?.children ?? [])].indexOf(item)];
    if (!item || !line || event.ctrlKey || event.metaKey || event.altKey) return;
    const count = props.versions[line.row.version]?.hands.length ?? 0;
    const isDigit = /^\d$/.test(event.key);
    if (isDigit && !event.repeat) digits.current += event.key;
    if (digits.current && (!isDigit || count <= handsWithKeys)) {
      const number = Number(digits.current) || handsWithKeys;
      digits.current = "";
      if (number <= count) props.onChange(line, toggled(line.row, number - 1));
      if (event.key === " ") event.preventDefault();
    }
    move(event, item);
  }

  return (
    <ol
      onKeyDown={onKey}
      onPointerDown={() => {
        digits.current = "";
      }}
      ref={(list) => {
        if (document.activeElement?.matches("body, h1"))
          list?.querySelector("button")?.focus({ preventScroll: true });
      }}
    >
      {lines.map((line, at) => (
        <Row
          key={line.row.pupil}
          {...props}
          line={line}
          isCurrent={at === current}
          onFocus={() => setCurrent(at)}
        />
      ))}
    </ol>
  );
}

/** The cards of each hand, over the columns. */
export function HandTitles({ sheet }: { sheet: TaskSheet }) {
  return (
    <div class="ticks-row ticks-head soft" aria-hidden="true">
      <span />
      <div class="ticks-cells">
        {sheet.hands.map(({ cards }, at) => (
          <span key={at} class="book-cards">
            {cards}
          </span>
        ))}
      </div>
    </div>
  );
}
