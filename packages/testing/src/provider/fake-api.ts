import type { Citation, Json, JsonSchema, TokenCounts } from "@toolsure/core";

/** A provider's HTTP API, as far as the contract needs it: how it reads a request, and how it writes a reply. */
export interface FakeApi {
  /** Reads a request for a reply. Where the real API would refuse it, or it asks for something else, returns the answer. */
  read(request: HttpRequest): SeenRequest | HttpAnswer;
  /** The reply as a stream. Its last frame, and no other, tells the client that the reply is whole. */
  write(reply: ScriptedReply, seen: SeenRequest): { contentType: string; frames: string[] };
  /** What `write` can put in a stream beyond text and whole calls. Each adds a case. */
  streams?: readonly StreamedPart[];
  /** How the API reports each failure that it has. */
  failures: Partial<Record<Failure, HttpAnswer>>;
  /** A frame that reports overload after the reply has begun. */
  errorFrame: string;
}

/** `"arguments"`: those of a call, in several frames. `"sources"` and `"search"`: those fields of a `ScriptedReply`. */
export type StreamedPart = "arguments" | "sources" | "search";

/** A request as the server got it. */
export interface HttpRequest {
  method: string;
  /** With its query. */
  path: string;
  headers: Record<string, string>;
  /** Parsed JSON. */
  body: unknown;
}

/** A whole response. A `body` that is no string is sent as JSON. */
export interface HttpAnswer {
  status: number;
  headers?: Record<string, string>;
  body: unknown;
}

/** What a request held, free of its API's spelling. Names and ids are those on the wire. */
export interface SeenRequest {
  model: string;
  /** The key, without a scheme such as "Bearer". */
  apiKey?: string;
  system?: string;
  turns: SeenTurn[];
  tools: { name: string; description?: string; parameters?: JsonSchema }[];
  responseSchema?: JsonSchema;
  temperature?: number;
  maxOutputTokens?: number;
}

/** One turn of a request. An image or a PDF is its base64 data or its URL, and a text file is its text. */
export type SeenTurn =
  | { role: "user"; text: string; images?: string[]; files?: string[] }
  | { role: "assistant"; text: string; calls?: { id?: string; name: string; args: Json }[]; signature?: string }
  | { role: "tool"; callId?: string; text: string; images?: string[]; files?: string[] };

/** What the model is to say. */
export interface ScriptedReply {
  /** In pieces, a frame for each. */
  reasoning?: string[];
  /** Opaque state that the API wants back with this turn. */
  signature?: string;
  /** In pieces, a frame for each. */
  text?: string[];
  /** With the names that the request gave. Where the API streams arguments, write them in several frames. */
  calls?: { id: string; name: string; args: Json }[];
  /** The query of a web search that the provider runs itself, before the text. */
  search?: string;
  /** The pages that the text cites. */
  sources?: Citation[];
  finish: "stop" | "length" | "refusal";
  /** As the adapter should report it. Write it in the API's own terms. */
  usage: TokenCounts;
}

/** The ways in which an API turns a request down. `rate_limit` asks for a wait of 7 seconds, if the API can. */
export type Failure = "auth" | "rate_limit" | "quota" | "overloaded" | "context_overflow" | "tools_unsupported";
