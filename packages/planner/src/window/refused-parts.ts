import { shortHash, toJsonText } from "@toolsure/base";
import { type ContentPart, type Message, type ProviderError, textOf } from "@toolsure/core";
import { faultsSize } from "@toolsure/core/adapter";
import { withoutRest } from "@toolsure/core/internal";
import { attachmentsOf } from "../render-request.ts";
import type { Entry } from "./blocks.ts";

const ABOUT_ATTACHMENTS =
  /image|picture|vision|multi-?modal|media|mime|base64|inline_?data|attachment|download|\burl\b/i;
const TOO_MANY =
  /too (many|much)|at most|(maximum|max|limit|number) of (\d+ )?(\w+ )?images|(up to|more than|only) (\d+|one) image/i;
const ABOUT_REASONING = /signature|encrypted/i;
const MAX_TRIED_ALONE = 4;

const REFUSED_TEXT = "[This was left out, because the model's provider refused it.]";
const REFUSED_PART: ContentPart = {
  type: "text",
  text: "[An image was left out here, because the model's provider refused it. You can't see it.]",
};

const hashes = new WeakMap<object, string>();

/**
 * Finds and replaces what one model refuses in a conversation. A server seldom says which part it was, so the likely ones
 * are left out in turn until it answers. Its reply then carries their keys, and they stay out wherever the conversation goes.
 */
export class RefusedParts {
  readonly #model: string;
  /** The input of a new run. It is not stored yet, so its sender gets the error, and no answer that ignores it. */
  readonly #spared: ReadonlySet<Message>;
  #untried: string[][] | undefined;
  /** The keys of what this request is trying to do without. */
  onTrial: string[] = [];

  constructor(model: string, spared: ReadonlySet<Message>) {
    this.#model = shortHash(model);
    this.#spared = spared;
  }

  /** The conversation with notes in place of what has been refused, and of what is on trial. */
  replaceIn(entries: readonly Entry[]): readonly Entry[] {
    const anywhere = new Set(this.onTrial);
    // The same words may be harmless in another turn.
    const inThisTurn = new Set(this.onTrial);
    if (anywhere.size === 0 && !entries.some(({ message }) => refusedBy(message))) return entries;
    return entries
      .toReversed()
      .map(({ id, message }) => {
        if (isAnswer(message)) inThisTurn.clear();
        const shown =
          anywhere.size === 0 || this.#spared.has(message) ? message : this.#replace(message, anywhere, inThisTurn);
        for (const key of refusedBy(message) ?? []) for (const keys of [anywhere, inThisTurn]) keys.add(key);
        return { id, message: shown };
      })
      .reverse();
  }

  /** Puts the next suspects on trial, if there are any. `sent` is what the refused request had of the conversation, uncut. */
  tryNext(error: ProviderError, sent: readonly Message[]): boolean {
    const isRefusal = error.reason === "bad_request" || error.reason === "refusal";
    if (!isRefusal) return false;
    this.#untried ??= withoutRepeats(this.#suspects(error, sent));
    const next = this.#untried.shift();
    this.onTrial = next ?? [];
    return next !== undefined;
  }

  #suspects(error: ProviderError, sent: readonly Message[]): string[][] {
    const { reason, status, message: said } = error;
    const stored = sent.filter((message) => !this.#spared.has(message));
    // No reply has followed these, so they may never have been taken.
    const unanswered = stored.slice(stored.findLastIndex(({ role }) => role === "assistant") + 1);
    const partsIn = (messages: Message[]): string[] =>
      messages.flatMap(({ content }) => attachmentsOf(content).map((part) => this.#keyOfPart(part)));
    const [all, fresh] = [partsIn(stored), partsIn(unanswered)];
    const olderHalf = all.slice(0, Math.ceil(all.length / 2));
    const isTooMany = TOO_MANY.test(said) || faultsSize(error);
    const isAboutParts = ABOUT_ATTACHMENTS.test(said);
    const alone = isAboutParts && fresh.length <= MAX_TRIED_ALONE ? fresh.map((key) => [key]) : [];
    const parts = isTooMany
      ? [olderHalf, all.slice(0, -1), all]
      : [...alone, fresh, ...(isAboutParts ? [olderHalf, all.slice(0, -1)] : []), all];
    if (faultsSize(error)) return parts;

    const reasoning = ABOUT_REASONING.test(said)
      ? stored.flatMap((message) => this.#keyOfReasoning(message) ?? [])
      : [];
    // A run that meets another kind of refusal fails with it. Only if that lasts into the next turn is its text suspect.
    const isNextTurn = this.#spared.size > 0 && unanswered.length > 0;
    const isFiltered = reason === "refusal" && status !== undefined;
    const textsIn = (messages: Message[]): string[] => messages.map((message) => this.#keyOfText(message));
    const results = isNextTurn || isFiltered ? textsIn(unanswered.filter(({ role }) => role === "tool")) : [];
    const lastStep = stored.findLastIndex(({ role }) => role === "assistant");
    const turnStart = stored.findLastIndex(({ role }, at) => at < lastStep && role === "user");
    const lastTurn = stored
      .slice(Math.max(turnStart, stored.findLastIndex(isAnswer) + 1))
      .filter(({ role }) => role !== "system");
    const texts = [results, ...(isNextTurn ? [textsIn(unanswered), textsIn(lastTurn)] : [])];
    // A model that declines has read the request, so its images could be read too.
    return [reasoning, ...(reason === "refusal" && !isFiltered && !isNextTurn ? [] : parts), ...texts];
  }

  #replace(message: Message, anywhere: ReadonlySet<string>, inThisTurn: ReadonlySet<string>): Message {
    if (message.role === "system") return message;
    const isTextRefused = inThisTurn.size > 0 && inThisTurn.has(this.#keyOfText(message));
    if (message.role === "assistant") {
      if (!isTextRefused && !anywhere.has(this.#keyOfReasoning(message) ?? "")) return message;
      const { opaque: _, ...plain } = message;
      const toolCalls = message.toolCalls?.map(({ id, name }) => ({ id, name, args: {} }));
      return isTextRefused ? { ...plain, content: REFUSED_TEXT, toolCalls } : plain;
    }
    if (isTextRefused) return { ...withoutRest(message), content: REFUSED_TEXT };
    const isRefused = (part: ContentPart): boolean => part.type !== "text" && anywhere.has(this.#keyOfPart(part));
    if (typeof message.content === "string" || !message.content.some(isRefused)) return message;
    const content = message.content.map((part) => (isRefused(part) ? REFUSED_PART : part));
    // Some servers take no list of parts for a model without vision.
    return { ...message, content: attachmentsOf(content).length > 0 ? content : textOf(content) };
  }

  #keyOfPart(part: ContentPart): string {
    return this.#model + hashOf(part, () => part);
  }

  #keyOfReasoning(message: Message): string | undefined {
    const opaque = message.role === "assistant" ? message.opaque : undefined;
    return opaque && this.#model + hashOf(opaque, () => opaque);
  }

  #keyOfText(message: Message): string {
    const id = message.role === "tool" ? message.callId : message.role === "assistant" && message.toolCalls?.[0]?.id;
    return this.#model + hashOf(message, () => [message.role, id, textOf(message.content)]);
  }
}

function hashOf(holder: object, value: () => unknown): string {
  const hash = hashes.get(holder) ?? shortHash(toJsonText(value(), { sortKeys: true }));
  hashes.set(holder, hash);
  return hash;
}

function refusedBy(message: Message): string[] | undefined {
  return message.role === "assistant" ? message.omitted?.refused : undefined;
}

function isAnswer(message: Message): boolean {
  return message.role === "assistant" && !message.toolCalls?.length;
}

function withoutRepeats(trials: string[][]): string[][] {
  const distinct = trials.filter((keys) => keys.length > 0).map((keys) => [...new Set(keys)]);
  return [...new Map(distinct.map((keys) => [keys.join(), keys])).values()];
}
