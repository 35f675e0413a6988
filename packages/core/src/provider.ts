import type { Json, JsonSchema } from "@toolsure/base";
import type { AssistantMessage, Citation, ToolMessage, UserMessage } from "./messages.ts";

/** A model behind some API. It translates one request and its reply; retries, emulation and the loop are not its job. */
export interface Provider {
  /** The version of this interface that the adapter was written for. */
  readonly specVersion: 1;
  /** The provider's prefix, such as `"ollama"`. */
  readonly name: string;
  /** The model's name at the provider. */
  readonly model: string;
  /**
   * Stands for the server and the key, and reveals neither. Providers with the same name, model and account share a rate
   * limit. It is read after `capabilities`. Without it, only the runs on this very object share one.
   */
  readonly account?: string | undefined;
  /** What the model can do. When unsure say `true`, and throw the matching `ProviderError` if the server refuses. */
  capabilities(options: { signal: AbortSignal }): Capabilities | Promise<Capabilities>;
  /** How many parameters the model has, if its server or file says. A provider may learn it only from its first reply. */
  parameterCount?(options: { signal: AbortSignal }): number | undefined | Promise<number | undefined>;
  /** Makes one request. Ends with one `finish` event, or throws a `ProviderError`. */
  stream(request: ModelRequest): AsyncIterable<ModelEvent>;
}

/** What a model and its server can do. */
export interface Capabilities {
  /** It takes `tools`. */
  nativeTools: boolean;
  /** It takes `responseSchema`, and holds decoding to it. */
  constrainedDecoding: boolean;
  /** It takes `responseSchema` beside `tools`, and still calls them. */
  schemaWithTools?: boolean;
  /** How many tokens a request and its reply may hold, where known. */
  contextWindow?: number;
  /** The files that it takes as they are, from the user and in results. It is sent no others. Default: none. */
  files?: readonly FileInput[];
}

/** A kind of file that a model may take: the data of a text file or of a PDF, or a link to a PDF. */
export type FileInput = "text" | "pdf" | "pdfUrl";

/** How hard a model thinks. */
export type ReasoningEffort = "none" | "minimal" | "low" | "medium" | "high";

/** A tool as a model sees it. */
export interface ToolSpec {
  name: string;
  description: string;
  /** Always describes an object. */
  parameters: JsonSchema;
}

/** How the model generates. Whatever is left out keeps the provider's default. */
export interface ModelSettings {
  temperature?: number;
  maxOutputTokens?: number;
  seed?: number;
  /** From 0 to 1. */
  topP?: number;
  /** The reply's text ends before any of these. An adapter sends those that its API takes, and the agent applies them all. */
  stopSequences?: readonly string[];
  /** How hard a model that can think does so. Each provider gets its nearest setting. */
  reasoning?: ReasoningEffort;
  /** Extra request fields by provider name, in that provider's own spelling: `{ ollama: { think: false } }`. */
  providerOptions?: Record<string, Record<string, unknown>>;
}

/** One request to a model. */
export interface ModelRequest {
  system?: string;
  /** Each call has its result, and `opaque` and `providerCallId` are present only where this model made them. */
  messages: (UserMessage | AssistantMessage | ToolMessage)[];
  /** Absent, never empty, when the model is to get no native tools. */
  tools?: ToolSpec[];
  /** The reply must call one of `tools`. The prompt says so too, so an adapter leaves it out where its server would refuse it. */
  toolChoice?: "required";
  /** The reply must be JSON that fits this schema. Properties are generated in the order given. */
  responseSchema?: JsonSchema;
  settings: ModelSettings;
  signal: AbortSignal;
}

/** Tokens by kind, as the provider counted them. */
export interface TokenCounts {
  /** The whole prompt, cached tokens included. */
  inputTokens: number;
  /** The whole reply, reasoning included. */
  outputTokens: number;
  cachedInputTokens?: number;
  cacheWriteTokens?: number;
  reasoningTokens?: number;
}

/** Why a reply ended. `"malformed"`: the provider could not read the call that its model wrote. */
export type FinishReason = "stop" | "length" | "malformed";

/** What a provider tells of a tool that it runs itself. Such a call passes no guard. */
export interface HostedToolUse {
  /** The same in each event about one use. */
  id: string;
  /** In the provider's spelling, such as `web_search`. */
  name: string;
  status: "started" | "done" | "failed";
  /** What it was asked, where the provider says. */
  input?: Json;
}

/** One piece of a model's reply. */
export type ModelEvent =
  | { type: "text"; text: string }
  | { type: "reasoning"; text: string }
  /** More of the arguments of the reply's call number `index`, counted from 0. The whole call follows as a `tool_call`. */
  | { type: "tool_call_delta"; index: number; name: string; text: string }
  | ({ type: "source" } & Citation)
  | ({ type: "hosted_tool" } & HostedToolUse)
  | {
      type: "tool_call";
      id?: string;
      name: string;
      /** The whole arguments. Where the API sends text, pass it on unparsed: the planner reads it tolerantly. */
      args: Json;
    }
  | {
      type: "finish";
      reason: FinishReason;
      /** Left out when the provider gave none; it is then estimated. */
      usage?: TokenCounts;
      /** The provider's id for this request. */
      id?: string;
      /** The model that answered, where the provider names it. */
      model?: string;
      /** Comes back as `opaque.data` of this message in later requests to the same provider and model. */
      opaque?: Json;
    };

/** What the facade hands to an adapter that it loads by prefix. */
export interface ProviderOptions {
  model: string;
  apiKey?: string;
  baseUrl?: string;
  contextWindow?: number;
}
