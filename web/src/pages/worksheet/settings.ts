import { type Entries, entriesIn, formValues } from "../../shell";

/** The seed is short, so that a teacher can copy it from a sheet's footer. */
const seeds = 1_000_000;

export const freshSeed = () => String(Math.floor(Math.random() * seeds));

/** All that makes a sheet: the form's fields, and what is typed beside them. */
export interface Settings {
  fields: Entries;
  typed: Entries;
}

export function settingsIn(stored: unknown): Settings {
  const { fields, typed } = Object(stored);
  return { fields: entriesIn(fields), typed: { seed: freshSeed(), ...entriesIn(typed) } };
}

export function requestFor({ fields, typed }: Settings, class_text: string) {
  const { title = "", seed = "", own_hands = "", left_out = "" } = typed;
  const values = formValues(fields);
  const pupils = class_text && typed.pupils ? typed.pupils.split(" ") : [];
  return {
    values,
    title,
    seed,
    own_hands,
    left_out,
    class_text,
    pupils,
    prints_names: typed.names !== "0",
  };
}

/** The class book's link: a new sheet for a class, or a whole sheet for some of its pupils. */
export function linkedSettings(query: URLSearchParams, last: Settings): Settings {
  const { class: classKey = "", pupils = "", title = "", ...fields } = Object.fromEntries(query);
  const typed = { class: classKey, pupils, title, seed: freshSeed() };
  if (pupils) return { fields: { paper: last.fields.paper ?? "", ...fields }, typed };
  // The settings of a sheet for some would not suit the whole class.
  if (last.typed.pupils) return { fields: { paper: last.fields.paper ?? "" }, typed };
  return { fields: last.fields, typed: { ...last.typed, ...typed } };
}
