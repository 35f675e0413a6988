import {
  ANYTHING,
  byForm,
  CALLBACK,
  count,
  DURATION,
  FINITE,
  FLAG,
  fields,
  listOf,
  must,
  NAMES,
  oneOf,
  type Rule,
  withMethods,
} from "@toolsure/base";
import type { AuditSink } from "./audit/audit-event.ts";
import type { Redactor } from "./audit/redactor.ts";
import type { Approval, CallIdentity } from "./decision.ts";
import type { ToolDefinition } from "./pin.ts";
import { checkGuardValue } from "./read-fields.ts";
import type { Effect } from "./sources/careful.ts";
import type { SessionSources } from "./sources/session-sources.ts";
import type { GuardStore } from "./stores/guard-store.ts";

/** What belongs to one check. */
export interface CheckOptions extends CallIdentity {
  /** The step of the run. Give it with `callId`, since models reuse their ids. */
  step?: number;
  /** When the run began, by `guard.now()`. With it, a run that has outlived its counts gets no fresh allowance. */
  runStartedAt?: number;
  /** The names that the tool had before it was renamed. What `rules` holds against them holds for it too, and so does `tools` unless it has the tool's exact name. */
  aliases?: readonly string[];
  /** The session's labels. When they are given, even empty, the guard neither reads nor keeps its own. */
  labels?: readonly string[];
  /** Where the session's values came from. When this is given, the guard does not read what it has been told itself. */
  sources?: SessionSources;
  /** What the tool does, for `careful: true`. Default `"writes"`. */
  effect?: Effect;
  /** The tool's owner wants a person asked, also where the policy would allow the call outright. */
  needsApproval?: boolean;
  /** What the model was told of the tool. Without it, a tool that has a `pin` is denied. */
  definition?: ToolDefinition;
  /** Judges the arguments only with the defaults of `definition` filled in. Without it, they must pass as written too. */
  trustDefaults?: boolean;
  /** The tool is one of toolsure's own, which need no entry in the policy. Only an entry or a rule with its exact name applies. */
  builtIn?: boolean;
  /** The run's redactor, whose secrets (from tools' results, say) are then masked in the reason and the audit too. */
  redactor?: Redactor;
  /** Like `redactor`, but only for the audit event: the decision keeps its reason. */
  auditRedactor?: Redactor;
  /** Denies at once, whatever the guard is waiting for. */
  signal?: AbortSignal;
  /** Replaces the guard's approver for this call. With `"pause"`, the call is held back with the code `approval_pending`. */
  approve?: Approver | "pause";
  /** A person's answer on a call that was held back. Nobody else is asked, and a refusal holds whatever the policy says now. */
  approval?: Approval;
  /** When the call was held back, by `guard.now()`. With it, `approval` counts only within the policy's `expiresIn`. */
  askedAt?: number;
  /** The call was allowed before a crash or a pause, and has spent its quota. */
  paid?: boolean;
  /** A further gate, asked last. Unless it answers `true`, the call is denied and spends nothing. */
  alsoAllowed?: () => boolean | PromiseLike<boolean>;
}

/** A call that waits for a person. */
export interface ApprovalRequest extends CallIdentity {
  tool: string;
  /** A copy: changing it changes nothing. */
  args: unknown;
  /** The name or pattern of the rule that asks, or the id of the `rules` entry. */
  rule: string;
  /** Why `sources` or `careful` asks. It names arguments and tools, and no value. */
  reason?: string;
  /** The arguments whose values the answer `{ approved: true, remember: true }` approves for the rest of the session. */
  unsourced?: string[];
  /** When an answer comes too late, in milliseconds. Absent if the policy's `approvals.expiresIn` is `"never"`. */
  expiresAt?: number;
  /** Fires when the answer is no longer wanted. */
  signal?: AbortSignal;
}

/** Decides a call that needs approval. Only `true` approves, or `{ approved: true }` with `remember`, `by` or `reason`. */
export type Approver = (request: ApprovalRequest) => Answer | PromiseLike<Answer>;

type Answer = boolean | (Approval & ({ remember: boolean } | { by: string } | { reason: string }));

/** How a guard applies its policy. */
export interface GuardOptions {
  /** `"dry-run"` lets every call proceed, and records what `"enforce"` (the default) would have done. */
  mode?: "enforce" | "dry-run";
  /** Without one, calls that need approval are denied. */
  approve?: Approver;
  /** Gets a copy of each audit event. */
  onAudit?: AuditSink | AuditSink[];
  /** Told when a sink throws or rejects. By default that goes to the logger. */
  onAuditError?: (error: unknown) => unknown;
  /** Whether audit events hold the arguments. Default true. */
  auditArgs?: boolean;
  /** How many events `auditLog` keeps. Default 1,000. */
  maxAuditEvents?: number;
  /** How long a validator, the store or a required sink may take to answer. Then the call is denied. Default 120,000. */
  timeoutMs?: number;
  /** The clock, in milliseconds. Default `Date.now`. */
  now?: () => number;
  /** Where quotas and labels are kept. Default: in this guard's memory. */
  quotas?: GuardStore;
  /** Where the tools' relative paths start, for `pathWithin`. `null` denies them. Default: the working folder. */
  cwd?: string | null;
}

const IDS = ["principal", "sessionId", "runId", "callId"] as const;
const STORE_METHODS = ["reserve", "commit", "release", "labels", "addLabels", "clearLabels"];

const GUARD_OPTIONS = fields<GuardOptions>({
  mode: oneOf(["enforce", "dry-run"]),
  approve: CALLBACK,
  onAudit: byForm((sinks) => (Array.isArray(sinks) ? listOf(CALLBACK) : CALLBACK)),
  onAuditError: CALLBACK,
  auditArgs: FLAG,
  maxAuditEvents: count(0),
  timeoutMs: DURATION,
  now: CALLBACK,
  quotas: withMethods(`a store, with the methods ${STORE_METHODS.join(", ")}`, ...STORE_METHODS),
  cwd: must("a folder's path, or null", (cwd) => cwd === null || (typeof cwd === "string" && /^\S(.*\S)?$/s.test(cwd))),
});

/** The rule for what a tool does. */
export const EFFECT: Rule = oneOf(["reads", "writes", "destroys", "delegates"]);

const ID = must("text", (value) => typeof value === "string" || value === null);

// A wrong value of an option that is `ANYTHING` here denies the call.
const CHECK_OPTIONS = fields<CheckOptions>({
  principal: ID,
  sessionId: ID,
  runId: ID,
  callId: ID,
  labels: NAMES,
  aliases: NAMES,
  sources: withMethods("a session's sources", "find", "textWith"),
  effect: EFFECT,
  runStartedAt: FINITE,
  askedAt: FINITE,
  paid: FLAG,
  needsApproval: FLAG,
  trustDefaults: FLAG,
  builtIn: FLAG,
  step: ANYTHING,
  definition: ANYTHING,
  redactor: ANYTHING,
  auditRedactor: ANYTHING,
  signal: ANYTHING,
  approve: ANYTHING,
  approval: ANYTHING,
  alsoAllowed: ANYTHING,
});

/** Throws on the first option that is unknown or of the wrong kind. */
export function checkGuardOptions(options: GuardOptions): void {
  checkGuardValue(["options"], options, GUARD_OPTIONS);
}

/** The same for one check, where a misspelt `sessionId` would hide labels. Those come back spelled as a policy's are. */
export function readCallOptions(options: CheckOptions): CheckOptions {
  checkGuardValue(["options"], options, CHECK_OPTIONS);
  return options.labels ? { ...options, labels: options.labels.map((label) => label.normalize()) } : options;
}

/** Throws on an unknown key of a session's name, or an id that is not text. `more` has the rules of further keys. */
export function checkSessionName(session: object, more: Record<string, Rule> = {}): void {
  checkGuardValue(["options"], session, fields({ principal: ID, sessionId: ID, ...more }));
}

/** The parts of a call's identity that were given. */
export function identityOf(options: CheckOptions): CallIdentity {
  const identity: CallIdentity = {};
  for (const key of IDS) {
    if (options[key] !== undefined) identity[key] = options[key];
  }
  return identity;
}

/** Whether a person has said anything but yes to the call. */
export function isRefused({ approval }: CheckOptions): boolean {
  return approval !== undefined && approval?.approved !== true;
}
