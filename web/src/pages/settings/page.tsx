import "./page.css";
import { useRef, useState } from "preact/hooks";
import {
  Busy,
  Button,
  Details,
  Face,
  Form,
  Notice,
  Option,
  Page,
  Panel,
  useAsk,
} from "../../controls";
import { ask } from "../../host";
import { t } from "../../i18n";
import type { FormField, FormValue, SettingsScreen } from "../../protocol";
import { refreshPreferences, toastError } from "../../shell";
import { useHasVoice } from "../../table";
import { HowToPlay } from "../learn/how_to_play";

export default function Settings() {
  const { screen, error, show } = useAsk("settings.show", {});
  /** Changes that are shown already, while their replies are awaited. */
  const [sent, setSent] = useState<FormValue[]>([]);
  const [refusal, setRefusal] = useState<{ key: string; reason: string }>();
  const [isOpen, setOpen] = useState<boolean>();
  const [isHelping, setHelping] = useState(false);
  const replies = useRef(0);
  const hasVoice = useHasVoice();

  async function change(changed: FormValue) {
    const turn = ++replies.current;
    setSent((earlier) => [changed, ...earlier]);
    try {
      show(await ask("settings.change", { values: [changed] }));
      setRefusal(undefined);
      await refreshPreferences();
    } catch (failure) {
      if (failure instanceof Error) setRefusal({ key: changed.key, reason: failure.message });
    }
    if (turn === replies.current) setSent([]);
  }

  function choose(key: string) {
    setRefusal(undefined);
    ask("settings.preset", { key }).then(show).then(refreshPreferences, toastError);
  }

  // A refusal stands under its field, where the eye is.
  const form = (fields: FormField[]) =>
    fields.map((field) => (
      <div key={field.key} class="stack">
        <Form fields={[field]} values={sent} onChange={(_, changed) => change(changed)} />
        {refusal?.key === field.key && <Notice tone="bad">{refusal.reason}</Notice>}
      </div>
    ));

  const ownPanels = ({ player, presets, rules, rules_note, playing }: SettingsScreen) => (
    <>
      <div class="settings-player bar">
        <Face face={player.face} />
        <h2 class="grow">{player.label}</h2>
        <Button icon="players" href="#/players">
          {t("Players")}
        </Button>
      </div>
      <Panel title={t("House rules")}>
        <div class="settings-presets">
          {presets.map((preset) => (
            <Option
              key={preset.key}
              title={preset.label}
              detail={preset.detail}
              chosen={preset.chosen}
              onClick={() => choose(preset.key)}
            />
          ))}
        </div>
        <Details
          summary={t("Change the rules one by one")}
          open={isOpen ?? !presets.some(({ chosen }) => chosen)}
          onToggle={setOpen}
        >
          {form(rules)}
        </Details>
        <p class="soft">{rules_note}</p>
      </Panel>
      <Panel title={t("Playing")}>
        {form(playing.filter(({ key }) => key !== "read_aloud" || hasVoice))}
      </Panel>
    </>
  );

  return (
    <Page title={t("Settings")} width="wide">
      {error && <Notice tone="bad">{error}</Notice>}
      {!screen && !error && <Busy />}
      {screen && (
        <div class="settings-columns columns">
          <div class="stack loose">{ownPanels(screen)}</div>
          <div class="stack loose">
            <div class="settings-player bar">
              <h2>{t("For everyone on this device")}</h2>
            </div>
            <Panel>{form(screen.device)}</Panel>
            <Button icon="help" onClick={() => setHelping(true)}>
              {t("How to play")}
            </Button>
          </div>
        </div>
      )}
      {isHelping && <HowToPlay onClose={() => setHelping(false)} />}
    </Page>
  );
}
