import type { ReplyOutcome } from "@toolsure/core/internal";
import type { CallSoFar } from "./call-preview.ts";
import type { WrittenCall } from "./dialect.ts";
import { type Example, HeldCalls, WORDY } from "./held-calls.ts";
import { onlyWaits } from "./wording.ts";

/** Text that is safe to show now. */
export interface Piece {
  type: "delta" | "reasoning";
  text: string;
}

/** What a model is told when its reply may show a call, or make one. */
export const MAY_BE_EXAMPLE =
  "The reply has a tool call in the middle of its text, so nothing ran. " +
  "If you meant to call the tool, send the call alone; otherwise, give your answer.";

/** What a reply has said so far, and the part of it that has not been shown yet. */
export class ReplyDraft {
  problem: string | undefined;
  /** The answer or the turn has ended, and nothing after it counts. */
  closed = false;
  /** Nothing has followed the last call, so a token limit may have cut it. */
  endsInCall = false;
  /** The last call that the reply has only shown. */
  example: Example | undefined;
  /** What it has said around its calls, whose arguments may hold any word. */
  prose = "";
  #calls: WrittenCall[] = [];
  /** How many of the calls `takeCalls` has given. */
  #callsTaken = 0;
  /** Data has followed calls that were held back. */
  #hasMadeUpResult = false;
  #held: HeldCalls | undefined;
  /** A word has come since the start of the reply, or since its last call. */
  #afterProse = false;
  /** The last visible character of prose. */
  #lastSaid = "";
  #content = "";
  /** White space that is shown only if prose follows it. */
  #space = "";
  /** Something other than prose has come, so white space at the edges is the template's. */
  #hasMarkup = false;
  readonly #pieces: Piece[] = [];
  #shownAny = false;
  /** How things stood where a pair of markers began, and its text while that is held back. */
  #pair: { content: string; space: string; prose: string; afterProse: boolean; shownAny: boolean } | undefined;
  #heldBack: { text: string; limit: number } | undefined;
  /** The problem if no answer follows the content so far, and no call. */
  #unlessAnswered: { problem: string; from: number } | undefined;

  get hasCalls(): boolean {
    return this.#calls.length > 0 || this.#held !== undefined;
  }

  /** It has made a call, or tried to. */
  get hasActed(): boolean {
    return this.hasCalls || this.problem !== undefined;
  }

  /** Its last calls may yet turn out to be an example. */
  get isUndecided(): boolean {
    return this.#held !== undefined;
  }

  /** What decides whether a call that comes next is meant. */
  get standing(): { calls: number; afterProse: boolean } {
    return { calls: this.#calls.length, afterProse: this.#afterProse };
  }

  /** The answer so far, with any white space at its end. */
  get said(): string {
    return this.#content + this.#space;
  }

  /** Adds calls that a marker shows to be meant. */
  call(calls: WrittenCall[]): void {
    this.settle();
    if (this.example && this.#hasMadeUpResult) this.problem ??= MAY_BE_EXAMPLE;
    for (const call of calls) this.#calls.push(call);
    this.#afterProse = false;
  }

  /** Adds calls that have no marker. After prose they are held back, until it shows whether prose follows too. */
  offer(calls: WrittenCall[], written: string, inProtocol: boolean): void {
    if (this.#held?.hasProseAfter) this.#showAsExample();
    if (!this.#afterProse) this.call(calls);
    // A whole sentence between two calls may be the first one's result, made up, on which the second rests.
    else if (this.#calls.length > 0 && /[.!。！]/.test(this.#lastSaid)) this.problem ??= MAY_BE_EXAMPLE;
    else {
      this.#held ??= new HeldCalls(this.#content, this.#space);
      this.#held.add(calls, written, inProtocol);
    }
  }

  /** Takes the calls that are held back as meant, since a template's token or the end of the reply has followed them. */
  settle(): void {
    const held = this.#held;
    if (!held) return;
    // After an example, it is one more of a series, or the first was meant too. Either way it must not run alone.
    if (this.example || !held.areMeant) {
      this.#showAsExample();
      return;
    }
    this.#held = undefined;
    this.call(held.calls);
  }

  /** Passes over data that follows held calls: their made-up result, or more of the example. Nothing after it runs. */
  passData(written: string): void {
    if (this.#held) this.#held.text += written;
    this.#hasMadeUpResult = true;
    this.closed = true;
  }

  /** Adds prose. After a call it is dropped: the model has no result to speak of yet. */
  say(text: string): void {
    this.prose += text;
    this.#say(text);
  }

  #say(text: string): void {
    const visible = text.trimEnd();
    if (visible !== "") this.endsInCall = false;
    if (this.#held?.follow(text)) {
      this.#showAsExample();
      return;
    }
    this.#lastSaid = visible.at(-1) ?? this.#lastSaid;
    this.#afterProse ||= WORDY.test(visible);
    if (this.closed || this.hasActed) return;
    if (visible === "") {
      this.#space += text;
      return;
    }
    const spaced = this.#space + visible;
    this.#space = text.slice(visible.length);
    this.sayExactly(this.#content === "" && this.#hasMarkup ? spaced.trimStart() : spaced);
  }

  /** Adds part of an answer that has its own delimiters. */
  sayExactly(text: string): void {
    if (text === "") return;
    // What was shown before an answer can't be taken back, but can be kept apart from it.
    this.#show("delta", this.#content === "" && this.#shownAny ? `\n\n${text}` : text);
    this.#content += text;
    this.#shownAny = true;
  }

  think(text: string): void {
    if (text !== "") this.#show("reasoning", text);
  }

  sawMarkup(): void {
    this.#hasMarkup = true;
  }

  /** Begins a pair of markers, whose text may yet be withdrawn. Up to `limit` characters of it are not shown. */
  holdBack(limit: number): void {
    const { prose } = this;
    this.#pair = {
      content: this.#content,
      space: this.#space,
      prose,
      afterProse: this.#afterProse,
      shownAny: this.#shownAny,
    };
    this.#heldBack = { text: "", limit };
  }

  /** Shows what is held back. */
  release(): void {
    const text = this.#heldBack?.text;
    this.#heldBack = undefined;
    if (text && !this.problem) this.#show("delta", text);
  }

  /** Forgets what was said since `holdBack`. If the reply says no more, it has this `problem`. */
  withdraw(problem: string): void {
    if (this.#pair) {
      ({ content: this.#content, space: this.#space, prose: this.prose, afterProse: this.#afterProse } = this.#pair);
    }
    this.#dropHeldBack();
    this.#held = undefined;
    this.example = undefined;
    this.#hasMarkup = true;
    this.requireAnswer(problem);
  }

  /** If the reply says no more, it has this `problem`. */
  requireAnswer(problem: string): void {
    this.#unlessAnswered = { problem, from: this.#content.length };
  }

  #dropHeldBack(): void {
    if (this.#heldBack && this.#pair) this.#shownAny = this.#pair.shownAny;
    this.#heldBack = undefined;
  }

  /** Forgets all that was said: it was a thought, or the lead-in to an answer. */
  restart(): void {
    this.#dropHeldBack();
    this.#pair = undefined;
    this.#unlessAnswered = undefined;
    this.#calls = [];
    this.#callsTaken = 0;
    this.#held = undefined;
    this.example = undefined;
    this.prose = "";
    this.#hasMadeUpResult = false;
    this.#afterProse = false;
    this.problem = undefined;
    this.closed = false;
    this.#content = "";
    this.#space = "";
  }

  takePieces(): Piece[] {
    return this.#pieces.splice(0);
  }

  /** The calls that have been taken as meant since the last time. */
  takeCalls(): CallSoFar[] {
    const from = this.#callsTaken;
    if (from === this.#calls.length || this.problem) return [];
    this.#callsTaken = this.#calls.length;
    return this.#calls.slice(from).map((call, at) => ({ ...call, index: from + at, isWhole: true }));
  }

  finish(): ReplyOutcome {
    this.settle();
    if (this.#unlessAnswered && this.#calls.length === 0) {
      const answer = this.#content.slice(this.#unlessAnswered.from);
      if (answer.trim() === "" || onlyWaits(answer)) this.problem ??= this.#unlessAnswered.problem;
    }
    this.release();
    if (this.problem) return { kind: "malformed", problem: this.problem };
    if (this.#calls.length > 0) return { kind: "calls", content: this.#content, calls: this.#calls };
    if (!this.#hasMarkup) this.sayExactly(this.#space);
    return { kind: "final", content: this.#content };
  }

  #showAsExample(): void {
    const held = this.#held;
    if (!held) return;
    this.#held = undefined;
    this.closed = false;
    this.example = held.example;
    // The earlier calls may have been meant to run only with this one.
    if (this.#calls.length > 0) this.problem ??= MAY_BE_EXAMPLE;
    this.#say(held.text);
  }

  #show(type: Piece["type"], text: string): void {
    if (type === "delta" && this.#heldBack) {
      this.#heldBack.text += text;
      if (this.#heldBack.text.length > this.#heldBack.limit) this.release();
      return;
    }
    const last = this.#pieces.at(-1);
    if (last?.type === type) last.text += text;
    else this.#pieces.push({ type, text });
  }
}
