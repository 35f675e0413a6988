import { isRecord } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import { CLOSED_EARLY, hasMembersAfterEnd, type ReadContext, type Reading, unreadable } from "./dialect.ts";
import { parseValue, readValue } from "./read-value.ts";
import type { Scanner } from "./scanner.ts";

/** Reads a tool's name. Outside markers it must be a known one, or every word would be a call. */
export function readName(
  scanner: Scanner,
  { marked, tools }: Pick<ReadContext, "marked" | "tools">,
): string | undefined {
  const name = scanner.take(marked ? /[\p{L}\p{N}_.:/-]{0,200}/uy : /[\w.:-]{0,200}/y);
  return name !== "" && (marked || tools.find(name)) ? name : undefined;
}

/** The reading for one call. */
export function callReading(name: string, args: Json): Reading {
  return { kind: "calls", calls: [{ name, args }] };
}

/** Reads the JSON, fenced or not, that follows a name. One of `context.closers` in its place means no arguments. */
export function readArguments(scanner: Scanner, context: ReadContext, name: string): Reading {
  const { closers, maxDepth } = context;
  const fenced = !closers.includes("```") && scanner.skipSpace().eat("```json", "```");
  if (scanner.skipSpace().sees(...closers)) return callReading(name, {});
  const { value, problem, lacksOnlyClosers } = readValue(scanner, maxDepth);
  if (value === undefined || (problem !== undefined && !(lacksOnlyClosers && scanner.sees(...closers)))) {
    return unreadable(scanner, problem ?? "it has no arguments");
  }
  if (hasMembersAfterEnd(scanner)) return CLOSED_EARLY;
  if (fenced) scanner.attempt(() => scanner.skipSpace().eat("```"));
  const [only, ...others] = Array.isArray(value) ? value : [];
  return callReading(name, argumentsFrom(isRecord(only) && others.length === 0 ? only : value, maxDepth));
}

/** Arguments as APIs and models give them: an object, JSON text of one, or nothing. Unreadable text stays as it is. */
export function argumentsFrom(written: Json, maxDepth: number): Json {
  if (written === null || (Array.isArray(written) && written.length === 0)) return {};
  if (typeof written !== "string") return written;
  const parsed = written.trim() === "" ? null : parseValue(written, maxDepth);
  if (parsed === null) return {};
  // Some servers encode the text twice.
  const inner = typeof parsed === "string" ? parseValue(parsed, maxDepth) : parsed;
  return isRecord(inner) ? inner : written;
}
