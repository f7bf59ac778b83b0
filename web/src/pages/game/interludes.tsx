import "./interludes.css";
import { useEffect, useState } from "preact/hooks";
import { Button, ButtonRow, Form, Icon, Panel } from "../../controls";
import { t } from "../../i18n";
import type { FormValue, GameClock, GameOpening, Offer } from "../../protocol";
import { go, place } from "../../shell/router";
import { ways } from "../../shell/ways";
import {
  Board,
  Coach,
  Console,
  Headline,
  Mat,
  OfferButton,
  Owl,
  playSound,
  useTimeLeft,
} from "../../table";
import { Example } from "../learn/example";
import type { Game } from "./use_game";

// The screens before and between hands.

interface OpeningProps {
  game: Game;
  opening: GameOpening;
}

function WorkedExample({ game, opening }: OpeningProps) {
  const [at, setAt] = useState(0);
  const frames = opening.example;
  const isLast = at === frames.length - 1;
  const begin = () => game.send("game.begin");
  const turnTo = (frame: number) => {
    setAt(frame);
    playSound(frames[frame]?.step && frame > at ? "merge" : "tap");
  };
  return (
    <Board>
      <Mat>
        <p class="example-lead">{opening.text}</p>
        <Example frames={frames} at={at} />
      </Mat>
      <Console>
        <div class="example-words">
          <Coach text={frames[at]?.text ?? ""} />
        </div>
        <ButtonRow data-default>
          <Button
            icon="back"
            repeats
            label={t("Previous")}
            disabled={at === 0}
            onClick={() => turnTo(at - 1)}
          />
          <Button
            kind="primary"
            size="large"
            repeats={!isLast}
            icon={isLast ? "play" : "arrow"}
            onClick={isLast ? begin : () => turnTo(at + 1)}
          >
            {isLast ? opening.begin : t("Next")}
          </Button>
        </ButtonRow>
        <ButtonRow helpers>
          {!isLast && (
            <Button kind="quiet" icon="skip" onClick={begin}>
              {t("Skip")}
            </Button>
          )}
        </ButtonRow>
      </Console>
    </Board>
  );
}

function Questions({ game, opening }: OpeningProps) {
  const icon = ways[place.value.name]?.icon ?? "cards";
  const [values, setValues] = useState<FormValue[]>([]);
  const begin = (event: Event) => {
    event.preventDefault();
    void game.send("game.begin", { values });
  };
  return (
    <Board>
      <Mat look="message">
        <span class="emblem disc">
          <Icon name={icon} />
        </span>
        <Coach text={opening.text} look="large" />
      </Mat>
      <Console roomy>
        <form class="questions stack" onSubmit={begin} data-default>
          <Panel look="compact" class="scrolls">
            <Form paired fields={opening.fields} values={values} onChange={setValues} />
          </Panel>
          <Button kind="primary" type="submit" icon="play" size="large">
            {opening.begin}
          </Button>
          {opening.others.length > 0 && (
            <ButtonRow>
              {opening.others.map(({ label, link }) => (
                <Button key={link} size="small" onClick={() => go(link, { replace: true })}>
                  {label}
                </Button>
              ))}
            </ButtonRow>
          )}
        </form>
      </Console>
    </Board>
  );
}

export function Opening(props: OpeningProps) {
  return props.opening.example.length > 0 ? <WorkedExample {...props} /> : <Questions {...props} />;
}

export function Starting({ clock }: { clock: GameClock }) {
  const seconds = Math.max(1, Math.ceil(useTimeLeft(clock) / 1000));
  useEffect(() => playSound("tick"), [seconds]);
  return (
    <Board>
      <Mat look="message" role="timer" aria-live="assertive">
        <Headline>{t("Get ready!")}</Headline>
        <b key={seconds} class="count disc">
          {seconds}
        </b>
      </Mat>
    </Board>
  );
}

export function Paused({ game, resume }: { game: Game; resume: Offer | null }) {
  return (
    <Board>
      <Mat look="message">
        <div class="paused stack">
          <Owl mood="asleep" />
          <Headline>{t("Paused")}</Headline>
          {resume && <OfferButton offer={resume} onMove={game.move} look="primary" size="large" />}
        </div>
      </Mat>
    </Board>
  );
}
