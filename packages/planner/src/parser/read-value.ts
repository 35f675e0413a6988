import { isRecord, type JsonObject, keepsDigits, toJsonText } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import { duplicateKeyProblem } from "./dialect.ts";
import { readString, STRING_OPENERS, stringSoFar } from "./read-string.ts";
import { Scanner } from "./scanner.ts";

type Language = "json" | "python";

/** A value, as far as it could be read. */
export interface ReadValue {
  value: Json | undefined;
  /** Why reading stopped before the value's end. */
  problem?: string;
  /** The objects and lists that were still open then, outermost first. */
  open: Json[];
  /** It stopped after a whole member, so that only closing brackets are missing. */
  lacksOnlyClosers?: boolean;
}

/**
 * Reads one value as models write it: JSON, with Python's and Gemma's literals, bare keys, comments, and commas too many or too few.
 * Unlike a JSON repairer it never completes a value: a caller learns exactly what was left open.
 */
export function readValue(scanner: Scanner, maxDepth: number, language: Language = "json"): ReadValue {
  return new ValueReader(scanner, maxDepth, language).read();
}

/** Reads a value that is still being written, to show it. It has the start of an open string, but no half of a number. */
export function readValueSoFar(text: string, maxDepth: number): ReadValue {
  return new ValueReader(new Scanner(text), maxDepth, "json", true).read();
}

/** The value that is the whole of a text, or `undefined`. */
export function parseValue(text: string, maxDepth: number): Json | undefined {
  const scanner = new Scanner(text);
  const { value, problem } = readValue(scanner, maxDepth);
  return problem === undefined && scanner.skipSpace().peek() === "" ? value : undefined;
}

/** Sets a key as plain data, even `__proto__`. False if the key already holds another value. */
export function setMember(object: JsonObject, key: string, value: Json): boolean {
  if (Object.hasOwn(object, key)) return toJsonText(object[key]) === toJsonText(value);
  Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  return true;
}

const WORDS = new Map<string, Json>(Object.entries({ true: true, false: false, null: null, none: null }));
const CLOSER_OF: Record<string, string> = { "{": "}", "[": "]", "(": ")" };

class ValueReader {
  problem: string | undefined;
  lacksOnlyClosers = false;
  readonly open: Json[] = [];
  readonly #scanner: Scanner;
  readonly #maxDepth: number;
  readonly #language: Language;
  readonly #isGrowing: boolean;

  constructor(scanner: Scanner, maxDepth: number, language: Language, isGrowing = false) {
    this.#isGrowing = isGrowing;
    this.#language = language;
    this.#scanner = scanner;
    this.#maxDepth = maxDepth;
  }

  read(): ReadValue {
    const value = this.value();
    return { value, problem: this.problem, open: this.open, lacksOnlyClosers: this.lacksOnlyClosers };
  }

  value(): Json | undefined {
    const scanner = this.#skipBlank();
    const closer = CLOSER_OF[scanner.peek()];
    if (closer) return this.#container(closer, closer === "}" ? {} : []);
    const isPython = this.#language === "python";
    if (isPython && scanner.sees("dict(")) {
      scanner.eat("dict");
      return this.#container(")", {});
    }
    const isRaw = isPython && scanner.sees('r"', "r'") && scanner.eat("r");
    if (scanner.sees(...STRING_OPENERS)) {
      const start = scanner.pos;
      const text = readString(scanner, "value", isRaw ? "raw" : this.#language);
      if (text !== undefined) return text;
      this.#fail("a string is not closed, or holds a quote that is not escaped");
      return this.#isGrowing && scanner.peek() === "" ? stringSoFar(scanner.text.slice(start)) : undefined;
    }
    const word = scanner.take(/[\w.+-]*/y);
    if (this.#isGrowing && scanner.peek() === "") return this.#fail("a value may go on");
    // A number that a double can't hold stays text, so that no digit is lost.
    if (/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(word)) return keepsDigits(word) ? Number(word) : word;
    // As a number it would lose its zeros.
    if (/^0\d+$/.test(word)) return word;
    if (WORDS.has(word.toLowerCase())) return WORDS.get(word.toLowerCase());
    scanner.pos -= word.length;
    return this.#fail("a value is missing, or is text without quotes");
  }

  #container(closer: string, container: Json[] | JsonObject): Json | undefined {
    if (this.open.length >= this.#maxDepth)
      return this.#fail(`it nests deeper than limits.jsonDepth, ${this.#maxDepth}`);
    const scanner = this.#scanner;
    // Qwen 2.5's template shows a call in doubled braces, and the model copies them.
    const isDoubled = scanner.sees('{{"');
    scanner.pos += isDoubled ? 2 : 1;
    this.open.push(container);
    while (!this.#skipBlank().eat(closer)) {
      if (isRecord(container)) this.#member(container);
      else this.#item(container);
      if (this.problem) return container;

      const end = scanner.pos;
      if (this.#skipBlank().eat(",") || scanner.sees(closer)) continue;
      const isApart = isRecord(container) ? scanner.pos > end : scanner.text.slice(end, scanner.pos).includes("\n");
      if (isApart && scanner.sees('"', "'", "“", "{")) continue;
      this.lacksOnlyClosers = true;
      this.#fail(`"," or "${closer}" is missing`);
      return container;
    }
    if (isDoubled) scanner.eat("}");
    this.open.pop();
    return container;
  }

  #item(list: Json[]): void {
    const item = this.value();
    if (item !== undefined) list.push(item);
  }

  #member(object: JsonObject): void {
    const scanner = this.#scanner;
    const key = scanner.sees(...STRING_OPENERS)
      ? readString(scanner, "key")
      : scanner.take(/[\p{L}\p{N}_$.-]*/uy) || undefined;
    if (key === undefined || !this.#skipBlank().eat(":", "=")) {
      this.#fail('a key and ":" are missing');
      return;
    }
    const value = this.value();
    if (value !== undefined && !setMember(object, key, value)) this.#fail(duplicateKeyProblem(key));
  }

  #skipBlank(): Scanner {
    const scanner = this.#scanner;
    while (/[\s/#]/.test(scanner.peek())) {
      const comment = scanner.skipSpace().eat("//", "# ", "/*");
      if (!comment) break;
      scanner.until(comment === "/*" ? "*/" : "\n");
    }
    return scanner;
  }

  #fail(problem: string): undefined {
    this.problem ??= problem;
    return undefined;
  }
}
