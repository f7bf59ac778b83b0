import "./page.css";
import { useEffect, useState } from "preact/hooks";
import {
  Busy,
  Button,
  ButtonRow,
  Dialog,
  Face,
  type IconName,
  Notice,
  Tally,
  useAsk,
  useTitle,
} from "../../controls";
import { canQuit } from "../../host";
import { t } from "../../i18n";
import type { HomeTile } from "../../protocol";
import { preferences, refreshPreferences } from "../../shell";
import { askToQuit } from "../../shell/quitting";
import { type Hue, ways } from "../../shell/ways";
import { HowToPlay } from "../learn/how_to_play";
import { Hero, LanguageButton } from "./hero";
import { Tile } from "./tile";
import { Welcome } from "./welcome";

function WayTile({ tile, isMain }: { tile: HomeTile; isMain: boolean }) {
  const way = ways[tile.key === "learn" ? "lesson" : tile.key];
  const icon = isMain ? "play" : tile.done ? "check" : (way?.icon ?? "cards");
  return (
    <Tile
      look={isMain ? "main" : "felt"}
      hue={way?.hue}
      icon={icon}
      title={tile.title}
      note={tile.note}
      href={tile.link}
    />
  );
}

function ForTeachers({ onClose }: { onClose(): void }) {
  const tools: [string, IconName, Hue, string, string][] = [
    ["classes", "players", "grape", t("Class book"), t("Lists, homework and who needs what")],
    ["worksheet", "print", "sky", t("Worksheets"), t("Print hands with their answers")],
    ["marking", "marking", "leaf", t("Marking"), t("Mark the answers of a whole class")],
    ["contest", "trophy", "rose", t("Contest"), t("Run a contest in your classroom")],
    ["knockout", "medal", "amber", t("Knockout"), t("One against one, on the projector")],
  ];
  return (
    <Dialog title={t("For teachers")} onClose={onClose}>
      {tools.map(([page, icon, hue, title, note]) => (
        <Tile key={page} href={`#/${page}`} {...{ icon, hue, title, note }} />
      ))}
    </Dialog>
  );
}

export default function HomePage() {
  const { screen, error, reload } = useAsk("home.show", {});
  const [sheet, setSheet] = useState<"how" | "teachers">();
  const { player, welcome } = preferences.value;
  const close = () => setSheet(undefined);
  useTitle();
  // Another tab may have renamed the player.
  useEffect(() => void refreshPreferences(), []);

  if (welcome) return <Welcome welcome={welcome} pictures={screen?.pictures} onImported={reload} />;
  return (
    <div class="home stack">
      <header class="home-bar bar snug">
        {player && (
          <a class="home-player bar" href="#/players">
            <Face face={player.face} />
            <span class="one-line">{player.label}</span>
          </a>
        )}
        {screen && screen.stars > 0 && (
          <a class="home-stars bar" href="#/prizes">
            <Tally icon="star" count={screen.stars} label={t("Stars: {}", screen.stars)} />
          </a>
        )}
        {screen?.days_text && <Tally icon="flame" count={screen.days} label={screen.days_text} />}
        <span class="home-gap" />
        <LanguageButton />
        <Button kind="quiet" icon="help" label={t("How to play")} onClick={() => setSheet("how")} />
        {canQuit && <Button kind="quiet" icon="power" label={t("Quit")} onClick={askToQuit} />}
      </header>
      <main class="home-main row">
        <div class="home-hero">
          <Hero pictures={screen?.pictures} tagline={screen?.tagline ?? ""} />
        </div>
        <div class="home-tiles">
          {screen?.tiles.map((tile, at) => (
            <WayTile key={tile.key} tile={tile} isMain={at === 0} />
          ))}
          {error ? <Notice tone="bad">{error}</Notice> : !screen && <Busy />}
        </div>
      </main>
      <nav class="home-more">
        <ButtonRow helpers>
          <Button kind="quiet" icon="chart" href="#/progress">
            {t("Progress")}
          </Button>
          <Button kind="quiet" icon="file" href="#/homework">
            {t("Homework")}
          </Button>
          <Button kind="quiet" icon="equals" href="#/solver">
            {t("Solver")}
          </Button>
          <Button kind="quiet" icon="school" onClick={() => setSheet("teachers")}>
            {t("For teachers")}
          </Button>
          <Button kind="quiet" icon="settings" href="#/settings">
            {t("Settings")}
          </Button>
        </ButtonRow>
      </nav>
      {sheet === "how" && <HowToPlay onClose={close} />}
      {sheet === "teachers" && <ForTeachers onClose={close} />}
    </div>
  );
}
