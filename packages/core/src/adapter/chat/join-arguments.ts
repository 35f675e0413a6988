import { isRecord, parseJson, toJsonText } from "@toolsure/base";

/**
 * A call's arguments from the pieces in which they came. Gateways send `{}` before the real arguments, send them twice,
 * or send all that they have so far in each piece. Pieces that fit none of these stay as they came.
 */
export function joinArguments(pieces: string[]): string {
  const joined = pieces.join("");
  if (parseJson(joined) !== undefined) return joined;
  const filled = pieces.filter((piece) => piece.trim() !== "" && !isEmptyObject(piece));
  const last = filled.at(-1) ?? "";
  const grows = filled.every((piece, at) => piece.startsWith(filled[at - 1] ?? ""));
  if (grows && isRecord(parseJson(last))) return last;

  const objects = splitObjects(joined);
  const [first, ...others] = objects.filter((object) => !isEmptyObject(object));
  if (first === undefined) return objects[0] ?? joined;
  const key = argumentsKey(first);
  return first.startsWith("{") && others.every((other) => argumentsKey(other) === key) ? first : joined;
}

/** The same text for arguments that differ only in spacing or in the order of their keys. */
export function argumentsKey(args: string): string {
  const value = parseJson(args.trim() || "{}");
  return value === undefined ? args : toJsonText(value, { sortKeys: true });
}

/** Whether a text is `{}`. */
export function isEmptyObject(text: string): boolean {
  return /^\s*\{\s*\}\s*$/.test(text);
}

/** Finds the outermost closing braces in JSON text that comes in pieces. */
export class ObjectEnds {
  #depth = 0;
  #inString = false;
  #isEscaped = false;

  /** The places just after each one in the next piece. */
  in(piece: string): number[] {
    const ends: number[] = [];
    for (let at = 0; at < piece.length; at++) {
      const char = piece[at];
      if (this.#isEscaped) this.#isEscaped = false;
      else if (char === '"') this.#inString = !this.#inString;
      else if (this.#inString) this.#isEscaped = char === "\\";
      else if (char === "{") this.#depth += 1;
      else if (char === "}" && --this.#depth === 0) ends.push(at + 1);
    }
    return ends;
  }
}

// Cuts after each outermost closing brace. What follows the last one is a piece too.
function splitObjects(text: string): string[] {
  const ends = new ObjectEnds().in(text);
  return [0, ...ends].map((start, at) => text.slice(start, ends[at]).trim()).filter(Boolean);
}
