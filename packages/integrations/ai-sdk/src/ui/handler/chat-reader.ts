import { shortHash } from "@toolsure/base";
import type { Message, RunSummary } from "@toolsure/core";
import type { RunState } from "@toolsure/core/internal";
import { readState } from "@toolsure/runtime";
import { isToolUIPart, type UIMessage } from "ai";
import { callsOf, readTurns, replyIdOf, type Turn } from "../read-turns.ts";
import { StoredCallParts } from "../stored-call-parts.ts";
import { writeTurns } from "../to-ui-messages.ts";
import { approvalForOwner } from "./decide-calls.ts";
import type { ChatSession, Served } from "./handler-options.ts";
import type { LiveReplies } from "./live-replies.ts";
import type { ReplyPlan } from "./live-reply.ts";
import { redactionFor } from "./redaction-for.ts";

/** How often the run store is asked what other processes have done to a chat that somebody watches. */
const POLL_MS = 1000;

/** What is going on in a chat. */
interface Activity {
  /** The replies in this process. */
  here: ReplyPlan[];
  /** The stored runs that are paused or running. */
  runs: RunSummary[];
  /** Of those, the ones that another process is running, and the ones whose process has died. */
  elsewhere: RunSummary[];
  crashed: RunSummary[];
  /** Whether anything can happen with no request from the chat's owner. */
  isOpen: boolean;
  /** Changes with any of these. */
  version: string;
}

/** A chat as of one moment. */
export interface ChatView extends Activity {
  turns: Turn[];
  /** The ids of the assistant's messages that are being written, here or elsewhere. */
  running: string[];
  /** The states of the runs that are elsewhere or have crashed. */
  states: Map<string, RunState>;
  history: Message[];
}

/** Reads chats from the stores, and from the replies in this process. */
export class ChatReader<Context> {
  readonly #served: Served<Context>;
  readonly #replies: LiveReplies<Context>;

  constructor(served: Served<Context>, replies: LiveReplies<Context>) {
    this.#served = served;
    this.#replies = replies;
  }

  async read(session: ChatSession): Promise<ChatView> {
    let activity = await this.#activity(session);
    for (;;) {
      const history = await this.#served.store.load(session);
      const states = new Map<string, RunState>();
      for (const { runId } of [...activity.crashed, ...activity.elsewhere]) {
        const stored = await this.#served.parts.archive.load(runId);
        if (stored) states.set(runId, readState(stored));
      }
      // The two stores are not read at one moment, and a pause that came between would look like one that is gone.
      const after = await this.#activity(session);
      if (after.version === activity.version) return viewOf(history, states, after);
      activity = after;
    }
  }

  /** Some of a chat's turns as its owner may see them, and the means to mask more. */
  async show(
    session: ChatSession,
    view: ChatView,
    turns: readonly Turn[] = view.turns,
  ): Promise<{ messages: UIMessage[]; masked<T>(value: T): T }> {
    const { parts, options } = this.#served;
    const { tools, redaction } = await redactionFor(this.#served, session, view.runs);
    redaction?.learn(view.history);
    const agent = { guard: parts.gate.guard, registry: tools };
    const runs = view.runs.filter((run) => !view.crashed.includes(run));
    const calls = new StoredCallParts({ agent, runs, toolOutput: options.toolOutput }, redaction);
    const messages = writeTurns(turns, calls);
    for (const part of messages.flatMap(({ parts }) => parts).filter(isToolUIPart)) {
      if (part.state === "approval-requested") part.approval = await approvalForOwner(this.#served, part.approval);
    }
    return { messages, masked: (value) => calls.masked(value) };
  }

  /** Waits until a chat no longer has this version. False if the signal fired first. */
  async changeFrom(session: ChatSession, version: string, signal: AbortSignal): Promise<boolean> {
    while (!signal.aborted) {
      const pause = new AbortController();
      const timer = setTimeout(() => pause.abort(), POLL_MS);
      const next = this.#replies.nextChange(session, AbortSignal.any([signal, pause.signal]));
      try {
        if ((await this.#activity(session)).version !== version) return true;
        await next;
      } finally {
        clearTimeout(timer);
        pause.abort();
      }
    }
    return false;
  }

  async #activity(session: ChatSession): Promise<Activity> {
    const { archive, gate } = this.#served.parts;
    const live = (): ReplyPlan[] => this.#replies.of(session).map(({ plan }) => plan);
    const before = live();
    const runs = await archive.list({ ...session, status: ["paused", "running"], limit: Number.MAX_SAFE_INTEGER });
    const here = [...new Set([...before, ...live()])];
    const others = runs.filter(({ runId, status }) => status === "running" && !here.some((one) => one.runId === runId));
    // Without a store of the user's, no lease is renewed, and no run outlives its process.
    const crashed = others.filter(({ leaseUntil = 0 }) => archive.durable && leaseUntil < archive.now());
    const elsewhere = others.filter((run) => !crashed.includes(run));
    const waiting = runs
      .flatMap(({ status, pending }) => (status === "paused" ? pending : []))
      .filter(({ expiresAt = Infinity }) => gate.guard.now() < expiresAt)
      .map(({ id, kind = "approval" }) => `${id} ${kind}`);
    const marks = [...here.map(({ runId }) => runId), ...elsewhere.map(({ runId }) => runId), ...waiting];
    return { here, runs, elsewhere, crashed, isOpen: marks.length > 0, version: shortHash(marks.sort().join()) };
  }
}

/** Adds to the stored turns those that memory does not have yet. */
function viewOf(history: Message[], states: Map<string, RunState>, activity: Activity): ChatView {
  let turns = readTurns(history);
  const running = activity.here.map(({ messageId }) => messageId);
  for (const { runId, messages, turnStart, inputEnd, remembered } of states.values()) {
    const hasCrashed = activity.crashed.some((run) => run.runId === runId);
    const [own] = readTurns(messages.slice(turnStart, hasCrashed ? undefined : inputEnd)).slice(-1);
    const stored = turns.find((turn) => turn.id === own?.id || callsOf(turn).some((call) => call.runId === runId));
    const turn = stored && (remembered || !hasCrashed) ? stored : own;
    if (!turn) continue;
    if (!stored) turns.push(turn);
    if (hasCrashed) turn.interrupted = "failed";
    else running.push(replyIdOf(turn.id));
  }
  for (const { question } of activity.here) {
    if (!question) continue;
    // Memory may still have the turn that it replaces, or have its own already. Either way its stream has the reply.
    const at = turns.findIndex(({ id }) => id === question.id);
    turns = [...(at < 0 ? turns : turns.slice(0, at)), { id: question.id, question, entries: [] }];
  }
  return { ...activity, turns, running, states, history };
}
