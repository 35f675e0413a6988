import type { Action } from "./policy.ts";

/** Why a call was allowed or denied. More codes may be added. */
export type DecisionCode =
  | "allowed"
  | "allowed_by_default"
  | "approved"
  | "denied_by_rule"
  | "denied_by_default"
  | "pin_mismatch"
  | "args_denied"
  | "validation_failed"
  | "max_calls"
  | "rate_limited"
  | "limit_reached"
  | "invalid_amount"
  | "no_principal"
  | "no_approver"
  | "approval_required"
  | "approval_pending"
  | "approval_declined"
  | "approval_expired"
  | "denied_elsewhere"
  | "approver_failed"
  | "args_unreadable"
  | "args_changed"
  | "args_unjudged"
  | "quota_store_failed"
  | "audit_failed"
  | "aborted"
  | "needs_async";

/** The guard's word on one call. */
export interface Decision {
  /** Whether the call may run. In dry-run it may, whatever the policy says. */
  allowed: boolean;
  /** The rule's action, or that of `tightenedBy`; also when a quota, a validator or a person denied the call. */
  action: Action;
  /** Stable, for programs. */
  code: DecisionCode;
  /** For people. It reveals the policy, so think before showing it to a model. */
  reason: string;
  tool: string;
  /** The name or pattern of the rule that applied, if one did. */
  rule?: string;
  /** The id of the `rules` entry that denied the call, or made it need approval. */
  tightenedBy?: string;
  /** Why `sources` or `careful` had a person asked, such as "`to` appears only in the text returned by `read_inbox`". */
  why?: string;
  /** The arguments whose values a person can approve for the rest of the session. */
  unsourced?: string[];
  /** What an allowed call marks its session with, or one that waits for a person would. */
  labels?: string[];
  /** With `approval_pending`: when an answer comes too late, in milliseconds. Absent if approvals never expire. */
  expiresAt?: number;
  /** What a person said of the call, if they gave their name or a reason. */
  approval?: Approval;
  /** In dry-run: what enforcing would have answered. */
  wouldAllow?: boolean;
  dryRun?: boolean;
}

/** What the policy says of a call, before the mode is applied. */
export type Verdict = Pick<Decision, "allowed" | "code" | "reason">;

/** Ends the judging of a call that is denied, or that waits for a person. It never leaves the guard. */
export class Denial {
  readonly allowed = false;
  readonly code: DecisionCode;
  readonly reason: string;

  constructor(code: DecisionCode, reason: string) {
    this.code = code;
    this.reason = reason;
  }
}

/** Who is calling, and as part of what. Each is passed to the approver and written to the audit trail. */
export interface CallIdentity {
  principal?: string;
  sessionId?: string;
  runId?: string;
  /** Checking one id again, with the same tool, arguments and `step`, spends no more quota. */
  callId?: string;
}

/** A person's word on a call. The audit trail records it, and the model is told the reason for a refusal. */
export interface Approval {
  approved: boolean;
  /** Approves the values that had no source for the rest of the session too. */
  remember?: boolean;
  by?: string;
  reason?: string;
}
