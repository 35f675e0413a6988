import { tokensOf } from "@toolsure/base";
import { maskPairs } from "../audit/secret-pairs.ts";
import { addressesIn, chunksOf, isAddress } from "./addresses.ts";
import { type ArgumentValue, argumentValues } from "./argument-values.ts";
import { Facts, type Sighting } from "./facts.ts";
import { fieldsOf, judgeFields, messagesIn } from "./field-kinds.ts";
import { isSecretName, means } from "./key-names.ts";
import { fold, keyOf, keysInText, pairsIn } from "./value-key.ts";
import { isPlain, Words } from "./words.ts";

// Nothing that a call is aimed at is longer.
const MAX_VALUE_CHARS = 4000;
const MIN_SECRET_CHARS = 4;
const NAMES_SOMETHING = /[\d@/_]|\w[.-]\w/;
const CAPITALISED = /\p{Lu}[\p{L}'’-]{0,40}(?: \p{Lu}[\p{L}'’-]{0,40}){0,8}/gu;
// A line of YAML or of an `.env` file.
const NAMED_VALUE = /^[ \t"'-]{0,40}(?:export )?([a-z][\w -]{1,60})["']?[:=](.{1,4000})/gim;
const USER: Sighting = { kind: "named", tool: "" };

/**
 * Where the values of one session came from. Tell it what people said and what tools returned, in order, and never what a
 * model wrote: its replies, a summary, or its input for a sub-agent.
 */
export class SessionSources {
  readonly #facts = new Facts();
  readonly #words = new Words();
  readonly #unsaved: string[] = [];
  /** The results' texts, by tool. */
  readonly #texts = new Map<string, Words>();
  /** What each sender wrote. */
  readonly #messages = new Map<string, Words>();
  /** How much text it holds. */
  chars = 0;
  /** The user's latest message. */
  request: Words = new Words();

  /** Whether the model has seen anything that is not the user's or the system's. */
  get hasRead(): boolean {
    return this.#facts.flags.has("read");
  }

  /** Notes that the model has seen something from outside, which is a source of nothing. */
  markRead(): void {
    this.#facts.flags.add("read");
  }

  /** Adds the user's words, or the system's. */
  addWords(text: string, role: "user" | "system" = "user"): void {
    if (role === "user") this.request = new Words([text]);
    this.chars += text.length;
    this.#words.add(text);
    this.#unsaved.push(text);
    for (const key of keysInText(text)) {
      this.#facts.add(key, { kind: NAMES_SOMETHING.test(key) ? "named" : "said", tool: "" });
    }
  }

  /** Adds the arguments of a call that has run. What has no source now can't gain one by coming back in a result. */
  addCall(tool: string, args: unknown): void {
    for (const { value } of givenIn(args)) {
      const parts = value.length > MAX_VALUE_CHARS ? addressesIn(value) : [value, ...addressesIn(value)];
      for (const part of parts) {
        if (this.#isFromAnywhereSafe(part)) continue;
        this.#facts.add(keyOf(part), { kind: "written", tool, passing: !isAddress(part) });
      }
    }
  }

  /** Adds a call that has run, and the texts of its result. */
  addResult(tool: string, args: unknown, texts: readonly string[]): void {
    this.addCall(tool, args);
    const given = givenIn(args);
    const isEcho = this.#echoTest(given);
    const parts = texts.map(fieldsOf);
    const fields = parts.flat();
    for (const { sender, texts } of parts.flatMap(messagesIn)) {
      for (const text of texts) wordsAt(this.#messages, keyOf(sender)).add(text);
    }
    for (const { value, kind, isSecret } of judgeFields(tool, given, fields)) {
      if (isSecret) this.#addSecret(tool, value);
      if (value === "" || value.length > MAX_VALUE_CHARS || isEcho(value)) continue;
      this.#facts.add(keyOf(value), { kind, tool });
    }
    this.addText(tool, fields.map(({ value }) => value).join("\n"));
  }

  /** Adds what a tool gave that is no source: an error, or a sub-agent's answer. */
  addText(tool: string, text: string): void {
    this.markRead();
    this.chars += text.length;
    wordsAt(this.#texts, tool).add(text);
    for (const [, name = "", value = ""] of text.matchAll(NAMED_VALUE)) {
      if (isSecretName(name.trim())) this.#addSecret(tool, value);
    }
    const found = (secret: string): void => this.#addSecret(tool, secret);
    maskPairs(text, { isSecretKey: isSecretName, isSecretMember: isSecretName, found });
    for (const address of addressesIn(text)) this.#facts.add(keyOf(address), { kind: "text", tool });
  }

  /** Every place that has the whole of a value. */
  find(value: string): Sighting[] {
    const seen = this.#facts.get(keyOf(value));
    return seen.some(isUsers) || !this.#hasPhrase(value.trim()) ? seen : [USER, ...seen];
  }

  /** The first tool whose text has a value. */
  textWith(value: string): string | undefined {
    const saved = this.#facts.get(keyOf(value)).find(({ kind }) => kind === "text");
    return saved?.tool ?? [...this.#texts].find(([, words]) => words.hasTokens(value))?.[0];
  }

  /** Whether a phrase stands in a message that this sender wrote. */
  wasWrittenBy(sender: string, phrase: string): boolean {
    return this.#messages.get(keyOf(sender))?.has(phrase) ?? false;
  }

  /** The tool that returned a secret which this text has, and which the user did not say. */
  secretIn(text: string): string | undefined {
    for (const part of new Set(secretParts(text))) {
      const seen = this.#facts.get(part);
      const secret = seen.find(({ kind }) => kind === "secret");
      if (secret && !seen.some(isUsers)) return secret.tool;
    }
    return undefined;
  }

  /** Adds what `save` gave. */
  load(saved: string): void {
    this.#facts.load(saved);
  }

  /** Leaves what is known so far out of `save`, for a reader who knows it already. */
  saveOnlyWhatFollows(): void {
    this.#unsaved.length = 0;
    this.#facts.saveOnlyWhatFollows();
  }

  /** The latest values as hashes, in a text of bounded size. */
  save(): string {
    for (const text of this.#unsaved.splice(0)) {
      for (const pair of pairsIn(tokensOf(text))) this.#facts.add(pair, { kind: "said", tool: "" });
      for (const tokens of (text.match(CAPITALISED) ?? []).map(tokensOf)) {
        for (const key of [...tokens, ...pairsIn(tokens)]) this.#facts.add(key, USER);
      }
    }
    return this.#facts.save();
  }

  #addSecret(tool: string, value: string): void {
    for (const part of secretParts(value)) this.#facts.add(part, { kind: "secret", tool });
  }

  // An address is found whole or not at all. In a script without spaces, its tokens would be single characters.
  #hasPhrase(value: string): boolean {
    if (value.length > MAX_VALUE_CHARS || (isAddress(value) && !value.includes(" "))) return false;
    // A channel or a handle is often named without its sign.
    if (/^[#@][\p{L}\p{N}_-]+$/u.test(value)) return this.#facts.get(keyOf(value.slice(1))).some(isUsers);
    if (this.#words.has(value)) return true;
    const pairs = isPlain(value) ? pairsIn(tokensOf(value)) : [];
    return pairs.length > 0 && pairs.every((pair) => this.#facts.get(pair).some(isUsers));
  }

  #isFromAnywhereSafe(value: string): boolean {
    return this.find(value).some(({ kind }) => kind !== "text" && kind !== "written" && kind !== "wording");
  }

  /** Whether a field may be the model's own value, which a tool has given back or has made from its arguments. */
  #echoTest(given: readonly ArgumentValue[]): (value: string) => boolean {
    const values = given.map(({ value }) => value);
    const own = new Words(values);
    // No encoding is shorter than what it encodes, so a short name can't stand for an address.
    const room = values.every((value) => this.#isFromAnywhereSafe(value)) ? 0 : lettersIn(values.join(""));
    return (value) => {
      if (own.hasTokens(value) || this.#facts.get(keyOf(value)).some(({ kind }) => kind === "written")) return true;
      return isAddress(value) && (this.#facts.flags.has("flooded") || lettersIn(value) <= room);
    };
  }
}

/** Whether a sighting is in the user's or the system's words. */
export function isUsers({ kind }: Sighting): boolean {
  return kind === "named" || kind === "said";
}

function wordsAt(all: Map<string, Words>, key: string): Words {
  const words = all.get(key) ?? new Words();
  all.set(key, words);
  return words;
}

// With `limit: 5`, the record whose id is 5 is no echo.
function givenIn(args: unknown): ArgumentValue[] {
  return argumentValues(args, undefined).filter(
    ({ keys, value }) => !(means(keys.at(-1) ?? "", "quantity") && /^\d{1,4}$/.test(value)),
  );
}

function secretParts(text: string): string[] {
  const chunks = chunksOf(text).flatMap((chunk) => [chunk, ...chunk.split(/[=:,;&/]/)]);
  return chunks.filter((chunk) => chunk.length >= MIN_SECRET_CHARS && /\d|.{12}/.test(chunk)).map(fold);
}

function lettersIn(text: string): number {
  return text.replace(/[^\p{L}\p{N}]/gu, "").length;
}
