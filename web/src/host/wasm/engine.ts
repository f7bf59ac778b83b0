export interface Outcome {
  reply: string;
  /** By the name of the file. One that is empty has been removed. */
  changed: Map<string, Uint8Array>;
  damaged: Map<string, Uint8Array>;
}

/** See bindings/wasm. Only the game has `start`, `load`, `forgetKept` and `merge`. */
interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  _initialize(): void;
  input(size: number): number;
  start(seed: bigint, repeatable: boolean): void;
  load(nameSize: number): void;
  forgetKept(): void;
  merge(): void;
  answer(): void;
  /** Only while the site is built: see web/build/game_parts.ts. */
  __write_profile(at: number, size: number): number;
}

const NOT_SUPPORTED = 52;
const MONOTONIC_CLOCK = 1;

/** A module of C++. Its methods throw only if it has crashed, and then it is of no more use. */
export class Engine {
  hasCrashed = false;
  isWhole = false;
  private exports!: Exports;
  private outcome!: Outcome;

  /** `getRest` gives the other part of a split module, when a function of it is first called. */
  static async of(module: BufferSource, getRest?: () => BufferSource): Promise<Engine> {
    const engine = new Engine();
    const { instance } = await WebAssembly.instantiate(module, {
      ...engine.imports(),
      placeholder: engine.placeholders(getRest),
    });
    engine.exports = instance.exports as unknown as Exports;
    engine.exports._initialize();
    return engine;
  }

  /** With a seed the deals are repeatable, as with `play --seed`. */
  startGame(seed?: bigint): void {
    const [fresh = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    this.exports.start(seed ?? fresh, seed !== undefined);
  }

  load(name: string, bytes: Uint8Array): void {
    const spelled = new TextEncoder().encode(name);
    this.call([spelled, bytes], () => this.exports.load(spelled.length));
  }

  forgetKept(): void {
    this.call([], this.exports.forgetKept);
  }

  merge(history: Uint8Array): void {
    this.call([history], this.exports.merge);
  }

  answer(request: string): Outcome {
    this.outcome = { reply: "", changed: new Map(), damaged: new Map() };
    this.call([new TextEncoder().encode(request)], this.exports.answer);
    return this.outcome;
  }

  /** Adds the other part of a split module. */
  complete(rest: BufferSource): void {
    if (this.isWhole) return;
    const primary = this.exports as unknown as WebAssembly.ModuleImports;
    new WebAssembly.Instance(new WebAssembly.Module(rest), { primary });
    this.isWhole = true;
  }

  calledFunctions(): Uint8Array {
    const size = this.exports.__write_profile(0, 0);
    const at = this.exports.input(size);
    return this.bytes(at, this.exports.__write_profile(at, size));
  }

  /** Each is named by a place in the table of functions, which the other part then fills. */
  private placeholders(getRest?: () => BufferSource): WebAssembly.ModuleImports {
    const standIn =
      (place: string) =>
      (...values: unknown[]) => {
        if (getRest) this.complete(getRest());
        return this.exports.__indirect_function_table.get(Number(place))(...values);
      };
    return new Proxy({}, { get: (_, place: string) => standIn(place) });
  }

  private call(input: Uint8Array[], take: () => void): void {
    if (this.hasCrashed) throw new Error("The module has crashed.");
    this.hasCrashed = true;
    this.give(input);
    take();
    this.hasCrashed = false;
  }

  private give(pieces: Uint8Array[]): void {
    let at = this.exports.input(pieces.reduce((size, piece) => size + piece.length, 0));
    for (const piece of pieces) {
      this.bytes(at, piece.length).set(piece);
      at += piece.length;
    }
  }

  private bytes(at: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, at, size);
  }

  private text(at: number, size: number): string {
    return new TextDecoder().decode(this.bytes(at, size));
  }

  private imports(): WebAssembly.Imports {
    const randomBytes = (at: number, size: number) => {
      crypto.getRandomValues(this.bytes(at, size));
      return 0;
    };
    const memory = () => new DataView(this.exports.memory.buffer);
    return {
      host: {
        reply: (at: number, size: number) => {
          this.outcome.reply = this.text(at, size);
        },
        fold: (at: number, size: number) => {
          const plain = this.text(at, size).normalize("NFKC").toUpperCase().toLowerCase();
          this.give([new TextEncoder().encode(plain.replace(/[\s\p{DI}]/gu, ""))]);
        },
        changed: (name: number, nameSize: number, at: number, size: number) =>
          this.outcome.changed.set(this.text(name, nameSize), this.bytes(at, size).slice()),
        damaged: (name: number, nameSize: number, at: number, size: number) =>
          this.outcome.damaged.set(this.text(name, nameSize), this.bytes(at, size).slice()),
        milliseconds: () => performance.now(),
        unixSeconds: () => Date.now() / 1000,
        minutesBehindUtc: () => new Date().getTimezoneOffset(),
        randomBytes,
      },
      env: withoutTheRest({}),
      wasi_snapshot_preview1: withoutTheRest({
        random_get: randomBytes,
        clock_time_get(clock: number, _precision: bigint, at: number) {
          const milliseconds = clock === MONOTONIC_CLOCK ? performance.now() : Date.now();
          memory().setBigUint64(at, BigInt(Math.round(milliseconds * 1e6)), true);
          return 0;
        },
      }),
    };
  }
}

/** The C library imports calls for files and terminals. A module has neither, so they all fail. */
function withoutTheRest(calls: WebAssembly.ModuleImports): WebAssembly.ModuleImports {
  return new Proxy(calls, { get: (_, name: string) => calls[name] ?? (() => NOT_SUPPORTED) });
}
