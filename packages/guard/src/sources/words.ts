import { tokensOf, ValueSources } from "@toolsure/base";
import { fold } from "./value-key.ts";

/** Texts in which phrases can be looked for. They are read only when the first is. */
export class Words {
  readonly #unread: string[] = [];
  readonly #read: string[] = [];
  readonly #tokens = new ValueSources();

  constructor(texts: readonly string[] = []) {
    this.#unread = [...texts];
  }

  add(text: string): void {
    this.#unread.push(text);
  }

  /** Whether they have the value's tokens in a row, or the date or number that it spells. */
  hasTokens(value: string): boolean {
    for (const text of this.#unread.splice(0)) {
      this.#tokens.addWords(text);
      this.#read.push(fold(text));
    }
    return this.#tokens.find(value).length > 0;
  }

  /** The same, and the value adds no punctuation of its own, as `$(reboot)` would to "reboot". */
  has(value: string): boolean {
    return this.hasTokens(value) && (isPlain(value) || this.#read.some((text) => text.includes(fold(value.trim()))));
  }
}

/** Whether a value is no more than its tokens, with spaces, commas and a full stop around them. */
export function isPlain(value: string): boolean {
  const bare = fold(value.trim()).replace(/, |[.!]$/g, "");
  return bare.replaceAll(" ", "") === tokensOf(value).join("") && !/[\r\n]/.test(value.trim());
}
