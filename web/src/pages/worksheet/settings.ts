import { type Entries, entriesIn } from "../../shell";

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

export function requestFor({ fields, typed }: Settings) {
  const { title = "", seed = "", own_hands = "", left_out = "" } = typed;
  const values = Object.entries(fields).map(([key, value]) => ({ key, value }));
  return { values, title, seed, own_hands, left_out };
}
