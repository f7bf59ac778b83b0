import { useMemo } from "preact/hooks";
import { language, t } from "../i18n";
import { Store, useStore } from "../shell";

// The owl reads aloud with the device's own voices. One that needs a network is never used, since
// the words would leave the device.

const speech: SpeechSynthesis | undefined = window.speechSynthesis;

/** A browser lists its voices a moment after it is first asked. */
const voices = new Store(speech?.getVoices() ?? []);
speech?.addEventListener?.("voiceschanged", () => voices.set(speech.getVoices()));

/** Cantonese voices are listed as Chinese too, so the language's usual region comes first. */
function ownVoice(): SpeechSynthesisVoice | undefined {
  const { language: tongue, region } = new Intl.Locale(language()).maximize();
  const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.replace("_", "-").split("-");
  const own = voices.value.filter((voice) => voice.localService && tagOf(voice)[0] === tongue);
  return (
    own.find((voice) => voice.default) ??
    own.find((voice) => tagOf(voice).includes(region ?? "")) ??
    own[0]
  );
}

/** Whether the owl can speak the present language. */
export const useHasVoice = (): boolean =>
  useMemo(() => ownVoice() !== undefined, [useStore(voices), language()]);

/** Voices skip or spell out signs. */
function inWords(text: string): string {
  const words: Record<string, string> = {
    "+": t("Plus"),
    "−": t("Minus"),
    "×": t("Times"),
    "÷": t("Divided by"),
    "=": t("Equals"),
  };
  return text
    .replace(/−(?=\d)/g, ` ${t("Negative")} `)
    .replace(/[+−×÷=]/g, (sign) => ` ${words[sign]} `);
}

export const hush = (): void => speech?.cancel();

export function readAloud(text: string): void {
  const voice = ownVoice();
  if (!voice) return;
  hush();
  const spoken = new SpeechSynthesisUtterance(inWords(text));
  speech?.speak(Object.assign(spoken, { voice, lang: voice.lang, rate: 0.9 }));
}
