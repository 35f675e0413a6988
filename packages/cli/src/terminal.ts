import type { Readable, Writable } from "node:stream";
import { codeOf, escapeControls, messageOf } from "@toolsure/base";
import { fileError } from "./command-error.ts";

/** A program's standard streams. `process` is one. */
export interface Streams {
  stdin: Readable;
  stdout: Writable;
  stderr: Writable;
}

/** Lines as the text that is written. A control character is spelled as in JSON, so JSON keeps its meaning. */
export function textOf(lines: readonly string[]): string {
  return lines.map((line) => `${escapeControls(line)}\n`).join("");
}

/** A number with its noun, such as "1 call" or "1,200 calls". */
export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** A command's way to its user. It takes whole lines, so that no text can forge a line or steer the terminal. */
export class Terminal {
  /** Whether `--json` was given. */
  json = false;
  /** False once a result has findings. */
  ok = true;
  /** Whether Ctrl-C has cut the command short. */
  interrupted = false;
  /** Whether the reader of the output has left, as `head` does. */
  closed = false;
  /** The streams themselves. `agent.chat` gets them, and keeps control characters out of them in its own way. */
  readonly streams: Streams;

  constructor({ stdin, stdout, stderr }: Streams) {
    this.streams = { stdin, stdout, stderr };
    // A failed write tells its callback too. Without a listener, it would end the process.
    for (const stream of [stdout, stderr]) stream.on("error", () => {});
  }

  /** Writes to standard output, and waits until it is taken. */
  async print(lines: readonly string[]): Promise<void> {
    if (this.closed || lines.length === 0) return;
    const error = await write(this.streams.stdout, lines);
    if (!error) return;
    this.closed = true;
    if (codeOf(error) !== "EPIPE") throw fileError("write", "the output", error);
  }

  /** Writes to standard error. */
  async note(lines: readonly string[]): Promise<void> {
    await write(this.streams.stderr, lines);
  }

  /** Tells of a failure on standard error. A message's later lines are indented, so that none can pose as another. */
  noteError(error: unknown): Promise<void> {
    const lines = messageOf(error).split("\n");
    return this.note(lines.map((line, at) => `${at === 0 ? "error:" : "      "} ${line}`));
  }

  /** Ends a command: prints `result` with `--json`, and otherwise `lines`. `result.ok` decides the exit code. */
  async finish<Result extends { ok: boolean }>(result: Result, lines: readonly string[]): Promise<void> {
    this.ok = result.ok;
    await this.print(this.json ? JSON.stringify(result, null, 2).split("\n") : lines);
  }
}

function write(stream: Writable, lines: readonly string[]): Promise<Error | null | undefined> {
  return new Promise((resolve) => stream.write(textOf(lines), resolve));
}
