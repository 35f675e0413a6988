import { isRecord, parseJson } from "@toolsure/base";
import { newerFile } from "@toolsure/base/node";
import { ToolsureError } from "@toolsure/core";
import { type Change, type Entry, isContent } from "./entries.ts";

const FORMAT = "toolsure-cache";
const VERSION = 1;

/** A cache file's first line. Each line after it is a `Change`. */
export interface Header {
  /** New with every rewrite, which tells a reader that its place in the file is void. */
  generation: string;
  /** How large the entries were at that rewrite. */
  baseBytes: number;
}

/** A whole file that holds these entries. */
export function writeLog(entries: Iterable<Entry>): Buffer {
  const body = Buffer.concat(Array.from(entries, (set) => Buffer.from(writeChange({ set }))));
  const header = { format: FORMAT, version: VERSION, generation: crypto.randomUUID(), baseBytes: body.length };
  return Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), body]);
}

/** A change as a line, or nothing if it changes nothing. */
export function writeChange({ used, drop, set }: Change): string {
  const fields = { ...(used?.length && { used }), ...(drop?.length && { drop }), ...(set && { set }) };
  return Object.keys(fields).length > 0 ? `${JSON.stringify(fields)}\n` : "";
}

/** Reads a file's first line, or throws if the file is not ours to use. */
export function readHeader(line: string, path: string): Header {
  const header = parseJson(line);
  if (!isRecord(header) || header.format !== FORMAT) {
    const message = `${path} is not a toolsure cache file, and was left as it is. Give FileToolCache another path.`;
    throw new ToolsureError("store_damaged", message);
  }
  const { version, generation, baseBytes } = header;
  if (typeof version === "number" && version > VERSION) throw newerFile(path, version, VERSION);
  if (version !== VERSION || typeof generation !== "string" || typeof baseBytes !== "number") throw damaged(path, 1);
  return { generation, baseBytes };
}

/**
 * The whole changes on a line, or nothing if it is damaged. A write that was cut short never returned, so its remains
 * are passed over: the start of a change, perhaps with the next one right behind it, or the zeros that a power cut leaves.
 */
export function readChanges(line: Buffer): Change[] | undefined {
  const whole = readChange(line);
  if (whole) return [whole];
  const changes: Change[] = [];
  // In Latin-1 a character is a byte, so a cut within a character stays in its own piece.
  for (const piece of line.toString("latin1").split(/(?=\{"(?:used|drop|set)":)/)) {
    const change = readChange(Buffer.from(piece.replace(/(?<!\0)\0+\s*$/, ""), "latin1"));
    if (change) changes.push(change);
    else if (!piece.includes("\0") && !isCutShort(piece)) return undefined;
  }
  return changes;
}

function isCutShort(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === '"') inString = !inString;
    else if (!inString && text[at] === "{") depth++;
    else if (!inString && text[at] === "}") depth--;
  }
  return text.startsWith("{") && depth > 0;
}

function readChange(line: Buffer): Change | undefined {
  const { isUtf8 } = process.getBuiltinModule("node:buffer");
  const change = isUtf8(line) ? parseJson(line.toString().trim()) : undefined;
  if (!isRecord(change)) return undefined;
  const { used = [], drop = [], set, ...rest } = change;
  const isWhole = Object.keys(rest).length === 0 && isKeys(used) && isKeys(drop) && (set === undefined || isEntry(set));
  return isWhole ? { used, drop, set } : undefined;
}

/** The error for a line that can't be read. */
export function damaged(path: string, line: number): ToolsureError {
  return new ToolsureError(
    "store_damaged",
    `The cache file ${path} is damaged at line ${line}, and was left as it is. Delete it to start with an empty cache.`,
  );
}

function isKeys(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((key) => typeof key === "string");
}

function isEntry(value: unknown): value is Entry {
  if (!isRecord(value)) return false;
  const { key, call, tool, savedAt, expiresAt = 0, content } = value;
  return isKeys([key, call, tool]) && Number.isFinite(savedAt) && Number.isFinite(expiresAt) && isContent(content);
}
