/** The game keeps state. The tools keep none, so closing their line is how work is cancelled. */
export type Facade = "game" | "tools";

/** A connection to a facade: a WebSocket, or a worker. It takes requests at once. */
export interface Line {
  send(request: string): void;
  close(): void;
}

export interface LineEvents {
  opened(): void;
  /** `isUnsaved`: the facade has changed its store, and the host could not save that. */
  received(reply: string, isUnsaved?: boolean): void;
  warned(warning: string): void;
  /** Called at most once, and never after `close`. */
  lost(): void;
}

export type Open = (facade: Facade, events: LineEvents) => Line;
