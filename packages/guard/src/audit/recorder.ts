import type { Call } from "../call.ts";
import type { ReadyPolicy } from "../compile-policy.ts";
import type { Decision, DecisionCode, Verdict } from "../decision.ts";
import { type GuardOptions, identityOf, isRefused } from "../options.ts";
import { Recent } from "../recent.ts";
import { shownDoubts } from "../sources/doubt.ts";
import { sessionKey } from "../stores/store-key.ts";
import type { AuditEvent } from "./audit-event.ts";
import { AUDIT_VERSION } from "./audit-line.ts";
import { listedSecrets, type Redactor, type SecretKeys, SecretRedactor, wellKnownSecrets } from "./redactor.ts";

/** The codes whose reason goes on to say why a person is needed. */
const ASKING: readonly DecisionCode[] = ["approval_pending", "approval_required", "approval_declined", "no_approver"];
const MAX_SESSIONS = 1000;
const MAX_SESSION_BYTES = 2 ** 18;

/** The redactors for one kind of secret: one for each session, so that one caller's "secrets" can't blank out words in another's lines. */
class SessionRedactors {
  readonly #keys: SecretKeys;
  readonly #bySession = new Recent<string, SecretRedactor>(MAX_SESSIONS);

  constructor(keys: SecretKeys) {
    this.#keys = keys;
  }

  create(): SecretRedactor {
    return new SecretRedactor(this.#keys);
  }

  /** The redactor of a call's session, which has seen the call's arguments. */
  for({ snapshot, options }: Call): Redactor {
    const key = sessionKey(options);
    const redactor = this.#bySession.get(key) ?? this.create();
    redactor.forgetBeyond(MAX_SESSION_BYTES);
    redactor.learn(snapshot?.value);
    if (redactor.size > 0) this.#bySession.set(key, redactor, redactor.size);
    return redactor;
  }
}

/**
 * Puts a verdict into words: a decision for the caller, and an event for the audit trail. Neither holds what
 * `audit.redact` names, and the event holds no well-known secret either.
 */
export class Recorder {
  /** For the secrets that `audit.redact` names, if it names any. */
  readonly listed: SessionRedactors | undefined;
  readonly wellKnown: SessionRedactors;
  readonly #policy: ReadyPolicy;
  readonly #options: GuardOptions;

  constructor(policy: ReadyPolicy, options: GuardOptions) {
    this.#policy = policy;
    this.#options = options;
    const { redact, reveal } = policy.audit;
    this.listed = redact?.length ? new SessionRedactors(listedSecrets(redact)) : undefined;
    this.wellKnown = new SessionRedactors(wellKnownSecrets(reveal));
  }

  get readsArgs(): boolean {
    return this.#options.auditArgs !== false || this.listed !== undefined;
  }

  /** Whether the call may run, once the mode is applied. */
  proceeds({ options, isHeld }: Call, { allowed, code }: Verdict): boolean {
    if (this.#options.mode !== "dry-run") return allowed;
    // These are not the policy's doing, so they hold in a rehearsal too.
    return !(isHeld || code === "aborted" || code === "denied_elsewhere" || isRefused(options));
  }

  toDecisionAndEvent(call: Call, verdict: Verdict, now: number): { decision: Decision; event: AuditEvent } {
    const { tool, rule, tightenedBy, snapshot, pin, options } = call;
    const { mode = "enforce", auditArgs = true } = this.#options;
    const { expiresInMs, usesLabels } = this.#policy;
    options.redactor?.learn(snapshot?.value);
    const forCaller = [options.redactor, this.listed?.for(call)];
    // A run's redactor has to read all of the run's results, which is worth it only for a log that lasts.
    const forLog = [this.wellKnown.for(call), this.#options.onAudit && options.auditRedactor];
    const redact = <T>(value: T): T => masked(value, [...forCaller, ...forLog]);

    const { code } = verdict;
    const allowed = this.proceeds(call, verdict);
    const doubted = shownDoubts(call.doubts);
    const said = doubted.why && ASKING.includes(code) ? `${verdict.reason}: ${doubted.why}` : verdict.reason;
    const reason = verdict.allowed ? said : masked(said, forCaller);
    const isAsked = doubted.why || (options.needsApproval && (tightenedBy ?? rule).action === "allow");
    const action = isAsked ? "approve" : (tightenedBy ?? rule).action;
    const decision: Decision = { allowed, action, code, reason, tool, ...doubted };
    const earned = [...rule.labels, ...(call.remembered ?? [])];
    if (rule.name !== undefined) decision.rule = rule.name;
    if (tightenedBy) decision.tightenedBy = tightenedBy.id;
    if (allowed && earned.length > 0) decision.labels = earned;
    if (code === "approval_pending" && expiresInMs) decision.expiresAt = now + expiresInMs;
    if (mode === "dry-run") decision.wouldAllow = verdict.allowed;

    const time = new Date(now).toISOString();
    const event: AuditEvent = { toolsureAudit: AUDIT_VERSION, time, ...decision, mode, ...identityOf(options) };
    if (!verdict.allowed) event.reason = masked(reason, forLog);
    if (decision.labels) event.labels = [...decision.labels];
    if (options.aliases?.length) event.aliases = [...options.aliases];
    if (options.step !== undefined) event.step = options.step;
    if (options.paid) event.paid = true;
    if (options.builtIn) event.builtIn = true;
    if (options.labels && usesLabels) event.sessionLabels = [...options.labels];
    if (pin) event.pin = pin;
    const approval = call.answer ?? options.approval;
    if (approval) event.approval = { ...approval };
    if (event.approval?.reason) event.approval.reason = redact(event.approval.reason);
    if (auditArgs) event.args = redact(snapshot?.value ?? null);

    if (code === "approval_pending" && rule.labels.length > 0) decision.labels = [...rule.labels];
    if (approval?.by || approval?.reason) {
      decision.approval = { ...approval, ...(approval.reason && { reason: masked(approval.reason, forCaller) }) };
    }
    if (mode === "dry-run") decision.dryRun = true;
    return { decision, event };
  }
}

function masked<T>(value: T, redactors: (Redactor | undefined)[]): T {
  return redactors.reduce((shown, redactor) => (redactor ? redactor.apply(shown) : shown), value);
}
