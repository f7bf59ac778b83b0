import "./targets.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, classes, Notice, Panel, signed } from "../../controls";
import { t } from "../../i18n";
import type { SolverHand } from "../../protocol";
import { useSearch, Waiting } from "./use_search";

interface TargetsProps {
  hand: SolverHand;
  atOnce: boolean;
  onPick(target: number): void;
}

/** Which targets the cards reach, a hundred at a time. */
export function Targets({ hand, atOnce, onPick }: TargetsProps) {
  const [around, setAround] = useState<number | null>(null);
  useLayoutEffect(() => setAround(null), [JSON.stringify(hand)]);
  const search = useSearch("solver.reach", { hand, around }, { atOnce });
  const { screen } = search;

  const turn = (icon: "back" | "next", label: string, to: number | null) => (
    <Button
      repeats
      icon={icon}
      label={label}
      disabled={to === null}
      onClick={() => setAround(to)}
    />
  );
  const actions = screen && (
    <>
      {turn("back", t("Lower targets"), screen.lower ?? null)}
      {turn("next", t("Higher targets"), screen.higher ?? null)}
    </>
  );
  return (
    <Panel title={t("Other targets")} actions={actions}>
      {search.stopped && (
        <Button icon="target" onClick={search.resume}>
          {t("Find the targets")}
        </Button>
      )}
      <Waiting search={search} />
      {search.error && <Notice tone="warn">{search.error}</Notice>}
      {screen && (
        <>
          <p role="status">{screen.summary}</p>
          <p class="soft">
            {t("Tap a number to solve for it. Those that are crossed out have no solution.")}
          </p>
          <div
            class="solver-targets"
            style={{
              "--digits": Math.max(...screen.targets.map(({ value }) => String(value).length)),
            }}
          >
            {screen.targets.map(({ value, reachable, chosen }) => (
              <button
                key={value}
                type="button"
                class={classes(reachable && "reachable")}
                aria-label={reachable ? t("{}: can be made", value) : t("{}: no solution", value)}
                aria-current={chosen}
                onClick={() => onPick(value)}
              >
                {signed(value)}
              </button>
            ))}
          </div>
        </>
      )}
    </Panel>
  );
}
