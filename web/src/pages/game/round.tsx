import "./round.css";
import { Button, ButtonRow, ChipButton, classes, Icon } from "../../controls";
import { t } from "../../i18n";
import type { GameScreen, RoundEnding, TableScreen } from "../../protocol";
import { Cheer, Clock, Coach, OfferButton, OnMat, Table, Working } from "../../table";
import type { Sheet } from "./page";
import { Badges, Buzzers, DuelScore, Found, Level, Score } from "./parts";
import type { Game } from "./use_game";

interface RoundProps {
  game: Game;
  screen: GameScreen;
  open(sheet: Sheet): void;
}

const notesOf = ({ workings }: GameScreen) =>
  workings
    .map(({ note }) => note)
    .join(" ")
    .trim();

function Ending({ game, screen, ending, open }: RoundProps & { ending: RoundEnding }) {
  return (
    <div class="ending stack tight" data-settling={screen.part.ends_abruptly || undefined}>
      <div class="ending-words">
        <h2 class={classes(ending.won && "won")} style={{ "--letters": ending.headline.length }}>
          {ending.won && <Icon name="star" filled="gold" />} {ending.headline}
        </h2>
        <p class="soft">{ending.detail}</p>
      </div>
      <Badges badges={screen.badges} />
      {notesOf(screen) && (
        <Coach look="centred" text={notesOf(screen)} tone={ending.won ? "right" : "plain"} />
      )}
      <ButtonRow>
        {screen.main && (
          <OfferButton offer={screen.main} onMove={game.move} look="primary" size="large" />
        )}
      </ButtonRow>
      <ButtonRow helpers>
        {screen.can_challenge && (
          <Button kind="quiet" icon="players" onClick={() => open("challenge")}>
            {t("Challenge a friend")}
          </Button>
        )}
        {ending.has_solutions && (
          <Button kind="quiet" icon="list" onClick={() => open("solutions")}>
            {t("All solutions")}
          </Button>
        )}
        {screen.helpers.map((offer) => (
          <OfferButton key={offer.move.action} offer={offer} onMove={game.move} look="helper" />
        ))}
        {screen.workings.length > 0 && (
          <Button kind="quiet" icon="stacks" onClick={() => open("stacks")}>
            {t("Step by step")}
          </Button>
        )}
      </ButtonRow>
    </div>
  );
}

/** A hand on the table, while it is played and when it is over. */
export function Round({ table, ...props }: RoundProps & { table: TableScreen }) {
  const { game, screen, open } = props;
  const { part, clock, ending, workings } = screen;
  const { duel, found } = part;
  const mayBuzz = duel?.sides.some((side) => side.buzzer.enabled);

  const onMat = (workings.length > 0 || found) && (
    <OnMat>
      {workings.map((working, at) => (
        <Working key={working.formula.join()} working={working} minor={at < workings.length - 1} />
      ))}
      {found && workings.length === 0 && <Found part={found} label={part.progress} />}
    </OnMat>
  );
  const right =
    part.skip_link && !ending ? (
      <ChipButton href={part.skip_link}>{t("Skip")}</ChipButton>
    ) : clock ? (
      <Clock clock={clock} />
    ) : (
      <Level game={game} screen={screen} />
    );
  const stacks = workings.length > 0 && (
    <Button icon="stacks" label={t("Step by step")} onClick={() => open("stacks")} />
  );

  return (
    <>
      {duel && <DuelScore part={duel} />}
      <Table
        table={table}
        round={screen.round}
        onMove={game.move}
        main={screen.main}
        helpers={[...screen.helpers, screen.switch_input]}
        besideCoach={stacks}
        announcement={ending ? `${ending.headline} ${ending.detail} ${notesOf(screen)}` : ""}
        guided={part.guided}
        mood={ending ? (ending.won ? "won" : "lost") : undefined}
        left={<Score part={part} />}
        right={right}
        onMat={onMat}
        note={(!table.notice.text && part.note) || notesOf(screen)}
        keys={duel && mayBuzz && <Buzzers part={duel} onMove={game.move} />}
        console={ending && <Ending {...props} ending={ending} />}
      />
      {ending && <Cheer key={screen.round} level={ending.cheer} />}
      {part.small_wins > 0 && <Cheer key={`${part.small_wins} small`} level={1} />}
    </>
  );
}
