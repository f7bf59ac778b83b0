import { ask } from "../host";
import { browserLanguage } from "../i18n";
import type { AppScreen, PrizeView } from "../protocol";
import { recall, remember } from "./storage";
import { Store } from "./store";
import { toastError } from "./toasts";

type Look = Pick<AppScreen, "language" | "theme" | "less_motion" | "sound">;

const night = matchMedia("(prefers-color-scheme: dark)");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The look of the last visit serves until the engine has answered. */
function lastLook(): Look {
  const first: Look = {
    language: browserLanguage(),
    theme: "system",
    less_motion: false,
    sound: true,
  };
  try {
    return { ...first, ...JSON.parse(recall("look")) };
  } catch {
    return first;
  }
}

export const preferences = new Store<Look & Partial<AppScreen>>(lastLook());

export const wantsLessMotion = (): boolean => preferences.value.less_motion || stillness.matches;

function dress(): void {
  const { language, theme } = preferences.value;
  const root = document.documentElement;
  const isDark = theme === "system" ? night.matches : theme === "dark";
  root.lang = language;
  root.dataset.theme = isDark ? "dark" : "light";
  root.dataset.motion = wantsLessMotion() ? "less" : "full";
  document
    .querySelector("meta[name=theme-color]")
    ?.setAttribute("content", isDark ? "#221a38" : "#fff4e0");
}

dress();
preferences.subscribe(dress);
night.addEventListener("change", dress);
stillness.addEventListener("change", dress);

/** Shows the reply of any "app." route. */
export function showPreferences(screen: AppScreen): void {
  const { language, theme, less_motion, sound } = screen;
  remember("look", JSON.stringify({ language, theme, less_motion, sound }));
  remember("player", screen.player_key, "sessionStorage");
  preferences.set(screen);
}

const hello = (player_key = "") =>
  ask("app.hello", { locale: browserLanguage(), player_key }).then(showPreferences, toastError);

/** A tab keeps its player through a reload, whoever has been chosen in another since. */
export const greet = (): Promise<void> => hello(recall("player", "sessionStorage"));

/** Call this after a change of language, theme, sound, motion or player. */
export const refreshPreferences = (): Promise<void> => hello();

export function changePreference(key: keyof Look, value: string): Promise<void> {
  const request = { values: [{ key, value }], locale: browserLanguage() };
  return ask("app.change", request).then(showPreferences, toastError);
}

/** Chooses a prize that the player has earned. */
export function wear(kind: PrizeView["kind"], key: string): Promise<void> {
  return ask("app.wear", { kind, key, locale: browserLanguage() }).then(
    showPreferences,
    toastError,
  );
}

/** For a visitor, whose choice is kept only in the browser. */
export function showLanguage(language: string): void {
  preferences.set({ ...preferences.value, language });
  remember("look", JSON.stringify(preferences.value));
}
