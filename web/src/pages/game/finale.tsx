import "./finale.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, ButtonRow, classes, Formula, Icon, Stars } from "../../controls";
import { t } from "../../i18n";
import type { GameFinale, GameScreen } from "../../protocol";
import { go, returnTo } from "../../shell";
import { Board, Cheer, Console, Headline, Mat, Owl } from "../../table";
import type { Sheet } from "./page";
import { Badges, Marks } from "./parts";
import type { Game } from "./use_game";

interface FinaleProps {
  game: Game;
  screen: GameScreen;
  finale: GameFinale;
  open(sheet: Sheet): void;
}

/** The end of a game that has one. */
export function Finale({ game, screen, finale, open }: FinaleProps) {
  const { onward, other, review } = finale;
  const { part } = screen;
  const follow = (link: string) => {
    game.leave(true);
    go(link, { replace: true });
  };
  const exit = (link: string) => {
    game.leave(true);
    returnTo(link);
  };
  // A screen reader reads what takes the focus, and is silent about what merely appears.
  const result = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => result.current?.focus(), []);
  return (
    <Board class="finale">
      <Mat ref={result} look="message" role="status" tabIndex={-1}>
        <div class={classes("prize bar", finale.cheer > 0 && "shining")}>
          {finale.stars === null ? (
            <span class="trophy">
              <Icon name={finale.cheer > 0 ? "trophy" : "flag"} filled="gold" />
            </span>
          ) : (
            <Stars grand count={finale.stars} />
          )}
          {finale.figure && <b>{finale.figure}</b>}
        </div>
        <Headline>{finale.headline}</Headline>
        {part.marks.length > 0 && <Marks final part={part} />}
        <p>{finale.text}</p>
        <Badges badges={screen.badges} />
        <Owl mood={finale.cheer > 0 ? "right" : "plain"} />
      </Mat>
      <Console roomy>
        <div class="finale-actions stack" data-settling data-default>
          {review.length > 0 && (
            <section class="review stack snug scrolls">
              <h3>{t("Hands to look at again")}</h3>
              {review.map(({ cards, solution, link }) => (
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
          )}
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
          {other && (
            <Button icon="calendar" onClick={() => follow(other.link)}>
              {other.label}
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
            {finale.is_onward_only ? null : finale.stars === null ? (
              <Button
                kind={finale.share && !onward ? "primary" : "plain"}
                icon="home"
                onClick={() => exit("#/")}
              >
                {t("Home")}
              </Button>
            ) : (
              <Button icon="path" onClick={() => exit("#/learn")}>
                {t("Lessons")}
              </Button>
            )}
          </ButtonRow>
        </div>
      </Console>
      <Cheer level={finale.cheer} />
    </Board>
  );
}
