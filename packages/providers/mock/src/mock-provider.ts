import { CALLBACK, checkOptions, FLAG, listOf, must, oneOf, POSITIVE, TEXT, toJsonText } from "@toolsure/base";
import {
  type Capabilities,
  type Citation,
  type FileInput,
  type FinishReason,
  type HostedToolUse,
  type Json,
  type ModelEvent,
  type ModelRequest,
  type Provider,
  ProviderError,
  type TokenCounts,
  textOf,
} from "@toolsure/core";

/** One scripted reply: text, a reply in parts, or an error to throw. */
export type MockReply =
  | string
  | Error
  | {
      text?: string;
      reasoning?: string;
      /** Sent as native calls, or written in the protocol when the request has no native tools. */
      toolCalls?: { name: string; args?: Json; id?: string }[];
      /** Tools that the provider runs itself. Each starts and ends before the text. `status` is how, by default `"done"`. */
      hostedTools?: (Pick<HostedToolUse, "name" | "input"> & { id?: string; status?: "done" | "failed" })[];
      /** The pages that the reply cites. They follow the text. */
      sources?: Citation[];
      finishReason?: FinishReason;
      usage?: TokenCounts;
    };

/** Makes a reply from the request. It suits runs in parallel, which would race through a list. */
export type MockResponder = (request: ModelRequest) => MockReply | Promise<MockReply>;

/** How a `MockProvider` behaves. */
export interface MockOptions {
  /** Replies in order, or one function for every request. With none, the model echoes the last message. */
  replies?: readonly (MockReply | MockResponder)[] | MockResponder;
  /** Whether the model has native tool calling. Default true. If you pass `true`, its calls are native even where no tools were sent. */
  native?: boolean;
  /** Whether the model takes a response schema. Default false. */
  constrained?: boolean;
  /** The files that it gets as they are. Default: `["pdf", "pdfUrl"]`. */
  files?: readonly FileInput[];
  /** Characters in each streamed piece of the text, and of a call's arguments. Default 16. */
  chunkSize?: number;
  /** The model's name in usage and errors. Default "mock". */
  model?: string;
}

/** A scripted model for tests. It needs no network, and keeps the requests that it got. */
export class MockProvider implements Provider {
  readonly specVersion = 1;
  readonly name = "mock";
  readonly model: string;
  /** Every request so far, oldest first. */
  readonly requests: ModelRequest[] = [];
  readonly #options: MockOptions;

  constructor(options: MockOptions = {}) {
    checkOptions("MockProvider", options, {
      replies: must("a list of replies, or a function", (value) => Array.isArray(value) || CALLBACK.test(value)),
      native: FLAG,
      constrained: FLAG,
      files: listOf(oneOf(["text", "pdf", "pdfUrl"])),
      chunkSize: POSITIVE,
      model: TEXT,
    });
    this.model = options.model ?? "mock";
    this.#options = options;
  }

  capabilities(): Capabilities {
    const { native = true, constrained = false, files = ["pdf", "pdfUrl"] } = this.#options;
    return { nativeTools: native, constrainedDecoding: constrained, files };
  }

  async *stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const number = this.requests.length + 1;
    const scripted = await this.#replyTo(request);
    if (scripted instanceof Error) throw scripted;
    const reply = typeof scripted === "string" ? { text: scripted } : scripted;
    const {
      text = "",
      reasoning,
      toolCalls = [],
      hostedTools = [],
      sources = [],
      finishReason = "stop",
      usage,
    } = reply;
    const asText = toolCalls.length > 0 && !request.tools && !this.#options.native;
    const tools = toolCalls.map(({ name, args = {} }) => ({ tool_name: name, arguments: args }));
    const written = asText ? `${text}\n${JSON.stringify({ type: "tool_calls", tools })}`.trimStart() : text;

    if (reasoning) yield { type: "reasoning", text: reasoning };
    for (const [at, { id = `hosted_${number}_${at + 1}`, status = "done", ...use }] of hostedTools.entries()) {
      yield { type: "hosted_tool", id, ...use, status: "started" };
      yield { type: "hosted_tool", id, ...use, status };
    }
    for (const piece of this.#piecesOf(written)) yield { type: "text", text: piece };
    for (const source of sources) yield { type: "source", ...source };
    for (const [index, { id, name, args = {} }] of asText ? [] : toolCalls.entries()) {
      const pieces = this.#piecesOf(typeof args === "string" ? args : toJsonText(args));
      for (const piece of pieces) yield { type: "tool_call_delta", index, name, text: piece };
      yield { type: "tool_call", id, name, args };
    }
    yield { type: "finish", reason: finishReason, usage };
  }

  *#piecesOf(text: string): Generator<string> {
    const size = Math.max(1, this.#options.chunkSize ?? 16);
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }

  #replyTo(request: ModelRequest): MockReply | Promise<MockReply> {
    const { replies = echo } = this.#options;
    const count = this.requests.push(request);
    const next = typeof replies === "function" ? replies : replies[count - 1];
    if (next === undefined) {
      const message = `MockProvider has ${replies.length} replies, and this is request ${count}. Add one to replies.`;
      throw new ProviderError(message, { reason: "bad_request" });
    }
    return typeof next === "function" ? next(request) : next;
  }
}

function echo({ messages }: ModelRequest): MockReply {
  return `Mock reply to: ${textOf(messages.at(-1)?.content ?? "")}`;
}
