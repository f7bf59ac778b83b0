import "./preview.css";
import { useState } from "preact/hooks";
import { Button, classes } from "../../controls";
import { t } from "../../i18n";

/** One page at a time. It is `stale` while it does not show the settings. */
export function Preview({ pages, stale }: { pages: string[]; stale: boolean }) {
  const [wanted, turnTo] = useState(0);
  const at = Math.min(wanted, pages.length - 1);
  const place = t("Page {} of {}", at + 1, pages.length);
  return (
    <div class="stack">
      <div
        class={classes("worksheet-page", stale && "stale")}
        role="img"
        aria-label={place}
        aria-busy={stale}
        dangerouslySetInnerHTML={{ __html: pages[at] ?? "" }}
      />
      <div class="bar loose centred">
        <Button
          repeats
          icon="back"
          label={t("Previous page")}
          disabled={at === 0}
          onClick={() => turnTo(at - 1)}
        />
        <span aria-live="polite">{place}</span>
        <Button
          repeats
          icon="next"
          label={t("Next page")}
          disabled={at === pages.length - 1}
          onClick={() => turnTo(at + 1)}
        />
      </div>
    </div>
  );
}
