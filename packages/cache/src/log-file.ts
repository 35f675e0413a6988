import { messageOf } from "@toolsure/base";
import { updateFile } from "@toolsure/base/node";
import { ToolsureError } from "@toolsure/core";
import { applyChange, type Change, type Entries, type EntryStore } from "./entries.ts";
import { writeChange, writeLog } from "./log-format.ts";
import { type Log, readLog } from "./log-reader.ts";

// A small file is not worth rewriting.
const SLACK_BYTES = 64 * 1024;

/**
 * Entries as a log of changes. Bytes in the file never change: a writer, holding the lock, adds a line or replaces the
 * whole file. So a reader needs no lock, and reads only the lines that are new to it.
 */
export class LogFile implements EntryStore {
  readonly #path: string;
  #log: Log | undefined;
  // Two queues, so that lookups go on while a write waits for the lock.
  readonly #inReadOrder = oneAtATime();
  readonly #inWriteOrder = oneAtATime();

  constructor(path: string) {
    this.#path = path;
  }

  read<T>(look: (entries: Entries) => T): Promise<T> {
    return this.#inReadOrder(async () => look((await this.#catchUp()).entries)).catch(this.#explain("read"));
  }

  write(plan: (entries: Entries) => Change): Promise<void> {
    return this.#locked(async ({ header, entries, bytes, endsMidLine }) => {
      const change = plan(entries);
      const line = writeChange(change);
      if (line === "") return undefined;
      // Rewriting only once the file has doubled keeps the mean cost of a write in step with its own size.
      if (header && !endsMidLine && bytes <= 2 * header.baseBytes + SLACK_BYTES) {
        const { constants, open } = process.getBuiltinModule("node:fs/promises");
        // Without O_CREAT: if the file has just been deleted, this line must not become the first of a new one.
        const file = await open(this.#path, constants.O_WRONLY | constants.O_APPEND);
        await file
          .appendFile(line)
          .then(() => file.datasync())
          .finally(() => file.close());
        return undefined;
      }
      return this.#rewritten((all) => applyChange(all, change));
    });
  }

  clear(): Promise<void> {
    return this.#locked(() => this.#rewritten((all) => all.clear()));
  }

  async #catchUp(): Promise<Log> {
    const known = this.#log;
    // After a failure the next read starts from the top, as the file may have been mended.
    this.#log = undefined;
    this.#log = await readLog(this.#path, known);
    return this.#log;
  }

  // From a fresh reading, so that damage to the part that we had read before is found, and not overwritten.
  async #rewritten(edit: (entries: Log["entries"]) => void): Promise<Uint8Array> {
    const { entries } = await readLog(this.#path);
    edit(entries);
    return writeLog(entries.values());
  }

  #locked(work: (log: Log) => Promise<Uint8Array | undefined>): Promise<void> {
    return this.#inWriteOrder(async () => {
      // Most of the reading, and any refusal, comes before the lock is taken.
      await this.#inReadOrder(() => this.#catchUp());
      await updateFile(this.#path, () => this.#inReadOrder(async () => work(await this.#catchUp())));
    }).catch(this.#explain("written"));
  }

  #explain(verb: string): (cause: unknown) => never {
    return (cause) => {
      if (cause instanceof ToolsureError) throw cause;
      const message = `The cache file ${this.#path} could not be ${verb}: ${messageOf(cause)}. What it held is kept.`;
      throw new ToolsureError("store_unavailable", message, { cause });
    };
  }
}

function oneAtATime(): <T>(work: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}
