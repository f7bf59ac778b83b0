import "./use_search.css";
import { useState } from "preact/hooks";
import { Busy, Button, useAsk } from "../../controls";
import { t } from "../../i18n";
import type { Routes } from "../../protocol";

/** `useAsk` for a search that can be stopped. Unless `atOnce`, it waits for `resume`. */
export function useSearch<Route extends keyof Routes>(
  route: Route,
  body: Routes[Route]["request"] | null,
  { atOnce = true } = {},
) {
  const [stopped, setStopped] = useState(!atOnce);
  const asked = useAsk(route, stopped ? null : body);
  return { ...asked, stopped, stop: () => setStopped(true), resume: () => setStopped(false) };
}

/** Appears only if the search is long enough to want stopping. */
export function Waiting({ search }: { search: { busy: boolean; stop(): void } }) {
  return search.busy ? (
    <div class="solver-waiting bar centred">
      <Busy label={t("Searching…")} />
      <Button icon="stop" onClick={search.stop}>
        {t("Stop")}
      </Button>
    </div>
  ) : null;
}
