import { isRecord, type JsonObject } from "@toolsure/base";
import { type FinishReason, type Json, type ModelEvent, ProviderError, type TokenCounts } from "@toolsure/core";
import {
  asRecords,
  asText,
  countIn,
  givenFields,
  type ReplyReader,
  refusedToAnswer,
  type Server,
  stoppedEarly,
  type WireNames,
} from "@toolsure/core/adapter";
import { BuiltInActivity } from "./read-activity.ts";
import { TurnLayout } from "./signatures.ts";

const FINISHES = new Map<string, FinishReason>([
  ["STOP", "stop"],
  // Google ends a call with STOP, but servers that stand in for it say this.
  ["FUNCTION_CALL", "stop"],
  ["MAX_TOKENS", "length"],
  ["CONTINUATION", "length"],
  ["MALFORMED_FUNCTION_CALL", "malformed"],
  ["MALFORMED_RESPONSE", "malformed"],
  ["UNEXPECTED_TOOL_CALL", "malformed"],
  ["TOO_MANY_TOOL_CALLS", "malformed"],
]);
const BUILT_IN_PARTS = ["toolCall", "toolResponse", "executableCode", "codeExecutionResult"];
const FILTERED = /SAFETY|RECITATION|PROHIBITED|BLOCKLIST|SPII|LANGUAGE|ESCALATION|MODEL_ARMOR|^PUP_/;

/** Reads the chunks of a `streamGenerateContent` reply into events. */
export class GeminiReader implements ReplyReader {
  readonly #server: Server;
  readonly #names: WireNames;
  readonly #layout = new TurnLayout();
  readonly #activity = new BuiltInActivity();
  #finish = "";
  #finishMessage = "";
  #nameless = false;
  #usage: TokenCounts | undefined;
  #id = "";
  #model = "";

  constructor(server: Server, names: WireNames) {
    this.#server = server;
    this.#names = names;
  }

  // There is no `done`: some servers give a finish reason in every chunk, and some send the usage after it.
  read({ candidates, promptFeedback, usageMetadata, responseId, modelVersion }: JsonObject): ModelEvent[] {
    const blocked = isRecord(promptFeedback) && asText(promptFeedback.blockReason);
    if (blocked) throw refusedToAnswer(this.#server, `The prompt was blocked: ${blocked}`);
    this.#usage = readUsage(usageMetadata) ?? this.#usage;
    this.#id = asText(responseId) || this.#id;
    this.#model = asText(modelVersion) || this.#model;

    const candidate = asRecords(candidates).find(({ index }) => !index) ?? {};
    const { content, finishReason, finishMessage } = candidate;
    if (asText(finishReason) && finishReason !== "FINISH_REASON_UNSPECIFIED") {
      this.#finish = asText(finishReason);
      this.#finishMessage = asText(finishMessage);
    }
    const events = asRecords(isRecord(content) ? content.parts : []).flatMap((part) => this.#readPart(part));
    if (!candidate.groundingMetadata && !candidate.urlContextMetadata) return events;
    return [...events, ...this.#activity.inMetadata(candidate, this.#id)];
  }

  end(): ModelEvent[] {
    const reason = FINISHES.get(this.#finish);
    if (!reason) throw this.#failure();
    const known = givenFields({
      usage: this.#usage,
      id: this.#id,
      model: this.#model,
      opaque: this.#layout.toOpaque(),
    });
    return [{ type: "finish", reason: reason === "stop" && this.#nameless ? "malformed" : reason, ...known }];
  }

  #readPart(part: JsonObject): ModelEvent[] {
    const signature = asText(part.thoughtSignature);
    if (BUILT_IN_PARTS.some((kind) => kind in part)) {
      this.#layout.addBuiltIn(part);
      return this.#activity.inPart(part, this.#id);
    }
    if (!isRecord(part.functionCall)) {
      const text = asText(part.text);
      const thought = part.thought === true;
      if ("text" in part || Object.keys(part).length === 1) this.#layout.addText(text, thought, signature);
      return text ? [{ type: thought ? "reasoning" : "text", text }] : [];
    }
    // The model sees its tools inside this namespace, and sometimes writes it.
    const name = this.#names.realName(asText(part.functionCall.name).replace(/^default_api[.:]/, ""));
    const id = asText(part.functionCall.id);
    this.#nameless ||= !name;
    if (!name) return [];
    this.#layout.addCall(name, id !== "", signature);
    return [{ type: "tool_call", ...(id && { id }), name, args: part.functionCall.args ?? {} }];
  }

  #failure(): ProviderError {
    const finish = this.#finish.replace(/\W/g, "").slice(0, 60);
    if (!finish) return stoppedEarly(this.#server);
    if (FILTERED.test(finish)) return refusedToAnswer(this.#server, `${finish} ${this.#finishMessage}`.trim());
    const ended = `${this.#server.label} ended its reply with ${finish}.`;
    return finish === "MISSING_THOUGHT_SIGNATURE"
      ? new ProviderError(`${ended} Keep each message's opaque field when you store it.`, { reason: "bad_request" })
      : new ProviderError(`${ended} Try again.`, { reason: "unavailable" });
  }
}

// Each chunk has the counts so far. A count of zero is left out.
function readUsage(counts: Json | undefined): TokenCounts | undefined {
  const prompt = countIn(counts, "promptTokenCount");
  if (prompt === undefined) return undefined;
  const reasoningTokens = countIn(counts, "thoughtsTokenCount");
  return givenFields({
    inputTokens: prompt + (countIn(counts, "toolUsePromptTokenCount") ?? 0),
    outputTokens: (countIn(counts, "candidatesTokenCount") ?? 0) + (reasoningTokens ?? 0),
    cachedInputTokens: countIn(counts, "cachedContentTokenCount"),
    reasoningTokens,
  });
}
