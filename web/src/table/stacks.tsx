import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Busy, Button, Dialog, Formula, Notice } from "../controls";
import { t, tIn } from "../i18n";
import type { StacksScreen } from "../protocol";
import "./stacks.css";

function Pile({ title, items, hue }: { title: string; items: string[]; hue: string }) {
  return (
    <figure class={`pile grow hue-${hue}`}>
      <ol class="stack snug">
        {items.map((item, at) => (
          <li key={`${at} ${item}`} class="hued">
            <Formula text={item} />
          </li>
        ))}
      </ol>
      <figcaption class="soft">{title}</figcaption>
    </figure>
  );
}

interface StacksProps {
  /** What `useAsk` gives. */
  asked: { screen?: StacksScreen; error?: string; busy: boolean };
  onClose(): void;
  children?: ComponentChildren;
}

/** How a calculator works a formula out, with a stack of numbers and a stack of signs. */
export function StacksDialog({ asked, onClose, children }: StacksProps) {
  const { screen, error, busy } = asked;
  const [at, setAt] = useState(0);
  useLayoutEffect(() => setAt(0), [screen]);
  const frames = screen?.frames ?? [];
  const frame = frames[at];
  const isLast = at >= frames.length - 1;
  const tallest = Math.max(
    3,
    ...frames.flatMap(({ signs, numbers }) => [signs.length, numbers.length]),
  );
  const step = (by: number) => setAt(Math.max(0, Math.min(frames.length - 1, at + by)));

  const actions = (
    <>
      <Button repeats disabled={at === 0} onClick={() => step(-1)}>
        {t("Previous")}
      </Button>
      <span class="soft">
        {at + 1} / {Math.max(1, frames.length)}
      </span>
      <Button
        kind="primary"
        autofocus
        repeats={!isLast}
        onClick={() => (isLast ? onClose() : step(1))}
      >
        {isLast ? t("Got it") : t("Next")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("Step by step")} class="stacks" onClose={onClose} actions={actions}>
      {children}
      {busy && !frame && <Busy />}
      {error && <Notice tone="bad">{error}</Notice>}
      {screen && frame && (
        <div class="stacks-body">
          <p class="stacks-formula row centred">
            {screen.formula.map((piece, place) => {
              const Tag = place === frame.position ? "mark" : "span";
              return (
                <Tag key={place} class={place < frame.position ? "read" : undefined}>
                  <Formula text={piece} />
                </Tag>
              );
            })}
          </p>
          <div class="piles" style={{ "--tallest": tallest }}>
            <Pile title={t("Numbers")} items={frame.numbers} hue="gold" />
            <Pile title={tIn("stack", "Signs")} items={frame.signs} hue="grape" />
          </div>
          <p class="stacks-text" role="status">
            {frame.text}
          </p>
        </div>
      )}
    </Dialog>
  );
}
