import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, classes, Formula, Icon, Stars } from "../../controls";
import { t } from "../../i18n";
import type { GameFinale, GameScreen } from "../../protocol";
import { go, returnTo } from "../../shell";
import { Cheer, Owl } from "../../table";
import { Badges, Marks } from "./parts";
import type { Game } from "./use_game";

interface FinaleProps {
  game: Game;
  screen: GameScreen;
  finale: GameFinale;
  onShare: () => void;
}

/** The end of a sprint, a daily game, a duel or a lesson. */
export function Finale({ game, screen, finale, onShare }: FinaleProps) {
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
    <main class="board finale">
      <div ref={result} class="mat centred" role="status" tabIndex={-1}>
        <div class={classes("prize", finale.cheer > 0 && "shining")}>
          {finale.stars === null ? (
            <span class="trophy">
              <Icon name={finale.cheer > 0 ? "trophy" : "flag"} />
            </span>
          ) : (
            <Stars count={finale.stars} />
          )}
          {finale.figure && <b>{finale.figure}</b>}
        </div>
        <h2>{finale.headline}</h2>
        {part.kind === "DailyPart" && <Marks part={part} />}
        <p>{finale.text}</p>
        <Badges badges={screen.badges} />
        <Owl mood={finale.cheer > 0 ? "right" : "plain"} />
      </div>
      <div class="console settling" data-default>
        {review.length > 0 && (
          <section class="review">
            <h3>{t("Hands to look at again")}</h3>
            {review.map(({ cards, solution, link }) => (
              <button key={link} type="button" onClick={() => go(link)}>
                {cards.split(" ").map((card, at) => (
                  <b key={at}>{card} </b>
                ))}
                <Formula text={solution} />
                <Icon name="next" />
              </button>
            ))}
          </section>
        )}
        {onward && (
          <Button kind="primary" icon="arrow" large onClick={() => follow(onward.link)}>
            {onward.label}
          </Button>
        )}
        {other && (
          <Button icon="calendar" onClick={() => follow(other.link)}>
            {other.label}
          </Button>
        )}
        <div class="key-row">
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
            <Button icon="share" onClick={onShare}>
              {t("Share")}
            </Button>
          )}
          {finale.stars === null ? (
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
        </div>
      </div>
      <Cheer level={finale.cheer} />
    </main>
  );
}
