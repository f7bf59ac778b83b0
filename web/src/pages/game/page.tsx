import "./page.css";
import { useState } from "preact/hooks";
import { Busy, Button, Confirm, classes, gameName, Notice, TitleBar } from "../../controls";
import { t } from "../../i18n";
import type { GameScreen, Move } from "../../protocol";
import { changePreference, go, goBack, type PageProps, preferences } from "../../shell";
import { ways } from "../../shell/ways";
import { Stage, useKeyboard } from "../../table";
import { InLand, lands } from "../../worlds";
import { HowToPlay } from "../learn/how_to_play";
import { Finale } from "./finale";
import { Opening, Paused, Starting } from "./interludes";
import { Round } from "./round";
import { SetCards } from "./set_cards";
import { Challenge, HandIn, Share } from "./share";
import { Solutions } from "./solutions";
import { Stacks } from "./stacks";
import { type Game, useGame } from "./use_game";

export type Sheet =
  "restart" | "how" | "cards" | "share" | "challenge" | "hand_in" | "stacks" | "solutions";

function Phase({
  game,
  screen,
  open,
}: {
  game: Game;
  screen: GameScreen;
  open(sheet: Sheet): void;
}) {
  const { opening, finale, table, clock } = screen;
  if (screen.phase === "paused") return <Paused game={game} resume={screen.main} />;
  if (screen.phase === "starting" && clock) return <Starting clock={clock} />;
  if (finale) return <Finale {...{ game, screen, finale }} open={open} />;
  if (opening) return <Opening {...{ game, opening }} />;
  return table && <Round {...{ game, screen, table, open }} />;
}

/** Every way to play. */
export default function GamePage(props: PageProps) {
  const { name } = props;
  const game = useGame(props);
  const { screen } = game;
  const land = screen?.part.land ?? undefined;
  const [sheet, setSheet] = useState<Sheet>();
  const close = () => setSheet(undefined);

  function open(wanted: Sheet): void {
    if (wanted === "how" || wanted === "restart") game.pause();
    setSheet(wanted);
  }

  function back(): void {
    game.leave(true);
    const { onward, is_onward_only } = screen?.finale ?? {};
    if (onward && is_onward_only) go(onward.link, { replace: true });
    else goBack(land ? "#/learn" : "#/");
  }

  const openIf = (isOffered: unknown, wanted: Sheet) => () => isOffered && open(wanted);
  const take =
    (...actions: Move["action"][]) =>
    () => {
      const offers = screen
        ? [screen.main, ...screen.helpers, screen.switch_input, screen.pause]
        : [];
      const offer = offers.find((one) => one && actions.includes(one.move.action));
      if (offer) game.move(offer.move);
    };
  const buzz = (index: number) => () => game.move({ action: "buzz", index, text: "" });

  useKeyboard({
    onMove: game.move,
    onEnter: () => {
      // On an opening or a finale, Enter presses the main button, which is no move of the game.
      const own = document.querySelector<HTMLElement>("[data-default] .primary");
      // An answer that comes just after the clock has run out must not begin the next game.
      const isTooSoon =
        screen?.part.ends_abruptly && own && getComputedStyle(own).pointerEvents === "none";
      if (!own) void game.send("game.enter");
      else if (!isTooSoon) own.click();
    },
    shortcuts: {
      escape: back,
      h: take("hint"),
      n: take("claim"),
      g: take("give_up"),
      d: take("next"),
      i: take("switch_input"),
      p: take("pause", "resume"),
      z: buzz(0),
      m: buzz(1),
      s: openIf(screen?.cards_to_set, "cards"),
      e: openIf(screen?.workings.length, "stacks"),
      l: openIf(screen?.ending?.has_solutions, "solutions"),
      "?": () => open("how"),
    },
  });

  const { sound } = preferences.value;
  const pause = screen?.phase === "playing" && screen.pause;
  const actions = (
    <div class="bar-actions">
      {screen?.restart && !pause && (
        <Button
          kind="quiet"
          icon="again"
          label={t("Start again")}
          onClick={() => open("restart")}
        />
      )}
      {Boolean(screen?.cards_to_set) && (
        <Button kind="quiet" icon="edit" label={t("Set cards")} onClick={() => open("cards")} />
      )}
      {screen?.link && !pause && (
        <span class={classes(Boolean(screen.restart) && "if-room")}>
          <Button kind="quiet" icon="share" label={t("Share")} onClick={() => open("share")} />
        </span>
      )}
      {pause && <Button kind="quiet" icon="pause" label={pause.label} onClick={game.pause} />}
      <Button
        kind="quiet"
        icon={sound ? "sound" : "mute"}
        label={sound ? t("Turn the sound off") : t("Turn the sound on")}
        onClick={() => changePreference("sound", sound ? "0" : "1")}
      />
      <Button kind="quiet" icon="help" label={t("How to play")} onClick={() => open("how")} />
    </div>
  );

  return (
    <Stage hue={land ? lands[land].hue : ways[name]?.hue}>
      <TitleBar title={screen?.title ?? gameName()} onBack={back} actions={actions} />
      {game.error ? (
        <main class="interlude stack loose">
          <Notice tone="bad">{game.error}</Notice>
          <Button kind="primary" href="#/">
            {t("Home")}
          </Button>
        </main>
      ) : screen ? (
        <InLand.Provider value={land}>
          <Phase {...{ game, screen, open }} />
        </InLand.Provider>
      ) : (
        <main class="interlude stack loose">
          <Busy />
        </main>
      )}
      {sheet === "how" && <HowToPlay screen={name} onClose={close} />}
      {sheet === "solutions" && <Solutions onClose={close} />}
      {sheet === "stacks" && screen && <Stacks workings={screen.workings} onClose={close} />}
      {sheet === "share" && screen && <Share screen={screen} onClose={close} />}
      {sheet === "challenge" && <Challenge onClose={close} />}
      {sheet === "hand_in" && (
        <HandIn game={game} text={screen?.finale?.hand_in ?? ""} onClose={close} />
      )}
      {sheet === "cards" && screen && (
        <SetCards game={game} count={screen.cards_to_set} onClose={close} />
      )}
      {sheet === "restart" && screen?.restart && (
        <Confirm
          title={screen.restart}
          action={t("Start again")}
          danger
          onConfirm={() => {
            close();
            void game.send("game.restart");
          }}
          onClose={close}
        />
      )}
      {game.asked && (
        <Confirm
          title={game.asked.question}
          action={game.asked.label}
          danger
          onConfirm={() => game.answer(true)}
          onClose={() => game.answer(false)}
        />
      )}
    </Stage>
  );
}
