import "./finale.css";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Button, ButtonRow, Chip, classes, Formula, Icon, Stars } from "../../controls";
import { t } from "../../i18n";
import type { GameFinale, GameScreen, MissedHand } from "../../protocol";
import { go, returnTo } from "../../shell";
import { Board, Cheer, Console, Headline, Mat, Owl, playTune } from "../../table";
import { InLand, lands, Scene, Thing } from "../../worlds";
import { Prize } from "../prizes/prize";
import type { Sheet } from "./page";
import { Badges, Marks } from "./parts";
import { Emblem, endings } from "./triumphs";
import type { Game } from "./use_game";
import { Versus } from "./versus";

interface FinaleProps {
  game: Game;
  screen: GameScreen;
  finale: GameFinale;
  open(sheet: Sheet): void;
}

function Review({ hands }: { hands: MissedHand[] }) {
  return (
    <section class="review stack snug scrolls">
      <h3>{t("Hands to look at again")}</h3>
      {hands.map(({ cards, solution, link }) => (
        <button key={link} type="button" class="bar snug" onClick={() => go(link)}>
          {cards.split(" ").map((card, at) => (
            <b key={at}>{card} </b>
          ))}
          <span class="soft grow">
            <Formula text={solution} />
          </span>
          <Icon name="next" />
        </button>
      ))}
    </section>
  );
}

/** The owl beside what has been won. A world that has been crossed is their backdrop. */
function Picture({ finale }: { finale: GameFinale }) {
  const land = useContext(InLand);
  const { emblem } = endings[finale.triumph];
  const isWorld = land && finale.triumph === "world";
  const picture = emblem ? <Emblem picture={emblem} /> : land && lands[land].landmark;
  return (
    <div class={classes("triumph", isWorld && "postcard")}>
      {isWorld && <Scene land={land} />}
      <Owl mood={finale.triumph === "owl" ? "wrong" : finale.cheer > 0 ? "right" : "plain"} />
      {!isWorld && picture && <Thing picture={picture} />}
    </div>
  );
}

function Result({ screen, finale }: FinaleProps) {
  // A screen reader reads what takes the focus, and is silent about what merely appears.
  const result = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => result.current?.focus(), []);
  return (
    <Mat ref={result} look="message" role="status" tabIndex={-1}>
      <Picture finale={finale} />
      <div class="prize bar">
        {finale.stars !== null && <Stars grand count={finale.stars} />}
        {finale.figure && <b>{finale.figure}</b>}
      </div>
      <Headline>{finale.headline}</Headline>
      {screen.part.marks.length > 0 && !finale.versus && <Marks final part={screen.part} />}
      {finale.text && <p>{finale.text}</p>}
      <Badges badges={screen.badges}>
        {screen.rank && (
          <Chip hue="gold">
            <Icon name="trophy" /> {screen.rank}
          </Chip>
        )}
        {finale.facts.map(({ icon, label }) => (
          <Chip key={icon}>
            <Icon name={icon} filled={icon === "flame" && "coral"} /> {label}
          </Chip>
        ))}
      </Badges>
    </Mat>
  );
}

function Actions({ game, screen, finale, open }: FinaleProps) {
  const { onward, other, review, versus } = finale;
  const follow = (link: string) => {
    game.leave(true);
    go(link, { replace: true });
  };
  const exit = (link: string) => {
    game.leave(true);
    returnTo(link);
  };
  return (
    <div class="finale-actions stack" data-settling data-default>
      {review.length > 0 && <Review hands={review} />}
      {versus && <Versus table={versus} />}
      {screen.prizes.map((prize) => (
        <Prize key={prize.key} prize={prize} isNew />
      ))}
      {finale.hand_in !== null && (
        <Button kind="primary" icon="share" size="large" onClick={() => open("hand_in")}>
          {t("Hand in")}
        </Button>
      )}
      {onward && (
        <Button kind="primary" icon="arrow" size="large" onClick={() => follow(onward.link)}>
          {onward.label}
        </Button>
      )}
      <ButtonRow>
        {finale.again && (
          <Button
            kind={onward || finale.share ? "plain" : "primary"}
            icon="again"
            onClick={() => game.send("game.again")}
          >
            {finale.again}
          </Button>
        )}
        {finale.share && (
          <Button icon="share" onClick={() => open("share")}>
            {t("Share")}
          </Button>
        )}
        {finale.is_onward_only ? null : screen.part.land ? (
          <Button icon="path" onClick={() => exit("#/learn")}>
            {t("Map")}
          </Button>
        ) : (
          <Button
            kind={finale.share && !onward ? "primary" : "plain"}
            icon="home"
            onClick={() => exit("#/")}
          >
            {t("Home")}
          </Button>
        )}
      </ButtonRow>
      {(other || screen.can_challenge) && (
        <ButtonRow helpers>
          {other && (
            <Button
              kind="quiet"
              icon={screen.part.duel ? "bolt" : "calendar"}
              onClick={() => follow(other.link)}
            >
              {other.label}
            </Button>
          )}
          {screen.can_challenge && (
            <Button kind="quiet" icon="players" onClick={() => open("challenge")}>
              {t("Challenge a friend")}
            </Button>
          )}
        </ButtonRow>
      )}
    </div>
  );
}

/** The end of a game that has one. */
export function Finale(props: FinaleProps) {
  const { shower, tune } = endings[props.finale.triumph];
  useLayoutEffect(() => void (props.screen.cue === "finale" && playTune(tune)), []);
  return (
    <Board class="finale">
      <Result {...props} />
      <Console roomy>
        <Actions {...props} />
      </Console>
      <Cheer level={props.finale.cheer} shower={shower} />
    </Board>
  );
}
