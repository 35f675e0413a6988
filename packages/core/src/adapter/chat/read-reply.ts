import { isRecord, type Json, type JsonObject } from "@toolsure/base";
import type { FinishReason, ModelEvent, TokenCounts } from "../../provider.ts";
import { limitHeld } from "../held-text.ts";
import { ServerFailure } from "../read-error.ts";
import { asRecords, asText, countIn, givenFields } from "../read-fields.ts";
import type { Server } from "../server.ts";
import { type ReplyReader, refusedToAnswer, stoppedEarly } from "../stream-reply.ts";
import type { WireNames } from "../wire-names.ts";
import { readFailedGeneration } from "./failed-generation.ts";
import { CallJoiner } from "./join-calls.ts";

const CUT_OFF = new Set(["length", "max_tokens", "model_length"]);
const BROKEN_OFF = new Set(["error", "abort", "insufficient_system_resource"]);

/** The field of a reply whose reasoning goes back with its calls. */
export type ReasoningField = "reasoning_content" | "reasoning";

/** Reads the chunks of a Chat Completions stream, or one whole completion, into events. */
export class ChatReader implements ReplyReader {
  readonly #server: Server;
  readonly #names: WireNames;
  readonly #hold = limitHeld();
  readonly #joiner = new CallJoiner();
  readonly #details: JsonObject[] = [];
  readonly #reasoningField: ReasoningField;
  #reasoning = "";
  #text = "";
  #refusal = "";
  #finish = "";
  #nativeFinish = "";
  #id = "";
  #model = "";
  #usage: TokenCounts | undefined;

  constructor(server: Server, names: WireNames, reasoningField: ReasoningField) {
    this.#reasoningField = reasoningField;
    this.#server = server;
    this.#names = names;
  }

  /** Takes a chunk, and returns its text and reasoning. Calls wait for `end`, since their fragments interleave. */
  read(chunk: JsonObject): ModelEvent[] {
    this.#id ||= asText(chunk.id);
    this.#model ||= asText(chunk.model);
    const groq = isRecord(chunk.x_groq) ? chunk.x_groq : undefined;
    if (groq?.error) throw new ServerFailure({ error: groq.error });
    this.#usage = readUsage(chunk.usage) ?? readUsage(groq?.usage) ?? this.#usage;
    const choice = Array.isArray(chunk.choices) ? chunk.choices.find(isFirstChoice) : undefined;
    if (!choice) return [];
    const whole = !isRecord(choice.delta) && isRecord(choice.message);
    this.#finish = asText(choice.finish_reason) || this.#finish || (whole ? "stop" : "");
    this.#nativeFinish ||= asText(choice.native_finish_reason);
    if (choice.error) throw new ServerFailure({ error: choice.error });
    const delta = whole ? choice.message : choice.delta;
    if (!isRecord(delta)) return [];

    if (delta.tool_calls) for (const part of asRecords(delta.tool_calls)) this.#hold(this.#joiner.add(part, whole));
    if (delta.reasoning_details) for (const part of asRecords(delta.reasoning_details)) this.#addDetail(part, whole);
    this.#reasoning += asText(delta[this.#reasoningField]);
    this.#refusal += this.#hold(asText(delta.refusal));

    const reasoning = asText(delta.reasoning) || asText(delta.reasoning_content);
    const content = Array.isArray(delta.content) ? textOfParts(delta.content) : asText(delta.content);
    this.#text += content;
    const said: ModelEvent[] = content ? [{ type: "text", text: content }] : [];
    return reasoning ? [{ type: "reasoning", text: reasoning }, ...said] : said;
  }

  /** Returns the calls and the `finish` event, or throws if the reply is not complete. */
  end(): ModelEvent[] {
    const reason = this.#reason();
    const calls = this.#joiner.calls.map(({ id, name, args }): ModelEvent => {
      return { type: "tool_call", ...(id && { id }), name: this.#names.realName(name), args: args.trim() ? args : {} };
    });
    const known = givenFields({ usage: this.#usage, id: this.#id, model: this.#model, opaque: this.#opaque() });
    return [...calls, { type: "finish", reason, ...known }];
  }

  /** Returns the rest of a reply that Groq rejected. */
  recover({ error }: ServerFailure): ModelEvent[] | undefined {
    return readFailedGeneration(error, { text: this.#text, calls: this.#joiner.calls.length });
  }

  #reason(): FinishReason {
    const { calls } = this.#joiner;
    if (/malformed_function_call/i.test(this.#finish + this.#nativeFinish)) return "malformed";
    if (!this.#finish || BROKEN_OFF.has(this.#finish)) throw stoppedEarly(this.#server);
    if (this.#refusal || this.#finish === "content_filter") throw refusedToAnswer(this.#server, this.#refusal);
    if (CUT_OFF.has(this.#finish)) return "length";
    const lost = calls.some(({ name }) => !name) || (this.#finish === "tool_calls" && calls.length === 0);
    return lost ? "malformed" : "stop";
  }

  // The fields that go back on this message, and on each of its calls.
  #opaque(): JsonObject | undefined {
    const { calls } = this.#joiner;
    const message: JsonObject = {};
    if (this.#details.length > 0) message.reasoning_details = this.#details;
    // DeepSeek refuses a call that comes back without the reasoning that led to it.
    if (this.#reasoning && calls.length > 0) message[this.#reasoningField] = this.#reasoning;
    if (!calls.some((call) => call.extra_content)) return Object.keys(message).length > 0 ? { message } : undefined;
    return { message, calls: calls.map(({ extra_content }): JsonObject => (extra_content ? { extra_content } : {})) };
  }

  // OpenRouter streams a block of reasoning in pieces, its signature last, and wants it back whole.
  #addDetail(detail: JsonObject, whole: boolean): void {
    this.#hold(detail);
    const field = detail.type === "reasoning.text" ? "text" : detail.type === "reasoning.summary" ? "summary" : "";
    const last = this.#details.at(-1);
    const continues = last && last.type === detail.type && last.index === detail.index;
    if (whole || !field || !continues || (last.signature && detail[field])) {
      this.#details.push(detail);
      return;
    }
    const filled = Object.fromEntries(Object.entries(detail).filter(([, value]) => value));
    this.#details[this.#details.length - 1] = {
      ...last,
      ...filled,
      [field]: asText(last[field]) + asText(detail[field]),
    };
  }
}

function isFirstChoice(choice: Json): choice is JsonObject {
  return isRecord(choice) && !choice.index;
}

function readUsage(usage: Json | undefined): TokenCounts | undefined {
  if (!isRecord(usage)) return undefined;
  const inputTokens = countIn(usage, "prompt_tokens");
  const completion = countIn(usage, "completion_tokens");
  // No prompt has zero tokens: that is a server which does not count.
  if (!inputTokens || completion === undefined) return undefined;
  return givenFields({
    inputTokens,
    // Gemini's compatible endpoint counts reasoning only in the total.
    outputTokens: Math.max(completion, (countIn(usage, "total_tokens") ?? 0) - inputTokens),
    cachedInputTokens: countIn(usage.prompt_tokens_details, "cached_tokens"),
    cacheWriteTokens: countIn(usage.prompt_tokens_details, "cache_write_tokens"),
    reasoningTokens: countIn(usage.completion_tokens_details, "reasoning_tokens"),
  });
}

function textOfParts(parts: Json[]): string {
  return asRecords(parts)
    .map((part) => (part.type === "text" ? asText(part.text) : ""))
    .join("");
}
