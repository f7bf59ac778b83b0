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

/** The other part takes nothing from the first screen, and is there before a hand is won. */
const REST_DELAY_MS = 3000;

/** C++ cannot await, so a call that comes before the download has ended blocks the worker. */
function downloadNow(address: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  return request.response;
}

/** After a failure, `downloadNow` is the second try. */
function downloadLater(address: string, engine: Engine): void {
  const download = async () => engine.complete(await (await fetch(address)).arrayBuffer());
  setTimeout(() => engine.isWhole || download().catch(console.warn), REST_DELAY_MS);
}

async function start({ facade, module, seed, rest }: Start): Promise<Answer> {
  const engine = await Engine.of(module, rest ? () => downloadNow(rest) : undefined);
  report({ kind: "opened" });
  if (facade === "tools") return async (request) => ({ reply: engine.answer(request).reply });
  engine.startGame(seed);
  const game = new StoredGame(engine, (fault) => report({ kind: "unsaved", fault }));
  if (rest) downloadLater(rest, engine);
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
