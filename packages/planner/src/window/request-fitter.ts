import type { Message, Provider, ProviderError } from "@toolsure/core";
import { faultsSize } from "@toolsure/core/adapter";
import type { LeftOut, Omissions, Reply } from "@toolsure/core/internal";
import type { Question } from "../question.ts";
import { promptTokens, renderRequest, type Target } from "../render-request.ts";
import { blameOf } from "./blame.ts";
import { blocksOf, type Scale } from "./blocks.ts";
import { storedSummary, summariseIfFull, summaryToStore } from "./compaction.ts";
import { charsInFiles } from "./cut-files.ts";
import type { Entry } from "./entry.ts";
import { cutEverything, fitWindow, type Summary } from "./fit-window.ts";
import { LearnedRoom, roomIn } from "./learned-room.ts";
import { PartKeys } from "./part-keys.ts";
import { readBackSpec } from "./read-back.ts";
import { RefusedParts } from "./refused-parts.ts";
import { reportLeftOut } from "./report-left-out.ts";
import { RoomSearch } from "./room-search.ts";

/** Some servers give no reason for an overflow. A refusal that nothing explains may be one, past this size. */
const MAY_OVERFLOW_TOKENS = 4000;
/** The conversation gets this share of the room, however much the tools and instructions take. */
const LEAST_AVAILABLE = 1 / 8;
/** A prompt that is this much larger than planned has used up most of what was kept spare. */
const CROWDED = 1.15;
/** On an emulated rung, a step has its envelope, an echo of its call, and a sentence that says what to do next. */
const PROTOCOL_TOKENS = 45;

/** The conversation of one request: as it was given, with notes for what the provider refuses, and as it is sent. */
type Stages = Record<"given" | "accepted" | "shown", readonly Entry[]>;

/** Gives the requests for one reply a conversation that the provider takes, and learns from each that it does not. */
export class RequestFitter {
  readonly search: RoomSearch;
  readonly #given: Question;
  readonly #window: number;
  readonly #resultChars: number;
  readonly #learned: LearnedRoom;
  readonly #spared: ReadonlySet<Message>;
  readonly #refused: RefusedParts;
  #stages: Stages | undefined;
  #written: Omissions["summary"];

  /** `window` is infinite if neither the agent nor the provider knows it. */
  constructor(provider: Provider, question: Question, window: number, resultChars: number) {
    this.#resultChars = resultChars;
    this.#given = question;
    this.#window = window;
    this.#learned = LearnedRoom.of(provider, window);
    const { maxOutputTokens } = question.settings;
    this.search = new RoomSearch(this.#learned.roomFor(question.messages, window, maxOutputTokens), maxOutputTokens);
    this.#spared = question.isUnderWay ? new Set() : inputIn(question.messages);
    this.#refused = new RefusedParts(new PartKeys(provider), this.#spared);
  }

  /** The question with a conversation that fits and, if that leaves anything out, with the tool that reads it back. */
  async fit(question: Question, target: Target): Promise<Question> {
    const { room, isLastResort } = this.search;
    const isPlain = room === Infinity && !question.compactor && this.#refused.onTrial.length === 0;
    this.#stages = undefined;
    if (isPlain && !question.messages.some((message) => hasLeftOutPart(message, this.#resultChars))) return question;

    const given = this.#numbered(question.messages);
    const accepted = this.#refused.replaceIn(given);
    const instructions = accepted.filter(({ message }) => message.role === "system");
    const hasFiles = question.messages.some((message) => charsInFiles(message) > 0);
    const { readBack } = question;
    const reader = readBack && (question.tools.length > 0 || hasFiles) ? [readBackSpec(readBack, hasFiles)] : [];
    const tools = [...question.tools, ...reader];
    const tokensBeside = (changes: Partial<Question>): number =>
      promptTokens(renderRequest({ ...question, tools, messages: messagesOf(instructions), ...changes }, target));
    // What only some requests have must not move the trims of the others.
    const overhead = tokensBeside({ corrections: [], redirect: undefined });
    const extra = question.corrections.length > 0 ? Math.max(tokensBeside({}) - overhead, 0) : 0;
    const scale: Scale = {
      room,
      available: Math.max(room - overhead, room * LEAST_AVAILABLE),
      tokensPerStep: target.strategy === "native" ? 0 : PROTOCOL_TOKENS,
      reader: reader[0]?.name,
      resultChars: this.#resultChars,
    };
    let shown = [...instructions, ...(await this.#fitBlocks(accepted, scale, extra))];
    if (isLastResort) {
      const available = room - tokensBeside({ messages: [] });
      shown = cutEverything(shown, this.#sparedIn(shown), { ...scale, available });
    }
    this.#stages = { given, accepted, shown };
    const messages = messagesOf(shown);
    return isWhole(accepted, messages)
      ? { ...question, messages }
      : { ...question, messages, tools, knownTools: [...question.knownTools, ...reader] };
  }

  /** Changes the next request, if a part of this one may be why it was refused. */
  dropSuspects(error: ProviderError): boolean {
    const { accepted = this.#numbered(this.#given.messages), shown = accepted } = this.#stages ?? {};
    const sent = new Set(shown.map(({ id }) => id));
    return this.#refused.tryNext(error, messagesOf(accepted.filter(({ id }) => sent.has(id))));
  }

  /** Makes the room smaller, if this request of so many tokens was too large. */
  shrink(error: ProviderError, tokens: number): boolean {
    // A client that keeps its own conversation shortens it when it is told to.
    if (this.#given.callsRunOutside && this.#window === Infinity) return false;
    const isLarge = this.search.overflow?.isGuess || tokens > MAY_OVERFLOW_TOKENS;
    const mayBeOverflow = isLarge && blameOf(error) === "unknown" && !this.#learned.hasAnswered(tokens);
    return (faultsSize(error) || mayBeOverflow) && this.search.shrink(error, tokens);
  }

  /** Tells the run what the request that is about to go leaves out to save room. */
  announce(): Promise<void> | undefined {
    const stages = this.#stages;
    return stages && this.#report(this.#written ? "compacted" : "window", stages.accepted, stages.shown);
  }

  /** Keeps what it took to get this reply to a request of so many tokens. */
  async answered(reply: Reply, tokens: number): Promise<Reply> {
    const { messages, settings } = this.#given;
    this.#learned.answered(tokens);
    const { overflow, room } = this.search;
    if (overflow) {
      const { window, isGuess } = overflow;
      const [density, isGeneral] = [reply.usage.inputTokens / tokens, !isGuess && this.#window === Infinity];
      this.#learned.learn(messages, { window, room, density, isGeneral }, settings.maxOutputTokens);
    }
    if (this.#learnIfCrowded(reply, tokens) && this.#ranOutOfRoom(reply)) {
      const problem = "The prompt left the reply too little of the window.";
      await this.#given.emit({ type: "retry", reason: "context_overflow", message: problem });
      return { ...reply, kind: "withdrawn", problem, redirect: { calls: [] } };
    }
    if (this.#stages) await this.#report("refused", this.#stages.given, this.#stages.accepted);
    const { onTrial: refused } = this.#refused;
    const omitted = { ...(refused.length > 0 && { refused }), ...(this.#written && { summary: this.#written }) };
    return refused.length > 0 || this.#written ? { ...reply, omitted } : reply;
  }

  /** Some servers take a prompt that fills the window. If the count shows that this one nearly did, the next gets less. */
  #learnIfCrowded({ usage: { inputTokens, estimated } }: Reply, tokens: number): boolean {
    const { messages, settings } = this.#given;
    const window = this.#learned.smallerWindow(this.#window);
    const planned = roomIn(window, settings.maxOutputTokens);
    // A count beyond the window is that of several prompts, as when the provider runs tools of its own.
    const isCrowded = !estimated && inputTokens > planned * CROWDED && inputTokens <= window;
    const room = (planned * tokens) / inputTokens;
    if (!isCrowded || room >= this.search.room) return false;
    this.#learned.limit(messages, room, settings.maxOutputTokens);
    return true;
  }

  /** Whether the window cut an answer off, and a shorter conversation would let it end. It is asked for again only once. */
  #ranOutOfRoom({ kind, cutOff, usage }: Reply): boolean {
    const { messages, corrections, callsRunOutside } = this.#given;
    const isFull = usage.inputTokens + usage.outputTokens >= this.#learned.smallerWindow(this.#window) * 0.98;
    const canShorten = messages.length > this.#spared.size && !callsRunOutside;
    return kind === "final" && cutOff && isFull && canShorten && corrections.length === 0;
  }

  async #fitBlocks(entries: readonly Entry[], scale: Scale, extra: number): Promise<Entry[]> {
    const { compactor, messages } = this.#given;
    const blocks = blocksOf(entries);
    if (!compactor) return fitWindow(blocks, scale, extra).entries;
    // The reply that is yet to come will carry a summary that has just been written.
    const carrier: Entry = {
      id: messages.length + 1,
      message: { role: "assistant", content: "", omitted: { summary: this.#written } },
    };
    const previous: Summary | undefined = storedSummary([...entries, carrier], blocks);
    const fitted = fitWindow(blocks, scale, extra, previous);
    const summary = await summariseIfFull(compactor, blocks, fitted, scale, previous);
    if (!summary) return fitted.entries;
    this.#written = summaryToStore(summary, blocks, messages.length);
    return fitWindow(blocks, scale, extra, summary).entries;
  }

  /** The input as it is shown, which is with its files cut. */
  #sparedIn(shown: readonly Entry[]): Set<Message> {
    const isSpared = ({ id }: Entry): boolean =>
      this.#given.messages.slice(id - 1, id).some((one) => this.#spared.has(one));
    return new Set(messagesOf(shown.filter(isSpared)));
  }

  /** `assist` may have hidden some messages, and the others keep their places. */
  #numbered(messages: readonly Message[]): Entry[] {
    let id = 0;
    return messages.map((message) => {
      id = this.#given.messages.indexOf(message, id) + 1;
      return { id, message };
    });
  }

  async #report(reason: LeftOut["reason"], before: readonly Entry[], after: readonly Entry[]): Promise<void> {
    const { reported, emit } = this.#given;
    const leftOut = reported && reportLeftOut(reason, before, after, reported);
    if (leftOut) await emit({ type: "left_out", ...leftOut });
  }
}

/** What a run has just been asked, with the instructions that no reply has followed. */
function inputIn(messages: readonly Message[]): Set<Message> {
  const unanswered = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  const last = unanswered.findLast(({ role }) => role !== "system");
  return new Set(
    unanswered.filter((message) => message.role === "system" || (message === last && last.role === "user")),
  );
}

function hasLeftOutPart(message: Message, resultChars: number): boolean {
  return message.role === "tool"
    ? message.rest !== undefined || charsInFiles(message) > resultChars
    : message.role === "assistant" && message.omitted !== undefined;
}

function isWhole(entries: readonly Entry[], sent: readonly Message[]): boolean {
  const shown = new Set(sent.length < entries.length ? [] : sent);
  return entries.every(({ message }) => shown.has(message));
}

function messagesOf(entries: readonly Entry[]): Message[] {
  return entries.map(({ message }) => message);
}
