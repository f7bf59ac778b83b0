import "./saved.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../i18n";
import { Button } from "./button";
import { Confirm } from "./dialog";

/** `time` is by `Date.now`. */
export const printTime = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

export function SavedList({ children }: { children: ComponentChildren }) {
  return <ul class="saved-list">{children}</ul>;
}

interface SavedRowProps {
  title: string;
  detail: string;
  /** The button that opens it. */
  children: ComponentChildren;
  /** The label of the delete button, and the title of its question. */
  deletion: string;
  warning?: string;
  onDelete(): void;
}

/** A piece of saved work, which can be opened, or deleted after a question. */
export function SavedRow({ title, detail, children, deletion, warning, onDelete }: SavedRowProps) {
  const [isAsking, setAsking] = useState(false);
  return (
    <li class="bar">
      <span class="grow">
        <b>{title}</b>
        <span class="soft">{detail}</span>
      </span>
      {children}
      <Button kind="quiet" icon="trash" label={deletion} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          danger
          title={deletion}
          action={t("Delete")}
          onConfirm={() => {
            setAsking(false);
            onDelete();
          }}
          onClose={() => setAsking(false)}
        >
          {warning && <p>{warning}</p>}
        </Confirm>
      )}
    </li>
  );
}
