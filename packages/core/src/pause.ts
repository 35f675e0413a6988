import { ConfigError, RunConflictError } from "./errors.ts";
import type { PendingCall } from "./events.ts";
import { toJson } from "./json.ts";
import { labelled } from "./labels.ts";
import type { Message } from "./messages.ts";
import { type Approval, type OpenCall, type RunState, resultAtStop } from "./run-state.ts";

const WAITING = "This call is waiting for a person's approval, and has not run. Do not call it again.";
const EXPIRED: Approval = { approved: false, reason: "the request for approval expired" };

/** Whether nothing can be done about a call until a person decides it, or decides a call of its sub-agent. */
export function isWaiting({ result, asked, approval, child }: OpenCall): boolean {
  if (result) return false;
  if (asked && !approval) return true;
  const unsettled = child?.calls.filter((open) => !open.result) ?? [];
  return unsettled.length > 0 && unsettled.every(isWaiting);
}

/** The calls of a run and of its sub-agents that wait for a person. */
export function pendingOf(state: RunState): PendingCall[] {
  return unsettledCalls(state)
    .filter(({ asked, approval }) => asked && !approval)
    .map(({ call, judged = {}, asked: { expiresAt } = {} }) => ({
      id: call.id,
      tool: call.name,
      args: toJson(judged),
      ...(expiresAt !== undefined && { expiresAt }),
    }));
}

/** The conversation so far, in which each call has a result. That of a call that waits says so. */
export function messagesSoFar({ messages, calls, labels }: RunState): Message[] {
  const results = calls.map((open): Message => {
    const { id: callId, name: toolName } = open.call;
    return isWaiting(open) ? { role: "tool", callId, toolName, content: WAITING } : resultAtStop(open);
  });
  return [...messages, ...results.map((result) => labelled(result, { labels }))];
}

/**
 * Notes each decision on its call. An approval that has expired before its call began becomes a denial.
 * If the run was `interrupted`, its client may well send the same decisions again, and that changes nothing.
 */
export function applyDecisions(
  state: RunState,
  decisions: ReadonlyMap<string, Approval>,
  { now, interrupted }: { now: number; interrupted: boolean },
): void {
  const pending = pendingOf(state).map(({ id }) => id);
  const decided = new Map(Object.entries(state.decided ?? {}));
  for (const [id, { approved }] of decisions) {
    if (pending.includes(id)) {
      decided.set(id, approved);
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
    open.approval ??= decisions.get(open.call.id);
    const { expiresAt = Infinity } = open.asked;
    if (now >= expiresAt && open.approval?.approved !== false) open.approval = { ...open.approval, ...EXPIRED };
  }
}

function unsettledCalls({ calls }: RunState): OpenCall[] {
  return calls.flatMap((open) => (open.result ? [] : [open, ...(open.child ? unsettledCalls(open.child) : [])]));
}
