import "./spread.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card, CardBack, classes, Formula } from "../controls";
import type { Move, TableCard } from "../protocol";
import { arrange, type Size, type Spot } from "./arrange";
import { Pointer } from "./pointer";

/** Every card is laid out at this width and then scaled, so that all its movement is a transform. */
const drawnWidth = 160;
const widestInRem = 13;

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size & { rem: number }>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () =>
      setSize({
        width: element.clientWidth,
        height: element.clientHeight,
        rem: Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
      });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** Where a card is: one that is gone lies under the card that it has become part of. */
function placeOf(cards: TableCard[], at: number): number {
  const into = cards[at]?.merged_into ?? null;
  return into === null ? at : placeOf(cards, into);
}

const placed = ({ x, y, width }: Spot) => `translate(${x}px, ${y}px) scale(${width / drawnWidth})`;

function Merged({ card }: { card: TableCard }) {
  const longest = Math.max(...card.value.split("/").map((part) => part.length));
  return (
    <span class="merged" style={{ "--digits": longest, "--letters": card.made_from.length }}>
      <span
        key={card.made_from}
        class={classes("merged-value", card.value.includes("/") && "stacked")}
      >
        <Formula text={card.value} />
      </span>
      <span class="merged-from">
        <Formula text={card.made_from} />
      </span>
    </span>
  );
}

interface Play {
  /** Without it the cards are only a picture. */
  onMove?: (move: Move) => void;
  /** The sign that waits on the chosen card. */
  sign?: string;
  guided?: boolean;
}

function Placed({
  card,
  spot,
  at,
  onMove,
  sign,
  guided,
}: Play & { card: TableCard; spot: Spot; at: number }) {
  const isGone = card.state === "gone";
  const look = {
    class: classes("table-card", card.state, card.lit && "lit"),
    style: { transform: placed(spot), "--order": at },
    "aria-hidden": isGone,
  };
  const body = (
    <span class="table-card-body" aria-hidden="true">
      <Card picture={card.picture} />
      {!card.is_tile && (
        <span class="face-down">
          <CardBack />
        </span>
      )}
      {card.made_from && <Merged card={card} />}
      {card.state === "chosen" && sign && (
        <span key={sign} class="waiting-sign disc">
          {sign}
        </span>
      )}
      {card.lit && onMove && <Pointer onCard guided={guided} />}
    </span>
  );
  return onMove ? (
    <button
      type="button"
      data-card={isGone ? undefined : card.value}
      data-instant
      data-repeats
      aria-pressed={card.state === "chosen"}
      aria-disabled={!card.enabled}
      disabled={isGone}
      onClick={() => onMove(card.move)}
      {...look}
    >
      <span class="for-readers">{card.label}</span>
      {body}
    </button>
  ) : (
    <div role="img" aria-label={card.label} {...look}>
      {body}
    </div>
  );
}

interface SpreadProps extends Play {
  cards: TableCard[];
  /** When the round is over, all the cards show again; after a win they hop. */
  mood?: "won" | "lost" | "wrong";
}

/** The cards on the table, at least `--spread-least` tall. Give it a new `key` to deal them. */
export function Spread({ cards, mood, ...play }: SpreadProps) {
  const [ref, size] = useSize();
  const areTiles = cards.some((card) => card.is_tile);
  const lay = (count: number) =>
    size ? arrange(count, areTiles ? 1 : 1.4, size, widestInRem * size.rem) : [];
  const isLast = cards.filter((card) => card.state !== "gone").length === 1;
  const spots = lay(isLast ? 1 : cards.length);

  return (
    <div ref={ref} class={classes("spread", areTiles && "tiles", mood)}>
      {!isLast &&
        spots.map((spot, at) => (
          <i key={at} class="slot" style={{ transform: placed(spot) }}>
            {cards[at]?.state === "gone" && !areTiles && <CardBack />}
          </i>
        ))}
      {cards.map((card, at) => {
        const spot = spots[isLast ? 0 : placeOf(cards, at)];
        return spot && <Placed key={`card ${at}`} {...{ card, spot, at }} {...play} />;
      })}
    </div>
  );
}
