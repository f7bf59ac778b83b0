import "./playing.css";
import type { ComponentChildren } from "preact";
import { Chip, classes, Formula, Icon, signed, Tally, TitleBar } from "../../controls";
import { t } from "../../i18n";
import type { Move, PupilScreen } from "../../protocol";
import {
  Board,
  Cheer,
  Clock,
  Headline,
  Mat,
  moveOf,
  Owl,
  Stage,
  Table,
  useKeyboard,
  Working,
} from "../../table";
import { NameChip } from "../contest/teams";

function Found({ found, underCards }: { found: string[]; underCards?: boolean }) {
  if (found.length === 0) return null;
  return (
    <ul
      class={classes("join-found row snug centred scrolls", underCards && "under-cards")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      aria-label={t("Your right answers")}
    >
      {[...found].reverse().map((answer) => (
        <li key={answer}>
          <Icon name="check" /> <Formula text={answer} />
        </li>
      ))}
    </ul>
  );
}

function Words({ screen }: { screen: PupilScreen }) {
  return (
    <div
      class={classes("join-words stack tight centred", screen.table && "for-keys")}
      role="status"
    >
      <Headline>{screen.headline}</Headline>
      {screen.details.map((detail) => (
        <p key={detail}>{detail}</p>
      ))}
    </div>
  );
}

interface PlayingProps {
  screen: PupilScreen;
  onMove(move: Move): void;
  /** Says that the connection is lost. */
  notice: ComponentChildren;
  /** What can be done once it is over. */
  children: ComponentChildren;
}

/** The screen of a pupil who is in the room. */
export function Playing({ screen, onMove, notice, children }: PlayingProps) {
  const { table, stage, found } = screen;
  const isDone = Boolean(screen.headline);
  const isGlad = stage === "lobby" || stage === "finished" || found.length > 0;
  useKeyboard({ onMove, onEnter: () => onMove(moveOf("done")) });
  const score = stage !== "removed" && (
    <>
      {screen.team_name && <NameChip team={screen.team}>{screen.team_name}</NameChip>}
      <Tally
        icon="star"
        count={signed(screen.score)}
        label={t("Your score: {}", signed(screen.score))}
      />
    </>
  );
  return (
    <Stage hue="teal">
      <TitleBar title={screen.name || t("Contest")} onBack={false} actions={score} />
      {notice && <div class="join-lost">{notice}</div>}
      {table ? (
        <Table
          table={table}
          round={screen.hand}
          onMove={onMove}
          main={screen.main}
          helpers={screen.helpers}
          mood={isDone && found.length > 0 ? "won" : undefined}
          left={
            <span class="join-progress">
              <Chip>{screen.progress}</Chip>
            </span>
          }
          right={screen.clock && <Clock clock={screen.clock} />}
          onMat={<Found underCards found={found} />}
          console={isDone && <Words screen={screen} />}
        />
      ) : (
        <Board>
          <Mat look="long-message">
            {screen.progress && <Chip>{screen.progress}</Chip>}
            <div class="join-owl">
              <Owl mood={stage === "paused" ? "asleep" : isGlad ? "right" : "plain"} />
            </div>
            <Words screen={screen} />
            <Found found={found} />
            {screen.solution && <Working working={screen.solution} />}
            {(stage === "finished" || stage === "removed") && children}
          </Mat>
        </Board>
      )}
      {table && found.length > 0 && (
        <Cheer key={`${screen.hand} ${found.length}`} level={isDone ? 3 : 1} />
      )}
      {stage === "finished" && <Cheer level={3} />}
    </Stage>
  );
}
