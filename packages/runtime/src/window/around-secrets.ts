import type { Redactor } from "@toolsure/guard";
import type { Range, Widen } from "@toolsure/planner";

const MASK = "[redacted]";
/** How far from a range a secret's key is looked for. A private key is a few thousand characters long. */
const REACH = 10_000;

/** Keeps a range from cutting a secret in two, since half of one can't be masked. The redactor learns those that are near. */
export function aroundSecrets(redactor: Redactor): Widen {
  return (text, [start, end]) => {
    const from = Math.max(start - REACH, 0);
    const near = text.slice(from, end + REACH);
    redactor.learn(near);
    const secrets = maskedRanges(near, redactor.apply(near));
    const around = (at: number): Range =>
      secrets.find(([first, last]) => from + first < at && at < from + last) ?? [at - from, at - from];
    return [from + around(start)[0], from + around(end)[1]];
  };
}

/** Where the masks of a text stand in the original. */
function maskedRanges(text: string, masked: string): Range[] {
  const [head = "", ...pieces] = masked.split(MASK);
  const ranges: Range[] = [];
  let start = head.length;
  for (const [at, piece] of pieces.entries()) {
    const end = at === pieces.length - 1 ? text.length - piece.length : text.indexOf(piece, start + 1);
    if (end < 0) break;
    ranges.push([start, end]);
    start = end + piece.length;
  }
  return ranges;
}
