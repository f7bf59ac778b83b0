import "./page.css";
import { useEffect, useState } from "preact/hooks";
import { Busy, Button, classes, Icon, Notice, Page, useAsk } from "../../controls";
import { t } from "../../i18n";
import type { MapScreen, MapWorld } from "../../protocol";
import { go, type PageProps } from "../../shell";
import { playTheme } from "../../table";
import { lands, Scene, Thing } from "../../worlds";
import { RankLink } from "../prizes/rank";
import { HowToPlay } from "./how_to_play";
import { Road } from "./road";

/** Back leaves the map, however many of its worlds have been looked at. */
const turnTo = ({ link }: MapWorld) => go(link, { replace: true });

function Worlds({ worlds, world: shown }: MapScreen) {
  return (
    <nav class="worlds" aria-label={t("Worlds")}>
      {worlds.map((world) => (
        <button
          key={world.land}
          type="button"
          class={classes("disc", !world.is_reached && "far-off")}
          style={{ background: lands[world.land].sky[0] }}
          aria-label={world.title}
          title={world.title}
          aria-current={world.land === shown.land || undefined}
          onClick={() => turnTo(world)}
        >
          <Thing picture={lands[world.land].landmark} />
        </button>
      ))}
    </nav>
  );
}

function World({ screen }: { screen: MapScreen }) {
  const { world, worlds, test } = screen;
  const after = worlds[worlds.findIndex(({ land }) => land === world.land) + 1];
  useEffect(() => {
    playTheme(world.land);
    for (const here of document.querySelectorAll(".worlds [aria-current], [aria-current=step]")) {
      here.scrollIntoView({ block: "nearest" });
    }
  }, [world.land]);
  return (
    <div class={`world hue-${lands[world.land].hue}`}>
      <Worlds {...screen} />
      <div class="world-scene">
        <Scene land={world.land} />
      </div>
      <header class="world-sign stack snug centred">
        <h2>{world.title}</h2>
        <p>{screen.motto}</p>
        <p class="soft">
          <Icon name="star" filled="gold" /> {screen.stars}
        </p>
        {test && (
          <Button size="small" icon="skip" href={test.link}>
            {test.label}
          </Button>
        )}
      </header>
      <Road land={world.land} stops={screen.stops} />
      {after && (
        <Button icon="arrow" onClick={() => turnTo(after)}>
          {after.title}
        </Button>
      )}
    </div>
  );
}

/** The journey's map, a world at a time. */
export default function MapPage({ query }: PageProps) {
  const { screen, error, busy } = useAsk("learn.map", { world: query.get("world") ?? "" });
  const [isHelping, setHelping] = useState(false);
  const actions = (
    <>
      {screen && <RankLink rank={screen.rank} />}
      <Button kind="quiet" icon="help" label={t("How to play")} onClick={() => setHelping(true)} />
    </>
  );
  return (
    <Page title={t("Journey")} width="full" actions={actions}>
      {busy && !screen && <Busy />}
      {error && <Notice tone="bad">{error}</Notice>}
      {screen && <World screen={screen} />}
      {isHelping && <HowToPlay screen="level" onClose={() => setHelping(false)} />}
    </Page>
  );
}
