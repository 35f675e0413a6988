const FILLER = new Set(
  `a about all also am an and any are as at be been by can could did do does for from given had has have he her him his how
  i if in into is it its just let me much my need no not now of on one or our please s she should so some than that the their
  them then there these they this to u us want was we were what when where which who whose will with would you your`.split(
    /\s+/,
  ),
);

/** A text's words in lower case. `getOrderID` and `get_order_id` give the same. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

/** What the forms of an English word share: `shipping`, `shipped` and `ships` give `ship`. */
export function stemOf(word: string): string {
  const stem = word.replace(/(?<=...)(ies|ied)$/, "y").replace(/(?<=...)(ings?|ed|ments?|(?<![su])s)$/, "");
  return stem.replace(/(?<=...)e$/, "").replace(/(?<=..)([^aeiou\d])\1$/, "$1");
}

/** The stems of the words that say what a text is about. */
export function topicsOf(text: string): string[] {
  const words = wordsOf(text).filter((word) => !FILLER.has(word));
  return [...new Set(words.map(stemOf))];
}

/** The stems of a list of words, given with spaces between them. */
export function stems(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/).map(stemOf));
}

/** How many of `some` are among `others`. */
export function overlap(some: Iterable<string>, others: Iterable<string>): number {
  const set = new Set(others);
  return [...some].filter((word) => set.has(word)).length;
}

/** Whether any of `some` is among `others`. */
export function overlaps(some: Iterable<string>, others: Iterable<string>): boolean {
  return overlap(some, others) > 0;
}

/** Whether a text is in English, which the rules about wording need. */
export function isEnglish(text: string): boolean {
  const words = wordsOf(text.slice(0, 2000));
  return words.filter((word) => word.length > 1 && FILLER.has(word)).length * 8 >= words.length && words.length > 0;
}

/** Whether a stem is of one family with any of `others`, as those of "convert" and "conversion" are. */
export function hasKinIn(stem: string, others: readonly string[]): boolean {
  return others.some((other) => {
    const length = Math.min(stem.length, other.length, 5);
    return length < 4 ? stem === other : stem.slice(0, length) === other.slice(0, length);
  });
}
