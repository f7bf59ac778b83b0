import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button, Chip, classes, Icon, type IconName, Panel, TitleBar } from "../../controls";
import { t, tIn } from "../../i18n";
import type { BoardHand, BoardReveal, GameClock } from "../../protocol";
import {
  Clock,
  Mat,
  MatHead,
  playSound,
  Spread,
  Stage,
  useKeyboard,
  useTimeLeft,
} from "../../table";
import { Ideas } from "./ideas";
import "./arena.css";

// What the class sees on the big screen, with devices or without.

export interface Control {
  icon: IconName;
  label: string;
  act(): void;
}

/** Measures `cqw` and `cqh`, which older browsers lack. The build turns them into these variables. */
function useMatUnits() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const mat = ref.current;
    if (!mat) return;
    const observer = new ResizeObserver((changes) => {
      for (const { contentRect } of changes) {
        mat.style.setProperty("--cqw", `${contentRect.width / 100}px`);
        mat.style.setProperty("--cqh", `${contentRect.height / 100}px`);
      }
    });
    observer.observe(mat);
    return () => observer.disconnect();
  }, []);
  return ref;
}

interface ArenaProps {
  title: string;
  onBack?: () => void;
  actions?: ComponentChildren;
  notices?: ComponentChildren;
  side?: ComponentChildren;
  /** Changes with each step of the contest. The buttons move then, so they ignore taps briefly. */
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
  const mat = useMatUnits();
  const bar = (
    <>
      {actions}
      {document.fullscreenEnabled && (
        <span class="arena-fill">
          <Button kind="quiet" icon="expand" label={t("Full screen")} onClick={fillScreen} />
        </span>
      )}
    </>
  );
  return (
    <Stage hue="teal" full>
      <TitleBar title={title} onBack={onBack} actions={bar} />
      {notices}
      <main class={classes("arena", Boolean(side) && "with-side")}>
        <Mat ref={mat} look="projector">
          {children}
        </Mat>
        {side && (
          <aside class="arena-side">
            <Panel look="compact" class="arena-lists">
              {side}
            </Panel>
          </aside>
        )}
        <div key={step} class="arena-controls row" data-settling>
          {controls.map(
            (control) =>
              control && (
                <Button key={control.icon} icon={control.icon} onClick={control.act}>
                  {control.label}
                </Button>
              ),
          )}
          {main && (
            <div class="arena-main stack">
              <Button kind="primary" icon={main.icon} onClick={main.act}>
                {main.label}
              </Button>
            </div>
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
  return seconds === 0 ? <Chip role="status">{t("Time is up")}</Chip> : <Clock clock={clock} />;
}

interface HandProps {
  hand: BoardHand;
  clock?: GameClock | null;
  isPaused?: boolean;
  reveal?: BoardReveal | null;
  children?: ComponentChildren;
}

export function HandOnMat({ hand, clock, isPaused, reveal, children }: HandProps) {
  useEffect(() => playSound(reveal ? "right" : "deal"), [hand.number, Boolean(reveal)]);
  return (
    <>
      <p class="for-readers" role="status">
        {isPaused ? "" : hand.prompt}
      </p>
      <MatHead
        task={hand.task}
        target={hand.target}
        rules={hand.rules}
        left={<Chip>{hand.progress}</Chip>}
        right={clock && <BigClock clock={clock} />}
      />
      {isPaused ? (
        <Banner icon="pause" headline={tIn("contest", "Paused")} />
      ) : (
        <div
          class={classes("arena-cards stack", reveal && reveal.ideas.length > 0 && "over-ideas")}
        >
          <Spread key={hand.number} cards={hand.cards} />
        </div>
      )}
      {reveal && <Ideas reveal={reveal} />}
      {children}
    </>
  );
}

/** A line at the foot of the mat. With a `share`, from 0 to 1, it is a bar of progress too. */
export function Note({ text, share }: { text: string; share?: number }) {
  return (
    <p
      class={classes("arena-note", share !== undefined && "with-share")}
      style={{ "--share": share }}
    >
      {text}
    </p>
  );
}

export function Banner(props: { icon?: IconName; headline: string; children?: ComponentChildren }) {
  return (
    <div class="banner stack centred">
      {props.icon && (
        <span class="banner-icon">
          <Icon name={props.icon} />
        </span>
      )}
      <h2 aria-live="polite">{props.headline}</h2>
      {props.children}
    </div>
  );
}
