import "./page.css";
import { Busy, Chip, Face, Icon, Notice, Page, Panel, Tally, useAsk } from "../../controls";
import { t } from "../../i18n";
import type { PrizesScreen } from "../../protocol";
import { preferences } from "../../shell";
import { Owl } from "../../table";
import { Prize } from "./prize";
import { RankBar } from "./rank";

function Shelves({ rank, ranks, prizes }: PrizesScreen) {
  const shelves = { hat: t("Hats for the owl"), card_back: t("Card backs"), face: t("Faces") };
  return (
    <>
      <div class="prizes-head bar loose">
        <Face face={preferences.value.player?.face ?? "fox"} />
        <RankBar rank={rank} />
        <Owl />
      </div>
      {Object.entries(shelves).map(([kind, title]) => (
        <Panel key={kind} title={title}>
          <div class="shelf">
            {prizes
              .filter((prize) => prize.kind === kind)
              .map((prize) => (
                <Prize key={prize.key} prize={prize} />
              ))}
          </div>
        </Panel>
      ))}
      <Panel title={t("Ranks")}>
        <ol class="row">
          {ranks.map(({ title, stars, is_earned }) => (
            <li key={title}>
              <Chip hue={is_earned ? "gold" : undefined} tone={is_earned ? undefined : "sunken"}>
                <Icon name={is_earned ? "medal" : "lock"} /> {title}
                {!is_earned && ` · ${t("{} stars", stars)}`}
              </Chip>
            </li>
          ))}
        </ol>
      </Panel>
    </>
  );
}

/** What the player's stars have earned, and what is still to come. */
export default function PrizesPage() {
  const { screen, error } = useAsk("prizes.show", {});
  const stars = screen?.rank.stars ?? 0;
  return (
    <Page
      title={t("Prizes")}
      actions={screen && <Tally icon="star" count={stars} label={t("Stars: {}", stars)} />}
    >
      {error && <Notice tone="bad">{error}</Notice>}
      {screen ? <Shelves {...screen} /> : !error && <Busy />}
    </Page>
  );
}
