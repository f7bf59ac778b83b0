import { createContext } from "preact";
import type { Land } from "./lands";

export { type Instrument, type Land, lands } from "./lands";
export { Backdrop, Scene, Thing } from "./scene";

/** The world in which a game takes place, if it is on the journey. */
export const InLand = createContext<Land | undefined>(undefined);
