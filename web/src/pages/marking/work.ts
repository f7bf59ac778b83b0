import { createStore, del, get, keys, set } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { MarkingChoice, MarkingCorrections, MarkingPlace } from "../../protocol";
import { recall, remember, toast } from "../../shell";

export interface Table {
  file?: { name: string; content: string };
  pasted: string;
}

/** A table, and all that the teacher has said about it. */
export interface Work {
  table: Table;
  corrections: MarkingCorrections;
}

export type Correct = (change: Partial<MarkingCorrections>) => void;

export const fresh = (table: Table): Work => ({
  table,
  corrections: {
    encoding: "",
    sheet: "",
    uses: [],
    headings: [],
    cells: [],
    verdicts: [],
    hands: [],
    list: "",
    rules: [],
  },
});

export const isEmpty = ({ file, pasted }: Table) => !file && !pasted.trim();

export const isCorrected = ({
  corrections: { uses, headings, cells, verdicts, hands, list },
}: Work) => [uses, headings, cells, verdicts, hands, list].some((made) => made.length > 0);

const isAt = (place: MarkingPlace) => (choice: MarkingChoice) =>
  choice.place.line === place.line &&
  choice.place.column === place.column &&
  choice.place.part === place.part;

export const chosenAt = (choices: MarkingChoice[], place: MarkingPlace) =>
  choices.find(isAt(place))?.value;

/** Without a value, the choice at that place is taken back. */
export const withChoice = (choices: MarkingChoice[], place: MarkingPlace, value?: string) => [
  ...choices.filter((choice) => !isAt(place)(choice)),
  ...(value === undefined ? [] : [{ place, value }]),
];

/** Typing in a pasted table keeps what was said about the lines that it leaves alone. */
export function retyped({ table, corrections }: Work, pasted: string, isTyping: boolean): Work {
  const [before, after] = [table.pasted.split("\n"), pasted.split("\n")];
  if (!isTyping || !pasted.trim()) return fresh({ pasted });
  const kept = (choices: MarkingChoice[]) =>
    choices.flatMap(({ place, value }) =>
      [place.line, place.line + after.length - before.length]
        .filter((line) => after[line - 1] === before[place.line - 1])
        .slice(0, 1)
        .map((line) => ({ place: { ...place, line }, value })),
    );
  const { uses, headings, cells, verdicts } = corrections;
  return {
    table: { pasted },
    corrections: {
      ...corrections,
      uses: kept(uses),
      headings: kept(headings),
      cells: kept(cells),
      verdicts: kept(verdicts),
    },
  };
}

const week = 7 * 24 * 3600 * 1000;
let store: ReturnType<typeof createStore> | undefined;
const shelf = () => {
  store ??= createStore("make24-marking", "tables");
  return store;
};

/** Each tab has a table of its own, kept under the time at which the tab first marked one. */
function ownKey(): number {
  const key = Number(recall("marking", "sessionStorage")) || Date.now() + Math.random();
  remember("marking", String(key), "sessionStorage");
  return key;
}

async function load(): Promise<Work | undefined> {
  const own = ownKey();
  // No event says that a tab has closed, so old tables are cleared by their age.
  for (const key of await keys<number>(shelf()))
    if (key !== own && key < Date.now() - week) await del(key, shelf());
  return get<Work>(own, shelf());
}

const save = async (work: Work) =>
  isEmpty(work.table) ? del(ownKey(), shelf()) : set(ownKey(), work, shelf());

/** The work in hand, which outlasts a reload. It is undefined until it has been looked for. */
export function useWork(): [Work | undefined, (work: Work) => void] {
  const [work, setWork] = useState<Work>();
  useEffect(() => {
    void load()
      .catch(() => undefined)
      .then((kept) => setWork((begun) => begun ?? kept ?? fresh({ pasted: "" })));
  }, []);
  const change = (next: Work) => {
    setWork(next);
    save(next).catch(() =>
      toast(t("This browser cannot keep the table, so a reload would lose it.")),
    );
  };
  return [work, change];
}
