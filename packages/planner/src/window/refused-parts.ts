import type { Message, ProviderError } from "@toolsure/core";
import { withoutRest } from "@toolsure/core/internal";
import { type Blame, blameOf } from "./blame.ts";
import type { Entry } from "./entry.ts";
import type { PartKeys } from "./part-keys.ts";
import { withAttachmentNotes } from "./shorten.ts";
import { partNamedIn, trialsFor } from "./suspects.ts";

const REFUSED_TEXT = "[This was left out, because the model's provider refused it.]";
const REFUSED_PART = "here, because the model's provider refused it. You can't see it.";
const MAX_FAILED = 1000;

// A run that gets no reply stores nothing, and the next may have an agent of its own. So this is kept for the process.
const failedConversations = new Set<string>();

/**
 * Finds and replaces what one model refuses in a conversation. A server seldom says which part it was, so the likely ones
 * are left out in turn until it answers. Its reply then carries their keys, and they stay out wherever the conversation goes.
 */
export class RefusedParts {
  readonly #keys: PartKeys;
  /** The input of a new run. It is not stored yet, so its sender gets the error, and no answer that ignores it. */
  readonly #spared: ReadonlySet<Message>;
  readonly #untried = new Map<Blame, string[][]>();
  /** What the server has named, and what has ended a refusal of another kind. */
  readonly #found: string[] = [];
  #trial: string[] = [];
  /** Taken from the first refusal, since trials change the messages. */
  #conversation: string | undefined;

  constructor(keys: PartKeys, spared: ReadonlySet<Message>) {
    this.#keys = keys;
    this.#spared = spared;
  }

  /** The keys of what this request is trying to do without. */
  get onTrial(): string[] {
    return [...this.#found, ...this.#trial];
  }

  /** The conversation with notes in place of what has been refused, and of what is on trial. */
  replaceIn(entries: readonly Entry[]): readonly Entry[] {
    const refused = new Set(this.onTrial);
    if (refused.size === 0 && !entries.some(({ message }) => refusedBy(message))) return entries;
    // A reply speaks only for what came before it.
    return entries
      .toReversed()
      .map(({ id, message }) => {
        const shown = refused.size === 0 || this.#spared.has(message) ? message : this.#replace(message, refused);
        for (const key of refusedBy(message) ?? []) refused.add(key);
        return { id, message: shown };
      })
      .reverse();
  }

  /** Puts the next suspects on trial, if there are any. `sent` is what the refused request had of the conversation, uncut. */
  tryNext(error: ProviderError, sent: readonly Message[]): boolean {
    const blame = blameOf(error);
    if (!blame) return false;
    const { message: said } = error;
    const stored = sent.filter((message) => message.role !== "system" && !this.#spared.has(message));
    // Each run that fails adds its question, and the conversation is still the same one.
    const answered = stored.slice(
      0,
      stored.findLastIndex(({ role, interrupted }) => role !== "user" || !interrupted) + 1,
    );
    this.#conversation ??= answered.slice(-2).reduce((key, message) => key + this.#keys.ofText(message), "");
    const named = partNamedIn(said, stored);
    if (named) {
      this.#found.push(this.#keys.ofPart(named));
      return true;
    }
    if (!this.#untried.has(blame)) {
      this.#found.push(...this.#trial);
      const isFirst = this.#spared.size > 0;
      // A model that declines twice has most likely been asked two such things, and each trial would be paid for.
      const hasFailedBefore = isFirst && blame !== "declined" && failedConversations.has(this.#conversation);
      this.#untried.set(blame, trialsFor({ blame, said, stored, isFirst, hasFailedBefore }, this.#keys));
    }
    const next = this.#untried.get(blame)?.shift();
    this.#trial = next ?? [];
    if (!next && this.#spared.size > 0 && blame !== "size") noteFailure(this.#conversation);
    return next !== undefined;
  }

  #replace(message: Message, refused: ReadonlySet<string>): Message {
    if (message.role === "system") return message;
    const isTextRefused = refused.has(this.#keys.ofText(message));
    if (message.role === "assistant") {
      if (!isTextRefused && !refused.has(this.#keys.ofReasoning(message) ?? "")) return message;
      const { opaque: _, ...plain } = message;
      const toolCalls = message.toolCalls?.map(({ id, name }) => ({ id, name, args: {} }));
      return isTextRefused ? { ...plain, content: REFUSED_TEXT, toolCalls } : plain;
    }
    if (isTextRefused) return { ...withoutRest(message), content: REFUSED_TEXT };
    return withAttachmentNotes(message, REFUSED_PART, (part) => refused.has(this.#keys.ofPart(part)));
  }
}

function noteFailure(conversation: string): void {
  if (failedConversations.size === MAX_FAILED) failedConversations.clear();
  failedConversations.add(conversation);
}

function refusedBy(message: Message): string[] | undefined {
  return message.role === "assistant" ? message.omitted?.refused : undefined;
}
