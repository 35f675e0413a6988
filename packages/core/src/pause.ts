import { toJson } from "@toolsure/base";
import { BudgetExceededError, ToolsureError } from "./errors.ts";
import type { PendingCall } from "./events.ts";
import { labelled } from "./labels.ts";
import type { Message, ToolMessage } from "./messages.ts";
import { NOT_RUN } from "./not-run.ts";
import { type OpenCall, type RunState, resultAtStop } from "./run-state.ts";

const WAITING = `${NOT_RUN.waits}'s approval, and has not run. Do not call it again.`;
const BEHIND = `${NOT_RUN.waits} to decide an earlier call, and has not run. Do not call it again.`;
const OUT = "This call is waiting for its result. Do not call it again.";

const PLACEHOLDERS = new Map<unknown, "approval" | "earlier_call" | "result">([
  [WAITING, "approval"],
  [BEHIND, "earlier_call"],
  [OUT, "result"],
]);

/** What a stored result says that its call waits for, if it is no outcome. Version 1 of the stored formats has no `waitsIn`. */
export function awaitedBy({ content }: ToolMessage): "approval" | "earlier_call" | "result" | undefined {
  return PLACEHOLDERS.get(content);
}

/** Whether nothing can be done about a call until it is decided or answered, or one that it follows, or one of its sub-agent's. */
export function isWaiting({ result, asked, approval, recheck, behind, isOut, answer, child }: OpenCall): boolean {
  if (result) return false;
  if (isOut) return !answer;
  if (behind || (asked && !approval && !recheck)) return true;
  const unsettled = child?.calls.filter((open) => !open.result) ?? [];
  return unsettled.length > 0 && unsettled.every(isWaiting);
}

/** The calls of a run and of its sub-agents that wait for a decision. `withApproved` adds those whose decision is not spent. */
export function pendingOf(state: RunState, { withApproved }: { withApproved?: boolean } = {}): PendingCall[] {
  return unsettledCalls(state)
    .filter((open) => (withApproved ? isRequest(open) : open.isOut ? !open.answer : open.asked && !open.approval))
    .map(({ call, judged = {}, asked = {}, isOut, resultDue }) => {
      const { expiresAt, reason, unsourced } = isOut ? { expiresAt: resultDue } : asked;
      return {
        id: call.id,
        ...(isOut && { kind: "result" }),
        tool: call.name,
        args: toJson(judged),
        ...(reason && { reason }),
        ...(unsourced && { unsourced }),
        ...(expiresAt !== undefined && { expiresAt }),
      };
    });
}

/** The conversation so far, in which each call has a result. That of a call that waits says so. */
export function messagesSoFar({ runId, messages, calls, labels }: RunState): Message[] {
  const results = calls.map((open): Message => {
    const { id: callId, name: toolName } = open.call;
    return isWaiting(open)
      ? { role: "tool", callId, toolName, content: open.isOut ? OUT : open.behind ? BEHIND : WAITING, waitsIn: runId }
      : resultAtStop(open);
  });
  return [...messages, ...results.map((result) => labelled(result, { labels }))];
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

/** Whether a call of a pause still waits for its result, or was put to a person and has been neither refused nor begun. */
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

function isRequest({ asked, approval, started, isOut }: OpenCall): boolean {
  return isOut === true || (asked !== undefined && !started && approval?.approved !== false);
}

/** Frees the calls that waited behind one that no longer waits. */
export function releaseFollowers({ calls }: RunState): void {
  for (const open of calls) {
    if (open.child) releaseFollowers(open.child);
    const { behind } = open;
    if (behind && !calls.some((other) => behind.includes(other.call.id) && isWaiting(other))) open.behind = undefined;
  }
}

/** The calls of a run and of its sub-agents that have no result. */
export function unsettledCalls({ calls }: RunState): OpenCall[] {
  return calls.flatMap((open) => (open.result ? [] : [open, ...(open.child ? unsettledCalls(open.child) : [])]));
}
