import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../../controls";
import type { GridRow, TaskPupil } from "../../protocol";
import { keep, keptWith, toastError } from "../../shell";
import { useEdition } from "./book";

export interface Ticked {
  row: GridRow;
  /** What the book said of the pupil at the first tap, to notice a result that has come since. */
  before: string;
}

/** The rows that have been tapped, by pupil. They wait in the store until they go into the book. */
type Draft = Record<string, Ticked>;

const nameOf = (taskKey: string) => `ticks.${taskKey}`;

export const stateOf = ({ score, grid }: TaskPupil): string => score && JSON.stringify(grid);
export const dropDraft = (taskKey: string) => keep(nameOf(taskKey), undefined);

async function readDraft(taskKey: string): Promise<Draft> {
  const stored = (await keptWith(nameOf(taskKey))).get(nameOf(taskKey));
  return Object.fromEntries(
    Object.entries(stored ?? {}).filter(([, ticked]) => Array.isArray(ticked?.row?.misses)),
  );
}

/** Each tap is added to what the store holds by then, since another tab may be ticking too. */
export function useDraft(taskKey: string) {
  const stored = useAnswer(() => readDraft(taskKey), [useEdition()]).screen;
  const [own, setOwn] = useState<Draft>({});
  const writing = useRef(Promise.resolve());
  return {
    draft: stored && { ...stored, ...own },
    tick(ticked: Ticked): void {
      const change = { [ticked.row.pupil]: ticked };
      setOwn((earlier) => ({ ...earlier, ...change }));
      writing.current = writing.current
        .then(
          async () =>
            void (await keep(nameOf(taskKey), { ...(await readDraft(taskKey)), ...change })),
        )
        .catch(toastError);
    },
    latest: async (): Promise<Draft> => ({
      ...own,
      ...(await writing.current.then(() => readDraft(taskKey))),
    }),
  };
}
