import "./solutions.css";
import { Busy, Chip, Details, Dialog, Formula, Notice, useAsk } from "../../controls";
import { t } from "../../i18n";
import { equation, Steps } from "../../table";

export function Solutions({ onClose }: { onClose(): void }) {
  const { screen, error, busy } = useAsk("game.solutions", {});
  return (
    <Dialog title={t("All solutions")} onClose={onClose}>
      {busy && <Busy />}
      {error && <Notice tone="bad">{error}</Notice>}
      <p class="soft">{screen?.heading}</p>
      {screen?.solutions.map((solution, at) => (
        <div key={at} class="solution">
          <Details
            open={at === 0}
            summary={
              <span class="bar">
                <span class="grow">
                  <Formula text={equation(solution)} />
                </span>
                {solution.caption && <Chip tone="good">{solution.caption}</Chip>}
              </span>
            }
          >
            <Steps steps={solution.steps} />
            <p class="soft">{solution.note}</p>
          </Details>
        </div>
      ))}
    </Dialog>
  );
}
