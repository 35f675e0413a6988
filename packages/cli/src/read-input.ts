import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { messageOf } from "@toolsure/base";
import { CommandError, fileError } from "./command-error.ts";
import type { Terminal } from "./terminal.ts";

// A model's longest reply fits, even if every character of it is escaped.
const MAX_MIB = 64;
const NEWLINE = 0x0a;

/** What to call an input in a message. */
export function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** The lines of a log, from a file or, for `-`, standard input. Not by `readline`, which has no limit on a line. */
export async function* readLog(path: string, terminal: Terminal): AsyncGenerator<string> {
  let line = 1;
  let warned = false;
  const pending = new Bytes();
  const take = async (): Promise<string> => {
    const bytes = pending.take();
    if (isUtf8(bytes)) return bytes.toString();
    if (!warned) await terminal.note([`note: Line ${line} of ${nameOf(path)} is not UTF-8 text, as a log must be.`]);
    warned = true;
    // A crash can cut a line in mid-character. It counts as damaged, and is neither guessed at nor fatal.
    return "\ufffd";
  };

  const tooLong = (): string => `Line ${line} of ${nameOf(path)} is over ${MAX_MIB} MiB. A log has one event a line.`;
  for await (const chunk of readChunks(path, terminal)) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      pending.add(chunk.subarray(start, end), tooLong);
      yield await take();
      start = end + 1;
      line++;
    }
    pending.add(chunk.subarray(start), tooLong);
  }
  yield await take();
}

/** The JSON in a word of the command line, or in the file that it names as `@file`, or on standard input for `-`. */
export async function readJson(word: string, what: string, terminal: Terminal): Promise<unknown> {
  const path = word === "-" ? word : /^@(.+)/s.exec(word)?.[1];
  const text = path === undefined ? word : await readText(path, terminal);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const source = path === undefined ? "" : ` from ${nameOf(path)}`;
    const advice = path === undefined ? ` Put the JSON in single quotes, or name a file as @file.` : "";
    throw new CommandError("usage", `Could not read ${what}${source}: ${messageOf(cause)}.${advice}`, { cause });
  }
}

/** All of a file or, for `-`, of standard input. Past `maxMib`, it fails with the message `refusal`. */
export async function readBytes(path: string, terminal: Terminal, maxMib: number, refusal: string): Promise<Buffer> {
  const all = new Bytes();
  for await (const chunk of readChunks(path, terminal)) all.add(chunk, () => refusal, maxMib);
  return all.take();
}

async function readText(path: string, terminal: Terminal): Promise<string> {
  const bytes = await readBytes(path, terminal, MAX_MIB, `Could not read ${nameOf(path)}: it is over ${MAX_MIB} MiB.`);
  if (!isUtf8(bytes)) throw new CommandError("unreadable", `Could not read ${nameOf(path)}: it is not UTF-8 text.`);
  return new TextDecoder().decode(bytes);
}

async function* readChunks(path: string, terminal: Terminal): AsyncGenerator<Buffer> {
  try {
    yield* path === "-" ? terminal.streams.stdin : createReadStream(path);
  } catch (cause) {
    throw fileError("read", nameOf(path), cause);
  }
}

/** Pieces of input, up to a limit. */
class Bytes {
  #pieces: Buffer[] = [];
  #size = 0;

  add(piece: Buffer, refusal: () => string, maxMib = MAX_MIB): void {
    this.#size += piece.length;
    if (this.#size > maxMib * 2 ** 20) throw new CommandError("too_large", refusal());
    this.#pieces.push(piece);
  }

  take(): Buffer {
    this.#size = 0;
    return Buffer.concat(this.#pieces.splice(0));
  }
}
