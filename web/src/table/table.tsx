import type { ComponentChildren } from "preact";
import { classes, Formula } from "../controls";
import { t, tIn } from "../i18n";
import type { Move, Offer, TableScreen } from "../protocol";
import type { Hue } from "../shell/ways";
import { Coach } from "./coach";
import { OfferButton, type OfferLook } from "./offers";
import { Spread } from "./spread";
import { written } from "./working";

/** Fills the window, and never scrolls. It holds a `TitleBar`, and then a `Table` or a `Board`. */
export function Stage({ hue = "coral", children }: { hue?: Hue; children: ComponentChildren }) {
  return <div class={`stage hue-${hue}`}>{children}</div>;
}

/** The mat, with the console under it, or beside it on a low screen. */
export function Board({ mat, children }: { mat: ComponentChildren; children: ComponentChildren }) {
  return (
    <main class="board">
      <div class="mat">{mat}</div>
      <div class="console">{children}</div>
    </main>
  );
}

function Task({ table }: { table: TableScreen }) {
  const target = String(table.target);
  const [before, after] = table.task.split(target);
  return (
    <p class="task">
      {before}
      {after !== undefined && <b>{target}</b>}
      {after}
    </p>
  );
}

function Line({ table }: { table: TableScreen }) {
  const text = written(table.line);
  return (
    <output class="line" aria-label={t("Your answer")} style={{ "--letters": text.length }}>
      {text ? <Formula text={text} /> : <span class="soft">{table.placeholder}</span>}
    </output>
  );
}

interface TableProps {
  table: TableScreen;
  /** The cards are dealt whenever this changes. */
  round: number;
  onMove: (move: Move) => void;
  main?: Offer | null;
  helpers?: (Offer | null)[];
  guided?: boolean;
  mood?: "won" | "lost";
  /** For the mat's top corners, such as the score and the clock. */
  left?: ComponentChildren;
  right?: ComponentChildren;
  /** What lies on the mat under the cards. */
  onMat?: ComponentChildren;
  /** Stands in place of the line and the keys. */
  keys?: ComponentChildren;
  /** Stands in place of the coach, the keys and the helpers. */
  console?: ComponentChildren;
  /** What the coach says after the table's own notice, and what stands beside that. */
  note?: string;
  besideCoach?: ComponentChildren;
  /** What a screen reader says instead of the hand, such as the round's result. */
  announcement?: string;
}

export function Table(props: TableProps) {
  const { table, round, onMove, main, helpers = [], guided } = props;
  const { merging, notice, line, cards } = table;
  const button = (look: OfferLook) => (offer?: Offer | null) =>
    offer && (
      <OfferButton
        key={`${offer.move.action} ${offer.move.index}`}
        {...{ offer, onMove, look, merging, guided }}
      />
    );
  // "Try again" clears the table too.
  const erasers = table.erasers.filter(
    ({ move }) => move.action !== "clear" || main?.move.action !== "retry",
  );
  const said = tIn("two sentences", "{} {}", notice.text, props.note ?? "").trim();
  // Merging shows on the cards themselves, and needs the line only for an answer that is typed.
  const isTyping =
    line.length > 0 && !cards.some((card) => card.state === "chosen" && card.value === line[0]);

  const mat = (
    <>
      <p class="for-readers" role="status">
        {props.announcement || table.prompt}
      </p>
      <p class="for-readers" role="status">
        {cards.find((card) => card.state === "chosen" && card.made_from)?.label}
      </p>
      <div class="mat-head">
        <div>{props.left}</div>
        <Task table={table} />
        <div>{props.right}</div>
      </div>
      {table.rules && !props.mood && <p class="mat-rules">{table.rules}</p>}
      <Spread
        key={round}
        cards={cards}
        mood={props.mood ?? (notice.tone === "wrong" ? "wrong" : undefined)}
        sign={table.signs.find((offer) => offer.chosen)?.symbol}
        {...{ onMove, guided }}
      />
      {props.onMat}
    </>
  );
  const keys = (
    <div class={classes("keys", merging && "merging")}>
      {(!merging || isTyping) && <Line table={table} />}
      {!(merging && isTyping) && <div class="key-row signs">{table.signs.map(button("key"))}</div>}
      <div class="key-row">
        {erasers.map(button(main && erasers.length > 1 ? "small-eraser" : "eraser"))}
        {button("primary")(main)}
      </div>
    </div>
  );
  return (
    <Board mat={mat}>
      {props.console || (
        <>
          <Coach text={said || (merging ? table.placeholder : table.prompt)} tone={notice.tone}>
            {props.besideCoach}
          </Coach>
          {props.keys || keys}
          <div class="key-row helpers">{helpers.map(button("helper"))}</div>
        </>
      )}
    </Board>
  );
}
