import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
} from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { dirname } from "node:path";
import { messageOf, warn } from "@toolsure/base";
import { ToolsureError } from "@toolsure/core";
import { readLine, type TracedEvent, type TraceEntry, writeLine } from "./trace-line.ts";

// Enough of a file to tell whose it is.
const HEAD_BYTES = 4096;

/** Makes sure that the file exists and is a trace file, and only then empties it if asked. */
export function prepareFile(path: string, { empty }: { empty: boolean }): void {
  withFile(path, "a+", (file) => checkHead(file, path));
  // Windows can't truncate a file that is open for appending.
  if (empty) withFile(path, "r+", ftruncateSync);
}

/** Appends one line in one write, which no other process can come between. It is in the file on return. */
export function appendEntry(path: string, entry: TraceEntry): void {
  const line = `${writeLine(entry)}\n`;
  withFile(path, "a+", (file) => {
    const { size } = fstatSync(file);
    const afterTornLine = size > 0 && readText(file, size - 1, 1) !== "\n";
    appendFileSync(file, afterTornLine ? `\n${line}` : line);
  });
}

/** The file's events, read a line at a time. A missing file has none. */
export async function* readEvents(path: string): AsyncGenerator<TracedEvent> {
  if (!existsSync(path)) return;
  withFile(path, "r", (file) => checkHead(file, path));
  let file: FileHandle | undefined;
  let lineNumber = 0;
  let inTrace = false;
  const skipped: number[] = [];
  try {
    file = await open(path);
    for await (const line of file.readLines()) {
      const events = readLine(line, { path, lineNumber: ++lineNumber, inTrace });
      inTrace ||= events.length > 0;
      if (events.length === 0 && line.trim() !== "") skipped.push(lineNumber);
      yield* events;
    }
  } catch (error) {
    throw naming(path, error);
  } finally {
    await file?.close();
  }
  if (skipped.length > 0)
    warn(`skipped what is torn or not JSON in ${path}: ${skipped.length} of its lines, from line ${skipped[0]}.`);
}

/** Reads up to the first event. A torn line proves nothing: `{` also opens an indented JSON file. */
function checkHead(file: number, path: string): void {
  const head = readText(file, 0, Math.min(fstatSync(file).size, HEAD_BYTES));
  for (const [index, line] of head.split(/\r\n?|\n/).entries()) {
    if (readLine(line, { path, lineNumber: index + 1, inTrace: false }).length > 0) return;
  }
}

function readText(file: number, position: number, length: number): string {
  const bytes = Buffer.alloc(length);
  return bytes.toString("utf8", 0, readSync(file, bytes, 0, length, position));
}

// The file is opened for each use, so that it can be rotated, and there is nothing to close.
function withFile(path: string, flags: "a+" | "r+" | "r", use: (file: number) => void): void {
  let file: number | undefined;
  try {
    if (flags === "a+") mkdirSync(dirname(path), { recursive: true });
    // Prompts and results may hold secrets, so a new file is its owner's alone.
    file = openSync(path, flags, 0o600);
    use(file);
  } catch (error) {
    throw naming(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function naming(path: string, cause: unknown): ToolsureError {
  if (cause instanceof ToolsureError) return cause;
  return new ToolsureError("store_unavailable", `Could not use the trace file ${path}: ${messageOf(cause)}`, { cause });
}
