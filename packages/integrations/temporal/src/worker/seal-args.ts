import { isDeepStrictEqual } from "node:util";
import { toJson } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import { parse, stringify } from "devalue";
import type { SealedCall } from "../protocol.ts";

type SealedArgs = Pick<SealedCall, "args" | "exact" | "source">;

const PLAIN: unknown[] = [null, Object.prototype];
const PORTABLE: unknown[] = [Array, Date, Map, Set, RegExp, URL, URLSearchParams, ArrayBuffer, Uint8Array].map(
  ({ prototype }) => prototype,
);

/** Parsed arguments in a form that travels. `source` is what they were parsed from. */
export function sealArgs(parsed: unknown, source: Json): SealedArgs {
  const args = toJson(parsed);
  if (isDeepStrictEqual(args, parsed)) return { args };
  const { text, opaque } = takeApart(parsed);
  return { args, exact: text, ...(opaque.length > 0 && { source }) };
}

/**
 * The arguments that were sealed. A class instance or a function can't travel, so it is taken from a new parse.
 * There are none if that makes them look any different.
 */
export async function unsealArgs(
  { args, exact, source }: SealedArgs,
  parseAgain: (source: Json) => Promise<unknown>,
): Promise<{ args: unknown } | undefined> {
  if (exact === undefined) return { args: toJson(args) };
  const opaque = source === undefined ? [] : takeApart(await parseAgain(source)).opaque;
  let isWhole = true;
  const opened: unknown = parse(exact, {
    opaque(number: number) {
      isWhole &&= number <= opaque.length;
      return opaque[number - 1];
    },
  });
  return isWhole && isDeepStrictEqual(toJson(opened), args) ? { args: opened } : undefined;
}

function takeApart(value: unknown): { text: string; opaque: unknown[] } {
  const opaque: unknown[] = [];
  return { text: stringify(value, { opaque: (part) => isOpaque(part) && opaque.push(part) }), opaque };
}

function isOpaque(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "function" || typeof value === "symbol";
  const prototype = Object.getPrototypeOf(value);
  if (!PLAIN.includes(prototype)) return !PORTABLE.includes(prototype);
  const isThenable = "then" in value && typeof value.then === "function";
  return isThenable || Reflect.ownKeys(value).some((key) => typeof key === "symbol" || key === "__proto__");
}
