import { useState } from "preact/hooks";
import { Button, Notice, TextField, useAsk } from "../../controls";
import { t } from "../../i18n";
import { toast } from "../../shell";
import { changeBook } from "./book";
import { Names, useAttempt } from "./parts";

const typingPause = 200;

/** Takes a pasted list, and shows how it is read. Without a class it makes one. */
export function ListForm({
  classKey = "",
  onDone,
}: {
  classKey?: string;
  onDone(classKey: string): void;
}) {
  const [name, setName] = useState("");
  const [list, setList] = useState("");
  const read = useAsk("book.list", list.trim() ? { list } : null, { delay: typingPause });
  const { busy, error, attempt } = useAttempt();
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      const { class_key, note } = await changeBook(classKey, {
        order: classKey ? "add_list" : "add_class",
        name,
        list,
      });
      if (note) toast(note);
      onDone(class_key);
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      {!classKey && (
        <TextField label={t("The name of the class")} value={name} onChange={setName} />
      )}
      <TextField
        label={t("The pupils")}
        note={t("One name a line, with or without numbers, or cells pasted from a spreadsheet.")}
        rows={7}
        value={list}
        onChange={setList}
        error={read.error}
      />
      {read.screen && !read.error && (
        <>
          <h3 aria-live="polite">{read.screen.size}</h3>
          <Names
            label={read.screen.size}
            names={read.screen.pupils.map(({ key, value }) => (key ? `${key} · ${value}` : value))}
          />
        </>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      <Button
        type="submit"
        kind="primary"
        icon="plus"
        disabled={busy || !list.trim() || Boolean(read.error)}
      >
        {classKey ? t("Add these pupils") : t("Make the class")}
      </Button>
    </form>
  );
}
