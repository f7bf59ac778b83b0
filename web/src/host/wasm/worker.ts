import type { Facade } from "../line";
import { Engine } from "./engine";
import { type StorageFault, StoredGame } from "./storage";

/** The first message. Each later one is a request. */
export interface Start {
  facade: Facade;
  module: ArrayBuffer;
  seed?: bigint;
}

export type Report =
  | { kind: "opened" | "lost" }
  | ({ kind: "reply" } & Answered)
  | { kind: "unsaved"; fault: StorageFault };

interface Answered {
  reply: string;
  isUnsaved?: boolean;
}

type Answer = (request: string) => Promise<Answered>;

const report = (news: Report) => postMessage(news);

async function start({ facade, module, seed }: Start): Promise<Answer> {
  const engine = await Engine.of(module);
  report({ kind: "opened" });
  if (facade === "tools") return async (request) => ({ reply: engine.answer(request).reply });
  engine.startGame(seed);
  const game = new StoredGame(engine, (fault) => report({ kind: "unsaved", fault }));
  return async (request) => ({ reply: await game.answer(request), isUnsaved: game.isUnsaved });
}

let turn: Promise<Answer> | undefined;

self.onmessage = ({ data }) => {
  turn =
    turn?.then(async (answer) => {
      report({ kind: "reply", ...(await answer(data)) });
      return answer;
    }) ?? start(data);
  turn.catch((error) => {
    console.warn(error);
    report({ kind: "lost" });
  });
};
