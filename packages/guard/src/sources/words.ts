import { tokensOf, ValueSources } from "@toolsure/base";
import { fold } from "./value-key.ts";

// A search takes the text's length times the phrase's, and an outsider may have written both.
const MAX_TOKENS = 40;

/** Texts in which phrases can be looked for. They are indexed only when the first is. */
export class Words {
  readonly #unindexed: string[];
  readonly #folded: string[] = [];
  readonly #index = new ValueSources();

  constructor(texts: readonly string[] = []) {
    this.#unindexed = [...texts];
  }

  add(text: string): void {
    this.#unindexed.push(text);
  }

  /** Whether they have a value's first tokens in a row, whatever its punctuation, or the date or number that it spells. */
  mention(value: string): boolean {
    if (this.#unindexed.length > 0) {
      // No phrase has this token, so none is found across two texts.
      const text = this.#unindexed.splice(0).join(" \0\0 ");
      this.#index.addWords(text);
      this.#folded.push(fold(text));
    }
    const tokens = tokensOf(value);
    return this.#index.find(tokens.length > MAX_TOKENS ? tokens.slice(0, MAX_TOKENS).join(" ") : value).length > 0;
  }

  /** Whether they have the whole of a value, and it adds no punctuation of its own, as `$(reboot)` would to "reboot". */
  contain(value: string): boolean {
    if (/[\r\n\0]/.test(value.trim()) || !this.mention(value)) return false;
    if (isPlain(value) && tokensOf(value).length <= MAX_TOKENS) return true;
    return this.#folded.some((text) => text.includes(fold(value.trim())));
  }
}

/** Whether a value is no more than its tokens, with spaces, commas and a full stop around them. */
export function isPlain(value: string): boolean {
  const bare = fold(value.trim()).replace(/, |[.!]$/g, "");
  return bare.replaceAll(" ", "") === tokensOf(value).join("") && !/[\r\n]/.test(value.trim());
}
