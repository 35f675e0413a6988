import { isRecord } from "@toolsure/base";
import type { Json, JsonSchema, ToolSpec } from "@toolsure/core";
import { CALL_TYPES, isEnvelopeKey } from "./dialects/json-shapes.ts";
import { readValueSoFar } from "./parser/read-value.ts";
import type { ReplyParser } from "./parser/reply-parser.ts";
import { Rereading } from "./parser/rereading.ts";
import { ANSWER_CALL } from "./protocols/reply-schema.ts";
import { declaresKey, isWrapped, outputValue, takesAnyKey } from "./structured-output.ts";

/** Reads one reply's answer into values as it is written. Each value is new, and differs from the one before. */
export class PartialOutput {
  readonly #output: JsonSchema;
  readonly #maxDepth: number;
  /** What the first string of a call or an envelope can be. */
  readonly #openingWords: string[];
  readonly #rereading = new Rereading();
  #shown: string | undefined;

  constructor(output: JsonSchema, tools: readonly ToolSpec[], maxDepth: number) {
    this.#output = output;
    this.#maxDepth = maxDepth;
    this.#openingWords = [ANSWER_CALL, ...(tools.length > 0 ? CALL_TYPES : []), ...tools.map(({ name }) => name)];
  }

  /** The answer that a parser has so far, if there is news of it. */
  soFar(parser: ReplyParser): Json | undefined {
    if (!this.#rereading.isDue(parser.answerLength)) return undefined;
    return this.#ifChanged(this.#read(parser.answerSoFar(), true));
  }

  /** The whole answer, unless it was the last value or is not JSON. */
  whole(answer: string): Json | undefined {
    const value = outputValue(answer, this.#output, this.#maxDepth);
    return this.#ifChanged(value === answer && this.#output.type !== "string" ? undefined : value);
  }

  #ifChanged(value: Json | undefined): Json | undefined {
    if (value === undefined || !this.#hasRightType(value)) return undefined;
    const text = JSON.stringify(value);
    if (text === this.#shown) return undefined;
    this.#shown = text;
    return value;
  }

  #hasRightType(value: Json): boolean {
    const { type } = this.#output;
    const given = Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
    return typeof type !== "string" || given === (type === "integer" ? "number" : type);
  }

  #read(text: string, mayBeEnvelope: boolean): Json | undefined {
    const { type } = this.#output;
    if (type === "string" && /^\s*[^\s"`{]/.test(text)) return text;
    const start = text.search(type === "object" ? /\{/ : type === "string" ? /["{]/ : /[{[]/);
    const value = start < 0 ? undefined : readValueSoFar(text.slice(start), this.#maxDepth).value;
    const content = mayBeEnvelope ? this.#contentOf(value) : undefined;
    if (typeof content === "string") return this.#read(content, false);
    const answer = content ?? (this.#mayBeProtocol(value) ? undefined : value);
    return isRecord(answer) ? this.#unwrapped(answer) : answer;
  }

  #contentOf(value: Json | undefined): Json | undefined {
    if (!isRecord(value)) return undefined;
    if (value.name === ANSWER_CALL && isRecord(value.arguments)) return value.arguments.answer;
    const isAnswer = declaresKey(this.#output, "type") && declaresKey(this.#output, "content");
    return value.type === "final" && (!isAnswer || isRecord(value.content)) ? value.content : undefined;
  }

  // It is told by its first member, which is all that there may be yet.
  #mayBeProtocol(value: Json | undefined): boolean {
    const first = Array.isArray(value) ? value[0] : value;
    if (!isRecord(first)) return Array.isArray(value) && value.length === 0;
    const [key, member] = Object.entries(first)[0] ?? [];
    if (key === undefined) return true;
    if (!isEnvelopeKey(key)) return false;
    if (typeof member === "string" && this.#openingWords.some((word) => word.startsWith(member))) return true;
    return first === value && !declaresKey(this.#output, key) && !takesAnyKey(this.#output);
  }

  #unwrapped(object: Record<string, Json>): Json | undefined {
    const output = this.#output;
    const [key, ...others] = Object.keys(object);
    if (key === undefined) return undefined;
    if (isWrapped(output)) return key === "value" ? object.value : object;
    // An envelope that the model made up, as in {"answer": {…}}.
    const isStray = others.length === 0 && !declaresKey(output, key) && !takesAnyKey(output);
    const inner = object[key];
    if (!isStray) return object;
    return isRecord(inner) && Object.keys(inner).some((name) => declaresKey(output, name)) ? inner : undefined;
  }
}
