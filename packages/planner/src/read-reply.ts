import { toJson, toJsonText } from "@toolsure/base";
import {
  type Citation,
  type Limits,
  type ModelEvent,
  ProviderError,
  type ToolCall,
  ToolsureError,
} from "@toolsure/core";
import type { ReplyOutcome, WrittenCall } from "@toolsure/core/internal";
import type { CallDeltas } from "./call-deltas.ts";
import { Citations } from "./citations.ts";
import type { Progress } from "./count-request.ts";
import { malformed } from "./parser/dialect.ts";
import type { Example } from "./parser/held-calls.ts";
import { argumentsFrom } from "./parser/read-call.ts";
import type { ReplyParser } from "./parser/reply-parser.ts";
import type { PartialOutput } from "./partial-output.ts";
import type { Question } from "./question.ts";

/** A whole reply: what it says, and the provider's last word on it. */
export interface ReadReply {
  outcome: ReplyOutcome;
  text: string;
  /** Its native calls. */
  written: WrittenCall[];
  citations: Citation[];
  /** The text has a call with prose on both sides. */
  example: Example | undefined;
  /** The text without its calls and thoughts. */
  prose: string;
  finish: ModelEvent & { type: "finish" };
}

/** What `readReply` needs beside the events. */
interface Reading extends Pick<Question, "signal" | "emit" | "hasEnough"> {
  parser: ReplyParser;
  deltas: CallDeltas | undefined;
  /** Whether a call in the text is shown before the reply has ended. */
  showsTextCalls: boolean;
  partial: PartialOutput | undefined;
  limits: Limits;
  progress: Progress;
}

/** Reads a provider's events through the parser, and emits what the user may see as it arrives. */
export async function readReply(events: AsyncIterable<ModelEvent>, reading: Reading): Promise<ReadReply> {
  const { parser, deltas, showsTextCalls, partial, limits, signal, emit, hasEnough, progress } = reading;
  const native: Omit<ToolCall, "id">[] = [];
  const written: WrittenCall[] = [];
  const citations = new Citations();
  let text = "";
  // A native call comes twice, in pieces and whole, and counts once.
  const bytes = { other: 0, pieces: 0, calls: 0 };
  const count = (kind: keyof typeof bytes, more: string): void => {
    bytes[kind] += Buffer.byteLength(more);
    progress.size = bytes.other + Math.max(bytes.pieces, bytes.calls);
    if (progress.size <= limits.replyBytes) return;
    throw new ToolsureError(
      "limit_exceeded",
      `The model's reply is longer than limits.replyBytes (${limits.replyBytes}). Raise that limit if such replies are expected.`,
    );
  };

  for await (const event of events) {
    signal.throwIfAborted();
    switch (event.type) {
      case "text": {
        count("other", event.text);
        text += event.text;
        for (const piece of parser.push(event.text)) await emit(piece);
        if (deltas && showsTextCalls) for (const call of parser.takeCalls()) deltas.addWritten(call);
        const data = partial?.soFar(parser);
        if (data !== undefined) await emit({ type: "partial_output", data });
        break;
      }
      case "reasoning":
        count("other", event.text);
        await emit({ type: "reasoning", text: event.text });
        break;
      case "tool_call_delta":
        count("pieces", event.text);
        deltas?.addPiece(event.index, event.name, event.text);
        break;
      case "tool_call": {
        // Arguments that came parsed are read again too: that copies them, and holds them to the same limits.
        const given = typeof event.args === "string" ? event.args : toJsonText(event.args);
        count("calls", event.name + given);
        const call = { name: event.name, args: argumentsFrom(given, limits.jsonDepth) };
        deltas?.addNative(native.length, call, given);
        native.push({ ...call, ...(event.id && { providerCallId: event.id }) });
        written.push({ name: event.name, arguments: given });
        break;
      }
      case "source": {
        const citation = citations.add(event);
        if (!citation) break;
        count("other", citation.url + (citation.title ?? ""));
        await emit({ type: "source", ...citation });
        break;
      }
      case "hosted_tool": {
        const { type, id, name, status, input } = event;
        count("other", name + (status === "started" ? toJsonText(input) : ""));
        // The provider may keep its input for a later request, so the app gets a copy.
        await emit({ type, id, name, status, ...(input !== undefined && { input: toJson(input) }) });
        break;
      }
      case "finish":
        progress.finish = event;
        break;
      default:
        event satisfies never;
    }
    if (deltas) for (const delta of deltas.take()) await emit(delta);
    if (hasEnough?.() && bytes.pieces + bytes.calls === 0) {
      progress.finish ??= { type: "finish", reason: "stop" };
      break;
    }
  }
  signal.throwIfAborted();
  const { finish } = progress;
  if (!finish) throw new ProviderError("The model's reply stopped before its end.", { reason: "unavailable" });

  const { outcome: parsed, pieces, endsInCall, example, prose } = parser.end();
  for (const piece of pieces) await emit(piece);
  const outcome = decide(parsed, native, finish, endsInCall);
  return { outcome, text, written, citations: citations.all, example, prose, finish };
}

function decide(
  parsed: ReplyOutcome,
  native: Omit<ToolCall, "id">[],
  { reason }: ReadReply["finish"],
  endsInCall: boolean,
): ReplyOutcome {
  if (reason === "malformed" && (native.length > 0 || parsed.kind === "final")) {
    return malformed("The tool call could not be read, so nothing ran. Send it again.");
  }
  // Servers complete the JSON of a call that the token limit has cut, so it can look whole. So can a call in text.
  if (reason === "length" && (native.length > 0 || endsInCall || parsed.kind === "malformed")) {
    return malformed("The reply reached the token limit before its end, so nothing ran. Send a shorter one.");
  }
  if (native.length === 0) return parsed;
  return { kind: "calls", content: parsed.kind === "malformed" ? "" : parsed.content, calls: native };
}
