import { asPiece, enclosed, type Fragment, literal } from "./fragment.ts";
import { type Item, itemOf, ListGrouper } from "./list-grouper.ts";

const SHORTEST_CUT = 32;
const LONGEST_CUT = 1024;
/** A cut follows one character in 2 to this power. */
const CUT_BITS = 7;
const ASCII_END = 0x80;

/** A string's JSON, cut so that a string with a few changes anywhere has most pieces in common with it. */
export function splitText(text: string): Fragment {
  const items: Item[] = [];
  const add = (start: number, end: number): void => {
    // A slice of `text` itself would keep all of it in memory.
    const cut = literal(JSON.stringify(text.slice(start, end)).slice(1, -1));
    items.push({ ...asPiece(cut), mark: itemOf(cut).mark });
  };
  let start = 0;
  // A rolling hash: each character has been shifted out of it 32 characters later.
  for (let at = 0, hash = 0; at < text.length - 1; at++) {
    const code = text.charCodeAt(at);
    hash = ((hash << 1) + Math.imul(code * code + 1, 0x9e3779b1)) | 0;
    const length = at + 1 - start;
    // Only after ASCII, which is no half of a surrogate pair.
    if (code >= ASCII_END || length < SHORTEST_CUT || (length < LONGEST_CUT && hash >>> (32 - CUT_BITS) !== 0))
      continue;
    add(start, at + 1);
    start = at + 1;
  }
  if (start === 0) return literal(JSON.stringify(text));
  add(start, text.length);
  return enclosed('"', new ListGrouper<Item>((item) => item, "").join(items), '"');
}
