import { INVALID_PARAMS, ProtocolError } from "@modelcontextprotocol/client";
import { isRecord } from "@toolsure/base";
import type { Guard } from "@toolsure/guard";
import { isUserWords, tellNewWords, tellResult, textOnly, type UserWords } from "@toolsure/guard/gate";

const WORDS_KEY = "toolsure/userWords";

/** Whose session it is, and what is known of it from the start. */
export interface SessionSettings {
  principal: string | undefined;
  userWords: UserWords;
  subAgents: readonly string[];
}

/** One client's session, as the guard knows it: what its user said, and what the server returned. */
export class ClientSession {
  readonly name: { principal: string | undefined; sessionId: string };
  readonly #guard: Guard;
  readonly #settings: SessionSettings;
  /** Settles when all that was begun for earlier calls has been told. */
  #prepared: Promise<unknown> | undefined;
  #isOpen = false;
  #hasEnded = false;

  constructor(guard: Guard, settings: SessionSettings) {
    this.name = { principal: settings.principal, sessionId: crypto.randomUUID() };
    this.#guard = guard;
    this.#settings = settings;
  }

  /** Tells the guard what it must know before it judges a call that came with these words. Rejects if its store fails. */
  async prepare(words: UserWords): Promise<void> {
    const tell = async (): Promise<void> => {
      if (!this.#guard.usesSources || this.#hasEnded) return;
      if (!this.#isOpen) await this.#open();
      await tellNewWords(this.#guard, words, this.name);
    };
    const told = Promise.resolve(this.#prepared).then(tell);
    this.#prepared = told.catch(() => {});
    await told;
  }

  /** Tells the guard of a call's result. It never rejects. */
  async addResult(tool: string, args: unknown, result: unknown): Promise<void> {
    if (!this.#guard.usesSources || this.#hasEnded) return;
    const told = this.#settings.subAgents.includes(tool) ? textOnly(result) : result;
    await tellResult(this.#guard, tool, args, told, this.name);
  }

  /** Takes the session out of the store. No other will have its id. */
  async end(): Promise<void> {
    this.#hasEnded = true;
    // Without a call, nothing was stored.
    if (!this.#prepared) return;
    await this.#prepared;
    await this.#guard.clearLabels(this.name);
  }

  async #open(): Promise<void> {
    // The client's model may have read anything before its first call here.
    await this.#guard.addText("the client", "", this.name);
    const words = [this.#settings.userWords].flat().join("\n");
    if (words) await this.#guard.addWords(words, this.name);
    this.#isOpen = true;
  }
}

/** Splits a call's `_meta` into the user's words, which are for the guard alone, and what the server gets. */
export function takeUserWords(meta: unknown): { words: UserWords; rest: unknown } {
  if (!isRecord(meta) || !Object.hasOwn(meta, WORDS_KEY)) return { words: [], rest: meta };
  const { [WORDS_KEY]: words, ...rest } = meta;
  if (isUserWords(words)) return { words, rest };
  throw new ProtocolError(INVALID_PARAMS, `_meta["${WORDS_KEY}"] must be a string, or a list of strings.`);
}
