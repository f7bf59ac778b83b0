import "./source.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, Panel, TextField } from "../../controls";
import { toBase64 } from "../../host";
import { t } from "../../i18n";
import { toast, toastError } from "../../shell";
import { isEmpty, type Table } from "./work";

const mostMegabytes = 10;

function open(file: File | undefined, take: (table: Table) => void): void {
  if (!file) return;
  if (file.size > mostMegabytes * 2 ** 20) {
    toast(t("This page takes files of up to {} MB.", mostMegabytes));
    return;
  }
  toBase64(file)
    .then((content) => take({ file: { name: file.name, content }, pasted: "" }))
    .catch(toastError);
}

/** Takes a file that is dropped, or cells that are pasted, anywhere on the page. True while a file hovers. */
export function useDrop(take: (table: Table) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const latest = useRef(take);
  latest.current = take;

  useEffect(() => {
    const drag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") open(event.dataTransfer.files[0], latest.current);
    };
    const paste = (event: ClipboardEvent) => {
      if (event.target instanceof Element && event.target.matches("input, textarea")) return;
      // Spreadsheets offer a picture of the cells too, so text comes first.
      const pasted = event.clipboardData?.getData("text/plain");
      if (pasted) latest.current({ pasted });
      else open(event.clipboardData?.files[0], latest.current);
    };
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ["dragover", "dragleave", "drop"] as const)
      window.addEventListener(type, drag, { signal });
    document.addEventListener("paste", paste, { signal });
    return () => listening.abort();
  }, []);
  return dragging;
}

interface SourceProps {
  table: Table;
  dragging: boolean;
  example?: string;
  /** What the file is read as, unless it says that itself. */
  encoding?: string;
  onTable: (table: Table) => void;
  onRetype: (pasted: string, isTyping: boolean) => void;
}

export function Source({ table, dragging, example, encoding, onTable, onRetype }: SourceProps) {
  const picker = useRef<HTMLInputElement>(null);
  const empty = isEmpty(table);
  // Replacing all the text starts a new table, while editing a part keeps the corrections.
  const replacesAll = useRef(false);
  return (
    <Panel class="for-screens" look={dragging ? "drop" : undefined}>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          open(currentTarget.files?.[0], onTable);
          // So that the same file can be chosen again once it is mended.
          currentTarget.value = "";
        }}
      />
      <div class={empty ? "marking-drop stack centred" : "marking-file bar"}>
        {empty ? (
          <>
            <span class="marking-emblem disc hued hue-leaf">
              <Icon name="marking" />
            </span>
            <h2>{t("Drop the class’s table here")}</h2>
            <p class="soft">
              {t("An xlsx or CSV file, typed by you or exported from an online form.")}
            </p>
          </>
        ) : (
          <>
            <Icon name="file" />
            <strong class="grow">
              {table.file?.name ?? t("A pasted table")} <small class="soft">{encoding}</small>
            </strong>
          </>
        )}
        <Button
          kind={empty ? "primary" : "quiet"}
          icon="upload"
          label={empty ? undefined : t("Choose a file")}
          onClick={() => picker.current?.click()}
        >
          {empty && t("Choose a file")}
        </Button>
        {!empty && (
          <Button
            kind="quiet"
            icon="close"
            label={t("Close the table")}
            onClick={() => onTable({ pasted: "" })}
          />
        )}
      </div>
      {!table.file && (
        <div
          onBeforeInput={({ target }) => {
            if (target instanceof HTMLTextAreaElement)
              replacesAll.current =
                target.selectionEnd - target.selectionStart >= target.value.trim().length;
          }}
        >
          <TextField
            label={t("Or paste its cells")}
            look="cells"
            hideLabel={!empty}
            note={
              empty
                ? t(
                    "A row for each pupil, with the names in one column and a hand above each of the others.",
                  )
                : undefined
            }
            rows={empty ? 5 : 3}
            value={table.pasted}
            onChange={(pasted) => onRetype(pasted, !replacesAll.current)}
          />
        </div>
      )}
      {empty && (
        <div class="row">
          <Button
            kind="quiet"
            icon="eye"
            disabled={!example}
            onClick={() => onTable({ pasted: example ?? "" })}
          >
            {t("Try an example")}
          </Button>
          <Button kind="quiet" icon="print" href="#/worksheet">
            {t("Make a worksheet and its table")}
          </Button>
        </div>
      )}
    </Panel>
  );
}
