import "./parts.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  Button,
  Chip,
  ChipButton,
  classes,
  Dialog,
  Face,
  Formula,
  Icon,
  Tally,
} from "../../controls";
import { t } from "../../i18n";
import type { DuelPart, EarnedBadge, FoundPart, GameScreen, ModePart, Move } from "../../protocol";
import { preferences } from "../../shell";
import type { Game } from "./use_game";

// What a mode may add to the table.

const markLooks = {
  won: ["check", "hue-leaf"],
  hinted: ["hint", "hue-gold"],
  missed: ["close", "hue-coral"],
} as const;

const mostMarks = 6;
const mostFinalMarks = 15;

/** A dot for each hand, or a count where they would not fit. The `final` ones are larger. */
export function Marks({ part, final }: { part: ModePart; final?: boolean }) {
  const { length } = part.marks;
  if (length > (final ? mostFinalMarks : mostMarks)) {
    const at = part.marks.filter((mark) => mark !== "ahead").length;
    return final ? null : <Chip role="img" label={part.progress}>{`${at}/${length}`}</Chip>;
  }
  return (
    <Chip role="img" label={part.progress}>
      <span class={classes("marks", final && "final")} style={{ "--marks": length }}>
        {part.marks.map((mark, at) => {
          const [icon, look] =
            mark === "current" || mark === "ahead" ? [undefined, mark] : markLooks[mark];
          return (
            <i key={`${at} ${mark}`} class={`disc ${look}`}>
              {icon && <Icon name={icon} />}
            </i>
          );
        })}
      </span>
    </Chip>
  );
}

export function Score({ part }: { part: ModePart }) {
  if (!part.score) return part.marks.length > 1 ? <Marks part={part} /> : null;
  const { icon, figure, label, detail } = part.score;
  return <Tally icon={icon} count={figure} label={label} title={detail || undefined} />;
}

/** How hard the hand is. In practice it opens the choice of which hands are dealt. */
export function Level({ game, screen }: { game: Game; screen: GameScreen }) {
  const [isOpen, setOpen] = useState(false);
  const { part, level } = screen;
  if (!part.pace) {
    return level ? (
      <Chip>
        <span class="level capital">{level}</span>
      </Chip>
    ) : null;
  }
  const { key, label, value, options } = part.pace;
  const choose = (chosen: string) => {
    setOpen(false);
    void game.send("game.choose", { values: [{ key, value: chosen }] });
  };
  return (
    <>
      <ChipButton onClick={() => setOpen(true)}>
        <span class="for-readers">{label}</span>{" "}
        <span class="level capital">{level || t("Level")}</span> <Icon name="down" />
      </ChipButton>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          {options.map((option) => (
            <Button
              key={option.value}
              kind={option.value === value ? "primary" : "plain"}
              icon={option.value === value ? "check" : undefined}
              onClick={() => choose(option.value)}
            >
              {option.label}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}

export function Found({ part, label }: { part: FoundPart; label: string }) {
  const show = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });
  return (
    <ul class="found row snug centred" aria-label={label}>
      {part.found.map((answer, at) => (
        <li
          key={answer}
          class={classes(at === part.repeated && "repeated")}
          ref={at === (part.repeated ?? part.found.length - 1) ? show : undefined}
        >
          <Chip tone={at === part.repeated ? "warn" : undefined}>
            <span class="tick">
              <Icon name="check" />
            </span>{" "}
            <Formula text={answer} />
            {at === part.repeated && (
              <>
                <Icon name="again" /> <Formula text={part.repeat} />
              </>
            )}
          </Chip>
        </li>
      ))}
      {part.missed.map((answer) => (
        <li key={answer}>
          <Chip tone="sunken">
            <Icon name="eye" /> <Formula text={answer} />
          </Chip>
        </li>
      ))}
    </ul>
  );
}

const lookOf = (side: number) =>
  side === 0
    ? ({ hue: "hue-sky", face: "fox", key: "Z" } as const)
    : ({ hue: "hue-leaf", face: "panda", key: "M" } as const);

export function DuelScore({ part }: { part: DuelPart }) {
  const own = part.sides.some((side) => side.is_owl) && preferences.value.player?.face;
  return (
    <div class="duel-score bar">
      {part.sides.map((side, at) => (
        <p
          key={at}
          class={classes(
            "bar snug grow",
            lookOf(at).hue,
            side.answering && !side.is_owl && "answering",
          )}
        >
          <Face face={side.is_owl ? "owl" : own || lookOf(at).face} />
          <span class="grow one-line">{side.name}</span>
          {side.answering &&
            (side.is_owl ? (
              <span class="thinking" role="img" aria-label={t("The owl is thinking")}>
                <Icon name="more" />
              </span>
            ) : (
              <Icon name="bolt" filled />
            ))}
          <b key={side.points}>
            {side.points}
            <small>/{part.points_to_win}</small>
          </b>
        </p>
      ))}
    </div>
  );
}

export function Buzzers({ part, onMove }: { part: DuelPart; onMove: (move: Move) => void }) {
  return (
    <div class="bar">
      {part.sides.map(({ buzzer }, at) => (
        <button
          key={at}
          type="button"
          class={`buzzer raised hued grow stack tight centred ${lookOf(at).hue}`}
          data-action="buzz"
          disabled={!buzzer.enabled}
          data-instant
          onClick={() => onMove(buzzer.move)}
        >
          <Face face={lookOf(at).face} />
          <span>{buzzer.label}</span>
          <kbd>{lookOf(at).key}</kbd>
        </button>
      ))}
    </div>
  );
}

/** `children` are more chips. */
export function Badges({
  badges,
  children,
}: {
  badges: EarnedBadge[];
  children?: ComponentChildren;
}) {
  return (
    <p class="earned row snug centred">
      {children}
      {badges.map(({ key, title }) => (
        <Chip key={key} hue="gold">
          <Icon name="medal" /> {title}
        </Chip>
      ))}
    </p>
  );
}
