import { useState } from "preact/hooks";
import { Button, Confirm, Dialog, Notice, Page, Panel, Select, TextField } from "../../controls";
import { t, tIn } from "../../i18n";
import type { BookChange, PupilFact, PupilRecordScreen } from "../../protocol";
import { goBack } from "../../shell";
import { changeBook, linkIn, useBook, useClasses } from "./book";
import { Bar, Cell, useAttempt, Waiting } from "./parts";

interface PupilDialogProps {
  classKey: string;
  /** Without one, it adds a pupil. */
  pupil?: PupilRecordScreen & { key: string };
  onClose(): void;
}

export function PupilDialog({ classKey, pupil, onClose }: PupilDialogProps) {
  const [name, setName] = useState(pupil?.name ?? "");
  const [number, setNumber] = useState(pupil?.number ?? "");
  const [toClass, setClass] = useState(classKey);
  const [isRemoving, setRemoving] = useState(false);
  const classes = useClasses().screen?.classes ?? [];
  const { busy, error, attempt } = useAttempt();
  const change = (order: BookChange["order"]) =>
    changeBook(classKey, { order, key: pupil?.key ?? "", name, number, to_class: toClass });
  const leave = () => goBack(linkIn(classKey));
  const save = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      await change(pupil ? "rename_pupil" : "add_pupil");
      if (toClass === classKey) onClose();
      else await change("move_pupil").then(leave);
    });
  };

  if (pupil && isRemoving && !error) {
    return (
      <Confirm
        danger
        title={tIn("book", "Remove {}?", pupil.label)}
        action={tIn("book", "Remove")}
        onConfirm={() => attempt(() => change("remove_pupil").then(leave))}
        onClose={onClose}
      >
        <p>{t("All their results will be gone for good.")}</p>
      </Confirm>
    );
  }
  return (
    <Dialog title={pupil?.label ?? t("Add a pupil")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <TextField
          label={tIn("marks", "Name")}
          autofocus={!pupil}
          value={name}
          onChange={setName}
        />
        <TextField label={t("Student number, if any")} value={number} onChange={setNumber} />
        {pupil && classes.length > 1 && (
          <Select
            label={tIn("column", "Class")}
            value={toClass}
            options={classes.map(({ key, name }) => ({ value: key, label: name }))}
            onChange={setClass}
          />
        )}
        {error && <Notice tone="bad">{error}</Notice>}
        <Button type="submit" kind="primary" disabled={busy || !name.trim()}>
          {t("Save")}
        </Button>
      </form>
      {pupil && (
        <Button kind="danger" icon="trash" onClick={() => setRemoving(true)}>
          {tIn("book", "Remove")}
        </Button>
      )}
    </Dialog>
  );
}

function Facts({ classKey, facts }: { classKey: string; facts: PupilFact[] }) {
  if (facts.length === 0) return <p class="soft">{t("There are no results yet.")}</p>;
  return (
    <ul class="stack">
      {facts.map(({ task, title, date, cell, share }, at) => (
        <li key={at} class="stack snug">
          <span class="row">
            <span class="grow">
              {task ? <a href={linkIn(classKey, { task })}>{title}</a> : title}{" "}
              <small class="soft">{date}</small>
            </span>
            <Cell worded cell={cell} />
          </span>
          <Bar share={share} />
        </li>
      ))}
    </ul>
  );
}

export function PupilPage({ classKey, pupilKey }: { classKey: string; pupilKey: string }) {
  const { screen, error } = useBook("book.pupil", classKey, { key: pupilKey });
  const [isEditing, setEditing] = useState(false);
  if (!screen || error) return <Waiting error={error} />;
  return (
    <Page
      title={screen.label}
      width="wide"
      class="columns"
      onBack={() => goBack(linkIn(classKey))}
      actions={
        <Button
          kind="quiet"
          icon="edit"
          label={t("Rename, move or remove")}
          onClick={() => setEditing(true)}
        />
      }
    >
      <Panel title={t("Over the weeks")}>
        <Facts classKey={classKey} facts={screen.tasks} />
      </Panel>
      <Panel title={tIn("book", "Strategies")}>
        <Facts classKey={classKey} facts={screen.strategies} />
      </Panel>
      {isEditing && (
        <PupilDialog
          classKey={classKey}
          pupil={{ ...screen, key: pupilKey }}
          onClose={() => setEditing(false)}
        />
      )}
    </Page>
  );
}
