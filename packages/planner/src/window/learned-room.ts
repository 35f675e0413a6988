import { shortHash } from "@toolsure/base";
import { type Message, type Provider, textOf } from "@toolsure/core";

/** What an overflow has shown, once a smaller request has been answered. */
export interface Lesson {
  /** The limit that the server stated. */
  window: number | undefined;
  /** The room that the answered request was made to fit. */
  room: number;
  /** How many tokens the server counted for each that we did. */
  density: number;
}

interface Learned {
  /** The size of a prompt and its reply. */
  tokens: number;
  /** That of the prompt alone. */
  room?: number;
  until: number;
}

// A server may be given a larger window, and a gateway may have had only a small one free. To ask again costs one refusal.
const KEPT_MS = 3_600_000;
const MAX_CONVERSATIONS = 1000;

const byProvider = new WeakMap<Provider, LearnedRoom>();

/** How many tokens, by our estimate, a prompt may have. The estimate is rough, so a fifth is kept spare. */
export function roomIn(contextWindow: number, maxOutputTokens: number = contextWindow / 8): number {
  if (contextWindow === Infinity) return Infinity;
  return (contextWindow - Math.min(maxOutputTokens, contextWindow / 2)) * 0.8;
}

/**
 * What overflows have shown of one model's window. Some text has far fewer than four characters a token, so the room that
 * one conversation needed holds for that one, and others get it as the server would count.
 */
export class LearnedRoom {
  #window: Learned | undefined;
  #guess: Learned | undefined;
  #largestAnswered = 0;
  readonly #conversations = new Map<string, Learned>();

  static of(provider: Provider): LearnedRoom {
    const learned = byProvider.get(provider) ?? new LearnedRoom();
    byProvider.set(provider, learned);
    return learned;
  }

  /** This window, or the one that the server has stated. */
  smallerWindow(window: number): number {
    return Math.min(window, tokensOf(this.#window));
  }

  /** The room for a conversation's next request. `window` is what the agent and the provider say. */
  roomFor(messages: readonly Message[], window: number, maxOutputTokens: number | undefined): number {
    const stated = roomIn(this.smallerWindow(window), maxOutputTokens);
    if (this.#conversations.size === 0) return stated;
    const roomOf = (learned: Learned | undefined): number =>
      learned ? Math.max(tokensOf(learned) - (maxOutputTokens ?? 0), (learned.room ?? 0) / 2) : Infinity;
    return Math.min(stated, roomOf(this.#guess), roomOf(this.#conversations.get(keyOf(messages))));
  }

  /** Notes a request that was answered, and its size by our estimate. */
  answered(tokens: number): void {
    this.#largestAnswered = Math.max(this.#largestAnswered, tokens);
  }

  /** Keeps what an overflow has shown. `wasKnown`: the window was known, so only our estimate was wrong. */
  learn(messages: readonly Message[], { window, room, density }: Lesson, wasKnown: boolean, maxOutputTokens = 0): void {
    const until = Date.now() + KEPT_MS;
    if (window !== undefined) this.#window = { tokens: window, until };
    else if (!wasKnown) {
      const guess = Math.max(room * Math.max(density, 1), this.#largestAnswered);
      this.#guess = { tokens: guess + maxOutputTokens, room: guess, until };
    }
    this.limit(messages, room, maxOutputTokens);
  }

  /** Gives one conversation less room. */
  limit(messages: readonly Message[], room: number, maxOutputTokens = 0): void {
    const key = keyOf(messages);
    this.#conversations.delete(key);
    this.#conversations.set(key, { tokens: room + maxOutputTokens, room, until: Date.now() + KEPT_MS });
    const [oldest = key] = this.#conversations.keys();
    if (this.#conversations.size > MAX_CONVERSATIONS) this.#conversations.delete(oldest);
  }
}

function tokensOf(learned: Learned | undefined): number {
  return learned && learned.until > Date.now() ? learned.tokens : Infinity;
}

// A conversation is told by its first call, whose id is its own, or else by how it began.
function keyOf(messages: readonly Message[]): string {
  const result = messages.find((message) => message.role === "tool");
  return result?.callId ?? shortHash(textOf(messages.find(({ role }) => role === "user")?.content ?? ""));
}
