import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { Button, gameName, Notice, Page } from "../controls";
import { onConnection, onWarning } from "../host";
import { t } from "../i18n";
import GamePage from "../pages/game/page";
import { takeOver } from "./kept";
import { greet, preferences } from "./preferences";
import { Quitting } from "./quitting";
import { go, type PageProps, place } from "./router";
import { useStore } from "./store";
import { Toasts, toast, toastError } from "./toasts";
import { Unsaved } from "./unsaved";
import { ways } from "./ways";

type PageComponent = ComponentType<PageProps>;

const pages = import.meta.glob<PageComponent>(["../pages/*/page.tsx", "!**/game/*"], {
  import: "default",
});
// Nearly every visit needs the game, and it compresses better in one file with the shell.
pages["../pages/game/page.tsx"] = async () => GamePage;

/** A pupil's page. Its visitor has no settings on the teacher's computer. */
const visitorPage = "join";

function Broken() {
  return (
    <Page title={gameName()}>
      <Notice tone="bad">{t("This page could not be shown.")}</Notice>
      <Button kind="primary" onClick={() => location.reload()}>
        {t("Try again")}
      </Button>
    </Page>
  );
}

function Guarded({ Shown, ...props }: PageProps & { Shown: PageComponent }) {
  const [error] = useErrorBoundary(console.error);
  return error ? <Broken /> : <Shown {...props} />;
}

export function App() {
  useStore(preferences);
  const wanted = useStore(place);
  // The last page stays until the next has arrived.
  const [shown, show] = useState<typeof wanted & { Shown: PageComponent }>();

  useLayoutEffect(() => {
    const load = pages[`../pages/${wanted.name in ways ? "game" : wanted.name}/page.tsx`];
    if (!load) return go("#/", { replace: true });
    load()
      .catch(() => Broken)
      .then((Shown) => wanted === place.value && show({ ...wanted, Shown }));
  }, [wanted]);

  useLayoutEffect(() => {
    if (place.value.name === visitorPage) return;
    onWarning(toast);
    onConnection((isBack) => isBack && greet());
    void greet();
    takeOver().catch(toastError);
  }, []);

  useEffect(() => {
    scrollTo(0, 0);
  }, [shown]);

  return (
    <>
      {shown && <Guarded key={shown.visit} {...shown} />}
      <Unsaved />
      <Quitting />
      <Toasts />
    </>
  );
}
