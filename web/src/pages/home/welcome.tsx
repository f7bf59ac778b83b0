import { Button, Face, Formula } from "../../controls";
import { ask } from "../../host";
import { browserLanguage, t } from "../../i18n";
import type { AppScreen } from "../../protocol";
import {
  go,
  preferences,
  refreshPreferences,
  showPreferences,
  toast,
  toastError,
} from "../../shell";
import { Coach, useKeyboard } from "../../table";
import { useImport } from "../players/use_import";
import { Hero, LanguageButton } from "./hero";

const hues = ["leaf", "sky", "grape", "rose"];

interface WelcomeProps {
  welcome: NonNullable<AppScreen["welcome"]>;
  pictures?: string[];
  onImported(): void;
}

/** The one question that a new player is asked, which leads to the guided first round. */
export function Welcome({ welcome, pictures, onImported }: WelcomeProps) {
  const reply = (answer?: string) =>
    ask("app.welcome", { answer, locale: browserLanguage() }).then((screen) => {
      if (answer) go("#/lesson?key=first");
      showPreferences(screen);
    }, toastError);
  const { player } = preferences.value;
  const importing = useImport(({ text }) => {
    toast(text);
    onImported();
    void refreshPreferences();
  });
  useKeyboard({
    onMove: () => {},
    onEnter: () => reply(welcome.answers.find((answer) => answer.is_default)?.key),
  });
  return (
    <div class="home welcome">
      <header class="home-bar">
        {player && !welcome.is_new_device && (
          <a class="home-player" href="#/players">
            <Face face={player.face} />
            <span>{player.label}</span>
          </a>
        )}
        <LanguageButton />
        <span class="home-gap" />
        {welcome.is_new_device && (
          <Button kind="quiet" icon="upload" disabled={importing.isBusy} onClick={importing.pick}>
            {t("Import")}
          </Button>
        )}
        <Button kind="quiet" onClick={() => reply()}>
          {t("Skip")}
        </Button>
      </header>
      <main class="home-main">
        <Hero pictures={pictures} />
        <div class="welcome-answers">
          <Coach text={welcome.question} />
          {welcome.answers.map(({ key, label, detail, sample }, at) => (
            <button
              key={key}
              type="button"
              class={`button home-tile hue-${hues[at % hues.length]}`}
              onClick={() => reply(key)}
            >
              <span class="welcome-sample" style={{ "--letters": sample.length }}>
                <Formula text={sample} />
              </span>
              <span>
                <b>{label}</b>
                <small>{detail}</small>
              </span>
            </button>
          ))}
          {importing.view}
        </div>
      </main>
    </div>
  );
}
