import { topicsOf } from "@toolsure/planner";

// These scripts put no spaces between words, and Korean joins its particles to them.
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
// People often leave out the accents and vowel points of these.
const OPTIONAL_MARKS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+/gu;
const ROOT_LENGTH = 4;

/**
 * What a text is searched by: each word's stem, and its first letters, which the forms of a word share in most languages.
 * Text without spaces gives each pair of neighbouring characters.
 */
export function termsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(OPTIONAL_MARKS, "").normalize("NFC");
  const stems = topicsOf(plain.replace(UNSPACED, " "));
  const roots = stems.filter((stem) => !isNumber(stem)).map((stem) => `${stem.slice(0, ROOT_LENGTH)}~`);
  return [...new Set([...stems, ...roots, ...(plain.match(UNSPACED) ?? []).flatMap(pairsIn)])];
}

/** What a request means by a value of some form, and seldom says: "Fix the typo in README.md" is about a file. */
const IMPLIED: [form: RegExp, words: string][] = [
  [
    /(?<![^\s"'`(])(?![^\s/]{0,9}:\/\/)[^\s]{1,200}\.(txt|md|json|ya?ml|toml|csv|xml|html|css|pdf|docx?|xlsx?|log|png|jpe?g|[cm]?[jt]sx?|py|go|rs|java|rb|php|cs|cpp|sh|sql)\b/i,
    "file path",
  ],
  [/\bhttps?:\/\/|\bwww\.|(?<![@\w.-])[\w-]{1,63}\.(com|org|net|io|dev)\b/i, "url"],
];

/** The terms that the values in a request imply. */
export function termsImpliedBy(text: string): string[] {
  return IMPLIED.flatMap(([form, words]) => (form.test(text) ? termsOf(words) : []));
}

/** Whether a term is all digits. */
export function isNumber(term: string): boolean {
  return /^\d+$/.test(term);
}

function pairsIn(run: string): string[] {
  const characters = [...run];
  return characters.length === 1 ? characters : characters.slice(1).map((second, at) => characters[at] + second);
}
