import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Button, classes, Icon, signed } from "../../controls";
import { t } from "../../i18n";
import { Cheer, playSound } from "../../table";
import { Banner } from "./arena";
import { teamClass } from "./teams";
import "./scores.css";

/** A pupil or a team. */
export interface Scored {
  who: number;
  rank: number;
  name: string;
  team: number | null;
  score: number;
  gain?: number;
}

export function Scores(props: {
  rows: Scored[];
  title: string;
  /** For two names that the back row must read. */
  large?: boolean;
  beside?: (row: Scored) => ComponentChildren;
}) {
  return (
    <section
      class={classes(
        "scores stack tight",
        props.beside && "with-buttons",
        props.large && "scores-of-two",
      )}
    >
      <h2>{props.title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol class="stack snug scrolls" tabIndex={0}>
        {props.rows.map((row) => (
          <li key={row.who} class={`bar ${teamClass(row.team)}`}>
            <span class="score-rank disc">{row.rank || ""}</span>
            <bdi class={classes("score-name grow", !props.beside && "one-line")}>{row.name}</bdi>
            {Boolean(row.gain) && row.gain !== row.score && (
              <span class="score-gain" data-tone={Number(row.gain) < 0 ? "bad" : "good"}>
                {Number(row.gain) > 0 && "+"}
                {signed(Number(row.gain))}
              </span>
            )}
            <b key={row.score} class="score-points">
              {signed(row.score)}
            </b>
            {props.beside?.(row)}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** With `repeats`, a double tap gives two points. */
export function PointButtons({
  row,
  repeats,
  give,
}: {
  row: Scored;
  repeats?: boolean;
  give(by: number): void;
}) {
  const change = (by: number) => {
    playSound(by > 0 ? "merge" : "undo");
    give(by);
  };
  return (
    <>
      <Button
        kind="quiet"
        repeats={repeats}
        icon="minus"
        label={t("Take a point from {}", row.name)}
        onClick={() => change(-1)}
      />
      <Button
        repeats={repeats}
        icon="plus"
        label={t("Give a point to {}", row.name)}
        onClick={() => change(1)}
      />
    </>
  );
}

const medals: Record<number, string> = { 1: "hue-gold", 3: "hue-amber" };

/** The first three, of rows that come best first. `byRank` shows them all, and no scores. */
export function Podium({
  headline,
  rows,
  byRank,
}: {
  headline: string;
  rows: Scored[];
  byRank?: boolean;
}) {
  useEffect(() => playSound("finale"), []);
  const best = byRank ? rows : rows.slice(0, 3).filter((row) => row.score > 0);
  return (
    <Banner icon={best.length === 0 ? "trophy" : undefined} headline={headline}>
      {best.length > 0 && (
        <ol class="podium">
          {best.map((row) => (
            <li key={row.who} class="stack centred" style={{ "--rank": row.rank }}>
              {row.rank === 1 && (
                <span class="podium-trophy">
                  <Icon name="trophy" filled="gold" />
                </span>
              )}
              <bdi>{row.name}</bdi>
              <span class={classes("podium-step", teamClass(row.team) || medals[row.rank])}>
                <b>{row.rank}</b>
                {!byRank && (
                  <span>
                    <Icon name="star" filled /> {signed(row.score)}
                  </span>
                )}
              </span>
            </li>
          ))}
        </ol>
      )}
      <Cheer level={4} />
    </Banner>
  );
}
