import "./road.css";
import { Button, classes, Face, Formula, Icon, type IconName, Stars } from "../../controls";
import { t } from "../../i18n";
import type { MapStop } from "../../protocol";
import { preferences } from "../../shell";
import { type Land, lands, Thing } from "../../worlds";

const goalIcons: Partial<Record<MapStop["kind"], IconName>> = {
  targets: "target",
  use: "check",
  avoid: "impossible",
  two_ways: "search",
  maybe: "help",
  race: "bolt",
  gate: "trophy",
  lesson: "hint",
};

/** How far a stop is from the middle, from −1 to 1. */
const swayAt = (at: number) => [-0.9, 0.1, 0.9, 0.7, -0.2, -1, -0.5, 0.5, 1, 0.2][at % 10] ?? 0;

/** Through the middle of each stop, where a stop is 1 high. */
const roadThrough = (count: number) =>
  Array.from({ length: count }, (_, at) =>
    at === 0
      ? `M${swayAt(0)} .5`
      : `C${swayAt(at - 1)} ${at} ${swayAt(at)} ${at} ${swayAt(at)} ${at + 0.5}`,
  ).join("");

function Stop({ stop, land, at }: { stop: MapStop; land: Land; at: number }) {
  const { things, flyer } = lands[land];
  const pictures = [...things, flyer];
  const icon = stop.is_open ? goalIcons[stop.kind] : "lock";
  const Tag = stop.is_open ? "a" : "span";
  return (
    <li
      class={classes("path-stop", stop.is_next && "next", stop.stars > 0 && "passed")}
      data-kind={stop.kind}
      style={{
        "--at": swayAt(at),
        "--side": swayAt(at) > 0 ? -1 : 1,
        "--letters": stop.face.length,
      }}
    >
      {["near", "far", "across"].map((place, turn) => (
        <span key={place} class={`path-scenery ${place}`}>
          <Thing picture={pictures[(at + turn) % pictures.length] ?? flyer} />
        </span>
      ))}
      <Tag
        class={classes("path-link", !stop.is_open && "shut")}
        href={stop.is_open ? stop.link : undefined}
        aria-current={stop.is_next ? "step" : undefined}
      >
        <span class="for-readers">{stop.label}</span>
        <span class="path-disc disc" aria-hidden="true">
          <Formula text={stop.face} />
          {icon && (
            <span class="path-goal disc">
              <Icon name={icon} />
            </span>
          )}
          {stop.stars > 0 && (
            <span class="path-stars">
              <Stars count={stop.stars} />
            </span>
          )}
          {stop.is_next && (
            <span class="path-player">
              <Face face={preferences.value.player?.face ?? "owl"} />
            </span>
          )}
        </span>
        {(stop.title || stop.is_next) && (
          <span class="path-words stack snug centred" aria-hidden="true">
            {stop.title && <b>{stop.title}</b>}
            {stop.is_next && (
              <Button type="picture" kind="primary" icon="play">
                {t("Start")}
              </Button>
            )}
          </span>
        )}
      </Tag>
    </li>
  );
}

/** A world's lessons and levels, along a road that is gold as far as the player has come. */
export function Road({ land, stops }: { land: Land; stops: MapStop[] }) {
  const next = stops.findIndex((stop) => stop.is_next);
  const reached = 1 + (next >= 0 ? next : stops.map((stop) => stop.stars > 0).lastIndexOf(true));
  return (
    <div class="path">
      <svg
        class="path-road"
        viewBox={`-1 0 2 ${stops.length}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path d={roadThrough(stops.length)} />
        <path class="footsteps" d={roadThrough(stops.length)} />
        <path class="walked" d={roadThrough(reached)} />
      </svg>
      <ol>
        {stops.map((stop, at) => (
          <Stop key={stop.link} {...{ stop, land, at }} />
        ))}
      </ol>
    </div>
  );
}
