import type { Call } from "../call.ts";
import type { ReadyPolicy } from "../compile-policy.ts";
import type { Decision, Verdict } from "../decision.ts";
import { type GuardOptions, identityOf, isRefused } from "../options.ts";
import { Recent } from "../recent.ts";
import { sessionKey } from "../stores/store-key.ts";
import { AUDIT_VERSION } from "./audit-line.ts";
import type { AuditEvent } from "./audit-trail.ts";
import { type Redactor, SecretRedactor, secretKeyTest } from "./redactor.ts";

const MAX_SESSIONS = 1000;
const MAX_SESSION_BYTES = 2 ** 18;

/** Puts a verdict into words: a decision for the caller, and an event for the audit trail. Neither holds a secret. */
export class Recorder {
  readonly #policy: ReadyPolicy;
  readonly #options: GuardOptions;
  readonly #now: () => number;
  readonly #isSecret: ((key: string) => boolean) | undefined;
  // By session, so that one caller's "secrets" can't blank out words in another's lines.
  readonly #redactors = new Recent<string, SecretRedactor>(MAX_SESSIONS);

  constructor(policy: ReadyPolicy, options: GuardOptions, now: () => number) {
    this.#policy = policy;
    this.#options = options;
    this.#now = now;
    this.#isSecret = policy.audit.redact?.length ? secretKeyTest(policy.audit.redact) : undefined;
  }

  get readsArgs(): boolean {
    return this.#options.auditArgs !== false || this.#isSecret !== undefined;
  }

  newRedactor(): SecretRedactor | undefined {
    return this.#isSecret && new SecretRedactor(this.#isSecret);
  }

  /** Whether the call may run, once the mode is applied. */
  proceeds({ options }: Call, { allowed, code }: Verdict): boolean {
    if (this.#options.mode !== "dry-run") return allowed;
    // These are not the policy's doing, so they hold in a rehearsal too.
    return !(code === "aborted" || code === "denied_elsewhere" || isRefused(options));
  }

  record(call: Call, verdict: Verdict): { decision: Decision; event: AuditEvent } {
    const { tool, rule, tightenedBy, snapshot, pin, options } = call;
    const { mode = "enforce", auditArgs = true } = this.#options;
    const { expiresInMs, usesLabels } = this.#policy;
    const now = this.#now();
    const redactors = this.#redactorsFor(call);
    const redact = <T>(value: T): T => redactors.reduce((masked, redactor) => redactor.apply(masked), value);

    const { code } = verdict;
    const allowed = this.proceeds(call, verdict);
    const reason = verdict.allowed ? verdict.reason : redact(verdict.reason);
    const decision: Decision = { allowed, action: (tightenedBy ?? rule).action, code, reason, tool };
    if (rule.name !== undefined) decision.rule = rule.name;
    if (tightenedBy) decision.tightenedBy = tightenedBy.id;
    if (allowed && rule.labels.length > 0) decision.labels = [...rule.labels];
    if (code === "approval_pending" && expiresInMs) decision.expiresAt = now + expiresInMs;
    if (mode === "dry-run") decision.wouldAllow = verdict.allowed;

    const time = new Date(now).toISOString();
    const event: AuditEvent = { toolsureAudit: AUDIT_VERSION, time, ...decision, mode, ...identityOf(options) };
    if (decision.labels) event.labels = [...decision.labels];
    if (options.step !== undefined) event.step = options.step;
    if (options.paid) event.paid = true;
    if (options.labels && usesLabels) event.sessionLabels = [...options.labels];
    if (pin) event.pin = pin;
    if (options.approval) event.approval = { ...options.approval };
    if (event.approval?.reason) event.approval.reason = redact(event.approval.reason);
    if (auditArgs) event.args = redact(snapshot?.value ?? null);

    if (code === "approval_pending" && rule.labels.length > 0) decision.labels = [...rule.labels];
    if (mode === "dry-run") decision.dryRun = true;
    return { decision, event };
  }

  /** The session's redactor, and the caller's if there is one. Both have seen the call's arguments. */
  #redactorsFor({ snapshot, options }: Call): Redactor[] {
    const redactors = options.redactor ? [options.redactor] : [];
    options.redactor?.learn(snapshot?.value);
    if (!this.#isSecret) return redactors;
    const key = sessionKey(options);
    const own = this.#redactors.get(key) ?? new SecretRedactor(this.#isSecret);
    own.forgetBeyond(MAX_SESSION_BYTES);
    own.learn(snapshot?.value);
    if (own.size > 0) this.#redactors.set(key, own, own.size);
    return [...redactors, own];
  }
}
