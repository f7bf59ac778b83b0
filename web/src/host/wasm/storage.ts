import type { Engine, Outcome } from "./engine";

const FILES = "files";
/** Changes with each save, so that a tab reads the files only when another has written them. */
const STAMP = "stamp";
const HISTORY = "history.db";
const SETTINGS = "settings.json";
const kept = () => IDBKeyRange.bound("kept/", "kept/\uffff");
const RETRY_MS = 4000;

export type StorageFault = "blocked" | "full";

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("make24", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
}

/** Whatever is stored goes to the game, which sets aside what it cannot read. */
const bytesOf = (value: unknown): Uint8Array =>
  value instanceof Uint8Array ? value : new TextEncoder().encode(String(value ?? ""));

/**
 * The game, with its files in IndexedDB. Each request reads, answers and writes inside one
 * transaction, which is the lock between tabs. What cannot be saved stays in memory for later.
 */
export class StoredGame {
  private database?: IDBDatabase;
  private stamp: unknown = null;
  private readonly unsaved = new Map<string, Uint8Array>();
  private readonly unsavedDamage = new Map<string, Uint8Array>();
  private failedAt?: number;

  constructor(
    private readonly engine: Engine,
    private readonly warn: (fault: StorageFault) => void,
  ) {}

  get isUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** One at a time. The reply waits for the save, so that a round shown as won is kept. */
  async answer(request: string): Promise<string> {
    let outcome: Outcome | undefined;
    const run = () => {
      outcome ??= this.remember(this.engine.answer(request));
      return outcome;
    };
    const attempt = async () => {
      this.database ??= await openDatabase();
      await this.transact(this.database, run);
    };
    // A browser may close the connection at any time, and then a new one works.
    await attempt()
      .catch((error) => {
        if (outcome) throw error;
        this.database?.close();
        this.database = undefined;
        return attempt();
      })
      .catch((error) => this.fail(error));
    return run().reply;
  }

  private remember(outcome: Outcome): Outcome {
    for (const [name, bytes] of outcome.changed) this.unsaved.set(name, bytes);
    for (const [name, bytes] of outcome.damaged) this.unsavedDamage.set(name, bytes);
    return outcome;
  }

  private fail(error: unknown): void {
    if (this.engine.hasCrashed) throw error;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (this.failedAt === undefined) this.warn(isFull ? "full" : "blocked");
    this.failedAt = Date.now();
  }

  private transact(database: IDBDatabase, run: () => Outcome): Promise<void> {
    return new Promise((resolve, reject) => {
      // By default a browser reports a save before it is on the disk.
      const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
      const files = transaction.objectStore(FILES);
      transaction.onabort = () => reject(transaction.error);

      // A transaction lives only within its requests' callbacks, so there is no `await` here.
      const after = (request: IDBRequest, step: () => void) => {
        request.onsuccess = () => {
          try {
            step();
          } catch (error) {
            reject(error);
            transaction.abort();
          }
        };
      };

      const answerAndSave = () => {
        const isDue = run().changed.size > 0 || Date.now() - (this.failedAt ?? 0) > RETRY_MS;
        if (!isDue || this.unsaved.size === 0) return resolve();
        const stamp = this.write(files);
        transaction.oncomplete = () => {
          this.stamp = stamp;
          this.unsaved.clear();
          this.unsavedDamage.clear();
          this.failedAt = undefined;
          resolve();
        };
      };

      const stamp = files.get(STAMP);
      after(stamp, () => {
        if (stamp.result === this.stamp) return answerAndSave();
        const [names, texts] = [files.getAllKeys(kept()), files.getAll(kept())];
        const [history, settings] = [files.get(HISTORY), files.get(SETTINGS)];
        after(settings, () => {
          const stored = new Map(names.result.map((name, at) => [String(name), texts.result[at]]));
          this.catchUp(
            stamp.result,
            stored.set(HISTORY, history.result).set(SETTINGS, settings.result),
          );
          answerAndSave();
        });
      });
    });
  }

  /** Takes what another tab has saved, and keeps the rounds and work that this one could not. */
  private catchUp(stamp: unknown, stored: Map<string, unknown>): void {
    this.stamp = stamp;
    this.engine.forgetKept();
    for (const name of new Set([...stored.keys(), ...this.unsaved.keys()])) {
      const ours = this.unsaved.get(name);
      const staysOurs = ours && (stored.get(name) === undefined || kept().includes(name));
      if (!staysOurs) this.unsaved.delete(name);
      this.engine.load(name, staysOurs ? ours : bytesOf(stored.get(name)));
      if (ours && !staysOurs && name === HISTORY) this.engine.merge(ours);
    }
  }

  private write(files: IDBObjectStore): number {
    const stamp = Math.random();
    // The time keeps one damaged file from replacing another of the same name.
    for (const [name, bytes] of this.unsavedDamage) files.add(bytes, [name, Date.now()]);
    for (const [name, bytes] of this.unsaved) {
      if (bytes.length > 0) files.put(bytes, name);
      else files.delete(name);
    }
    files.put(stamp, STAMP);
    return stamp;
  }
}
