declare module "virtual:catalogues" {
  export interface Catalogue {
    /** The language's own name for itself. */
    name?: string;
    /** Which of a text's forms goes with this count. */
    plural(count: number): number;
    /** By the English, or by the context, U+0004 and the English. */
    texts: Record<string, string[]>;
  }
  /** By language code. English has none. */
  export const catalogues: Record<string, Catalogue>;
}

declare module "virtual:transport" {
  export const open: import("../src/host/line").Open;
  export function whyLost(): string;
}

declare module "virtual:game-parts" {
  export const gameUrl: string;
  /** Empty if the game's module is whole. */
  export const restUrl: string;
}
