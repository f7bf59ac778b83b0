import { useState } from "preact/hooks";
import { Button, Details, Icon, Notice, Page, Panel, Toggle } from "../../controls";
import { SendDialog } from "../../controls/send";
import { t, tIn } from "../../i18n";
import type { TaskPupil, TaskScreen, TaskSheet } from "../../protocol";
import { goBack, toastError } from "../../shell";
import { changeBook, linkIn, useBook } from "./book";
import { dropDraft, useDraft } from "./draft";
import { SetHomework } from "./homework";
import { Bar, EditDialog, Names, Waiting } from "./parts";

function Result({ pupil, sheet }: { pupil: TaskPupil; sheet?: TaskSheet }) {
  const [isOpen, setOpen] = useState(false);
  const summary = (
    <span class="bar">
      <bdi class="grow">{pupil.label}</bdi>
      <span class="soft">
        {sheet?.name} {pupil.time}
      </span>
      <b>{pupil.score}</b>
    </span>
  );
  return (
    <Details summary={summary} onToggle={setOpen}>
      <ol class="stack snug">
        {isOpen &&
          sheet?.hands.map(({ cards }, at) => {
            const isMissed = pupil.grid.misses.includes(at);
            return (
              <li key={at} class="bar">
                <Icon name={isMissed ? "close" : "check"} />
                <span class="for-readers">{isMissed ? t("missed") : t("right")}</span>
                <b class="book-cards">{cards}</b>
                <span class="grow">{pupil.answers[at]}</span>
              </li>
            );
          })}
      </ol>
    </Details>
  );
}

function Hands({ versions }: { versions: TaskSheet[] }) {
  return versions.map(({ name, hands }) => (
    <Panel key={name} title={name || tIn("marks", "Each hand")}>
      <ol class="stack">
        {hands.map(({ cards, outcome, share }, at) => (
          <li key={at} class="stack snug">
            <span class="bar">
              <span class="soft">{at + 1}.</span>
              <b class="book-cards grow">{cards}</b>
              {outcome}
            </span>
            {outcome && <Bar share={share} />}
          </li>
        ))}
      </ol>
    </Panel>
  ));
}

export interface TaskProps {
  classKey: string;
  taskKey: string;
}

function Task({ classKey, taskKey: key, screen }: TaskProps & { screen: TaskScreen }) {
  const { head, versions, many_ways } = screen;
  const [sheet, open] = useState<"edit" | "homework" | "reminder">();
  const { draft } = useDraft(key);
  const close = () => open(undefined);
  const leave = () => goBack(linkIn(classKey));
  const results = screen.pupils.filter(({ score }) => score);
  const remove = async () => {
    await changeBook(classKey, { order: "remove_task", key });
    await dropDraft(key);
    leave();
  };
  return (
    <Page
      title={head.title}
      width="wide"
      onBack={leave}
      actions={
        <Button
          kind="quiet"
          icon="edit"
          label={t("Rename or delete")}
          onClick={() => open("edit")}
        />
      }
    >
      <Panel>
        <h2>{head.state}</h2>
        <Bar share={head.share_in} />
        {draft && Object.keys(draft).length > 0 && (
          <Notice tone="warn">{t("You have ticked papers that are not in the book yet.")}</Notice>
        )}
        <div class="row">
          <Button icon="marking" href={linkIn(classKey, { task: key, grid: "" })}>
            {t("Tick papers")}
          </Button>
          <Button icon="copy" href={linkIn(classKey, { paste: "" })}>
            {t("Paste results")}
          </Button>
          <Button icon="share" onClick={() => open("homework")}>
            {t("Set as homework")}
          </Button>
          {results.length > 1 && (
            <Button icon="trophy" href={`#/knockout?class=${classKey}&task=${key}`}>
              {t("A knockout of the best")}
            </Button>
          )}
        </div>
      </Panel>
      <div class="columns">
        <div class="stack loose">
          {head.missing.length > 0 && (
            <Panel
              title={t("Not handed in")}
              actions={
                <Button
                  kind="quiet"
                  icon="copy"
                  label={t("Copy the names")}
                  onClick={() => open("reminder")}
                />
              }
            >
              <Names label={t("Not handed in")} names={head.missing} />
            </Panel>
          )}
          {results.length > 0 && (
            <Panel title={tIn("book", "Results")}>
              {many_ways !== null && (
                <Toggle
                  label={t("A point for each different way")}
                  value={many_ways}
                  onChange={(on) =>
                    changeBook(classKey, { order: on ? "count_ways" : "count_hands", key }).catch(
                      toastError,
                    )
                  }
                />
              )}
              <div>
                {results.map((pupil) => (
                  <Result
                    key={pupil.grid.pupil}
                    pupil={pupil}
                    sheet={versions[pupil.grid.version]}
                  />
                ))}
              </div>
            </Panel>
          )}
        </div>
        <div class="stack loose">
          <Hands versions={versions} />
        </div>
      </div>
      {sheet === "edit" && (
        <EditDialog
          name={head.title}
          rename={(name) => changeBook(classKey, { order: "rename_task", key, name })}
          warning={t("Its results will be gone for good.")}
          remove={remove}
          onClose={close}
        />
      )}
      {sheet === "homework" && <SetHomework sheet={screen.sheet} classKey="" onClose={close} />}
      {sheet === "reminder" && (
        <SendDialog
          title={t("Not handed in")}
          text={`${head.title}\n${t("Not handed in: {}", head.missing.join(tIn("between names", ", ")))}`}
          onClose={close}
        />
      )}
    </Page>
  );
}

export function TaskPage(props: TaskProps) {
  const { screen, error } = useBook("book.task", props.classKey, { key: props.taskKey });
  return screen && !error ? <Task {...props} screen={screen} /> : <Waiting error={error} />;
}
