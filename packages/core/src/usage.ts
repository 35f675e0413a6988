import { countPages } from "./files/count-pages.ts";
import { fileText } from "./files/file-text.ts";
import type { ContentPart, Message } from "./messages.ts";
import type { TokenCounts } from "./provider.ts";

/** What one model request cost, for billing. */
export interface RequestUsage extends TokenCounts {
  /** The provider's id for the request. */
  id?: string;
  provider: string;
  model: string;
  /** The provider gave no counts, as for a reply that was stopped, so these are approximate. */
  estimated: boolean;
  /** By the agent's `prices`, if they have its model. */
  cost?: number;
}

/** What a run spent. */
export interface Usage {
  steps: number;
  /** Tools that were started. Denied and invalid calls don't count. */
  toolCalls: number;
  tokens: number;
  inputTokens: number;
  outputTokens: number;
  /** Some request's counts are approximate. */
  estimated: boolean;
  /** What the requests cost, by the agent's `prices`. Absent unless every one of them has a price. */
  cost?: number;
  requests: RequestUsage[];
}

/** The usage of a run that has not begun. */
export function emptyUsage(): Usage {
  return { steps: 0, toolCalls: 0, tokens: 0, inputTokens: 0, outputTokens: 0, estimated: false, requests: [] };
}

/** Adds one request to a run's usage. */
export function addRequest(usage: Usage, request: RequestUsage): void {
  // A Temporal activity may have the sums of a run without its requests.
  const before = usage.cost ?? (usage.requests.length === 0 ? 0 : undefined);
  if (before !== undefined && request.cost !== undefined) usage.cost = before + request.cost;
  else if (usage.cost !== undefined) usage.cost = undefined;
  usage.inputTokens += request.inputTokens;
  usage.outputTokens += request.outputTokens;
  usage.tokens = usage.inputTokens + usage.outputTokens;
  usage.estimated ||= request.estimated;
  usage.requests.push(request);
}

const TOKENS_PER_IMAGE = 1000;
// A provider reads a PDF's page as its text and as an image.
const TOKENS_PER_PAGE = 1500;
const TOKENS_AROUND_FILE = 30;

/** A rough token count for text or messages, at four characters a token. */
export function approxTokens(input: string | readonly Message[]): number {
  if (typeof input === "string") return Math.ceil(input.length / 4);
  let tokens = 0;
  for (const message of input) {
    if (typeof message.content === "string") tokens += approxTokens(message.content);
    else for (const part of message.content) tokens += tokensIn(part);
    if (message.role === "assistant" && message.toolCalls) tokens += approxTokens(JSON.stringify(message.toolCalls));
  }
  return tokens;
}

function tokensIn(part: ContentPart): number {
  switch (part.type) {
    case "text":
      return approxTokens(part.text);
    case "image":
      return TOKENS_PER_IMAGE;
    case "file": {
      const text = fileText(part);
      return text === undefined ? countPages(part) * TOKENS_PER_PAGE : approxTokens(text) + TOKENS_AROUND_FILE;
    }
  }
}
