import { useLayoutEffect, useState } from "preact/hooks";
import { Button, ButtonRow, Confirm, Dialog, Notice } from "../../controls";
import { t } from "../../i18n";
import type { BracketTie, KnockoutScreen } from "../../protocol";
import { go, linkOf } from "../../shell";
import { playSound } from "../../table";
import { Arena, type Control } from "../contest/arena";
import { Podium } from "../contest/scores";
import { Bracket } from "./bracket";
import { Certificates } from "./certificates";
import type { Order } from "./use_knockout";

export interface ProjectorProps {
  screen: KnockoutScreen;
  order: Order;
  error?: string;
}

export const versus = ({ sides }: BracketTie): string =>
  t("{} against {}", sides[0]?.name ?? "", sides[1]?.name ?? "");

/** Plays a tie that is ready, or takes back one that is decided. */
function TieDialog({
  screen,
  order,
  index,
  onClose,
}: ProjectorProps & { index: number; onClose(): void }) {
  const tie = screen.ties[index];
  const act: Order = (kind, more) => {
    onClose();
    playSound(kind === "take_back" ? "undo" : kind === "decide" ? "right" : "tap");
    order(kind, { tie: index, ...more });
  };
  if (!tie) return null;
  if (!tie.is_ready) {
    return (
      <Confirm
        danger
        title={versus(tie)}
        action={t("Take back")}
        onConfirm={() => act("take_back")}
        onClose={onClose}
      >
        <p>{tie.taking_back}</p>
      </Confirm>
    );
  }
  return (
    <Dialog title={versus(tie)} onClose={onClose}>
      <p>
        {tie.round} · {screen.goal}
      </p>
      <Button kind="primary" size="large" icon="sound" autofocus onClick={() => act("call")}>
        {t("They call out their answers")}
      </Button>
      <Button size="large" icon="bolt" href={linkOf("duel", tie.duel)}>
        {t("They play a duel on this screen")}
      </Button>
      <p class="soft">{t("Or just say who goes on.")}</p>
      <ButtonRow>
        {tie.sides.map(({ name }, side) => (
          <Button key={side} onClick={() => act("decide", { side })}>
            {name}
          </Button>
        ))}
      </ButtonRow>
    </Dialog>
  );
}

/** The bracket between the ties, and the podium after the last. */
export function Projector(props: ProjectorProps) {
  const { screen, error } = props;
  const { knockout, pages, next, champion } = screen;
  const [turnedTo, turnTo] = useState<number>();
  const [picked, pick] = useState<number>();
  const [isPrinting, setPrinting] = useState(false);
  useLayoutEffect(() => turnTo(undefined), [knockout.outcomes.length]);

  const at = turnedTo ?? screen.page;
  const page = pages[at];
  const showsPodium = Boolean(champion) && turnedTo === undefined;
  const last = knockout.outcomes.at(-1);
  const nextTie = next === null ? undefined : screen.ties[next];
  const controls: (Control | false | undefined)[] = [
    last && { icon: "undo", label: t("Take back"), act: () => pick(last.tie) },
    showsPodium && { icon: "list", label: t("The bracket"), act: () => turnTo(screen.page) },
    Boolean(champion) &&
      !showsPodium && { icon: "trophy", label: t("The winners"), act: () => turnTo(undefined) },
  ];
  const main: Control = nextTie
    ? { icon: "play", label: t("Next tie"), act: () => pick(next ?? undefined) }
    : { icon: "print", label: t("Certificates"), act: () => setPrinting(true) };
  const actions = (
    <>
      {pages.length > 1 && !showsPodium && (
        <>
          <Button
            repeats
            kind="quiet"
            icon="up"
            label={t("Previous page")}
            disabled={at === 0}
            onClick={() => turnTo(at - 1)}
          />
          <Button
            repeats
            kind="quiet"
            icon="down"
            label={t("Next page")}
            disabled={at === pages.length - 1}
            onClick={() => turnTo(at + 1)}
          />
        </>
      )}
      <Button
        kind="quiet"
        icon="plus"
        label={t("New knockout")}
        onClick={() => go("#/knockout?new")}
      />
    </>
  );
  return (
    <Arena
      title={knockout.title}
      actions={actions}
      notices={error && <Notice tone="bad">{error}</Notice>}
      step={`${knockout.outcomes.length} ${showsPodium}`}
      controls={controls}
      main={main}
    >
      {showsPodium ? (
        <Podium headline={champion} rows={screen.podium} byRank />
      ) : (
        page && <Bracket screen={screen} page={page} onPick={pick} />
      )}
      {picked !== undefined && (
        <TieDialog {...props} index={picked} onClose={() => pick(undefined)} />
      )}
      {isPrinting && <Certificates knockout={knockout} onClose={() => setPrinting(false)} />}
    </Arena>
  );
}
