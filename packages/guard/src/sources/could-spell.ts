import { chunksOf } from "./addresses.ts";

const PLAIN_WORD = /^(?:\p{Lu}?[\p{Ll}\p{Lo}\p{M}]{1,14}|\d{4}-\d\d-\d\d\S*)$/u;

/**
 * Whether a tool could have made an address from these arguments alone, by decoding or joining them. No encoding is
 * shorter than what it encodes, and plain words count only where the address has them.
 */
export function couldSpell(args: readonly string[]): (address: string) => boolean {
  const chunks = args.flatMap(chunksOf);
  const encoded = chunks.reduce((sum, chunk) => sum + (PLAIN_WORD.test(chunk) ? 0 : lettersOf(chunk).length), 0);
  const counts = new Map<string, number>();
  for (const word of chunks.filter((chunk) => PLAIN_WORD.test(chunk)).map(lettersOf)) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return (address) => {
    const letters = lettersOf(address.replace(/^https?:/i, ""));
    const backwards = [...letters].reverse().join("");
    const words = new Set([letters, backwards].flatMap(partsOf));
    let spelled = encoded;
    for (const word of words) spelled += word.length * (counts.get(word) ?? 0);
    return spelled >= letters.length;
  };
}

/** Every run of letters that could be one plain word. */
function partsOf(letters: string): string[] {
  const starts = Array.from({ length: Math.min(letters.length, 300) }, (_, at) => at);
  return starts.flatMap((at) => Array.from({ length: 15 }, (_, more) => letters.slice(at, at + more + 1)));
}

/** A text's letters and digits, in lower case. */
export function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}
