import { isRecord, type JsonObject } from "@toolsure/base";
import type { FinishReason, Json, ModelEvent, TokenCounts } from "@toolsure/core";
import {
  asRecords,
  asText,
  countIn,
  HostedActivity,
  limitHeld,
  type ReplyReader,
  type Server,
  ServerFailure,
  stoppedEarly,
  type WireNames,
} from "@toolsure/core/adapter";

const FINISH_REASONS = new Map<string, FinishReason>([
  ["COMPLETE", "stop"],
  ["STOP_SEQUENCE", "stop"],
  ["TOOL_CALL", "stop"],
  ["MAX_TOKENS", "length"],
]);

interface OpenCall {
  id: string;
  name: string;
  args: string;
  /** Its number in the reply. */
  index: number;
}

/** Reads the events of a stream, or one whole response. A plan and thinking are both reasoning. */
export class CohereReader implements ReplyReader {
  readonly #server: Server;
  readonly #names: WireNames;
  readonly #calls: OpenCall[] = [];
  readonly #byIndex = new Map<Json | undefined, OpenCall>();
  readonly #activity = new HostedActivity();
  #id = "";
  #plan = "";
  #thinking = "";
  readonly #hold = limitHeld();
  #ending: JsonObject | undefined;

  constructor(server: Server, names: WireNames) {
    this.#server = server;
    this.#names = names;
  }

  get done(): boolean {
    return this.#ending !== undefined;
  }

  read(event: JsonObject): ModelEvent[] {
    const { type, index } = event;
    this.#id ||= asText(event.id);
    // A stream's deltas have the shape of a whole response, with one item where that has a list.
    const delta = isRecord(event.delta) ? event.delta : event;
    if (type === "message-end" || delta.finish_reason) this.#ending = delta;
    if (!isRecord(delta.message)) return [];
    const { tool_plan, content = null, tool_calls = null, citations = null } = delta.message;
    const calls = asRecords([tool_calls].flat()).flatMap((part) =>
      this.#addCall(part, index, type === "tool-call-delta"),
    );
    // Cohere has no search of its own. It cites the documents and results that it was given, which may have a `url`.
    const cited = asRecords([citations].flat()).flatMap(({ sources }) => asRecords(sources));
    const sources = cited.flatMap(({ document, tool_output }) => this.#activity.cite(document ?? tool_output));

    const pieces = asRecords([content].flat());
    const plan = this.#hold(asText(tool_plan));
    const thinking = this.#hold(pieces.map((piece) => asText(piece.thinking)).join(""));
    const text = pieces.map((piece) => asText(piece.text)).join("");
    this.#plan += plan;
    this.#thinking += thinking;
    const events: ModelEvent[] = plan || thinking ? [{ type: "reasoning", text: thinking + plan }] : [];
    if (text) events.push({ type: "text", text });
    return events.concat(calls, sources);
  }

  end(): ModelEvent[] {
    if (!this.#ending) throw stoppedEarly(this.#server);
    const { finish_reason, error, error_type, usage } = this.#ending;
    const reason = FINISH_REASONS.get(asText(finish_reason));
    if (!reason || error) throw new ServerFailure({ error: { error, error_type, reason: finish_reason } });
    const lost = this.#calls.some(({ name }) => !name) || (finish_reason === "TOOL_CALL" && this.#calls.length === 0);
    const calls = this.#calls.map(({ id, name, args }): ModelEvent => {
      // For a tool without parameters, models write nothing or null.
      const none = ["", "null"].includes(args.trim());
      return { type: "tool_call", id: id || undefined, name: this.#names.realName(name), args: none ? {} : args };
    });
    const led = calls.length > 0 && (this.#plan || this.#thinking);
    return [
      ...calls,
      {
        type: "finish",
        reason: lost && reason === "stop" ? "malformed" : reason,
        usage: readUsage(usage),
        id: this.#id || undefined,
        opaque: led ? { message: { plan: this.#plan, thinking: this.#thinking } } : undefined,
      },
    ];
  }

  #addCall({ id, function: written }: JsonObject, index: Json | undefined, continues: boolean): ModelEvent[] {
    const { name, arguments: args } = isRecord(written) ? written : {};
    let call = continues ? this.#byIndex.get(index) : undefined;
    if (!call) {
      call = { id: asText(id), name: asText(name), args: "", index: this.#calls.length };
      this.#hold(JSON.stringify(call));
      this.#calls.push(call);
      this.#byIndex.set(index, call);
    }
    const text = this.#hold(isRecord(args) ? JSON.stringify(args) : asText(args));
    call.args += text;
    if (!call.name || (continues && !text)) return [];
    return [{ type: "tool_call_delta", index: call.index, name: this.#names.realName(call.name), text }];
  }
}

// `billed_units` leaves out Cohere's own preamble, which does fill the context and is part of `cached_tokens`.
function readUsage(usage: Json | undefined): TokenCounts | undefined {
  const counts = isRecord(usage) ? (usage.tokens ?? usage.billed_units) : undefined;
  const inputTokens = countIn(counts, "input_tokens");
  const outputTokens = countIn(counts, "output_tokens");
  if (!inputTokens || outputTokens === undefined) return undefined;
  return { inputTokens, outputTokens, cachedInputTokens: countIn(usage, "cached_tokens") };
}
