import "./class.css";
import { useState } from "preact/hooks";
import { Button, Choice, Dialog, Notice, Page, Panel } from "../../controls";
import { ask, fromBase64, saveFile, xlsxType } from "../../host";
import { t, tIn } from "../../i18n";
import type { TaskRow } from "../../protocol";
import { go, goBack, toastError } from "../../shell";
import { Tile } from "../home/tile";
import { changeBook, linkIn, openBook, takeIn, today, useBook } from "./book";
import { SheetPicker } from "./choosing";
import { SetHomework } from "./homework";
import { ListForm } from "./list";
import { Bar, EditDialog, Waiting } from "./parts";
import { PupilDialog } from "./pupil";
import { ScoreTable, StrategyMap } from "./tables";

const mostNamesShown = 8;

function Tasks({ classKey, tasks }: { classKey: string; tasks: TaskRow[] }) {
  if (tasks.length === 0) {
    return (
      <Panel>
        <p>{t("Nothing is set yet. Make a worksheet, and then print it or set it as homework.")}</p>
      </Panel>
    );
  }
  return (
    <ul class="class-tasks columns">
      {tasks.map(({ key, title, date, state, missing, share_in, has_results }) => (
        <li key={key}>
          <a class="class-task raised stack tight" href={linkIn(classKey, { task: key })}>
            <span class="row">
              <b class="grow">{title}</b>
              <span class="soft">{date}</span>
            </span>
            <Bar share={share_in} />
            <span>{state}</span>
            {has_results && missing.length > 0 && missing.length <= mostNamesShown && (
              <span class="soft">
                {t("Not handed in: {}", missing.join(tIn("between names", ", ")))}
              </span>
            )}
          </a>
        </li>
      ))}
    </ul>
  );
}

interface ClassProps {
  classKey: string;
  view: string | null;
  showLink(link: string): void;
}

type Sheet = "edit" | "pupil" | "list" | "tick" | "homework";

export function ClassPage({ classKey, view: linked, showLink }: ClassProps) {
  const { screen, error } = useBook("book.class", classKey, {});
  const [view, setView] = useState(linked === "pupils" || linked === "map" ? linked : "work");
  const [sheet, open] = useState<Sheet>();
  const [homework, setHomework] = useState<string>();
  const close = () => open(undefined);
  if (!screen || error) return <Waiting error={error} />;

  const save = async () => {
    const { xlsx } = await ask("book.export", { book: await openBook(classKey) });
    saveFile(`${screen.name} ${today()}.xlsx`, fromBase64(xlsx), xlsxType);
  };
  const tick = (task: string) =>
    takeIn(classKey, { tasks: [task] }).then(
      (taken) => go(linkIn(classKey, { task: taken.task, grid: "" })),
      toastError,
    );
  const actions = (
    <>
      <Button
        kind="quiet"
        icon="download"
        label={t("Export as xlsx")}
        onClick={() => save().catch(toastError)}
      />
      <Button kind="quiet" icon="edit" label={t("Rename or delete")} onClick={() => open("edit")} />
    </>
  );
  return (
    <Page title={screen.name} width="wide" actions={actions} onBack={() => goBack("#/classes")}>
      {screen.warning && <Notice tone="warn">{screen.warning}</Notice>}
      <Choice
        label={t("What to show")}
        hideLabel
        value={view}
        onChange={(wanted) => {
          setView(wanted);
          showLink(linkIn(classKey, { view: wanted }));
        }}
        options={[
          { value: "work", label: tIn("book", "Work") },
          { value: "pupils", label: tIn("contest", "Pupils") },
          { value: "map", label: t("Who needs what") },
        ]}
      />
      {view === "work" && (
        <>
          <div class="class-actions columns">
            <Tile
              hue="sky"
              icon="print"
              title={t("New worksheet")}
              note={t("With the pupils' names")}
              href={`#/worksheet?class=${classKey}`}
            />
            <Tile
              hue="leaf"
              icon="marking"
              title={t("Tick papers")}
              note={t("Tap only the misses")}
              onClick={() => open("tick")}
            />
            <Tile
              hue="grape"
              icon="share"
              title={t("Set homework")}
              note={t("A message for the class's chat")}
              onClick={() => open("homework")}
            />
            <Tile
              hue="amber"
              icon="copy"
              title={t("Paste results")}
              note={t("The whole chat will do")}
              href={linkIn(classKey, { paste: "" })}
            />
            <Tile
              hue="rose"
              icon="trophy"
              title={t("Knockout")}
              note={t("One against one, on the projector")}
              href={`#/knockout?class=${classKey}`}
            />
          </div>
          <Tasks classKey={classKey} tasks={screen.tasks} />
        </>
      )}
      {view === "pupils" && (
        <>
          <div class="row">
            <Button icon="plus" onClick={() => open("pupil")}>
              {t("Add a pupil")}
            </Button>
            <Button icon="list" onClick={() => open("list")}>
              {t("Paste more names")}
            </Button>
          </div>
          <ScoreTable classKey={classKey} screen={screen} />
        </>
      )}
      {view === "map" && <StrategyMap classKey={classKey} screen={screen} />}

      {sheet === "edit" && (
        <EditDialog
          name={screen.name}
          rename={(name) => changeBook(classKey, { order: "rename_class", name })}
          warning={t("Its pupils and all its results will be gone for good.")}
          remove={() =>
            changeBook(classKey, { order: "remove_class" }).then(() => goBack("#/classes"))
          }
          onClose={close}
        />
      )}
      {sheet === "pupil" && <PupilDialog classKey={classKey} onClose={close} />}
      {sheet === "list" && (
        <Dialog title={t("Paste more names")} onClose={close}>
          <ListForm classKey={classKey} onDone={close} />
        </Dialog>
      )}
      {sheet === "tick" && <SheetPicker classKey={classKey} onPick={tick} onClose={close} />}
      {sheet === "homework" && (
        <SheetPicker
          classKey={classKey}
          onPick={(task) => {
            close();
            setHomework(task);
          }}
          onClose={close}
        />
      )}
      {homework && (
        <SetHomework sheet={homework} classKey={classKey} onClose={() => setHomework(undefined)} />
      )}
    </Page>
  );
}
