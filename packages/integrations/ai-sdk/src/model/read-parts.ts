import { isRecord, type JsonObject, parseJson } from "@toolsure/base";
import type { FinishReason, Json, ModelEvent, ModelRequest, TokenCounts } from "@toolsure/core";
import {
  asRecords,
  asText,
  countIn,
  HostedActivity,
  type ReplyReader,
  readFinishReason,
  refusedToAnswer,
  type Server,
  ServerFailure,
  stoppedEarly,
  WireNames,
} from "@toolsure/core/adapter";
import { saveTurn } from "./turn-state.ts";

/** A call that is ours to run, unless the provider sends its result. */
interface OpenCall {
  id: string;
  name: string;
  /** Its number in the reply. */
  index: number;
  /** Set once the call is whole. */
  args?: string;
}

/** Reads the stream parts of any version of the specification. */
export class PartReader implements ReplyReader {
  readonly #server: Server;
  readonly #request: ModelRequest;
  /** The reply so far, as the parts of a prompt. */
  readonly #parts: JsonObject[] = [];
  readonly #blocks = new Map<string, JsonObject>();
  readonly #names: WireNames;
  readonly #activity = new HostedActivity();
  /** In the order in which they began. */
  readonly #calls = new Set<OpenCall>();
  readonly #byId = new Map<string, OpenCall>();
  #response: JsonObject = {};
  #finish: JsonObject | undefined;

  constructor(server: Server, request: ModelRequest) {
    this.#server = server;
    this.#request = request;
    this.#names = new WireNames(request);
  }

  read(part: JsonObject): ModelEvent[] {
    const [, kind, phase] = /^(text|reasoning)-(start|delta|end)$/.exec(asText(part.type)) ?? [];
    if (kind === "text" || kind === "reasoning") return this.#readBlock(kind, phase === "start", part);
    if (part.type === "tool-input-start" && !part.providerExecuted) {
      return this.#showArguments(this.#begin(asText(part.id), asText(part.toolName)), "");
    }
    if (part.type === "tool-input-delta" && part.delta) {
      return this.#showArguments(this.#byId.get(asText(part.id)), asText(part.delta));
    }
    if (part.type === "tool-call") return this.#readCall(part);
    if (part.type === "tool-result" && !part.preliminary) return this.#readResult(part);
    if (part.type === "source") return this.#activity.cite(part);
    if (part.type === "stream-start") this.#checkWarnings(asRecords(part.warnings));
    else if (part.type === "response-metadata") this.#response = { ...this.#response, ...part };
    else if (part.type === "finish") this.#finish = part;
    else if (part.type === "custom") this.#keep({ type: "custom", kind: asText(part.kind) }, part);
    return [];
  }

  end(): ModelEvent[] {
    if (!this.#finish) throw stoppedEarly(this.#server);
    const reason = this.#reasonOf(this.#finish.finishReason);
    // A call that has its result already was run by the provider, whether or not it was marked so.
    const answered = new Set(this.#parts.flatMap((part) => (part.type === "tool-result" ? [part.toolCallId] : [])));
    const calls = [...this.#calls].flatMap(({ id, name, args }): ModelEvent[] =>
      args === undefined || answered.has(id) ? [] : [{ type: "tool_call", id, name, args }],
    );
    const { id, modelId } = this.#response;
    const about = { id: asText(id) || undefined, model: asText(modelId) || undefined };
    return [
      ...calls,
      { type: "finish", reason, usage: usageOf(this.#finish), ...about, opaque: saveTurn(this.#parts) },
    ];
  }

  #readBlock(type: "text" | "reasoning", begins: boolean, part: JsonObject): ModelEvent[] {
    const key = `${type} ${asText(part.id)}`;
    const block = (!begins && this.#blocks.get(key)) || this.#keep({ type, text: "" }, part);
    this.#blocks.set(key, block);
    // As in the AI SDK, the latest metadata of a block is the whole of it.
    if (part.providerMetadata) block.providerOptions = part.providerMetadata;
    const text = asText(part.delta);
    block.text = asText(block.text) + text;
    return text ? [{ type, text }] : [];
  }

  #begin(id: string, name: string): OpenCall {
    const call = { id, name: this.#names.realName(name), index: this.#calls.size };
    this.#calls.add(call);
    this.#byId.set(id, call);
    return call;
  }

  // A tool that was not offered may be the provider's own, whether or not it is marked so.
  #showArguments(call: OpenCall | undefined, text: string): ModelEvent[] {
    if (!call || !this.#request.tools?.some(({ name }) => name === call.name)) return [];
    return [{ type: "tool_call_delta", index: call.index, name: call.name, text }];
  }

  #readResult(part: JsonObject): ModelEvent[] {
    const { toolCallId: id, toolName } = namesOf(part);
    const output = { type: part.isError ? "error-json" : "json", value: part.result ?? null };
    this.#keep({ type: "tool-result", ...namesOf(part), output }, part);
    const unmarked = this.#byId.get(id);
    if (unmarked) this.#calls.delete(unmarked);
    // OpenAI's provider gives a search's query only with its result.
    const input = parseJson(unmarked?.args ?? "") ?? (isRecord(part.result) ? part.result.action : undefined);
    return this.#activity.end(id, toolName, { failed: Boolean(part.isError), input });
  }

  #readCall(part: JsonObject): ModelEvent[] {
    const call = { type: "tool-call", ...namesOf(part) };
    const args = asText(part.input);
    const begun = this.#byId.get(call.toolCallId);
    if (part.providerExecuted) {
      const input = parseJson(args) ?? {};
      this.#keep({ ...call, providerExecuted: true, input }, part);
      if (begun) this.#calls.delete(begun);
      return this.#activity.start(call.toolCallId, call.toolName, input);
    }
    this.#keep(call, part);
    const open = begun && begun.args === undefined ? begun : this.#begin(call.toolCallId, call.toolName);
    Object.assign(open, { name: this.#names.realName(call.toolName), args });
    return [];
  }

  #keep(kept: JsonObject, { providerMetadata }: JsonObject): JsonObject {
    if (providerMetadata) kept.providerOptions = providerMetadata;
    this.#parts.push(kept);
    return kept;
  }

  /** A provider that lacks tools or schemas leaves them out with a warning, and the model would answer without. */
  #checkWarnings(warnings: JsonObject[]): void {
    const { tools, responseSchema } = this.#request;
    for (const { type, feature, setting, details } of warnings) {
      if (type !== "unsupported" && type !== "unsupported-setting") continue;
      const lacking = feature ?? setting;
      const error = `it does not support ${asText(lacking)}. ${asText(details)}`;
      if (tools && lacking === "tools") throw new ServerFailure({ error, reason: "tools_unsupported" });
      if (responseSchema && lacking === "responseFormat") {
        throw new ServerFailure({ error, reason: "schema_unsupported" });
      }
    }
  }

  #reasonOf(given: Json | undefined): FinishReason {
    // Version 2 has one word, and "unknown" for a reason that never came.
    const { unified, raw } = isRecord(given) ? given : { unified: given, raw: given === "unknown" ? null : given };
    if (unified === "stop" || unified === "tool-calls") return "stop";
    if (unified === "length") return "length";
    if (unified === "content-filter") throw refusedToAnswer(this.#server);
    if (/malformed|unexpected_tool_call|schema_enforcement_failed/i.test(asText(raw))) return "malformed";
    if (unified === "error") throw new ServerFailure({ error: `the reply ended with "${asText(raw) || "error"}"` });
    // Providers close a stream that was cut off with a finish part all the same.
    if (unified === "interrupted" || !raw) throw stoppedEarly(this.#server);
    return readFinishReason(raw, this.#server);
  }
}

function namesOf({ toolCallId, toolName }: JsonObject): { toolCallId: string; toolName: string } {
  return { toolCallId: asText(toolCallId), toolName: asText(toolName) };
}

function usageOf({ usage, providerMetadata }: JsonObject): TokenCounts | undefined {
  if (!isRecord(usage)) return undefined;
  const inputTokens = countIn(usage.inputTokens, "total") ?? countIn(usage, "inputTokens");
  const outputTokens = countIn(usage.outputTokens, "total") ?? countIn(usage, "outputTokens");
  if (inputTokens === undefined || outputTokens === undefined) return undefined;
  if (isRecord(usage.inputTokens)) {
    return {
      inputTokens,
      outputTokens,
      cachedInputTokens: countIn(usage.inputTokens, "cacheRead"),
      cacheWriteTokens: countIn(usage.inputTokens, "cacheWrite"),
      reasoningTokens: countIn(usage.outputTokens, "reasoning"),
    };
  }
  // Version 2 passes on Anthropic's count as it comes, without the tokens that were read from the cache or written to it.
  const anthropic = isRecord(providerMetadata) ? providerMetadata.anthropic : undefined;
  const cachedInputTokens = countIn(usage, "cachedInputTokens");
  const cacheWriteTokens = countIn(anthropic, "cacheCreationInputTokens");
  return {
    inputTokens: inputTokens + (anthropic ? (cachedInputTokens ?? 0) + (cacheWriteTokens ?? 0) : 0),
    outputTokens,
    cachedInputTokens,
    cacheWriteTokens,
    reasoningTokens: countIn(usage, "reasoningTokens"),
  };
}
