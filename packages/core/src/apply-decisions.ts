import { ConfigError, RunConflictError } from "./errors.ts";
import type { PendingCall } from "./events.ts";
import type { Approval } from "./messages.ts";
import { pendingOf, releaseFollowers, unsettledCalls } from "./pause.ts";
import type { KeptApproval, OpenCall, OutsideAnswer, RunState } from "./run-state.ts";

/** What a resume brings for one pending call: a person's word, or the call's result. */
export type CallDecision = Approval | OutsideAnswer;

const EXPIRED: KeptApproval = { approved: false, reason: "the request for approval expired", automatic: true };
const TIMED_OUT: OutsideAnswer = {
  content: "No result came for this call in time. Its outcome is unknown.",
  errorCode: "tool_timeout",
};

/**
 * Notes each decision on its call. An approval that has expired before its call began becomes a denial, and a result that
 * comes too late a timeout. If the run was `interrupted`, its client may well send the same decisions again, and that
 * changes nothing. An approval can then also be taken back, if its call has not begun.
 */
export function applyDecisions(
  state: RunState,
  decisions: ReadonlyMap<string, CallDecision>,
  { now, interrupted }: { now: number; interrupted: boolean },
): void {
  const pending = pendingOf(state);
  const refusable = interrupted ? pendingOf(state, { withApproved: true }) : pending;
  const decided = new Map(Object.entries(state.decided ?? {}));
  const fresh = new Map<string, CallDecision>();
  for (const [id, decision] of decisions) {
    const goesOn = isAnswer(decision) || decision.approved;
    const call = (goesOn ? pending : refusable).find((waiting) => waiting.id === id);
    if (call && (call.kind === "result") === isAnswer(decision)) {
      decided.set(id, goesOn);
      fresh.set(id, decision);
    } else if (!decided.has(id) || (call && isAnswer(decision))) {
      throw misdirected(state.runId, id, pending);
    } else if (!interrupted || decided.get(id) !== goesOn) {
      throw new RunConflictError(state.runId, `its call "${id}" has been decided already`);
    }
  }
  state.decided = Object.fromEntries(decided);
  for (const open of unsettledCalls(state)) noteDecision(open, fresh.get(open.call.id), now);
  releaseFollowers(state);
}

function noteDecision(open: OpenCall, decision: CallDecision | undefined, now: number): void {
  if (open.isOut) {
    const given = decision && isAnswer(decision) ? decision : undefined;
    open.answer ??= now >= (open.resultDue ?? Infinity) ? { ...TIMED_OUT } : given;
  } else if (open.asked && !(open.started && open.approval)) {
    if (decision && !isAnswer(decision)) open.approval = { ...decision, at: now };
    const { expiresAt = Infinity } = open.asked;
    if (now >= expiresAt && open.approval?.approved !== false) open.approval = { ...EXPIRED };
  }
}

function isAnswer(decision: CallDecision): decision is OutsideAnswer {
  return "content" in decision;
}

/** The error for a decision on a call that does not wait, or that waits for the other kind. */
function misdirected(runId: string, id: string, pending: readonly PendingCall[]): ConfigError {
  const run = `Run ${JSON.stringify(runId)}`;
  const call = pending.find((waiting) => waiting.id === id);
  if (call) {
    const wanted =
      call.kind === "result"
        ? "its result. Give { output } or { error }"
        : "approval. Give true, false or { approved, by, reason }";
    return new ConfigError(`${run}: the call ${JSON.stringify(id)} waits for ${wanted}.`);
  }
  const ids = pending.map((waiting) => waiting.id).join(", ");
  const choices = ids ? `Its pending ids are: ${ids}.` : "Nothing in it is pending.";
  return new ConfigError(`${run} has no pending call ${JSON.stringify(id)}. ${choices}`);
}
