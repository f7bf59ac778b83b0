import { useLayoutEffect } from "preact/hooks";
import { Busy, Page } from "../../controls";
import { t } from "../../i18n";
import { formValues, type PageProps, returnTo, toastError } from "../../shell";
import { Called } from "./called";
import { Projector } from "./projector";
import { Setup } from "./setup";
import { orderKnockout, useKnockout } from "./use_knockout";

const Waiting = () => (
  <Page title={t("Knockout")}>
    <Busy />
  </Page>
);

/** A duel comes back with its score in the link, which must then leave the browser's history. */
function Report({ query, showLink }: PageProps) {
  useLayoutEffect(() => {
    const report = formValues(query);
    void orderKnockout({ order: "report", report })
      .catch(toastError)
      .then(() => {
        showLink("#/knockout");
        returnTo("#/knockout");
      });
  }, []);
  return <Waiting />;
}

function Kept({ query }: PageProps) {
  const { screen, error, order } = useKnockout();
  if (screen === undefined) return <Waiting />;
  if (!screen || query.has("new") || query.has("class")) {
    return (
      <Setup
        query={query}
        last={screen ? (screen.champion ? "finished" : "unfinished") : undefined}
        error={error}
      />
    );
  }
  const props = { screen, order, error };
  return screen.called ? <Called {...props} called={screen.called} /> : <Projector {...props} />;
}

export default function KnockoutPage(props: PageProps) {
  return props.query.has("tie") ? <Report {...props} /> : <Kept {...props} />;
}
