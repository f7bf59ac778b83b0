import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Button, classes, Icon, type IconName, TitleBar } from "../../controls";
import { t, tIn } from "../../i18n";
import type { BoardHand, BoardReveal, GameClock } from "../../protocol";
import { Clock, playSound, Spread, Stage, useKeyboard, useTimeLeft } from "../../table";
import { Ideas } from "./ideas";
import "./arena.css";

// What the class sees on the big screen, with devices or without.

export interface Control {
  icon: IconName;
  label: string;
  act(): void;
}

interface ArenaProps {
  title: string;
  onBack?: () => void;
  actions?: ComponentChildren;
  notices?: ComponentChildren;
  side?: ComponentChildren;
  /** Changes with each step of the contest. The buttons then wait a moment, since they have moved. */
  step: string;
  controls?: (Control | false | undefined)[];
  /** Enter does it too. */
  main?: Control | false;
  /** What lies on the mat. */
  children: ComponentChildren;
}

const fillScreen = () =>
  void (
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen()
  ).catch(() => {});

export function Arena({
  title,
  onBack,
  actions,
  notices,
  side,
  step,
  controls = [],
  main,
  children,
}: ArenaProps) {
  useKeyboard({ onMove() {}, onEnter: () => (main || undefined)?.act() });
  const bar = (
    <>
      {actions}
      {document.fullscreenEnabled && (
        <Button
          kind="quiet"
          icon="expand"
          class="arena-fill"
          label={t("Full screen")}
          onClick={fillScreen}
        />
      )}
    </>
  );
  return (
    <Stage hue="teal">
      <TitleBar title={title} onBack={onBack} actions={bar} />
      {notices}
      <main class={classes("arena", Boolean(side) && "with-side")}>
        <div class="mat">{children}</div>
        {side && <aside class="arena-side">{side}</aside>}
        <div key={step} class="arena-controls settling">
          {controls.map(
            (control) =>
              control && (
                <Button key={control.icon} icon={control.icon} onClick={control.act}>
                  {control.label}
                </Button>
              ),
          )}
          {main && (
            <Button kind="primary" icon={main.icon} onClick={main.act}>
              {main.label}
            </Button>
          )}
        </div>
      </main>
    </Stage>
  );
}

/** It ticks through the last seconds. */
function BigClock({ clock }: { clock: GameClock }) {
  const seconds = Math.ceil(useTimeLeft(clock) / 1000);
  useEffect(() => {
    if (clock.running && seconds <= 5) playSound(seconds === 0 ? "buzz" : "tick");
  }, [seconds]);
  return seconds === 0 ? (
    <span class="chip" role="status">
      {t("Time is up")}
    </span>
  ) : (
    <Clock clock={clock} />
  );
}

interface HandProps {
  hand: BoardHand;
  clock?: GameClock | null;
  isPaused?: boolean;
  reveal?: BoardReveal | null;
  children?: ComponentChildren;
}

export function HandOnMat({ hand, clock, isPaused, reveal, children }: HandProps) {
  const target = String(hand.target);
  const [before, after] = hand.task.split(target);
  useEffect(() => playSound(reveal ? "right" : "deal"), [hand.number, Boolean(reveal)]);
  return (
    <>
      <p class="for-readers" role="status">
        {isPaused ? "" : hand.prompt}
      </p>
      <div class="mat-head">
        <div>
          <span class="chip">{hand.progress}</span>
        </div>
        <p class="task">
          {before}
          <b>{target}</b>
          {after}
        </p>
        <div>{clock && <BigClock clock={clock} />}</div>
      </div>
      {hand.rules && <p class="mat-rules">{hand.rules}</p>}
      {isPaused ? (
        <Banner icon="pause" headline={tIn("contest", "Paused")} />
      ) : (
        <div class={classes("arena-cards", reveal && reveal.ideas.length > 0 && "small")}>
          <Spread key={hand.number} cards={hand.cards} />
        </div>
      )}
      {reveal && <Ideas reveal={reveal} />}
      {children}
    </>
  );
}

export function Banner(props: { icon: IconName; headline: string; children?: ComponentChildren }) {
  return (
    <div class="banner">
      <Icon name={props.icon} />
      <h2 aria-live="polite">{props.headline}</h2>
      {props.children}
    </div>
  );
}
