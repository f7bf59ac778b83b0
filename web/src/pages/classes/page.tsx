import { Busy, Notice, Page, Panel } from "../../controls";
import { t } from "../../i18n";
import { go, type PageProps } from "../../shell";
import { Tile } from "../home/tile";
import { linkIn, useClasses } from "./book";
import { ClassPage } from "./class";
import { GridPage } from "./grid";
import { PastePage } from "./intake";
import { ListForm } from "./list";
import { PupilPage } from "./pupil";
import { TaskPage } from "./task";

const hues = ["sky", "leaf", "grape", "rose", "teal", "amber"] as const;

function Classes({ isAdding }: { isAdding: boolean }) {
  const { screen, error } = useClasses();
  const classes = screen?.classes ?? [];
  return (
    <Page title={t("Class book")}>
      {error && <Notice tone="bad">{error}</Notice>}
      {screen?.warning && <Notice tone="warn">{screen.warning}</Notice>}
      {!screen ? (
        !error && <Busy />
      ) : isAdding || classes.length === 0 ? (
        <Panel title={t("A new class")}>
          <p class="soft">
            {t(
              "Paste your list once. The book then keeps each pupil's worksheets, homework and contests, on this device only.",
            )}
          </p>
          <ListForm onDone={(key) => go(linkIn(key), { replace: isAdding })} />
        </Panel>
      ) : (
        <div class="stack">
          {classes.map(({ key, name, size }, at) => (
            <Tile
              key={key}
              hue={hues[at % hues.length]}
              icon="players"
              title={name}
              note={size}
              href={linkIn(key)}
            />
          ))}
          <Tile
            hue="coral"
            icon="plus"
            title={t("A new class")}
            note={t("Paste a list of names")}
            href="#/classes?new"
          />
          <p class="soft">
            {t("The book is on this device only. Export, on the Players page, saves a copy of it.")}{" "}
            <a href="#/players">{t("Players")}</a>
          </p>
        </div>
      )}
    </Page>
  );
}

export default function Book({ query, showLink }: PageProps) {
  const [classKey, task, pupil] = [query.get("class"), query.get("task"), query.get("pupil")];
  if (!classKey) return <Classes isAdding={query.has("new")} />;
  if (query.has("paste")) return <PastePage classKey={classKey} />;
  if (pupil) return <PupilPage classKey={classKey} pupilKey={pupil} />;
  if (!task) return <ClassPage classKey={classKey} view={query.get("view")} showLink={showLink} />;
  const Shown = query.has("grid") ? GridPage : TaskPage;
  return <Shown classKey={classKey} taskKey={task} />;
}
