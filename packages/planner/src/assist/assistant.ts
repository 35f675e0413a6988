import type { Provider, Strategy } from "@toolsure/core";
import type { EventBody, Redirect, Reply } from "@toolsure/core/internal";
import type { Question } from "../question.ts";
import type { NextCall } from "./next-calls.ts";
import type { Turn } from "./turn.ts";

/** Below this many parameters, a model counts as small. */
const SMALL = 5e9;

const TINY = 2e9;

/** Assists one question: shapes its request if the model needs that, and reviews the reply. */
export class Assistant {
  readonly #assist: "auto" | boolean;
  readonly #provider: Provider;
  readonly #given: Question;
  #redirects: Redirect[];
  #turn: Turn | undefined;
  #wasOn = false;
  /** The text of a reply that may yet be taken back, so that the user never sees it. */
  #held: EventBody[] = [];

  constructor(assist: "auto" | boolean, provider: Provider, question: Question) {
    this.#assist = assist;
    this.#provider = provider;
    this.#given = question;
    this.#redirects = question.corrections.flatMap(({ redirect }) => redirect ?? []);
  }

  /** The question to send on a rung. A server may give the model's size only with its first response, so ask each time. */
  async questionFor(strategy: Strategy): Promise<Question> {
    const given = this.#given;
    const corrections = given.corrections.slice(given.corrections.findLastIndex(({ redirect }) => redirect) + 1);
    this.#wasOn = await this.#isNeeded();
    this.#held = [];
    if (!this.#wasOn) return { ...given, corrections };

    const { mayObjectToAnswer, redirectTo, withoutDeadEnds } = await import("./rules.ts");
    const turn = await this.#readTurn();
    const next = given.corrections.length === 0 && turn.made.length > 0 && (await this.#lead(turn, strategy));
    if (next) this.#redirects = [redirectTo(next, turn)];
    const redirect = this.#redirects.at(-1);
    const emit = redirect?.isOnTrial || mayObjectToAnswer(turn) ? (event: EventBody) => this.#hold(event) : given.emit;
    return { ...given, messages: withoutDeadEnds(given.messages, turn), corrections, emit, assisted: true, redirect };
  }

  /** The reply as it is, or taken back, or changed. */
  async review(reply: Reply): Promise<Reply> {
    if (!this.#wasOn && !(await this.#isNeeded())) return reply;
    // To ask again would spend the other program's token limit twice.
    if (reply.cutOff && this.#given.callsRunOutside) return this.#release(reply);
    const { reviewReply, withdrawReply } = await import("./rules.ts");
    if (!this.#wasOn && reply.strategy !== "native" && this.#redirects.length === 0) {
      const message = "The server says that the model is small, so it is asked in a simpler form.";
      return withdrawReply(reply, { reason: "small_model", message }, { calls: [] });
    }
    const reviewed = reviewReply(reply, await this.#readTurn(), { ...this.#given, redirects: this.#redirects });
    return reviewed.intervention ? reviewed : this.#release(reviewed);
  }

  async #release(reply: Reply): Promise<Reply> {
    for (const event of this.#held) await this.#given.emit(event);
    return reply;
  }

  /** The calls to offer after a result: none to ask for the answer, and absent to leave the model free. */
  async #lead(turn: Turn, strategy: Strategy): Promise<NextCall[] | undefined> {
    const { stepsLeft, mustCall } = this.#given;
    if (stepsLeft === 0) return mustCall ? undefined : [];
    const { isTransient, onlyAsks, unfinishedWork } = await import("./rules.ts");
    const work = unfinishedWork(turn);
    // A model with no tools of its own has seldom been trained to go on from a result.
    if (work) return strategy === "native" ? undefined : work.next;
    if (mustCall || (await this.#size()) >= TINY) return undefined;
    // Left free, a tiny model repeats its call, or speaks of its last result in place of the question.
    const isStray = turn.made.length > 1 && onlyAsks(turn) && !turn.made.slice(-1).some(isTransient);
    return strategy !== "native" || isStray ? [] : undefined;
  }

  async #isNeeded(): Promise<boolean> {
    return this.#assist === "auto" ? (await this.#size()) < SMALL : this.#assist;
  }

  async #size(): Promise<number> {
    return (await this.#provider.parameterCount?.({ signal: this.#given.signal })) ?? Infinity;
  }

  async #readTurn(): Promise<Turn> {
    this.#turn ??= (await import("./rules.ts")).readTurn(this.#given);
    return this.#turn;
  }

  async #hold(event: EventBody): Promise<void> {
    if (event.type === "delta" || event.type === "partial_output" || event.type === "source") this.#held.push(event);
    else await this.#given.emit(event);
  }
}
