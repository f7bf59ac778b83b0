import "./page.css";
import { useEffect, useState } from "preact/hooks";
import {
  Busy,
  Button,
  classes,
  Face,
  Formula,
  Notice,
  Page,
  Stars,
  Tally,
  useAsk,
} from "../../controls";
import { t } from "../../i18n";
import type { PathStop } from "../../protocol";
import { preferences } from "../../shell";
import { HowToPlay } from "./how_to_play";
import { landAt, Scenery } from "./scenery";

/** From this stop to the next, on the other side. */
const bend = "M0 0C0 .9 1 .1 1 1";

function Stop({ stop, at }: { stop: PathStop; at: number }) {
  const { hue } = landAt(at);
  return (
    <li
      class={classes(
        `path-stop bar centred hue-${hue}`,
        stop.is_next && "next",
        stop.stars > 0 && "passed",
      )}
      style={{ "--letters": stop.sample.length }}
    >
      <svg class="path-road" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path d={bend} />
        <path class="footsteps" d={bend} />
      </svg>
      <Scenery stop={at} />
      <a class="bar" href={stop.link} aria-current={stop.is_next ? "step" : undefined}>
        <span class="for-readers">{stop.label}</span>
        <span class="path-disc disc" aria-hidden="true">
          <Formula text={stop.sample} />
          {stop.is_next && (
            <span class="path-player">
              <Face face={preferences.value.player?.face ?? "owl"} />
            </span>
          )}
        </span>
        <span class="path-words stack snug centred" aria-hidden="true">
          <b>{stop.title}</b>
          {stop.is_next ? (
            <Button type="picture" kind="primary" icon="play">
              {t("Start")}
            </Button>
          ) : (
            <Stars count={stop.stars} />
          )}
        </span>
      </a>
    </li>
  );
}

/** The path of lessons. */
export default function LearnPage() {
  const { screen, error, busy } = useAsk("learn.path", {});
  const [isHelping, setHelping] = useState(false);
  useEffect(() => {
    document.querySelector(".path-stop.next")?.scrollIntoView({ block: "center" });
  }, [screen]);
  const actions = (
    <>
      {screen && (
        <Tally
          icon="star"
          count={screen.stops.reduce((sum, stop) => sum + stop.stars, 0)}
          label={screen.summary}
        />
      )}
      <Button kind="quiet" icon="help" label={t("How to play")} onClick={() => setHelping(true)} />
    </>
  );
  return (
    <Page title={t("Lessons")} width="full" actions={actions}>
      {busy && !screen && <Busy />}
      {error && <Notice tone="bad">{error}</Notice>}
      {screen && (
        <ol class="path">
          {screen.stops.map((stop, at) => (
            <Stop key={stop.key} stop={stop} at={at} />
          ))}
        </ol>
      )}
      {isHelping && <HowToPlay onClose={() => setHelping(false)} />}
    </Page>
  );
}
