import { toJson, toJsonText } from "@toolsure/base";
import { checkTokens, checkToolCalls } from "./budgets.ts";
import { callOrder, waitsForLabels } from "./call-order.ts";
import type { CallOutcome, GuardDecision } from "./events.ts";
import { earnLabels, labelsOf } from "./labels.ts";
import { isWaiting } from "./pause.ts";
import { ALREADY_DONE, countRepeat, doublesWrite, hasJustSucceeded } from "./repeats.ts";
import type { ReadyCall, RunHost } from "./run-host.ts";
import { type OpenCall, OUTCOME_UNKNOWN, type RunState } from "./run-state.ts";
import { StepResults } from "./step-results.ts";

interface ValidCall {
  open: OpenCall;
  ready: ReadyCall;
}

/** The step whose calls are being settled. */
interface Step {
  state: RunState;
  host: RunHost;
  results: StepResults;
  /** The run, and those above it. */
  budgetedRuns: readonly RunState[];
  /** The earlier calls that must end before this one starts. */
  before(call: OpenCall): OpenCall[];
  /** The decisions on calls that wait for a person. Each limits the calls after it as if it had been allowed. */
  asked: GuardDecision[];
}

const UNKNOWN: CallOutcome = { content: OUTCOME_UNKNOWN, errorCode: "outcome_unknown" };

/**
 * The only road to a tool: prepare, then the budgets, then the guard, one call after another; then run together,
 * except for calls that could disturb each other. After a pause or a crash, each open call takes the whole road again.
 */
export async function settleCalls(state: RunState, host: RunHost): Promise<void> {
  const calls = state.calls.filter((open) => !open.result && !isWaiting(open));
  const results = new StepResults(calls, state, host);
  const budgetedRuns = [...host.ancestors, state];
  const step: Step = { state, host, results, budgetedRuns, before: callOrder(state.calls), asked: [] };
  try {
    const valid: ValidCall[] = [];
    for (const open of calls) {
      const prepared = await prepare(open, step);
      if ("ready" in prepared) valid.push({ open, ready: prepared.ready });
      else await results.settle(open, prepared.refused);
    }

    // With no tokens left the model could never read the results, so the tools are not worth their effects.
    checkTokens(budgetedRuns);
    checkToolCalls(budgetedRuns, valid.filter(({ open }) => !open.started).length);

    for (const batch of batchesOf(valid, state)) {
      const allowed: ValidCall[] = [];
      for (const call of batch) if (await admit(call, step)) allowed.push(call);
      await runTogether(allowed, step);
    }
  } finally {
    await results.announceRest();
  }
}

/** A call that can't be judged until an earlier one has ended begins a new batch. */
function batchesOf(calls: ValidCall[], state: RunState): ValidCall[][] {
  const batches: ValidCall[][] = [];
  for (const call of calls) {
    const batch = batches.at(-1);
    if (!batch || doublesWrite(state, call.open) || batch.some(({ open }) => waitsForLabels(call.open, open))) {
      batches.push([call]);
    } else batch.push(call);
  }
  return batches;
}

/** Whether a call may run. If not, it gets its result here, or waits. */
async function admit(call: ValidCall, step: Step): Promise<boolean> {
  const { open } = call;
  const { state, results, budgetedRuns, asked } = step;
  if (hasJustSucceeded(state, open)) {
    await results.settle(open, { content: ALREADY_DONE, errorCode: "repeated_tool_call" });
    return false;
  }
  // A person sees all of the step's requests at once. Any other call that has to wait is judged when its turn comes.
  const isNewRequest = open.traits?.needsApproval && !open.approval && !doublesWrite(state, open);
  if (!isNewRequest && open.approval?.approved !== false && holdBack(open, step)) {
    await results.settle(open);
    return false;
  }
  if (!open.started) open.labels = labelsOf([...budgetedRuns, ...asked]);
  return passGuard(call, step);
}

async function passGuard({ open, ready }: ValidCall, step: Step): Promise<boolean> {
  const { host, results, budgetedRuns } = step;
  const { decision, denial, asked } = await host.check(ready, open);
  if (decision.allowed) earnLabels(budgetedRuns, decision.labels);
  open.allowed ||= decision.allowed;
  await host.emit({ type: "decision", callId: ready.id, toolName: ready.name, decision: { ...decision } });
  if (decision.code === "approved") open.approval ??= { approved: true };
  if (decision.allowed) return true;
  if (asked) {
    open.asked = asked;
    step.asked.push(decision);
    await results.settle(open);
  } else await results.settle(open, open.started ? UNKNOWN : { content: denial, errorCode: "tool_call_denied" });
  return false;
}

/** Makes a call wait, if one that must come before it waits for a person. */
function holdBack(open: OpenCall, { before }: Step): boolean {
  const waiting = before(open).filter(isWaiting);
  if (waiting.length > 0) open.behind = waiting.map(({ call }) => call.id);
  return waiting.length > 0;
}

async function runTogether(allowed: ValidCall[], step: Step): Promise<void> {
  const { state, host } = step;
  const labelsAtStart = labelsOf(step.budgetedRuns);
  const runs = new Map<OpenCall, Promise<void>>();
  const queue = allowed.values();
  const workers = allowed.slice(0, state.bounds.maxConcurrency).map(async () => {
    for (const call of queue) {
      const earlier = step.before(call.open).flatMap((open) => runs.get(open) ?? []);
      const start = (): Promise<void> => run(call, step, labelsAtStart);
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

async function run(call: ValidCall, step: Step, labelsAtStart: readonly string[]): Promise<void> {
  const { open, ready } = call;
  const { host, results, budgetedRuns } = step;
  host.throwIfAborted();
  if (holdBack(open, step)) return results.settle(open);
  if (!open.started) {
    // Any tool may have called a sub-agent, and that may have read something while this call waited for its turn.
    const earned = labelsOf(budgetedRuns).filter((label) => !labelsAtStart.includes(label));
    if (earned.length > 0 && open.traits?.dependsOnLabels) {
      open.labels = labelsOf([open, { labels: earned }]);
      if (!(await passGuard(call, step))) return;
    }
    await saveAsStarted(open, step);
  }
  await results.settle(open, await host.execute(ready, open));
}

/** If the save fails, or the run is aborted during it, the call has not started after all. */
async function saveAsStarted(open: OpenCall, { host, budgetedRuns }: Step): Promise<void> {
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

async function prepare(
  open: OpenCall,
  { state, host }: Step,
): Promise<{ ready: ReadyCall } | { refused: CallOutcome }> {
  const { id, name } = open.call;
  const isBound = open.asked || open.approval || open.allowed || open.started;
  const prepared = await host.prepare(open.call, isBound ? open.judged : undefined);
  const ready = "ready" in prepared ? prepared.ready : undefined;
  const args = toJson(ready ? ready.args : open.call.args);
  const changed = isBound && !(ready && areEqual(args, open.judged));
  if (ready && !isBound) open.judged = toJson(args);
  open.traits = ready?.traits;
  open.repeat ??= countRepeat(state, name, open.call.args);
  const { repairs } = prepared;
  const shown = changed ? toJson(open.judged) : args;
  await host.emit({ type: "tool_call", callId: id, toolName: name, args: shown, ...(repairs && { repairs }) });

  if (open.repeat.tooMany) return { refused: { content: "This call did not run.", errorCode: "repeated_tool_call" } };
  if (open.started && (changed || !ready?.repeatable)) return { refused: UNKNOWN };
  if (!changed) return prepared;
  // It goes to the guard as refused, so that the audit trail shows why an approved call did not run.
  const reason = ready ? "its arguments now parse to something else" : "its tool is gone, or refuses its arguments";
  open.approval = { ...open.approval, approved: false, reason };
  return { ready: { id, name, args: open.judged } };
}

function areEqual(a: unknown, b: unknown): boolean {
  return toJsonText(a, { sortKeys: true }) === toJsonText(b, { sortKeys: true });
}
