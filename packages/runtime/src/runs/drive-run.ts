import { untilAborted } from "@toolsure/base";
import { AbortError, type Message, type RunResult, ToolsureError } from "@toolsure/core";
import {
  earnLabels,
  hasOpenRequests,
  type RunState,
  runLoop,
  type Send,
  withPartialRun,
} from "@toolsure/core/internal";
import { compileSchema } from "@toolsure/executor";
import type { AgentParts } from "../agent-parts.ts";
import { observe } from "../observe-run.ts";
import type { RunOptions } from "../run-options.ts";
import { AgentHost } from "../steps/agent-host.ts";
import { CANCELLED, type RunHead, RunKeeper } from "./run-keeper.ts";
import { appendTurn, conversationOf, loadHistory, storedLabels } from "./run-memory.ts";
import { noteNeeds } from "./run-needs.ts";
import { inTurn, type SessionTurn } from "./session-lock.ts";

/** One call of `run`, `resume` or their streaming forms. */
export interface Invocation<Context> {
  options: RunOptions<Context>;
  send: Send;
  signal: AbortSignal;
  /** Fires `signal`. */
  abort(reason: unknown): void;
}

/** An invocation that has its run to itself, as far as this agent goes. */
export interface Live<Context> extends Invocation<Context> {
  /** Tells the agent whose run it is, before the run waits for its session. */
  identify(head: RunHead): void;
  letGo(): void;
}

/** Takes the session and the run, and hands them to the loop. */
export async function driveRun<Context>(
  parts: AgentParts<Context>,
  state: RunState,
  head: RunHead,
  live: Live<Context>,
): Promise<RunResult> {
  const { options, signal, abort } = live;
  const isNew = head.revision === 0;
  const conversation = conversationOf(parts.options.memory, head);
  const observer = observe(parts, state, { ...head, resumed: !isNew, returnTrace: options.returnTrace }, live.send);
  const keeper = new RunKeeper(parts.archive, state, head, abort);
  const output = options.output ?? state.output;
  const endRun = (): Promise<void> => parts.gate.guard.endRun({ principal: head.principal, runId: state.runId });
  let claimed = false;
  live.identify(head);
  noteNeeds(state, options);

  const fail = async (thrown: unknown): Promise<never> => {
    const isAbort = signal.aborted && thrown === signal.reason && !(thrown instanceof ToolsureError);
    const error = withPartialRun(isAbort ? new AbortError(thrown) : thrown, state);
    const status = signal.reason === CANCELLED ? "cancelled" : !isNew && hasOpenRequests(state) ? "paused" : "failed";
    observer.redaction.scrub(error);
    // Work that a tool has left running stops too.
    abort(error);
    // A run that is cancelled before it begins is stored all the same, or it would run when it is repeated.
    // So are the approvals that came with a resume.
    const isOurs = claimed || status === (isNew ? "cancelled" : "paused");
    // If the store is down as well, the run's lease runs out, and it can be resumed as after a crash.
    if (isOurs) await keeper.stop(status, error).catch(() => {});
    if (isOurs && (status === "cancelled" || !(keeper.isStored || parts.archive.durable))) await endRun();
    observer.failed(error);
    throw error;
  };
  const loop = async (turn?: SessionTurn): Promise<RunResult> => {
    if (output) state.output = (await compileSchema(output, "output")).jsonSchema;
    if (isNew && conversation) await loadHistory(parts, conversation, state, signal);
    // What the conversation has read since the run stopped limits this run too.
    else if (conversation) earnLabels([state], await untilAborted(storedLabels(conversation), signal));
    signal.throwIfAborted();
    if (parts.archive.durable || !isNew || options.runId !== undefined) await keeper.claim();
    claimed = true;
    const storage = {
      checkpoint: () => keeper.checkpoint(),
      remember: (messages: Message[], index: number) =>
        appendTurn(conversation, messages, [state.runId, head.createdAt, index], { late: !isNew || !turn?.isAlone() }),
      keepsRequests: () => signal.reason !== CANCELLED,
      async stop(status: "done" | "paused") {
        await keeper.stop(status);
        await Promise.all([turn?.letGo(), status === "done" && endRun()]);
        live.letGo();
      },
    };
    // RunArguments requires a context unless `undefined` is one.
    const given = { context: options.context as Context, extraTools: options.extraTools, output };
    const scope = { ...given, signal, abort, observer, storage, principal: head.principal, sessionId: head.sessionId };
    return runLoop(state, new AgentHost(parts, { ...scope, memory: conversation?.memory }, state));
  };
  const terms = { runId: state.runId, signal, leaseMs: parts.archive.leaseMs };
  return (conversation ? inTurn(conversation, terms, loop) : loop()).catch(fail);
}
