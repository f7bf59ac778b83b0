import "./table.css";
import type { ComponentChildren } from "preact";
import { ButtonRow, classes, Formula } from "../controls";
import { t, tIn } from "../i18n";
import type { Move, Offer, TableScreen } from "../protocol";
import { Coach } from "./coach";
import { Mat, MatHead } from "./mat";
import { OfferButton, type OfferLook } from "./offers";
import { Spread } from "./spread";
import { Board, Console } from "./stage";
import { written } from "./working";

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
  const chosen = cards.find((card) => card.state === "chosen")?.value;
  const isTyping = line.length > 0 && line[0] !== chosen && line[0] !== `(${chosen})`;

  const mat = (
    <Mat>
      <p class="for-readers" role="status">
        {props.announcement || table.prompt}
      </p>
      <p class="for-readers" role="status">
        {cards.find((card) => card.state === "chosen" && card.made_from)?.label}
      </p>
      <MatHead
        task={table.task}
        target={table.target}
        rules={!props.mood && table.rules}
        left={props.left}
        right={props.right}
      />
      <Spread
        key={round}
        cards={cards}
        mood={props.mood ?? (notice.tone === "wrong" ? "wrong" : undefined)}
        sign={table.signs.find((offer) => offer.chosen)?.symbol}
        {...{ onMove, guided }}
      />
      {props.onMat}
    </Mat>
  );
  const signs = merging && isTyping ? [] : table.signs;
  const isIdle = main?.move.action === "retry" && !signs.some((sign) => sign.enabled);
  const keys = (
    <div class={classes("keys", merging && "merging")}>
      {(!merging || isTyping) && <Line table={table} />}
      {signs.length > 0 && (
        <div class={classes("signs", isIdle && "idle")}>{signs.map(button("key"))}</div>
      )}
      <ButtonRow>
        {erasers.map(button(main && erasers.length > 1 ? "small-eraser" : "eraser"))}
        {button("primary")(main)}
      </ButtonRow>
    </div>
  );
  return (
    <Board>
      {mat}
      <Console roomy={!props.console && (Boolean(props.keys) || signs.length > 4)}>
        {props.console || (
          <>
            <Coach
              text={said || (merging ? table.placeholder : table.prompt)}
              tone={notice.tone}
              isRoutine={!said}
            >
              {props.besideCoach}
            </Coach>
            {props.keys || keys}
            <ButtonRow helpers>{helpers.map(button("helper"))}</ButtonRow>
          </>
        )}
      </Console>
    </Board>
  );
}
