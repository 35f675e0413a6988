import { isRecord, type JsonObject } from "@toolsure/base";
import type { FinishReason, Json, ModelEvent, TokenCounts } from "@toolsure/core";
import {
  asRecords,
  asText,
  countIn,
  givenFields,
  HostedActivity,
  limitHeld,
  type ReplyReader,
  refusedToAnswer,
  type Server,
  ServerFailure,
  stoppedEarly,
  type WireNames,
} from "@toolsure/core/adapter";
import { type OutputItem, OutputItems } from "./output-items.ts";
import { activityIn } from "./read-activity.ts";
import { BREAK, outline } from "./replay-turn.ts";

const OTHER_API = 'The reply is one of Chat Completions. Set api to "chat"';

/** Reads the events of a Responses stream, or one whole response, into events. */
export class ResponsesReader implements ReplyReader {
  readonly #server: Server;
  readonly #names: WireNames;
  readonly #items = new OutputItems();
  readonly #activity = new HostedActivity();
  readonly #lastShown: { text?: OutputItem; reasoning?: OutputItem } = {};
  #response: JsonObject | undefined;
  #refusal = "";
  readonly #hold = limitHeld();

  constructor(server: Server, names: WireNames) {
    this.#server = server;
    this.#names = names;
  }

  get done(): boolean {
    return this.#response !== undefined;
  }

  read(event: JsonObject): ModelEvent[] {
    const { type, item, item_id: id = null, output_index: index } = event;
    const delta = asText(event.delta);
    const open = (type: string): OutputItem => this.#items.open({ type, id }, index);
    switch (type) {
      case "response.output_item.added": {
        if (!isRecord(item)) return [];
        const added = this.#items.add(this.#hold(item), index);
        if (item.type === "function_call") return this.#showArguments(added, asText(item.arguments));
        return activityIn(item, false, this.#activity);
      }
      case "response.output_text.annotation.added":
        return this.#activity.cite(event.annotation);
      case "response.output_text.delta":
        return this.#show("text", open("message"), delta);
      case "response.reasoning_summary_text.delta":
      case "response.reasoning_text.delta":
        return this.#show("reasoning", open("reasoning"), delta, event.summary_index);
      case "response.function_call_arguments.delta": {
        const call = open("function_call");
        call.item.arguments = asText(call.item.arguments) + this.#hold(delta);
        return delta ? this.#showArguments(call, delta) : [];
      }
      case "response.function_call_arguments.done":
        if (event.arguments) open("function_call").item.arguments = this.#hold(event.arguments);
        return [];
      case "response.refusal.delta":
        this.#refusal += this.#hold(delta);
        return [];
      case "response.output_item.done":
        return isRecord(item) ? this.#finishItem(this.#items.open(item, index), item) : [];
      case "response.completed":
      case "response.done":
      case "response.incomplete":
      case "response.failed":
        return this.#finish({
          status: type.slice("response.".length),
          ...(isRecord(event.response) && event.response),
        });
      case "error":
        throw new ServerFailure({ error: event });
      default:
        if (Array.isArray(event.choices)) throw new ServerFailure({ error: OTHER_API, reason: "bad_request" });
        return Array.isArray(event.output) ? this.#finish(event) : [];
    }
  }

  end(): ModelEvent[] {
    if (!this.#response) throw stoppedEarly(this.#server);
    const { id, model } = this.#response;
    const calls = this.#items.all.flatMap(({ item }) => (item.type === "function_call" ? [item] : []));
    const reason = this.#reason(this.#response, calls);
    const usage = readUsage(this.#response.usage);
    const opaque = outline(this.#items.all);
    return [
      ...calls.map(
        ({ call_id, name, arguments: args }): ModelEvent => ({
          type: "tool_call",
          ...(asText(call_id) && { id: asText(call_id) }),
          name: this.#names.realName(asText(name)),
          args: (typeof args === "string" && args.trim() === "" ? undefined : args) ?? {},
        }),
      ),
      { type: "finish", reason, ...givenFields({ usage, id: asText(id), model: asText(model), opaque }) },
    ];
  }

  #reason({ status, incomplete_details: details }: JsonObject, calls: JsonObject[]): FinishReason {
    const filtered = isRecord(details) && details.reason === "content_filter";
    if (this.#refusal || filtered) throw refusedToAnswer(this.#server, this.#refusal);
    if (status && !["completed", "done", "incomplete"].includes(asText(status))) throw stoppedEarly(this.#server);
    if (status === "incomplete" || calls.some((call) => call.status === "incomplete")) return "length";
    return calls.every(({ name }) => asText(name)) ? "stop" : "malformed";
  }

  #finish(response: JsonObject): ModelEvent[] {
    if (response.error || response.status === "failed") {
      throw new ServerFailure({ error: response.error ?? "The response failed" });
    }
    this.#response = response;
    const pairs = this.#items.pair(asRecords(response.output));
    return pairs.flatMap(([streamed, item]) => {
      if (!streamed.done) return this.#finishItem(streamed, item);
      // Azure may give this only here.
      if (item.encrypted_content) streamed.item.encrypted_content ||= this.#hold(item.encrypted_content);
      return item.type === "message" ? activityIn(item, true, this.#activity) : [];
    });
  }

  // Only a finished item has all of its encrypted content.
  #finishItem(output: OutputItem, item: JsonObject): ModelEvent[] {
    output.item = { ...output.item, ...this.#hold(item) };
    output.done = true;
    return [...this.#showRest(output, item), ...activityIn(output.item, true, this.#activity)];
  }

  #showArguments({ item, callsBefore: index }: OutputItem, text: string): ModelEvent[] {
    const name = this.#names.realName(asText(item.name));
    return name ? [{ type: "tool_call_delta", index, name, text }] : [];
  }

  // An item's text is new if no delta has brought it.
  #showRest(output: OutputItem, item: JsonObject): ModelEvent[] {
    const texts = (parts: Json | undefined, field = "text"): string[] =>
      asRecords(parts).flatMap((part) => asText(part[field]) || []);
    this.#refusal ||= texts(item.content, "refusal").join("");
    if (output.chars > 0) return [];
    if (item.type === "message") return this.#show("text", output, texts(item.content).join(""));
    if (item.type !== "reasoning") return [];
    return this.#show("reasoning", output, [...texts(item.summary), ...texts(item.content)].join(BREAK));
  }

  #show(type: "text" | "reasoning", output: OutputItem, text: string, part?: Json): ModelEvent[] {
    if (text === "") return [];
    const last = this.#lastShown[type];
    const apart = last && (last !== output || output.part !== part);
    this.#lastShown[type] = output;
    output.part = part;
    output.chars += text.length;
    return [{ type, text: apart ? BREAK + text : text }];
  }
}

function readUsage(usage: Json | undefined): TokenCounts | undefined {
  const inputTokens = countIn(usage, "input_tokens");
  const outputTokens = countIn(usage, "output_tokens");
  // No prompt has zero tokens: that is a server which does not count.
  if (!isRecord(usage) || !inputTokens || outputTokens === undefined) return undefined;
  return givenFields({
    inputTokens,
    outputTokens,
    cachedInputTokens: countIn(usage.input_tokens_details, "cached_tokens"),
    cacheWriteTokens: countIn(usage.input_tokens_details, "cache_write_tokens"),
    reasoningTokens: countIn(usage.output_tokens_details, "reasoning_tokens"),
  });
}
