import { useEffect, useState } from "preact/hooks";
import {
  Busy,
  Button,
  classes,
  Dialog,
  Face,
  Icon,
  type IconName,
  Notice,
  useAsk,
  useTitle,
} from "../../controls";
import { canQuit } from "../../host";
import { t } from "../../i18n";
import type { HomeTile } from "../../protocol";
import { preferences, refreshPreferences } from "../../shell";
import { askToQuit } from "../../shell/quitting";
import { ways } from "../../shell/ways";
import { HowToPlay } from "../learn/how_to_play";
import { Hero, LanguageButton } from "./hero";
import { Welcome } from "./welcome";
import "./page.css";

function Tile({ tile, isMain }: { tile: HomeTile; isMain: boolean }) {
  const way = ways[tile.key === "learn" ? "lesson" : tile.key];
  return (
    <a href={tile.link} class={classes(`button home-tile hue-${way?.hue}`, isMain && "primary")}>
      <span class="home-tile-icon">
        <Icon
          name={isMain ? "play" : tile.done ? "check" : (way?.icon ?? "cards")}
          filled={isMain}
        />
      </span>
      <span>
        <b>{tile.title}</b>
        <small>{tile.note}</small>
      </span>
    </a>
  );
}

function ForTeachers({ onClose }: { onClose(): void }) {
  const tools: [string, IconName, string, string, string][] = [
    ["worksheet", "print", "sky", t("Worksheets"), t("Print hands with their answers")],
    ["marking", "marking", "leaf", t("Marking"), t("Mark the answers of a whole class")],
    ["contest", "trophy", "rose", t("Contest"), t("Run a contest in your classroom")],
  ];
  return (
    <Dialog title={t("For teachers")} onClose={onClose}>
      {tools.map(([page, icon, hue, title, note]) => (
        <a key={page} href={`#/${page}`} class={`button home-tile hue-${hue}`}>
          <span class="home-tile-icon">
            <Icon name={icon} />
          </span>
          <span>
            <b>{title}</b>
            <small>{note}</small>
          </span>
        </a>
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
  useEffect(() => {
    // The table is then ready for the first tap.
    if (screen) import("../game/page").catch(() => {});
  }, [screen]);

  if (welcome) return <Welcome welcome={welcome} pictures={screen?.pictures} onImported={reload} />;
  return (
    <div class="home">
      <header class="home-bar">
        {player && (
          <a class="home-player" href="#/players">
            <Face face={player.face} />
            <span>{player.label}</span>
          </a>
        )}
        {screen && screen.stars > 0 && (
          <span class="chip home-stars" role="img" aria-label={t("Stars: {}", screen.stars)}>
            <Icon name="star" filled /> {screen.stars}
          </span>
        )}
        {screen?.days_text && (
          <span
            class="chip home-days"
            role="img"
            aria-label={screen.days_text}
            title={screen.days_text}
          >
            <Icon name="flame" filled /> {screen.days}
          </span>
        )}
        <span class="home-gap" />
        <LanguageButton />
        <Button kind="quiet" icon="help" label={t("How to play")} onClick={() => setSheet("how")} />
        {canQuit && <Button kind="quiet" icon="power" label={t("Quit")} onClick={askToQuit} />}
      </header>
      <main class="home-main">
        <Hero pictures={screen?.pictures} tagline={screen?.tagline} />
        <div class="home-tiles">
          {screen?.tiles.map((tile, at) => (
            <Tile key={tile.key} tile={tile} isMain={at === 0} />
          ))}
          {error ? <Notice tone="bad">{error}</Notice> : !screen && <Busy />}
        </div>
      </main>
      <nav class="key-row helpers home-more">
        <Button kind="quiet" icon="chart" href="#/progress">
          {t("Progress")}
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
      </nav>
      {sheet === "how" && <HowToPlay onClose={close} />}
      {sheet === "teachers" && <ForTeachers onClose={close} />}
    </div>
  );
}
