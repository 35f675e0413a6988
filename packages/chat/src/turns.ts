import {
  AbortError,
  type Approval,
  type PendingCall,
  type RunEvent,
  type RunResult,
  type RunStore,
  ToolsureError,
} from "@toolsure/core";
import { ConversationBuffer } from "@toolsure/memory";
import { type AgentParts, type CallAnswer, Runner, type RunOptions } from "@toolsure/runtime";
import { type Answer, askApproval, type Question } from "./ask-approval.ts";
import { askResult } from "./ask-result.ts";
import type { Keyboard } from "./keyboard.ts";
import type { Screen } from "./screen.ts";
import { SteeredLines } from "./steered-lines.ts";
import { Transcript } from "./transcript.ts";

/** Where a chat takes place. Without a keyboard, there is nobody to ask. */
export interface Place {
  screen: Screen;
  keyboard: Keyboard | undefined;
  stream: boolean;
}

/** The turns of one chat: the agent's own runs, with a memory and an approver lent to it where it has none. */
export class Turns<Context> {
  /** What the user enters while a turn is going on. */
  readonly steered: SteeredLines = new SteeredLines((runId, line) => this.#runner.steer(runId, line));
  readonly #runner: Runner<Context>;
  readonly #runs: RunStore;
  readonly #options: RunOptions<Context>;
  readonly #place: Place;
  readonly #transcript: Transcript;
  /** The latest question. Sub-agents can ask, and report, while another's is still open. */
  #asking: Promise<unknown> = Promise.resolve();

  constructor(parts: AgentParts<Context>, options: RunOptions<Context>, place: Place) {
    const { gate } = parts;
    const forgets = options.sessionId === null;
    const memory = (!forgets && parts.options.memory) || new ConversationBuffer();
    const lendsApprover = place.keyboard && !gate.approve && !gate.guard.hasApprover;
    const approve = async (question: Question): Promise<{ approved: boolean; remember: boolean }> => {
      const answer = await this.#ask(question);
      return { approved: answer !== "no", remember: answer === "always" };
    };
    this.#runner = new Runner({
      ...parts,
      options: { ...parts.options, memory },
      gate: lendsApprover ? { ...gate, approve } : gate,
    });
    this.#options = forgets ? { ...options, sessionId: crypto.randomUUID() } : options;
    this.#runs = parts.archive.store;
    this.#place = place;
    this.#transcript = new Transcript(place);
  }

  /** Takes a message to its answer, through any pauses. Ctrl-C, like `outer`, ends it with an `AbortError`. */
  async take(message: string, outer: AbortSignal | undefined): Promise<RunResult> {
    const { keyboard, screen } = this.#place;
    const stop = new AbortController();
    const signal = outer ? AbortSignal.any([outer, stop.signal]) : stop.signal;
    const interrupt = (): void => {
      this.steered.drop();
      stop.abort();
    };
    if (keyboard) keyboard.onInterrupt = interrupt;
    try {
      let result = await this.#show(this.#runner.stream(message, { ...this.#options, signal }), signal);
      while (result.status === "paused") result = await this.#decide(result, signal);
      return result;
    } finally {
      await this.#asking;
      this.#transcript.endTurn({ steered: await this.steered.endTurn() });
      await screen.flush();
    }
  }

  async #decide(paused: RunResult, signal: AbortSignal): Promise<RunResult> {
    const { runId, pending } = paused;
    const decisions: Record<string, Approval | CallAnswer> = {};
    for (const call of pending) {
      if (call.kind === "result") {
        decisions[call.id] = await this.#askResult(call, signal);
        continue;
      }
      const answer = await this.#ask({ ...call, signal });
      decisions[call.id] = this.#place.keyboard
        ? { approved: answer !== "no", ...(answer === "always" && { remember: true }), by: "terminal" }
        : { approved: false, reason: "there is no terminal to ask on" };
      // The guard hears of the value first. The calls that still wait after that come back in the next pause.
      if (answer === "always") break;
    }
    try {
      if (signal.aborted) throw new AbortError(signal.reason);
      const { context, maxSteps, extraTools } = this.#options;
      const events = this.#runner.resumeStream(runId, decisions, { context, maxSteps, extraTools, signal });
      return await this.#show(events, signal);
    } catch (error) {
      const stored = await this.#runs.load(runId).catch(() => undefined);
      if (stored?.status !== "paused") throw error;
      // Or it would stay in the store, for someone else to approve.
      if (signal.aborted) await this.#runner.cancel(runId);
      const isOutage = error instanceof ToolsureError && error.code === "store_unavailable";
      if (signal.aborted || !isOutage || !this.#place.keyboard) throw error;
      // The calls still wait, and a chat has no other way back to them.
      this.#place.screen.status({ color: "red", text: "✗ Error:", why: error.message });
      return { ...paused, pending: stored.pending };
    }
  }

  #ask(question: Question): Promise<Answer> {
    const { keyboard, screen } = this.#place;
    const answer = this.#asking.then((): Answer | Promise<Answer> =>
      keyboard && !question.signal?.aborted ? askApproval(question, screen, keyboard) : "no",
    );
    this.#asking = answer.catch(() => {});
    return answer;
  }

  /** A run that is paused asks nothing else, so this question waits for no other. */
  async #askResult(call: PendingCall, signal: AbortSignal): Promise<CallAnswer> {
    const { keyboard, screen } = this.#place;
    if (!keyboard || signal.aborted) return { error: "Nobody can answer it here, since there is no terminal." };
    return askResult(call, screen, keyboard, signal);
  }

  async #show(events: AsyncIterable<RunEvent>, signal: AbortSignal): Promise<RunResult> {
    for await (const event of events) {
      if (event.parentRunId === undefined) this.steered.follow(event.runId);
      // Nothing is shown while a question is open.
      for (let awaited: unknown; awaited !== this.#asking; await awaited) awaited = this.#asking;
      this.#place.keyboard?.retake();
      this.#transcript.show(event);
      await this.#place.screen.flush();
      if (event.type === "done") return event.result;
    }
    throw new AbortError(signal.reason);
  }
}
