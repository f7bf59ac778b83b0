import "./unsaved.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../controls";
import { ask, isUnsaved, onUnsaved } from "../host";
import { t } from "../i18n";

const RETRY_MS = 5000;

/** A warning that stays for as long as something is not in the store. */
export function Unsaved() {
  const [isShown, setShown] = useState(isUnsaved);
  useLayoutEffect(() => onUnsaved(setShown), []);
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("has-banner", isShown);
    if (!isShown) return;
    // Each request makes the host try to save again.
    const timer = setInterval(() => ask("app.hello").catch(() => {}), RETRY_MS);
    return () => clearInterval(timer);
  }, [isShown]);
  if (!isShown) return null;
  return (
    <p class="unsaved bar snug centred for-screens" role="alert">
      <Icon name="warning" /> {t("Not saved yet. To keep it, export from Players.")}
    </p>
  );
}
