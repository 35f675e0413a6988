import { toJson } from "@toolsure/base";
import { BudgetExceededError, ConfigError, RunConflictError, ToolsureError } from "./errors.ts";
import type { PendingCall } from "./events.ts";
import { labelled } from "./labels.ts";
import type { Message } from "./messages.ts";
import { type Approval, type OpenCall, type RunState, resultAtStop } from "./run-state.ts";

const WAITING = "This call is waiting for a person's approval, and has not run. Do not call it again.";
const BEHIND = "This call is waiting for a person to decide an earlier call, and has not run. Do not call it again.";
const EXPIRED: Approval = { approved: false, reason: "the request for approval expired" };

/** Whether nothing can be done about a call until a person decides it, one that it follows, or one of its sub-agent's. */
export function isWaiting({ result, asked, approval, recheck, behind, child }: OpenCall): boolean {
  if (result) return false;
  if (behind || (asked && !approval && !recheck)) return true;
  const unsettled = child?.calls.filter((open) => !open.result) ?? [];
  return unsettled.length > 0 && unsettled.every(isWaiting);
}

/** The calls of a run and of its sub-agents that wait for a person. `withApproved` adds those approved and not begun. */
export function pendingOf(state: RunState, { withApproved }: { withApproved?: boolean } = {}): PendingCall[] {
  return unsettledCalls(state)
    .filter((open) => (withApproved ? isRequest(open) : open.asked && !open.approval))
    .map(({ call, judged = {}, asked: { expiresAt, reason, unsourced } = {} }) => ({
      id: call.id,
      tool: call.name,
      args: toJson(judged),
      ...(reason && { reason }),
      ...(unsourced && { unsourced }),
      ...(expiresAt !== undefined && { expiresAt }),
    }));
}

/** The conversation so far, in which each call has a result. That of a call that waits says so. */
export function messagesSoFar({ messages, calls, labels }: RunState): Message[] {
  const results = calls.map((open): Message => {
    const { id: callId, name: toolName } = open.call;
    return isWaiting(open)
      ? { role: "tool", callId, toolName, content: open.behind ? BEHIND : WAITING }
      : resultAtStop(open);
  });
  return [...messages, ...results.map((result) => labelled(result, { labels }))];
}

/**
 * Notes each decision on its call. An approval that has expired before its call began becomes a denial.
 * If the run was `interrupted`, its client may well send the same decisions again, and that changes nothing.
 * An approval can then also be taken back, if its call has not begun.
 */
export function applyDecisions(
  state: RunState,
  decisions: ReadonlyMap<string, Approval>,
  { now, interrupted }: { now: number; interrupted: boolean },
): void {
  const pending = pendingOf(state).map(({ id }) => id);
  const decided = new Map(Object.entries(state.decided ?? {}));
  const requests = interrupted ? pendingOf(state, { withApproved: true }).map(({ id }) => id) : pending;
  const fresh = new Map<string, Approval>();
  for (const [id, approval] of decisions) {
    const { approved } = approval;
    if ((approved ? pending : requests).includes(id)) {
      decided.set(id, approved);
      fresh.set(id, approval);
    } else if (!decided.has(id)) {
      const choices = pending.length > 0 ? `Its pending ids are: ${pending.join(", ")}.` : "Nothing in it is pending.";
      throw new ConfigError(`Run ${JSON.stringify(state.runId)} has no pending call ${JSON.stringify(id)}. ${choices}`);
    } else if (!interrupted || decided.get(id) !== approved) {
      throw new RunConflictError(state.runId, `its call "${id}" has been decided already`);
    }
  }
  state.decided = Object.fromEntries(decided);
  for (const open of unsettledCalls(state)) {
    if (!open.asked || (open.started && open.approval)) continue;
    open.approval = fresh.get(open.call.id) ?? open.approval;
    const { expiresAt = Infinity } = open.asked;
    if (now >= expiresAt && open.approval?.approved !== false) open.approval = { ...EXPIRED };
  }
  releaseFollowers(state);
}

/** Whether a call that is yet to be judged again has its values approved for the session. */
export function approvesValues(state: RunState): boolean {
  return unsettledCalls(state).some(({ approval }) => approval?.approved && approval.remember);
}

/** Lets the calls that wait for lack of a source go to the guard again. Says whether there are any. */
export function recheckUnsourced(state: RunState): boolean {
  const unsourced = unsettledCalls(state).filter(({ asked, approval }) => asked?.unsourced && !approval);
  for (const open of unsourced) open.recheck = true;
  releaseFollowers(state);
  return unsourced.length > 0;
}

/** Whether a call was put to a person in a pause, and has since been neither refused nor begun. */
export function hasOpenRequests(state: RunState): boolean {
  return state.calls.some((open) => holdsRequest(state, open));
}

/** Whether a sub-agent's failure ends the run that called it too. Any other is only that call's result. */
export function endsParentRun(error: unknown, { child }: OpenCall, budgetedRuns: readonly RunState[]): boolean {
  if (error instanceof BudgetExceededError) return budgetedRuns.some(({ runId }) => runId === error.budgetRunId);
  // A store's outage must not use up the approvals that the sub-agent holds.
  const isOutage = error instanceof ToolsureError && error.code === "store_unavailable";
  return isOutage && child !== undefined && hasOpenRequests(child);
}

/** For a run that has failed: ends the step's calls, except for those requests and the calls that follow them. */
export function closeAllButRequests(state: RunState): void {
  for (const open of state.calls) {
    if (holdsRequest(state, open)) {
      if (open.child) closeAllButRequests(open.child);
    } else if (open.asked || open.started || !wasInPause(state, open)) {
      open.result = resultAtStop(open);
      open.child = undefined;
    }
  }
}

function holdsRequest(state: RunState, open: OpenCall): boolean {
  return !open.result && wasInPause(state, open) && (open.child ? hasOpenRequests(open.child) : isRequest(open));
}

function wasInPause({ remembered }: RunState, { call }: OpenCall): boolean {
  return remembered?.waiting.includes(call.id) ?? false;
}

function isRequest({ asked, approval, started }: OpenCall): boolean {
  return asked !== undefined && !started && approval?.approved !== false;
}

function releaseFollowers({ calls }: RunState): void {
  for (const open of calls) {
    if (open.child) releaseFollowers(open.child);
    const { behind } = open;
    if (behind && !calls.some((other) => behind.includes(other.call.id) && isWaiting(other))) open.behind = undefined;
  }
}

function unsettledCalls({ calls }: RunState): OpenCall[] {
  return calls.flatMap((open) => (open.result ? [] : [open, ...(open.child ? unsettledCalls(open.child) : [])]));
}
