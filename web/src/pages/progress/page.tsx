import "./page.css";
import { Busy, Button, classes, Face, Icon, Notice, Page, Panel, useAsk } from "../../controls";
import { ask } from "../../host";
import { t } from "../../i18n";
import type { ProgressScreen, ProgressWeakness } from "../../protocol";
import { toastError } from "../../shell";
import { saveHistoryFile } from "../players/transfer";
import { RankBar } from "../prizes/rank";
import { Badges } from "./badges";
import { Chart } from "./chart";

const topicIcons = { stars: "star", days: "flame", wins: "trophy", sprint: "clock" } as const;
const topicHues = { stars: "gold", days: "coral", wins: "leaf", sprint: "sky" };

function Weakness({ weakness }: { weakness: ProgressWeakness }) {
  return (
    <li class="stack tight">
      <div>
        <h3>{weakness.title}</h3>
        <p>{weakness.tip}</p>
        <p class="soft">{weakness.record}</p>
      </div>
      <div class="row">
        <Button icon="play" href={weakness.practice_link} hue="grape">
          {t("Practise")}
        </Button>
        {weakness.lesson_link && (
          <Button kind="quiet" icon="path" href={weakness.lesson_link}>
            {t("See the lesson")}
          </Button>
        )}
      </div>
    </li>
  );
}

function ForTheChild({ screen }: { screen: ProgressScreen }) {
  const hasWeakness = screen.weaknesses.length > 0;
  // On a wide screen it goes to the column that has room.
  const countdown = screen.countdown && <Chart chart={screen.countdown} />;
  return (
    <>
      <div class="progress-player bar">
        <Face face={screen.player.face} />
        <div>
          <h2>{screen.player.label}</h2>
          <p>{screen.standing}</p>
        </div>
      </div>
      <Panel look="compact">
        <div class="bar">
          <RankBar rank={screen.rank} />
          <Button icon="medal" href="#/prizes">
            {t("Prizes")}
          </Button>
        </div>
      </Panel>
      {!screen.has_played && (
        <Button kind="primary" size="large" icon="play" href="#/play">
          {t("Play")}
        </Button>
      )}
      <div class="progress-highlights">
        {screen.highlights.map(({ topic, value, label, link }) => (
          <a key={topic} href={link} class={`raised hued row hue-${topicHues[topic]}`}>
            <Icon name={topicIcons[topic]} />
            <strong>{value}</strong>
            <span>{label}</span>
          </a>
        ))}
      </div>
      <div class="columns">
        <div class="stack loose">
          <Panel look="compact">
            <ol class="progress-days" aria-label={t("The last seven days")}>
              {screen.days.map(({ label, description, played, is_today }) => (
                <li
                  key={label}
                  class={classes("stack snug", played && "played", is_today && "today")}
                >
                  <i class="disc">{played && <Icon name="check" />}</i>
                  <span aria-hidden="true">{label}</span>
                  <span class="for-readers">{description}</span>
                </li>
              ))}
            </ol>
          </Panel>
          <Badges badges={screen.badges} summary={screen.badges_summary} />
          {hasWeakness && countdown}
        </div>
        {hasWeakness ? (
          <Panel title={t("Worth practising")}>
            <ul class="ruled">
              {screen.weaknesses.map((weakness) => (
                <Weakness key={weakness.practice_link} weakness={weakness} />
              ))}
            </ul>
          </Panel>
        ) : (
          countdown
        )}
      </div>
    </>
  );
}

function ForParents({ screen }: { screen: ProgressScreen }) {
  return (
    <>
      <h2 class="progress-heading">{t("For parents and teachers")}</h2>
      <Panel>
        <dl class="progress-figures">
          {screen.figures.map(({ label, value }) => (
            <div key={label}>
              <dt class="soft">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </Panel>
      <div class="progress-charts columns">
        {screen.charts.map((chart) => (
          <Chart key={chart.title} chart={chart} />
        ))}
      </div>
      <div class="row">
        <Button
          icon="download"
          onClick={() => ask("progress.csv", {}).then(saveHistoryFile, toastError)}
        >
          {t("Export as CSV")}
        </Button>
        <Button kind="quiet" icon="players" href="#/players">
          {t("Move to another device")}
        </Button>
      </div>
    </>
  );
}

export default function Progress() {
  const { screen, error } = useAsk("progress.show", {});
  return (
    <Page title={t("Progress")} width="wide">
      {error && <Notice tone="bad">{error}</Notice>}
      {!screen && !error && <Busy />}
      {screen && <ForTheChild screen={screen} />}
      {screen?.has_played && <ForParents screen={screen} />}
    </Page>
  );
}
