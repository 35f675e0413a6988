import { checkCallsPerStep, checkTokens } from "./budgets.ts";
import { MaxStepsError, ParseError } from "./errors.ts";
import type { RunResult } from "./events.ts";
import { earnLabels, labelled, labelsOf } from "./labels.ts";
import { withPartialRun } from "./partial-run.ts";
import { closeAllButRequests, hasOpenRequests, isWaiting, messagesSoFar, pendingOf } from "./pause.ts";
import { queueTurn, rememberTurns } from "./remember-turn.ts";
import { checkSameResults } from "./repeats.ts";
import type { Correction, Reply, RunHost } from "./run-host.ts";
import { closeCalls, type RunState } from "./run-state.ts";
import { settleCalls } from "./settle-calls.ts";
import { addRequest } from "./usage.ts";

/**
 * The one loop: ask the model, settle its calls, and go round until it answers or a call has to wait for a person.
 * It is a deterministic function of `state`, which may be new or saved; all that is not reaches it through `host`.
 */
export async function runLoop(state: RunState, host: RunHost): Promise<RunResult> {
  earnLabels([state], labelsOf(state.messages));
  try {
    const result = await stepUntilStop(state, host).catch(async (error: unknown) => {
      // However the run ends, the calls that it made are kept, each with a result.
      if (hasOpenRequests(state) && host.keepsRequests()) closeAllButRequests(state);
      else closeCalls(state);
      await saveTurn(state, host);
      throw error;
    });
    await saveTurn(state, host);
    await host.stop(result.status === "paused" ? "paused" : "done");
    if (result.status === "paused") await host.emit({ type: "paused", pending: result.pending });
    await host.emit({ type: "done", result });
    return result;
  } catch (error) {
    throw withPartialRun(error, state);
  }
}

async function stepUntilStop(state: RunState, host: RunHost): Promise<RunResult> {
  for (;;) {
    host.throwIfAborted();
    if (state.reply?.isAnswer) return resultOf(state, state.reply, await host.dataOf(state.reply.content));
    if (state.reply && state.calls.length > 0) {
      await settleCalls(state, host);
      if (state.calls.some(isWaiting)) return resultOf(state, state.reply);
      checkSameResults(state);
      closeCalls(state);
    }
    await takeStep(state, host);
  }
}

/** Adds the model's next reply to the conversation, and opens its calls. */
async function takeStep(state: RunState, host: RunHost): Promise<void> {
  const step = (state.reply?.step ?? 0) + 1;
  if (step > state.bounds.maxSteps) throw new MaxStepsError(state.bounds.maxSteps);
  host.throwIfAborted();
  state.usage.steps = step;
  await host.emit({ type: "step" });

  const reply = await askUntilUsable(state, host);
  const { content, opaque, cutOff, strategy } = reply;
  const calls = reply.kind === "calls" ? reply.calls : [];
  checkCallsPerStep(state, calls.length);
  const toolCalls = calls.map((call) => ({ id: host.newCallId(), ...call }));
  const said = { content, ...(opaque && { opaque }), ...(calls.length > 0 && { toolCalls }) };
  state.messages.push(labelled({ role: "assistant", ...said }, state));
  state.calls = toolCalls.map((call) => ({ call }));
  state.reply = { step, content, isAnswer: reply.kind === "final", cutOff, strategy };
  if (reply.kind === "final" && reply.gaveUp) state.reply.gaveUp = true;
  if (reply.kind === "calls") await host.checkpoint();
}

/** A malformed or withdrawn reply runs nothing: the model is asked again. The planner bounds the withdrawn ones. */
async function askUntilUsable(state: RunState, host: RunHost): Promise<Reply & { kind: "calls" | "final" }> {
  const budgetedRuns = [...host.ancestors, state];
  const corrections: Correction[] = [];
  for (;;) {
    checkTokens(budgetedRuns);
    const reply = await host.ask(state, corrections);
    for (const { usage } of budgetedRuns) addRequest(usage, reply.usage);
    const { text, strategy, usage, cutOff } = reply;
    await host.emit({ type: "model_output", text, strategy, usage, ...(cutOff && { cutOff }) });
    if (reply.intervention) await host.emit({ type: "retry", ...reply.intervention });
    if (reply.kind === "final" && reply.gaveUp) await host.emit({ type: "delta", text: reply.content });
    if (reply.kind === "calls" || reply.kind === "final") return reply;

    const { problem } = reply;
    if (reply.kind === "withdrawn") {
      corrections.push({ text, problem, redirect: reply.redirect });
      continue;
    }
    corrections.push({ text, problem, wasAnswer: reply.wasAnswer });
    const malformed = corrections.filter(({ redirect }) => !redirect).length;
    if (malformed > state.bounds.parseRetries) throw new ParseError(faultIn(problem), text, malformed);
    await host.emit({ type: "retry", reason: "malformed_reply", message: problem });
  }
}

/** A problem without its last sentence, which is for the model and not for the user. */
function faultIn(problem: string): string {
  const end = problem.lastIndexOf(". ");
  return end < 0 ? problem : problem.slice(0, end + 1);
}

/** The run is saved first: a process that has lost it learns so here, and one that crashes next leaves the same turn to save. */
async function saveTurn(state: RunState, host: RunHost): Promise<void> {
  queueTurn(state, host);
  await host.checkpoint();
  await rememberTurns(state, host);
}

/** What a sub-agent's caller is told. It must not take half an answer for the whole. */
export function answerOf({ finishReason, status, content }: RunResult): string {
  return status === "incomplete" && finishReason === "length"
    ? `${content}\n[cut: this answer reached the token limit before its end]`
    : content;
}

/** The result of a run that has its answer, or has paused. */
export function resultOf(state: RunState, reply: NonNullable<RunState["reply"]>, data?: { data: unknown }): RunResult {
  const { runId, metadata, usage } = state;
  return {
    status: reply.isAnswer ? (reply.cutOff || reply.gaveUp ? "incomplete" : "done") : "paused",
    pending: pendingOf(state),
    content: reply.content,
    ...data,
    finishReason: reply.cutOff ? "length" : "stop",
    stepsTaken: usage.steps,
    usage,
    messages: messagesSoFar(state),
    strategy: reply.strategy,
    runId,
    metadata,
  };
}
