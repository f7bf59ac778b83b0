import "./parts.css";
import { useState } from "preact/hooks";
import {
  Busy,
  Button,
  Chip,
  Confirm,
  Dialog,
  FieldAndButton,
  Icon,
  Notice,
  Page,
  TextField,
} from "../../controls";
import { t, tIn } from "../../i18n";
import type { BookCell } from "../../protocol";

/** A page of the book while it loads, or if it is gone. */
export function Waiting({ error }: { error?: string }) {
  return (
    <Page title={t("Class book")}>
      {error ? <Notice tone="bad">{error}</Notice> : <Busy />}
      {error && <Button href="#/classes">{t("Class book")}</Button>}
    </Page>
  );
}

export function Names({ names, label }: { names: string[]; label: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul class="book-names row snug scrolls" tabIndex={0} aria-label={label}>
      {names.map((name, at) => (
        <li key={at}>
          <Chip tone="sunken">
            <bdi>{name}</bdi>
          </Chip>
        </li>
      ))}
    </ul>
  );
}

/** `share` is from 0 to 1. A figure beside it says the same. */
export const Bar = ({ share }: { share: number }) => (
  <div class="book-bar" style={{ "--share": share }} />
);

const looks = {
  unknown: [],
  weak: ["bad", "warning"],
  middling: ["warn", "up"],
  secure: ["good", "check"],
} as const;

/** With `worded`, its meaning is written out. */
export function Cell({ cell, worded }: { cell: BookCell; worded?: boolean }) {
  const [tone, icon] = looks[cell.band];
  if (!cell.figure && !cell.label) return null;
  return (
    <span class="book-cell" data-tone={tone} title={cell.label || undefined}>
      {icon && <Icon name={icon} />}
      {cell.figure}
      <span class={worded ? undefined : "for-readers"}> {cell.label}</span>
    </span>
  );
}

/** Runs a change, and keeps its refusal to show. */
export function useAttempt() {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  const attempt = (change: () => Promise<unknown>) => {
    if (state.busy) return;
    setState({ busy: true });
    change().then(
      () => setState({}),
      ({ message }) => setState({ error: message }),
    );
  };
  return { ...state, attempt };
}

interface EditProps {
  name: string;
  rename(name: string): Promise<unknown>;
  /** What is lost by deleting. */
  warning: string;
  remove(): Promise<unknown>;
  onClose(): void;
}

/** Renames a class or a task, or deletes it after a question. */
export function EditDialog({ name, rename, warning, remove, onClose }: EditProps) {
  const [typed, setTyped] = useState(name);
  const [isRemoving, setRemoving] = useState(false);
  const { error, attempt } = useAttempt();
  if (isRemoving && !error) {
    return (
      <Confirm
        danger
        title={t("Delete “{}”", name)}
        action={t("Delete")}
        onConfirm={() => attempt(remove)}
        onClose={onClose}
      >
        <p>{warning}</p>
      </Confirm>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <FieldAndButton onSubmit={() => attempt(() => rename(typed).then(onClose))}>
        <TextField label={tIn("book", "Name")} value={typed} onChange={setTyped} error={error} />
        <Button type="submit" kind="primary">
          {tIn("contest", "Rename")}
        </Button>
      </FieldAndButton>
      <Button kind="danger" icon="trash" onClick={() => setRemoving(true)}>
        {t("Delete")}
      </Button>
    </Dialog>
  );
}
