import { escapeCharacter } from "@toolsure/base";

// U+2800 is a Braille cell with no dots, which shows as a space.
const INVISIBLE = /(?! )[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
// Inside a name, a single quote is an apostrophe.
const QUOTE = /^[\p{Quotation_Mark}`´′″]|[\p{Quotation_Mark}`´′″]$|[“”„«»]/u;

/** What pasting has left in a name, such as `an invisible character (U+200B)`. It would look right, and never match. */
export function pastingFault(name: string): string | undefined {
  const [invisible] = name.match(INVISIBLE) ?? [];
  if (invisible) return `an invisible character (${codePointOf(invisible)})`;
  if (name !== name.trim()) return "a space at one end (U+0020)";
  const [quote] = QUOTE.exec(name) ?? [];
  return quote && `the quote ${quote} (${codePointOf(quote)}) as part of the name`;
}

/** A name as it looks, without invisible characters or space at its ends. */
export function visiblePart(name: string): string {
  // This runs for every call, and nearly every name is plain ASCII.
  return /^[!-~]*$/.test(name) ? name : name.replace(INVISIBLE, "").trim();
}

/** A text with each invisible character written as an escape. Unlike `escapeHidden`, it shows unusual spaces too. */
export function showInvisible(text: string): string {
  return text.replace(INVISIBLE, escapeCharacter);
}

function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
