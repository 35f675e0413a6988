import { isRecord } from "@toolsure/base";
import type { Json } from "@toolsure/core";

interface Difference {
  path: string;
  recorded: Json | undefined;
  now: Json | undefined;
}

const CHARS_BEFORE = 40;
const CHARS_SHOWN = 160;

/** Says where a request first differs from the recorded one that is most like it. */
export function describeMismatch(request: Json, recorded: readonly Json[]): string {
  const [nearest] = recorded
    .map((candidate, index) => {
      const found = [...differences(candidate, request, "")];
      return { index, first: found[0], distance: found.reduce((sum, each) => sum + weightOf(each), 0) };
    })
    .sort((a, b) => a.distance - b.distance);
  if (!nearest?.first) return "It holds no request at all.";

  const [before, after] = textsOf(nearest.first);
  const from = Math.max(0, commonStart(before, after) - CHARS_BEFORE);
  return [
    `The nearest is request ${nearest.index + 1} of ${recorded.length}, which first differs at ${nearest.first.path}:`,
    `  recorded: ${excerpt(before, from)}`,
    `  now:      ${excerpt(after, from)}`,
  ].join("\n");
}

function* differences(recorded: Json | undefined, now: Json | undefined, path: string): Generator<Difference> {
  if (Array.isArray(recorded) && Array.isArray(now)) {
    for (let at = 0; at < Math.max(recorded.length, now.length); at++) {
      yield* differences(recorded[at], now[at], `${path}[${at}]`);
    }
  } else if (isRecord(recorded) && isRecord(now)) {
    const [before, after] = [new Map(Object.entries(recorded)), new Map(Object.entries(now))];
    for (const key of new Set([...after.keys(), ...before.keys()])) {
      yield* differences(before.get(key), after.get(key), path ? `${path}.${key}` : key);
    }
  } else if (recorded !== now) yield { path, recorded, now };
}

// From 1 to 2, by the share of the text that has changed, so that a reworded question finds its own former self.
function weightOf(difference: Difference): number {
  const [before, after] = textsOf(difference);
  const start = commonStart(before, after);
  let end = 0;
  while (start + end < Math.min(before.length, after.length) && before.at(-1 - end) === after.at(-1 - end)) end++;
  return 2 - (start + end) / Math.max(before.length, after.length);
}

function textsOf({ recorded, now }: Difference): [string, string] {
  return [JSON.stringify(recorded) ?? "(nothing)", JSON.stringify(now) ?? "(nothing)"];
}

function commonStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function excerpt(text: string, from: number): string {
  const to = from + CHARS_SHOWN;
  return `${from > 0 ? "…" : ""}${text.slice(from, to).toWellFormed()}${to < text.length ? "…" : ""}`;
}
