import type { Json, JsonSchema, ModelSettings, TokenCounts } from "@toolsure/core";
import type { HistoryEntry } from "@toolsure/core/internal";
import type { ServerEvent } from "../event-response.ts";

/** What a client asks of the model, in whichever API. */
export interface ClientRequest {
  history: HistoryEntry[];
  tools: ClientTool[];
  /** The types of the tools that only the API's own vendor can run, such as a web search. */
  hostedTools?: string[];
  /** With `names`, only those tools are offered. */
  choice: { mode: "auto" | "required"; names?: string[] };
  /** The schema of the answer. */
  format: JsonSchema | undefined;
  settings: ModelSettings;
  stop: string[];
  parallel: boolean;
  stream: boolean;
  hidesReasoning?: boolean;
}

/** A tool that the client runs, as the model is shown it. */
export interface ClientTool {
  name: string;
  description?: string | null | undefined;
  parameters?: JsonSchema | null | undefined;
}

/** One part of a reply. `id` can't be guessed, and each API puts its own prefix before it. */
export type Block = TextBlock | CallBlock;

/** Words for the user, the model's thinking, or the words in which it declines. */
export interface TextBlock {
  type: "text" | "reasoning" | "refusal";
  id: string;
  text: string;
}

/** A valid call. `json` is `args` as text, in which a 64-bit id is a number. */
export interface CallBlock {
  type: "call";
  id: string;
  name: string;
  args: Json;
  json: string;
}

/** A whole reply. */
export interface Reply {
  blocks: Block[];
  finish: "stop" | "length" | "calls" | "refusal";
  /** The stop sequence that ended the text. */
  stoppedAt: string | undefined;
  usage: Required<TokenCounts>;
}

/** A reply as it comes. Each block is opened, given its text or its call's JSON in deltas, and closed before the next. */
export type ReplyEvent =
  | { type: "start" }
  | { type: "open" | "close"; index: number; block: Block }
  | { type: "delta"; index: number; block: Block; text: string }
  | { type: "end"; reply: Reply };

/** What every form of one reply begins with. */
export interface ReplyHead {
  id: string;
  /** In seconds since 1970. */
  created: number;
  model: string;
}

/** A failure, as a client may know it. */
export interface Failure {
  status: number;
  code: string;
  message: string;
}

/** Writes one reply in an API's form. */
export interface ReplyWriter {
  /** The body of a reply that is not streamed. */
  whole(reply: Reply): string;
  events(event: ReplyEvent): ServerEvent[];
  /** What ends a stream that has begun. */
  failed(failure: Failure): ServerEvent[];
}

/** A request that has been read, and the writer of its reply. */
export interface Exchange {
  request: ClientRequest;
  writer(head: ReplyHead): ReplyWriter;
}

/** 122 random bits, for a reply or a block. Whoever has such an id may use what is kept under it. */
export function newId(): string {
  return crypto.randomUUID().replaceAll("-", "");
}
