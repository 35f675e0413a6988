import { approxTokens, type Message, type Provider } from "@toolsure/core";
import { setLatest } from "../set-latest.ts";
import { PartKeys } from "./part-keys.ts";

/** What an overflow has shown, once a smaller request has been answered. */
export interface Lesson {
  /** The limit that the server stated. */
  window: number | undefined;
  /** The room that the answered request was made to fit. */
  room: number;
  /** How many tokens the server counted for each that we did. */
  density: number;
  /** The server said that the request was too large, and nobody knew the window. So it holds for other conversations too. */
  isGeneral: boolean;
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
// No model has less room, so such a refusal says nothing of other conversations.
const LEAST_GUESS = 500;

const MAX_ACCOUNTS = 100;

const byProvider = new WeakMap<Provider, LearnedRoom>();
// An app may make a new provider for each turn.
const byAccount = new Map<string, LearnedRoom>();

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

  readonly #keys: PartKeys;

  private constructor(provider: Provider) {
    this.#keys = new PartKeys(provider);
  }

  /** `window` is what the agent and the provider say. A local server loads the model with that much room. */
  static of(provider: Provider, window: number): LearnedRoom {
    const { name, model, account } = provider;
    const key = account === undefined ? undefined : JSON.stringify([name, model, account, window]);
    const learned = (key ? byAccount.get(key) : byProvider.get(provider)) ?? new LearnedRoom(provider);
    if (key) setLatest(byAccount, key, learned, MAX_ACCOUNTS);
    else byProvider.set(provider, learned);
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
    const own = messages.map((message) => roomOf(this.#conversations.get(this.#keys.ofText(message))));
    return own.reduce((least, room) => Math.min(least, room), Math.min(stated, roomOf(this.#guess)));
  }

  /** Whether a request of this size, by our estimate, has been answered. */
  hasAnswered(tokens: number): boolean {
    return tokens <= this.#largestAnswered;
  }

  /** Notes a request that was answered, and its size by our estimate. */
  answered(tokens: number): void {
    this.#largestAnswered = Math.max(this.#largestAnswered, tokens);
  }

  /** Keeps what an overflow has shown. */
  learn(messages: readonly Message[], { window, room, density, isGeneral }: Lesson, maxOutputTokens = 0): void {
    const until = Date.now() + KEPT_MS;
    const guess = Math.max(room * Math.max(density, 1), this.#largestAnswered);
    if (window !== undefined) this.#window = { tokens: window, until };
    else if (isGeneral && guess >= LEAST_GUESS) this.#guess = { tokens: guess + maxOutputTokens, room: guess, until };
    this.limit(messages, room, maxOutputTokens);
  }

  /** Gives one conversation less room. It is told by its largest message, since many begin alike. */
  limit(messages: readonly Message[], room: number, maxOutputTokens = 0): void {
    const said = messages.filter(({ role }) => role !== "system");
    const [largest] = said
      .map((message) => ({ message, size: approxTokens([message]) }))
      .sort((a, b) => b.size - a.size);
    if (!largest) return;
    const learned = { tokens: room + maxOutputTokens, room, until: Date.now() + KEPT_MS };
    setLatest(this.#conversations, this.#keys.ofText(largest.message), learned, MAX_CONVERSATIONS);
  }
}

function tokensOf(learned: Learned | undefined): number {
  return learned && learned.until > Date.now() ? learned.tokens : Infinity;
}
