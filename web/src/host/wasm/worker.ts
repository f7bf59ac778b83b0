import type { Facade } from "../line";
import { Engine } from "./engine";
import { type StorageFault, StoredGame } from "./storage";

/** The first message. Each later one is a request. */
export interface Start {
  facade: Facade;
  module: ArrayBuffer;
  seed?: bigint;
  /** The address of the module's other part, if it has one. */
  rest?: string;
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

/** The other part waits for a lull, so that it takes nothing from the first screen. */
const LULL_MS = 1000;

/** C++ cannot await, so a call that comes before the download has ended blocks the worker. */
function downloadNow(address: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  return request.response;
}

/** Returns what to call at each request. After a failure, `downloadNow` is the second try. */
function downloadInALull(address: string, engine: Engine): () => void {
  let timer: ReturnType<typeof setTimeout>;
  let hasBegun = false;
  const download = async () => {
    hasBegun = true;
    if (!engine.isWhole) engine.complete(await (await fetch(address)).arrayBuffer());
  };
  return () => {
    clearTimeout(timer);
    if (!hasBegun) timer = setTimeout(() => download().catch(console.warn), LULL_MS);
  };
}

async function start({ facade, module, seed, rest }: Start): Promise<Answer> {
  const engine = await Engine.of(module, rest ? () => downloadNow(rest) : undefined);
  report({ kind: "opened" });
  if (facade === "tools") return async (request) => ({ reply: engine.answer(request).reply });
  engine.startGame(seed);
  const game = new StoredGame(engine, (fault) => report({ kind: "unsaved", fault }));
  const putOff = rest ? downloadInALull(rest, engine) : undefined;
  return async (request) => ({
    reply: await game.answer(request).finally(putOff),
    isUnsaved: game.isUnsaved,
  });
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
