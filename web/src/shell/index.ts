export { type Entries, entriesIn, keep, keptWith, useKept } from "./kept";
export {
  changePreference,
  preferences,
  refreshPreferences,
  showLanguage,
  showPreferences,
  wantsLessMotion,
  wear,
} from "./preferences";
export { formValues, go, goBack, linkOf, type PageProps, returnTo, useBack } from "./router";
export { recall, remember } from "./storage";
export { Store, useStore } from "./store";
export { toast, toastError } from "./toasts";
