import { Button, Face } from "../../controls";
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
import { Tile } from "./tile";

const hues = ["leaf", "sky", "grape", "rose"] as const;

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
    <div class="home welcome stack">
      <header class="home-bar bar snug">
        {player && !welcome.is_new_device && (
          <a class="home-player bar" href="#/players">
            <Face face={player.face} />
            <span class="one-line">{player.label}</span>
          </a>
        )}
        <LanguageButton />
        <span class="home-gap" />
        <Button kind="quiet" size="small" href="#/homework">
          {t("Homework")}
        </Button>
        {welcome.is_new_device && (
          <Button kind="quiet" size="small" disabled={importing.isBusy} onClick={importing.pick}>
            {t("Import")}
          </Button>
        )}
        <Button kind="quiet" size="small" onClick={() => reply()}>
          {t("Skip")}
        </Button>
      </header>
      <main class="home-main row">
        <div class="home-hero">
          <Hero pictures={pictures} />
        </div>
        <div class="welcome-answers">
          <Coach look="large" text={welcome.question} />
          {welcome.answers.map(({ key, label, detail, sample }, at) => (
            <Tile
              key={key}
              hue={hues[at % hues.length]}
              sample={sample}
              title={label}
              note={detail}
              onClick={() => reply(key)}
            />
          ))}
          {importing.view}
        </div>
      </main>
    </div>
  );
}
