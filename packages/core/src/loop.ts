// One call's way: `takeStep` gets it from the model. `executeToolCalls` takes it through `prepareCall`, `askGuard` and
// `executeCall`, and `appendResults` gives its result to the model. The model, tools, guard, clock and storage are reached
// through `host`, which for an agent is the runtime's `AgentHost`.
import { sameJson, toJson } from "@toolsure/base";
import { checkCallsPerStep, checkSpending, checkToolCalls } from "./budgets.ts";
import { callOrder, waitsForLabels } from "./call-order.ts";
import { MaxStepsError, ParseError } from "./errors.ts";
import type { CallOutcome, GuardDecision, RunResult } from "./events.ts";
import { closeInbox, drainInbox, openInbox, owesReply } from "./inbox.ts";
import { type Interruption, interruptionOf } from "./interruption.ts";
import { earnLabels, labelled, labelsOf } from "./labels.ts";
import { textOf } from "./messages.ts";
import { NOT_RUN } from "./not-run.ts";
import { withPartialRun } from "./partial-run.ts";
import { approvesValues, closeAllButRequests, hasOpenRequests, isWaiting, recheckUnsourced } from "./pause.ts";
import { saveTurn } from "./remember-turn.ts";
import { ALREADY_DONE, checkSameResults, countRepeat, hasJustSucceeded, repeatsPreviousWrite } from "./repeats.ts";
import type { Correction, ReadyCall, Reply, RunHost } from "./run-host.ts";
import { resultOf, stoppedBeforeOutput } from "./run-result.ts";
import { type OpenCall, OUTCOME_UNKNOWN, type OutsideAnswer, type RunState } from "./run-state.ts";
import { appendResults, handoffTaken, noteEndedCalls, StepResults } from "./step-results.ts";

interface ValidCall {
  open: OpenCall;
  ready: ReadyCall;
}

/** What the calls of one step share while they are carried out. */
interface CallsInProgress {
  state: RunState;
  host: RunHost;
  results: StepResults;
  /** The run and the runs above it. A call counts against the budgets of all, and earns its labels for all. */
  budgetedRuns: readonly RunState[];
  /** The earlier calls that must end before this one starts. */
  before(call: OpenCall): OpenCall[];
  /** The decisions on calls that wait for a person. Their labels apply to later calls, as if they had been approved. */
  pendingDecisions: GuardDecision[];
}

const UNKNOWN_OUTCOME: CallOutcome = { content: OUTCOME_UNKNOWN, errorCode: "outcome_unknown" };
const HANDED_OFF_ALREADY: CallOutcome = {
  content: `${NOT_RUN.skipped}: an earlier call has handed the conversation on.`,
  errorCode: "tool_failed",
};

/**
 * Drives one run, whether it is an agent's, a sub-agent's or a Temporal workflow's: it asks the model, carries out its
 * calls, and goes round until the model answers, `stopWhen` ends it, or a call has to wait for a person. Given the same
 * `state`, new or saved, and the same answers from `host`, it always does the same.
 */
export async function runLoop(state: RunState, host: RunHost): Promise<RunResult> {
  openInbox(state);
  try {
    await host.begin();
    earnLabels([state], labelsOf(state.messages));
    const result = await takeTurn(state, host);
    await host.stop(result.status === "paused" ? "paused" : "done");
    if (result.status === "paused") await host.emit({ type: "paused", pending: result.pending });
    await host.emit({ type: "done", result });
    return result;
  } catch (error) {
    closeInbox(state);
    throw await host.fail(withPartialRun(error, state, host.interruptedReply()));
  }
}

/** Takes the run to its result, and saves its turn. A message that comes during the save is still part of the turn. */
async function takeTurn(state: RunState, host: RunHost): Promise<RunResult> {
  for (;;) {
    const result = await stepUntilStop(state, host).catch(async (error: unknown) => {
      await saveFailedTurn(state, host, interruptionOf(error, state, host.interruptedReply()));
      throw error;
    });
    if (await saveTurn(state, host)) return result;
  }
}

async function stepUntilStop(state: RunState, host: RunHost): Promise<RunResult> {
  for (;;) {
    host.throwIfAborted();
    // A new run has no reply yet, and begins at `takeStep`. A resumed one begins with the calls that it has open.
    const { reply } = state;
    if (reply && (state.stopped || (reply.isAnswer && !owesReply(state)))) return finish(state, reply, host);
    if (reply && state.calls.length > 0) {
      const approvedValues = approvesValues(state);
      await executeToolCalls(state, host);
      if (approvedValues && recheckUnsourced(state)) await executeToolCalls(state, host);
      if (state.calls.some(isWaiting)) return resultOf(state, reply);
    }
    // If `stopWhen` fails, the calls stay noted, and it is asked again when the run is resumed.
    const stops = state.endedCalls && (await host.shouldStop?.(state));
    state.endedCalls = undefined;
    if (stops && state.output) throw stoppedBeforeOutput();
    if (!stops) checkSameResults(state);
    const handoff = handoffTaken(state);
    appendResults(state);
    if (handoff) await host.emit({ type: "handoff", to: handoff });
    if (stops) state.stopped = true;
    else await takeStep(state, host);
  }
}

/** Gives the result of a run that has its answer or has been stopped. Messages that still wait are kept with the turn. */
async function finish(state: RunState, reply: NonNullable<RunState["reply"]>, host: RunHost): Promise<RunResult> {
  closeInbox(state);
  drainInbox(state);
  return resultOf(state, reply, state.stopped ? undefined : await host.dataOf(reply.content));
}

/** However a run fails, its question is kept, and its calls, each with a result, and as much of its reply as had come. */
async function saveFailedTurn(state: RunState, host: RunHost, interruption: Interruption | undefined): Promise<void> {
  closeInbox(state);
  if (hasOpenRequests(state) && host.keepsRequests()) closeAllButRequests(state);
  else appendResults(state);
  // A save that finds new messages from another process has to be made again, with them.
  let isSaved = false;
  while (!isSaved) isSaved = await saveTurn(state, host, interruption);
}

/** Adds the model's next reply to the conversation, and opens its calls. */
async function takeStep(state: RunState, host: RunHost): Promise<void> {
  const step = (state.reply?.step ?? 0) + 1;
  if (step > state.bounds.maxSteps) throw new MaxStepsError(state.bounds.maxSteps);
  host.throwIfAborted();
  state.usage.steps = step;
  openInbox(state);
  await host.emit({ type: "step" });
  for (const { content } of drainInbox(state)) {
    await host.emit({ type: "steer", content, text: textOf(content) });
  }

  const reply = await askUntilUsable(state, host);
  const { content, opaque, omitted, sources, citations, cutOff, strategy } = reply;
  const calls = reply.kind === "calls" ? reply.calls : [];
  checkCallsPerStep(state, calls.length);
  const toolCalls = calls.map(({ id = host.newCallId(), ...call }) => ({ id, ...call }));
  const said = {
    content,
    ...(opaque && { opaque }),
    ...(omitted && { omitted }),
    ...(sources && { sources }),
    ...(citations && { citations }),
    ...(calls.length > 0 && { toolCalls }),
  };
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
    checkSpending(budgetedRuns);
    const reply = await host.ask(state, corrections);
    const { text, written, strategy, usage, cutOff } = reply;
    await host.emit({
      type: "model_output",
      text,
      ...(written && { calls: written }),
      strategy,
      usage,
      ...(cutOff && { cutOff }),
    });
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

/**
 * The only way to a tool. Each call is prepared, counted against the budgets and judged by the guard, one after another.
 * The allowed calls then run together, unless they could disturb each other. After a pause or a crash, each call that
 * has no result goes the whole way again, unless its result has come from outside.
 */
async function executeToolCalls(state: RunState, host: RunHost): Promise<void> {
  const calls = state.calls.filter((open) => !open.result && !isWaiting(open));
  const results = new StepResults(calls, state, host);
  const budgetedRuns = [...host.ancestors, state];
  const step: CallsInProgress = {
    state,
    host,
    results,
    budgetedRuns,
    before: callOrder(state.calls),
    pendingDecisions: [],
  };
  try {
    const valid: ValidCall[] = [];
    for (const open of calls) {
      if (open.answer) {
        await takeAnswer(open, open.answer, step);
        continue;
      }
      const prepared = await prepareCall(open, step);
      if ("ready" in prepared) valid.push({ open, ready: prepared.ready });
      else await results.settle(open, prepared.refused);
    }

    // With no tokens left the model could never read the results, so the tools are not worth their effects.
    checkSpending(budgetedRuns);
    checkToolCalls(budgetedRuns, valid.filter(({ open }) => !open.started).length);

    for (const batch of splitIntoBatches(valid, state)) {
      const allowed: ValidCall[] = [];
      for (const call of batch) if (await admitCall(call, step)) allowed.push(call);
      await executeTogether(allowed, step);
    }
  } finally {
    // Even if the run fails here, so that a resume does not go past a step that `stopWhen` has not seen.
    if (host.shouldStop) noteEndedCalls(state);
    await results.announceRest();
  }
}

/** Gives a call the result that has come from outside. The guard judged the call before it went out. */
async function takeAnswer(open: OpenCall, answer: OutsideAnswer, { host, results }: CallsInProgress): Promise<void> {
  await host.emit({ type: "tool_call", callId: open.call.id, toolName: open.call.name, args: toJson(open.judged) });
  await results.settle(open, answer);
}

/** A call that can't be judged until an earlier one has ended begins a new batch. */
function splitIntoBatches(calls: ValidCall[], state: RunState): ValidCall[][] {
  const batches: ValidCall[][] = [];
  for (const call of calls) {
    const batch = batches.at(-1);
    if (!batch || repeatsPreviousWrite(state, call.open) || batch.some(({ open }) => waitsForLabels(call.open, open))) {
      batches.push([call]);
    } else batch.push(call);
  }
  return batches;
}

/** Admits a call, which spends its quota, and says whether it did. Any other call gets its result here, or waits. */
async function admitCall(call: ValidCall, step: CallsInProgress): Promise<boolean> {
  const { open } = call;
  const { state, results, budgetedRuns, pendingDecisions } = step;
  if (hasJustSucceeded(state, open)) {
    await results.settle(open, { content: ALREADY_DONE, errorCode: "repeated_tool_call" });
    return false;
  }
  // A person sees all of the step's requests at once. Any other call that has to wait is judged when its turn comes.
  const isNewRequest = open.traits?.needsApproval && !open.approval && !repeatsPreviousWrite(state, open);
  const isJudgedNow = isNewRequest || open.approval?.approved === false;
  if (!isJudgedNow && waitBehindRequest(open, step)) {
    await results.settle(open, "waits");
    return false;
  }
  if (!open.started) open.labels = labelsOf([...budgetedRuns, ...pendingDecisions]);
  return askGuard(call, step);
}

/** Asks the guard. A denial becomes the call's result, and a request for approval makes the call wait. */
async function askGuard({ open, ready }: ValidCall, step: CallsInProgress): Promise<boolean> {
  const { host, results, budgetedRuns } = step;
  const { decision, denial, asked, resultDue } = await host.check(ready, open);
  if (decision.allowed) earnLabels(budgetedRuns, decision.labels);
  // A request that still stands keeps its expiry.
  const stillAsked = open.recheck && asked && { ...asked, at: open.asked?.at, expiresAt: open.asked?.expiresAt };
  if (open.recheck) Object.assign(open, { recheck: undefined, asked: open.approval ? open.asked : undefined });
  open.allowed ||= decision.allowed;
  if (decision.approval) open.decided = decision.approval;
  if (resultDue !== undefined) open.resultDue = resultDue;
  await host.emit({ type: "decision", callId: ready.id, toolName: ready.name, decision: { ...decision } });
  if (decision.code === "approved") open.approval ??= { approved: true };
  if (decision.allowed) return true;
  if (asked) {
    open.asked = stillAsked || asked;
    step.pendingDecisions.push(decision);
    await results.settle(open, "waits");
  } else
    await results.settle(open, open.started ? UNKNOWN_OUTCOME : { content: denial, errorCode: "tool_call_denied" });
  return false;
}

/** Makes a call wait, if one that must come before it waits for a person. */
function waitBehindRequest(open: OpenCall, { before }: CallsInProgress): boolean {
  const waiting = before(open).filter(isWaiting);
  if (waiting.length > 0) open.behind = waiting.map(({ call }) => call.id);
  return waiting.length > 0;
}

async function executeTogether(allowed: ValidCall[], step: CallsInProgress): Promise<void> {
  const { state, host } = step;
  const labelsAtStart = labelsOf(step.budgetedRuns);
  const runs = new Map<OpenCall, Promise<void>>();
  const queue = allowed.values();
  const workers = allowed.slice(0, state.bounds.maxConcurrency).map(async () => {
    for (const call of queue) {
      const earlier = step.before(call.open).flatMap((open) => runs.get(open) ?? []);
      const start = (): Promise<void> => executeCall(call, step, labelsAtStart);
      runs.set(call.open, earlier.length > 0 ? Promise.all(earlier).then(start) : start());
      await runs.get(call.open);
    }
  });
  await Promise.all(workers).catch(async (error: unknown) => {
    // The others stop first, or one could start a call after it has been written off as not run.
    host.abort(error);
    await Promise.allSettled(workers);
    throw error;
  });
}

/** Runs an allowed call's tool, and records its result. If the tool is answered from outside, the call waits for that. */
async function executeCall(call: ValidCall, step: CallsInProgress, labelsAtStart: readonly string[]): Promise<void> {
  const { open, ready } = call;
  const { host, results, budgetedRuns } = step;
  host.throwIfAborted();
  if (waitBehindRequest(open, step)) return results.settle(open, "waits");
  if (open.traits?.isHandoff && handoffTaken(step.state)) return results.settle(open, HANDED_OFF_ALREADY);
  if (!open.started) {
    // Any tool may have called a sub-agent, and that may have read something while this call waited for its turn.
    const earned = labelsOf(budgetedRuns).filter((label) => !labelsAtStart.includes(label));
    if (earned.length > 0 && open.traits?.dependsOnLabels) {
      open.labels = labelsOf([open, { labels: earned }]);
      if (!(await askGuard(call, step))) return;
    }
    await saveAsStarted(open, step);
  }
  if (open.traits?.isOutside) open.isOut = true;
  await results.settle(open, open.isOut ? "waits" : ((await host.execute(ready, open)) ?? "waits"));
}

/** If the save fails, or the run is aborted during it, the call has not started after all. */
async function saveAsStarted(open: OpenCall, { host, budgetedRuns }: CallsInProgress): Promise<void> {
  // Sub-agents that run side by side spend from one budget.
  checkToolCalls(budgetedRuns, 1);
  const mark = (started: boolean): void => {
    open.started = started;
    for (const { usage } of budgetedRuns) usage.toolCalls += started ? 1 : -1;
  };
  mark(true);
  try {
    await host.checkpoint();
    host.throwIfAborted();
  } catch (error) {
    mark(false);
    throw error;
  }
}

/** Has a call's arguments repaired and validated, and announces the call. */
async function prepareCall(
  open: OpenCall,
  { state, host }: CallsInProgress,
): Promise<{ ready: ReadyCall } | { refused: CallOutcome }> {
  const { id, name } = open.call;
  // Once a call has been put to a person, allowed or started, it may run with those very arguments only.
  const hasFixedArgs = open.asked || open.approval || open.allowed || open.started;
  const prepared = await host.prepare(open.call, hasFixedArgs ? open.judged : undefined);
  const ready = "ready" in prepared ? prepared.ready : undefined;
  const args = toJson(ready ? ready.args : open.call.args);
  const changed = hasFixedArgs && !(ready && sameJson(args, open.judged));
  if (ready && !hasFixedArgs) open.judged = toJson(args);
  open.traits = ready?.traits;
  open.repeat ??= countRepeat(state, name, open.call.args);
  const { repairs } = prepared;
  const shown = changed ? toJson(open.judged) : args;
  await host.emit({
    type: "tool_call",
    callId: id,
    toolName: name,
    args: shown,
    ...(repairs && { repairs }),
    ...(!changed && !ready?.traits && { unchecked: true }),
  });

  if (open.repeat.tooMany) return { refused: { content: `${NOT_RUN.skipped}.`, errorCode: "repeated_tool_call" } };
  if (open.started && (changed || !ready?.repeatable)) return { refused: UNKNOWN_OUTCOME };
  if (!changed) return prepared;
  // It goes to the guard as refused, so that the audit trail shows why it did not run.
  const reason = ready ? "its arguments now parse to something else" : "its tool is gone, or refuses its arguments";
  if (open.approval?.approved !== false) open.approval = { approved: false, reason, automatic: true };
  return { ready: { id, name, args: open.judged } };
}
