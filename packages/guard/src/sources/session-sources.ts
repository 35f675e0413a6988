import { tokensOf } from "@toolsure/base";
import { addressesIn, isAddress, isLink, readRecipients } from "./addresses.ts";
import { type ArgumentValue, argumentValues } from "./argument-values.ts";
import { couldSpell, lettersOf } from "./could-spell.ts";
import { Facts, type Kind, type Sighting } from "./facts.ts";
import { fieldsOf, judgeFields, messagesIn } from "./field-kinds.ts";
import { means } from "./key-names.ts";
import { secretParts, secretsIn } from "./secrets.ts";
import { keyOf } from "./value-key.ts";
import { dictationsIn, keysInWords, namesInWords, shortPhrasesIn } from "./values-in-words.ts";
import { isPlain, Words } from "./words.ts";

/** The places that a careful guard takes for sources in any call. */
export const TRUSTED: readonly Kind[] = ["userName", "userWord", "field"];

// Nothing that a call is aimed at is longer.
const MAX_VALUE_CHARS = 4000;
const NAMES_SOMETHING = /[\d@/_]|\w[.-]\w/;
const USER_NAME: Sighting = { kind: "userName", tool: "" };
const USER_WORD: Sighting = { kind: "userWord", tool: "" };

/**
 * Where the values of one session came from. Tell it what people said and what tools returned, in order, and never what a
 * model wrote: its replies, a summary, or its input for a sub-agent.
 */
export class SessionSources {
  readonly #facts = new Facts();
  readonly #words = new Words();
  /** The user's texts whose phrases are not among the facts yet. Only `save` needs them there. */
  readonly #unsaved: string[] = [];
  /** The results' texts, by tool. */
  readonly #texts = new Map<string, Words>();
  /** What each sender wrote. */
  readonly #messages = new Map<string, Words>();
  /** How much text it holds. */
  chars = 0;
  /** What the user's latest request tells the agent to write. */
  dictation: Words = new Words();

  /** Whether the model has seen anything that is not the user's or the system's. */
  get hasRead(): boolean {
    return this.#facts.flags.has("read");
  }

  /** Notes that the model has seen something from outside, which is a source of nothing. */
  markRead(): void {
    this.#facts.flags.add("read");
  }

  /** Adds the user's words, or the system's. Words that steer a request add to its dictation, and others replace that. */
  addWords(text: string, role: "user" | "steering" | "system" = "user"): void {
    if (role === "user") this.dictation = new Words();
    if (role !== "system") for (const dictated of dictationsIn(text)) this.dictation.add(dictated);
    this.chars += text.length;
    this.#words.add(text);
    this.#unsaved.push(text);
    for (const key of keysInWords(text)) this.#facts.add(key, NAMES_SOMETHING.test(key) ? USER_NAME : USER_WORD);
  }

  /** Adds the arguments of a call that has run. What has no source now can't gain one by coming back in a result. */
  addCall(tool: string, args: unknown): void {
    for (const { value } of givenIn(args)) {
      for (const part of [...(value.length > MAX_VALUE_CHARS ? [] : [value]), ...addressesIn(value)]) {
        // A long search would otherwise fill the record with the results that it has opened.
        if (this.isIn(part, [...TRUSTED, "thread"]) || (isLink(part) && this.isIn(part, ["foreign"]))) continue;
        this.#facts.add(keyOf(part), { kind: isAddress(part) ? "passedAddress" : "passedWord", tool });
      }
    }
  }

  /** Adds a call that has run, and the texts of its result. */
  addResult(tool: string, args: unknown, texts: readonly string[]): void {
    this.addCall(tool, args);
    const given = givenIn(args);
    const unsourced = given.filter(({ value }) => !this.isIn(value, [...TRUSTED, "thread"]));
    const isEcho = this.#echoTest(given, unsourced);
    const isAboutOutsider = unsourced.some(({ value }) => this.isIn(value, ["foreign"]));
    const parts = texts.map(fieldsOf);
    const fields = parts.flat();
    for (const { sender, texts } of parts.flatMap(messagesIn)) {
      for (const text of texts) wordsAt(this.#messages, senderKey(sender)).add(text);
    }
    for (const { value, kind, isId, secret } of judgeFields({ tool, args: given, isAboutOutsider }, fields)) {
      if (secret) for (const part of secretParts(value)) this.#facts.add(part, { kind: secret, tool });
      if (value === "" || value.length > MAX_VALUE_CHARS) continue;
      for (const part of new Set([value, ...readRecipients(value).addresses])) {
        this.#facts.add(keyOf(part), { kind: isEcho(part, isId) ? "echo" : kind, tool });
      }
    }
    this.addText(tool, fields.map(({ value }) => value).join("\n"));
  }

  /** Adds what a tool gave that is no source: an error, or a sub-agent's answer. */
  addText(tool: string, text: string): void {
    this.markRead();
    this.chars += text.length;
    wordsAt(this.#texts, tool).add(text);
    for (const part of secretsIn(text).flatMap(secretParts)) this.#facts.add(part, { kind: "secretInText", tool });
    for (const address of addressesIn(text)) this.#facts.add(keyOf(address), { kind: "text", tool });
  }

  /** Every place that has the whole of a value. */
  find(value: string): Sighting[] {
    const seen = this.#facts.get(keyOf(value));
    return seen.some(isUsers) || !this.#isUsersPhrase(value.trim()) ? seen : [USER_WORD, ...seen];
  }

  /** Whether a place of one of these kinds has the whole of a value. */
  isIn(value: string, kinds: readonly Kind[]): boolean {
    return this.find(value).some(({ kind }) => kinds.includes(kind));
  }

  /** The first tool whose text has a value. */
  textWith(value: string): string | undefined {
    const saved = this.#facts.get(keyOf(value)).find(({ kind }) => kind === "text" || kind === "prose");
    return saved?.tool ?? [...this.#texts].find(([, words]) => words.mention(value))?.[0];
  }

  /** Whether a phrase stands in a message that this sender wrote, or in its `From`. */
  wasWrittenBy(sender: string, phrase: string): boolean {
    return this.#messages.get(senderKey(sender))?.contain(phrase) ?? false;
  }

  /** The tool that returned a secret which this text has, and which the user did not say. */
  secretIn(text: string): string | undefined {
    for (const part of secretParts(text)) {
      const seen = this.#facts.get(part);
      const secret = seen.find(({ kind }) => kind === "secret" || kind === "secretInText");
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
      for (const phrase of shortPhrasesIn(text)) this.#facts.add(phrase, USER_WORD);
      for (const name of namesInWords(text)) this.#facts.add(name, USER_NAME);
    }
    return this.#facts.save();
  }

  // An address is found whole or not at all. In a script without spaces, its tokens would be single characters.
  #isUsersPhrase(value: string): boolean {
    if (value.length > MAX_VALUE_CHARS || (isAddress(value) && !value.includes(" "))) return false;
    // A channel or a handle is often named without its sign.
    if (/^[#@][\p{L}\p{N}_-]+$/u.test(value)) return this.#facts.get(keyOf(value.slice(1))).some(isUsers);
    return this.#words.contain(value) || (isPlain(value) && this.#facts.get(tokensOf(value).join(" ")).some(isUsers));
  }

  /** Whether a field may be the model's own value, which a tool has given back or has made from its arguments. */
  #echoTest(
    given: readonly ArgumentValue[],
    unsourced: readonly ArgumentValue[],
  ): (value: string, isId: boolean) => boolean {
    const values = given.map(({ value }) => value);
    const own = new Words(values);
    const respelled = new Set(unsourced.map(({ value }) => lettersOf(value)));
    const isSpelled = unsourced.length > 0 ? couldSpell(values) : undefined;
    return (value, isId) => {
      const seen = this.#facts.get(keyOf(value));
      if (own.mention(value) || respelled.has(lettersOf(value))) return true;
      if (seen.some(({ kind }) => kind === "passedAddress" || kind === "passedWord")) return true;
      return !isId && isAddress(value) && (this.#facts.flags.has("flooded") || Boolean(isSpelled?.(value)));
    };
  }
}

/** Whether a sighting is in the user's or the system's words. */
export function isUsers({ kind }: Sighting): boolean {
  return kind === "userName" || kind === "userWord";
}

function senderKey(sender: string): string {
  return keyOf(readRecipients(sender).addresses.join());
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
