import { isRecord, type JsonObject } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import { duplicateKeyProblem, malformed, type ReadContext, type Reading, unreadable } from "./dialect.ts";
import { callReading } from "./read-call.ts";
import { readValue, setMember } from "./read-value.ts";
import type { Scanner } from "./scanner.ts";

const UNNAMED = malformed(
  "The tool call has arguments without names, so nothing ran. Send it again, and name each one.",
);

/** Reads a Python call's arguments from after its `(`. Only literals are read; nothing is ever evaluated. */
export function readKeywordArguments(scanner: Scanner, context: ReadContext, name: string): Reading {
  const args: JsonObject = {};
  const positional: Json[] = [];
  while (!scanner.skipSpace().eat(")")) {
    const key = scanner.attempt(() => readKeyword(scanner));
    scanner.skipSpace().eat("**");
    const { value, problem } = readValue(scanner, context.maxDepth, "python");
    if (value === undefined || problem !== undefined) return unreadable(scanner, problem ?? "a value is missing");
    if (!key) positional.push(value);
    else if (!setMember(args, key, value)) return unreadable(scanner, duplicateKeyProblem(key));
    if (!scanner.skipSpace().eat(",") && !scanner.sees(")")) return unreadable(scanner, '"," or ")" is missing');
  }

  const parameters = context.tools.parametersOf(name);
  const [first] = positional;
  const isWhole = isRecord(first) && positional.length === 1 && Object.keys(first).every((k) => parameters.includes(k));
  const given = isWhole ? Object.entries(first) : positional.map((value, at) => [parameters[at], value] as const);
  for (const [key, value] of given) {
    if (key === undefined || !setMember(args, key, value)) return UNNAMED;
  }
  return callReading(name, args);
}

/** Reads `key=`, and gives the key. */
export function readKeyword(scanner: Scanner): string | undefined {
  const key = scanner.take(/[\p{L}\p{N}_$-]{0,200}/uy);
  return key && scanner.skipBlanks().eat("=", ":") ? key : undefined;
}
