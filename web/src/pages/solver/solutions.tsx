import "./solutions.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Formula, Notice, Panel, Select } from "../../controls";
import { t } from "../../i18n";
import type { SolverHand, SolverWorking } from "../../protocol";
import { Steps, written } from "../../table/working";
import { StepByStep } from "./step_by_step";
import { useSearch, Waiting } from "./use_search";

const firstShown = 8;
const moreShown = 50;

/** A line to tap, with a note at its far end. */
export function Row(props: { note: string; onClick(): void; children: ComponentChildren }) {
  const { note, children, ...attributes } = props;
  return (
    <button type="button" class="solver-row row" {...attributes}>
      {children}
      <span class="soft">{note}</span>
    </button>
  );
}

function Solution({ working }: { working: SolverWorking }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <Row note={working.shown.note} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Formula text={written(working.shown.formula)} />
      </Row>
      {isOpen && (
        <div class="solver-steps stack centred">
          <Steps steps={working.shown.steps} />
          <StepByStep working={working} />
        </div>
      )}
    </li>
  );
}

export function Solutions({ hand, atOnce }: { hand: SolverHand; atOnce: boolean }) {
  const search = useSearch("solver.list", hand, { atOnce });
  const [wanted, setWanted] = useState("");
  const [shown, setShown] = useState(firstShown);

  const all = search.screen?.solutions ?? [];
  const using = (strategy: string) => all.filter(({ shown }) => shown.note === strategy);
  const strategies = [...new Set(all.map(({ shown }) => shown.note))];
  const strategy = strategies.includes(wanted) ? wanted : "";
  const solutions = strategy ? using(strategy) : all;

  return (
    <Panel title={search.screen?.heading ?? t("All solutions")}>
      {search.stopped && (
        <Button icon="list" onClick={search.resume}>
          {t("List all solutions")}
        </Button>
      )}
      <Waiting search={search} />
      {search.error && <Notice tone="warn">{search.error}</Notice>}
      {all.length > firstShown && strategies.length > 1 && (
        <Select
          label={t("Strategy")}
          hideLabel
          value={strategy}
          options={[
            { value: "", label: t("All strategies") },
            ...strategies.map((value) => ({ value, label: `${value} (${using(value).length})` })),
          ]}
          onChange={setWanted}
        />
      )}
      {solutions.length > 0 && (
        <ol class="solver-list stack tight">
          {solutions.slice(0, shown).map((working) => (
            <Solution key={working.expression} working={working} />
          ))}
        </ol>
      )}
      {solutions.length > shown && (
        <Button icon="down" onClick={() => setShown(shown + moreShown)}>
          {t("Show more")}
        </Button>
      )}
    </Panel>
  );
}
