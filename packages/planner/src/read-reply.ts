import { toJsonText } from "@toolsure/base";
import { type Limits, type ModelEvent, ProviderError, type ToolCall, ToolsureError } from "@toolsure/core";
import type { ReplyOutcome } from "@toolsure/core/internal";
import type { Progress } from "./count-request.ts";
import { malformed } from "./parser/dialect.ts";
import type { Example } from "./parser/held-calls.ts";
import { argumentsFrom } from "./parser/read-call.ts";
import type { ReplyParser } from "./parser/reply-parser.ts";
import type { Question } from "./question.ts";

/** A whole reply: what it says, and the provider's last word on it. */
export interface ReadReply {
  outcome: ReplyOutcome;
  text: string;
  hasNativeCalls: boolean;
  /** The text has a call with prose on both sides. */
  example: Example | undefined;
  /** The text without its calls and thoughts. */
  prose: string;
  finish: ModelEvent & { type: "finish" };
}

/** Reads a provider's events through the parser, and emits what the user may see as it arrives. */
export async function readReply(
  events: AsyncIterable<ModelEvent>,
  parser: ReplyParser,
  { limits, signal, emit, progress }: Pick<Question, "signal" | "emit"> & { limits: Limits; progress: Progress },
): Promise<ReadReply> {
  const native: Omit<ToolCall, "id">[] = [];
  let text = "";
  const count = (more: string): void => {
    progress.size += Buffer.byteLength(more);
    if (progress.size <= limits.replyBytes) return;
    throw new ToolsureError(
      "limit_exceeded",
      `The model's reply is longer than limits.replyBytes (${limits.replyBytes}). Raise that limit if such replies are expected.`,
    );
  };

  for await (const event of events) {
    signal.throwIfAborted();
    switch (event.type) {
      case "text":
        count(event.text);
        text += event.text;
        for (const piece of parser.push(event.text)) await emit(piece);
        break;
      case "reasoning":
        count(event.text);
        await emit({ type: "reasoning", text: event.text });
        break;
      case "tool_call": {
        // Arguments that came parsed are read again too: that copies them, and holds them to the same limits.
        const written = typeof event.args === "string" ? event.args : toJsonText(event.args);
        count(event.name + written);
        const args = argumentsFrom(written, limits.jsonDepth);
        native.push({ name: event.name, args, ...(event.id && { providerCallId: event.id }) });
        break;
      }
      case "finish":
        progress.finish = event;
        break;
      case "tool_call_delta":
      case "source":
      case "hosted_tool":
        break;
      default:
        event satisfies never;
    }
  }
  signal.throwIfAborted();
  const { finish } = progress;
  if (!finish) throw new ProviderError("The model's reply stopped before its end.", { reason: "unavailable" });

  const { outcome: parsed, pieces, endsInCall, example, prose } = parser.end();
  for (const piece of pieces) await emit(piece);
  const outcome = decide(parsed, native, finish, endsInCall);
  return { outcome, text, hasNativeCalls: native.length > 0, example, prose, finish };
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
