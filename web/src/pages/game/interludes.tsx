import { useEffect, useState } from "preact/hooks";
import { Button, Form, Icon } from "../../controls";
import { t } from "../../i18n";
import type { FormValue, GameClock, GameOpening, Offer } from "../../protocol";
import { place } from "../../shell/router";
import { ways } from "../../shell/ways";
import { Board, Coach, OfferButton, Owl, playSound, useTimeLeft } from "../../table";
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
  const mat = (
    <>
      <p class="example-lead">{opening.text}</p>
      <Example frames={frames} at={at} />
    </>
  );
  return (
    <Board mat={mat}>
      <div class="example-words">
        <Coach text={frames[at]?.text ?? ""} />
      </div>
      <div class="key-row" data-default>
        <Button
          icon="back"
          class="narrow"
          repeats
          label={t("Previous")}
          disabled={at === 0}
          onClick={() => turnTo(at - 1)}
        />
        <Button
          kind="primary"
          large
          repeats={!isLast}
          icon={isLast ? "play" : "arrow"}
          onClick={isLast ? begin : () => turnTo(at + 1)}
        >
          {isLast ? opening.begin : t("Next")}
        </Button>
      </div>
      <div class="key-row helpers">
        {!isLast && (
          <Button kind="quiet" icon="skip" onClick={begin}>
            {t("Skip")}
          </Button>
        )}
      </div>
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
    <main class="board">
      <div class="mat centred greeting">
        <span class="emblem">
          <Icon name={icon} />
        </span>
        <Coach text={opening.text} />
      </div>
      <form class="console questions" onSubmit={begin} data-default>
        <div class="panel">
          <Form fields={opening.fields} values={values} onChange={setValues} />
        </div>
        <Button kind="primary" type="submit" icon="play" large>
          {opening.begin}
        </Button>
      </form>
    </main>
  );
}

export function Opening(props: OpeningProps) {
  return props.opening.example.length > 0 ? <WorkedExample {...props} /> : <Questions {...props} />;
}

export function Starting({ clock }: { clock: GameClock }) {
  const seconds = Math.max(1, Math.ceil(useTimeLeft(clock) / 1000));
  useEffect(() => playSound("tick"), [seconds]);
  return (
    <main class="board">
      <div class="mat centred" role="timer" aria-live="assertive">
        <h2>{t("Get ready!")}</h2>
        <b key={seconds} class="count">
          {seconds}
        </b>
      </div>
    </main>
  );
}

export function Paused({ game, resume }: { game: Game; resume: Offer | null }) {
  return (
    <main class="board">
      <div class="mat centred">
        <Owl mood="asleep" />
        <h2>{t("Paused")}</h2>
        {resume && <OfferButton offer={resume} onMove={game.move} look="primary" />}
      </div>
    </main>
  );
}
