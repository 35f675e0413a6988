import { isRecord, type JsonObject, parseJson } from "@toolsure/base";
import type { FinishReason, Json, ModelEvent, TokenCounts } from "@toolsure/core";
import {
  asRecords,
  asText,
  countIn,
  type HostedActivity,
  limitHeld,
  type ReplyReader,
  readFinishReason,
  refusedToAnswer,
  type Server,
  stoppedEarly,
  type WireNames,
} from "@toolsure/core/adapter";
import { pageCited, resultsIn, useIn } from "./read-activity.ts";

/** A content block, as far as it has arrived. */
export interface OpenBlock {
  block: JsonObject;
  /** The text of its `input`, where that is streamed. */
  input: string;
  /** Set if it is a call of ours: its number in the reply. */
  callIndex?: number;
}

/** The field of a delta, and of its block, that each kind of delta adds to. */
const DELTA_FIELDS = new Map<Json | undefined, string>([
  ["text_delta", "text"],
  ["thinking_delta", "thinking"],
  ["signature_delta", "signature"],
]);

/** Reads one response. It passes on what can be shown, and collects the blocks for when the whole turn is known. */
export class MessageReader implements ReplyReader {
  readonly blocks: OpenBlock[] = [];
  done = false;
  id = "";
  model = "";
  stopReason = "";
  readonly #server: Server;
  readonly #byIndex = new Map<Json | undefined, OpenBlock>();
  readonly #usage: JsonObject = {};
  #stopDetails: Json | undefined;
  readonly #hold = limitHeld();
  readonly #names: WireNames;
  readonly #activity: HostedActivity;
  #calls = 0;

  /** The responses of one turn share their `activity`. */
  constructor(server: Server, names: WireNames, activity: HostedActivity) {
    this.#server = server;
    this.#names = names;
    this.#activity = activity;
  }

  get finishReason(): FinishReason {
    // Only a turn that is still paused after the last continuation ends this way.
    if (this.stopReason === "pause_turn") return "length";
    const lost = this.stopReason === "tool_use" && !this.blocks.some(({ block }) => block.type === "tool_use");
    return lost ? "malformed" : readFinishReason(this.stopReason, this.#server);
  }

  get usage(): TokenCounts | undefined {
    const uncached = countIn(this.#usage, "input_tokens");
    const outputTokens = countIn(this.#usage, "output_tokens");
    if (uncached === undefined || outputTokens === undefined) return undefined;
    const cachedInputTokens = countIn(this.#usage, "cache_read_input_tokens");
    const cacheWriteTokens = countIn(this.#usage, "cache_creation_input_tokens");
    const reasoningTokens = countIn(this.#usage.output_tokens_details, "thinking_tokens");
    const inputTokens = uncached + (cachedInputTokens ?? 0) + (cacheWriteTokens ?? 0);
    return { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens, reasoningTokens };
  }

  read(event: JsonObject): ModelEvent[] {
    const { type, index, message, content_block, delta, usage } = event;
    this.done = type === "message_stop" || Array.isArray(event.content);
    if (Array.isArray(event.content)) return this.#readMessage(event);
    if (type === "message_start" && isRecord(message)) return this.#readMessage(message);
    if (type === "content_block_start" && isRecord(content_block)) return this.#open(index, content_block);
    if (type === "content_block_delta" && isRecord(delta)) return this.#extend(index, delta);
    if (type === "content_block_stop") return this.#close(index);
    if (type === "message_delta" && isRecord(delta)) return this.#readMessage({ ...delta, usage: usage ?? null });
    return [];
  }

  end(): ModelEvent[] {
    if (!this.done) throw stoppedEarly(this.#server);
    if (this.stopReason !== "refusal") return [];
    throw refusedToAnswer(this.#server, isRecord(this.#stopDetails) ? asText(this.#stopDetails.explanation) : "");
  }

  #readMessage({ id, model, stop_reason, stop_details, usage, content }: JsonObject): ModelEvent[] {
    this.id ||= asText(id);
    this.model ||= asText(model);
    this.stopReason = asText(stop_reason) || this.stopReason;
    this.#stopDetails = stop_details ?? this.#stopDetails;
    // Counts are totals so far, and null where an event has no news.
    for (const [kind, count] of Object.entries(isRecord(usage) ? usage : {})) {
      if (count !== null) this.#usage[kind] = count;
    }
    return asRecords(content).flatMap((block, at) => [...this.#open(at, block), ...this.#close(at)]);
  }

  #open(index: Json | undefined, block: JsonObject): ModelEvent[] {
    this.#hold(JSON.stringify(block));
    const open = { block, input: "", ...(block.type === "tool_use" && { callIndex: this.#calls++ }) };
    this.blocks.push(open);
    this.#byIndex.set(index, open);
    return [...shown(block), ...this.#showInput(open, ""), ...resultsIn(block, this.#activity)];
  }

  #close(index: Json | undefined): ModelEvent[] {
    const open = this.#byIndex.get(index);
    if (!open || open.callIndex !== undefined) return [];
    return useIn(open.block, open.input ? parseJson(open.input) : open.block.input, this.#activity);
  }

  #showInput({ block, callIndex: index }: OpenBlock, text: string): ModelEvent[] {
    if (index === undefined) return [];
    return [{ type: "tool_call_delta", index, name: this.#names.realName(asText(block.name)), text }];
  }

  #extend(index: Json | undefined, delta: JsonObject): ModelEvent[] {
    if (delta.type === "citations_delta") return pageCited(delta.citation, this.#activity);
    const open = this.#byIndex.get(index);
    const field = DELTA_FIELDS.get(delta.type);
    if (!open) {
      // Text needs nothing from the event that should have opened its block. A call does, and must not go missing.
      if (field) return this.#open(index, { ...delta, type: field === "text" ? "text" : "thinking" });
      throw stoppedEarly(this.#server);
    }
    if (!field) {
      const text = this.#hold(asText(delta.partial_json));
      open.input += text;
      return text ? this.#showInput(open, text) : [];
    }
    open.block[field] = asText(open.block[field]) + this.#hold(asText(delta[field]));
    return shown(delta);
  }
}

function shown({ text, thinking }: JsonObject): ModelEvent[] {
  if (asText(text)) return [{ type: "text", text: asText(text) }];
  return asText(thinking) ? [{ type: "reasoning", text: asText(thinking) }] : [];
}
