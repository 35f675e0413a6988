import { isRecord, type Json, type JsonObject, parseJson } from "@toolsure/base";
import type { FinishReason, ModelEvent, TokenCounts } from "../../provider.ts";
import { CALLING, type Finish, readFinishReason, worseFinish } from "../finish-reasons.ts";
import { limitHeld } from "../held-text.ts";
import { HostedActivity } from "../hosted-activity.ts";
import { ServerFailure } from "../read-error.ts";
import { asRecords, asText, countIn, givenFields } from "../read-fields.ts";
import type { Server } from "../server.ts";
import { type ReplyReader, refusedToAnswer, stoppedEarly } from "../stream-reply.ts";
import type { WireNames } from "../wire-names.ts";
import { readFailedGeneration } from "./failed-generation.ts";
import { CallJoiner, type JoinedCall } from "./join-calls.ts";
import { activityInMessage, sourcesBesideChoices } from "./read-activity.ts";
import { ReasoningState, textOfContent } from "./reasoning-state.ts";
import type { ServerQuirks } from "./server-quirks.ts";

/** Reads the chunks of a Chat Completions stream, or one whole completion, into events. */
export class ChatReader implements ReplyReader {
  readonly #server: Server;
  readonly #names: WireNames;
  readonly #quirks: ServerQuirks;
  readonly #hold = limitHeld();
  readonly #joiner = new CallJoiner(this.#hold);
  readonly #activity = new HostedActivity();
  readonly #reasoning = new ReasoningState(this.#hold);
  #text = "";
  #refusal = "";
  #hasBegun = false;
  #promisesCalls = false;
  #finish: Finish | undefined;
  #id = "";
  #model = "";
  #usage: TokenCounts | undefined;

  constructor(server: Server, names: WireNames, quirks: ServerQuirks) {
    this.#server = server;
    this.#names = names;
    this.#quirks = quirks;
  }

  /** Takes a chunk, and returns what it adds. Whole calls wait for `end`, since their fragments interleave. */
  read(chunk: JsonObject): ModelEvent[] {
    const events = this.#readChoice(chunk);
    if (!chunk.citations && !chunk.search_results) return events;
    return [...events, ...sourcesBesideChoices(chunk, this.#activity)];
  }

  #readChoice(chunk: JsonObject): ModelEvent[] {
    this.#id ||= asText(chunk.id);
    this.#model ||= asText(chunk.model);
    const groq = isRecord(chunk.x_groq) ? chunk.x_groq : undefined;
    if (groq?.error) throw new ServerFailure({ error: groq.error });
    this.#usage = readUsage(chunk.usage) ?? readUsage(groq?.usage) ?? this.#usage;
    const choice = Array.isArray(chunk.choices) ? chunk.choices.find(isFirstChoice) : undefined;
    if (!choice) return [];
    const whole = !isRecord(choice.delta) && isRecord(choice.message);
    const reason = choice.finish_reason || (whole && "stop");
    this.#hasBegun = true;
    this.#promisesCalls ||= CALLING.test(asText(reason || ""));
    this.#finish = worseFinish(worseFinish(this.#finish, reason), choice.native_finish_reason);
    if (choice.error) throw new ServerFailure({ error: choice.error });
    const delta = whole ? choice.message : choice.delta;
    if (!isRecord(delta)) return [];

    this.#refusal += this.#hold(asText(delta.refusal));

    const reasoning = this.#reasoning.add(delta, whole);
    const content = textOfContent(delta.content);
    this.#text += content;
    const events: ModelEvent[] = reasoning ? [{ type: "reasoning", text: reasoning }] : [];
    if (content) events.push({ type: "text", text: content });
    for (const fragment of delta.tool_calls ? asRecords(delta.tool_calls) : []) {
      const piece = this.#joiner.add(fragment, whole);
      if (piece) events.push({ type: "tool_call_delta", ...piece, name: this.#names.realName(piece.name) });
    }
    if (!delta.annotations && !delta.executed_tools) return events;
    return [...events, ...activityInMessage(delta, { replyId: this.#id, whole }, this.#activity)];
  }

  /** Returns the calls and the `finish` event, or throws if the reply is not complete. */
  end(sawDone: boolean): ModelEvent[] {
    const calls = this.#joiner.calls();
    const reason = this.#reason(calls, sawDone);
    const events = calls.map(({ id, name, args }): ModelEvent => {
      return { type: "tool_call", ...(id && { id }), name: this.#names.realName(name), args: args.trim() ? args : {} };
    });
    const known = givenFields({ usage: this.#usage, id: this.#id, model: this.#model, opaque: this.#opaque(calls) });
    return [...events, { type: "finish", reason, ...known }];
  }

  /** Returns the rest of a reply that Groq rejected. */
  recover({ error }: ServerFailure): ModelEvent[] | undefined {
    return readFailedGeneration(error, { text: this.#text, calls: this.#joiner.calls().length });
  }

  #reason(calls: JoinedCall[], sawDone: boolean): FinishReason {
    const finish = this.#finish;
    if (!finish && !(sawDone && this.#hasBegun)) throw stoppedEarly(this.#server);
    if (this.#refusal) throw refusedToAnswer(this.#server, this.#refusal);
    const reason = readFinishReason(finish?.reason, this.#server);
    if (reason !== "stop") return reason;
    // Without a reason, nothing tells a call that was cut short from one that repair may complete.
    const isCut = ({ args }: JoinedCall) => !finish && parseJson(args.trim() || "{}") === undefined;
    const lost = calls.some((call) => !call.name || isCut(call)) || (this.#promisesCalls && calls.length === 0);
    return lost ? "malformed" : "stop";
  }

  // The fields that go back on this message, and on each of its calls.
  #opaque(calls: JoinedCall[]): JsonObject | undefined {
    const message = this.#reasoning.fields(calls.length > 0, this.#quirks.rules);
    if (calls.some((call) => call.extra_content)) {
      return { message, calls: calls.map(({ extra_content }): JsonObject => (extra_content ? { extra_content } : {})) };
    }
    // Even an empty state names the message's maker, which is what brings a server's own call ids back to it.
    return Object.keys(message).length > 0 || calls.some(({ id }) => id) ? { message } : undefined;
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
