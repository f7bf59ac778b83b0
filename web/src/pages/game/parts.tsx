import { useState } from "preact/hooks";
import { Button, classes, Dialog, Face, Formula, Icon } from "../../controls";
import { t } from "../../i18n";
import type {
  DailyPart,
  DuelPart,
  EarnedBadge,
  FindAllPart,
  GameScreen,
  Move,
} from "../../protocol";
import type { Game } from "./use_game";

// What each way to play adds to the table.

const markIcons = { won: "check", hinted: "hint", missed: "close" } as const;

export function Marks({ part }: { part: DailyPart }) {
  return (
    <span class="chip marks" role="img" aria-label={part.progress}>
      {part.marks.map((mark, at) => (
        <i key={`${at} ${mark}`} class={mark}>
          {mark !== "current" && mark !== "ahead" && <Icon name={markIcons[mark]} />}
        </i>
      ))}
    </span>
  );
}

export function Score({ part }: { part: GameScreen["part"] }) {
  switch (part.kind) {
    case "PracticePart":
      return part.streak_text ? (
        <span
          key={part.streak}
          class="chip score streak"
          role="img"
          aria-label={part.streak_text}
          title={part.streak_text}
        >
          <Icon name="flame" filled /> {part.streak}
        </span>
      ) : null;
    case "SprintPart":
      return (
        <span
          key={part.score}
          class="chip score"
          role="img"
          aria-label={t("Score: {}", part.score)}
          title={part.best}
        >
          <Icon name="star" filled /> {part.score}
        </span>
      );
    case "CountdownPart":
      return (
        <span
          key={part.points}
          class="chip score"
          role="img"
          aria-label={part.total}
          title={part.total}
        >
          <Icon name="star" filled /> {part.points}
        </span>
      );
    case "FindAllPart":
      return (
        <span key={part.found.length} class="chip score" role="img" aria-label={part.progress}>
          <Icon name="search" /> {part.found.length} / {part.goal}
        </span>
      );
    case "DailyPart":
    case "LessonPart":
      return part.marks.length > 1 ? <Marks part={part} /> : null;
    default:
      return null;
  }
}

/** How hard the hand is. In practice it opens the choice of which hands are dealt. */
export function Level({ game, screen }: { game: Game; screen: GameScreen }) {
  const [isOpen, setOpen] = useState(false);
  const { part, level } = screen;
  if (part.kind !== "PracticePart" || part.focus || part.pace.options.length === 0) {
    const text = (part.kind === "PracticePart" && part.focus) || level;
    return text ? (
      <span class="chip">
        <span class="level">{text}</span>
      </span>
    ) : null;
  }
  const { key, label, value, options } = part.pace;
  const choose = (chosen: string) => {
    setOpen(false);
    void game.send("game.choose", { values: [{ key, value: chosen }] });
  };
  return (
    <>
      <Button kind="quiet" class="mat-button" onClick={() => setOpen(true)}>
        <span class="chip">
          <span class="for-readers">{label}</span> <span class="level">{level || t("Level")}</span>{" "}
          <Icon name="down" />
        </span>
      </Button>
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

export function Found({ part }: { part: FindAllPart }) {
  const show = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });
  return (
    <ul class="found" aria-label={part.progress}>
      {part.found.map((answer, at) => (
        <li
          key={answer}
          class={classes("chip", at === part.repeated && "repeated")}
          ref={at === (part.repeated ?? part.found.length - 1) ? show : undefined}
        >
          <Icon name="check" /> <Formula text={answer} />
          {at === part.repeated && (
            <>
              <Icon name="again" /> <Formula text={part.repeat} />
            </>
          )}
        </li>
      ))}
      {part.missed.map((answer) => (
        <li key={answer} class="chip missed">
          <Icon name="eye" /> <Formula text={answer} />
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
  return (
    <div class="duel-score">
      {part.sides.map((side, at) => (
        <p key={at} class={classes(lookOf(at).hue, side.answering && "answering")}>
          <Face face={lookOf(at).face} />
          <span>{side.name}</span>
          {side.answering && <Icon name="bolt" filled />}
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
    <div class="key-row buzzers">
      {part.sides.map(({ buzzer }, at) => (
        <button
          key={at}
          type="button"
          class={`button ${lookOf(at).hue}`}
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

export function Badges({ badges }: { badges: EarnedBadge[] }) {
  if (badges.length === 0) return null;
  return (
    <p class="earned">
      {badges.map(({ key, title }) => (
        <span key={key} class="chip">
          <Icon name="medal" /> {title}
        </span>
      ))}
    </p>
  );
}
