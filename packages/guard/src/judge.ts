import { argsToJudge } from "./args/tool-defaults.ts";
import { askApprover } from "./ask-approver.ts";
import { AuditTrail } from "./audit/audit-trail.ts";
import { Recorder } from "./audit/recorder.ts";
import { type Call, readsArgs } from "./call.ts";
import { needsSources, type ReadyRule } from "./combine-rules.ts";
import { APPROVED, type ReadyPolicy } from "./compile-policy.ts";
import { type Decision, Denial, type Verdict } from "./decision.ts";
import { Hold } from "./hold-quotas.ts";
import { type CheckOptions, type GuardOptions, isRefused, readCallOptions } from "./options.ts";
import { outlastOutage } from "./outlast-outage.ts";
import { pinIfReadable } from "./pin.ts";
import type { Action } from "./policy.ts";
import { mistake, mustBe } from "./read-fields.ts";
import { type Grant, RepeatedChecks, type Turn } from "./repeated-checks.ts";
import { rulesInForce, type Session, SessionLabels, strictestRule } from "./session-labels.ts";
import { areAlike, snapshotIfReadable } from "./snapshot.ts";
import { doubtsAbout } from "./sources/call-doubts.ts";
import { approvalLabels, type Doubt } from "./sources/doubt.ts";
import { StoredSources } from "./sources/stored-sources.ts";
import { aborted, type Coroutine, consult } from "./steps.ts";
import type { GuardStore } from "./stores/guard-store.ts";
import { InMemoryGuardStore } from "./stores/in-memory-guard-store.ts";
import { validateArgs } from "./validate-args.ts";

// A validator or an approver that expects the first parameter could pass a list of them all by mistake.
const UNJUDGED = new Denial(
  "args_unjudged",
  "the function was given several arguments, and the policy judges one. Pass one object, or name them: wrap(name, fn, { args: (to, amount) => ({ to, amount }) })",
);

/** Takes a call through the policy. `#admit` has the stages in order. */
export class Judge {
  readonly audit: AuditTrail;
  readonly recorder: Recorder;
  readonly sources: StoredSources = new StoredSources();
  store: GuardStore;
  readonly #policy: ReadyPolicy;
  readonly #options: GuardOptions;
  readonly #warn: (message: string) => void;
  readonly #repeats = new RepeatedChecks();
  readonly #sessions = new SessionLabels();

  /** `warn` is told of a quota that has run out for good. */
  constructor(policy: ReadyPolicy, options: GuardOptions, warn: (message: string) => void = () => {}) {
    this.#warn = warn;
    this.audit = new AuditTrail(options, policy.audit.chain);
    this.recorder = new Recorder(policy, options);
    this.store = options.quotas ?? new InMemoryGuardStore();
    this.#policy = policy;
    this.#options = options;
    if (policy.audit.required && !this.audit.hasSink) {
      throw mistake(["audit", "required"], "needs a sink. Use new Guard(policy, { onAudit: jsonlAudit(path) }).");
    }
  }

  readonly now = (): number => {
    const now = (this.#options.now ?? Date.now)();
    if (!Number.isFinite(now)) throw mustBe(["options", "now"], "a function that returns milliseconds", now);
    return now;
  };

  reset(): void {
    this.store = this.#options.quotas ?? new InMemoryGuardStore();
    this.#repeats.clear();
    this.audit.clear();
  }

  /** `pin` is given by those who have a tool's hash and not its definition, as a log does. */
  *decide(
    tool: string,
    args: unknown,
    given: CheckOptions,
    known: Partial<Pick<Call, "pin" | "positional">> = {},
  ): Coroutine<Decision> {
    const options = readCallOptions(given);
    const { pin = pinIfReadable(options.definition), positional = false } = known;
    const rule = this.#policy.ruleFor(tool, options.aliases, options.builtIn);
    const sessionRules = this.#policy.sessionRulesFor(tool, options.aliases, options.builtIn);
    const needed =
      readsArgs({ rule, sessionRules }) ||
      rule.budgets.length > 0 ||
      options.needsApproval ||
      this.recorder.readsArgs ||
      this.#policy.usesSources;
    const snapshot = needed ? snapshotIfReadable(args) : undefined;
    const call: Call = { tool, rule, sessionRules, args, snapshot, options, positional, pin };

    const session = this.#sessions.enter(call, this.store);
    let verdict: Verdict;
    try {
      verdict = yield* verdictOf(this.#admit(call, session));
      if (!verdict.allowed && this.recorder.proceeds(call, verdict))
        verdict = (yield* this.#askForTool(call)) ?? verdict;
      // In a rehearsal the call runs all the same, and the model reads what it returns.
      if (!verdict.allowed && this.recorder.proceeds(call, verdict)) yield* verdictOf(session.mark());
    } finally {
      session.leave();
    }

    const { decision, event } = this.recorder.toDecisionAndEvent(call, verdict, this.now());
    // An event that the sinks had to take has been recorded already.
    if (!(verdict.allowed && this.#policy.audit.required)) this.audit.record(event, snapshot?.size ?? 0);
    return decision;
  }

  /**
   * Screens the call, applies the session's rules, holds its quota, asks for approval, and then labels the session and
   * spends the quota. It throws a `Denial` if the call may not run now, also when it waits for a person.
   */
  *#admit(call: Call, session: Session): Coroutine<Verdict> {
    const { tool, rule, sessionRules, snapshot, options } = call;
    if (options.signal?.aborted) throw aborted();
    this.#refuseLateApproval(options);
    yield* screen(call);

    const costly =
      rule.budgets.length > 0 ||
      rule.action === "approve" ||
      sessionRules.length > 0 ||
      needsSources(rule) ||
      options.needsApproval;
    const turn: Turn = costly ? yield* this.#repeats.takeTurn(tool, snapshot, options, this.now()) : {};
    const { earlier } = turn;
    const approver = options.approve ?? this.#options.approve;
    let hold: Hold | undefined;
    let grant: Grant | undefined;
    try {
      // A call that is checked again is not held to the labels that it brought to the session itself.
      const labels = (yield* session.labels()).filter((label) => options.labels || !earlier?.brought.includes(label));
      if (call.positional && rulesInForce(sessionRules, labels).some(({ unless }) => unless)) throw UNJUDGED;
      const action = tighten(call, labels);
      const doubts = needsSources(rule) ? yield* this.#doubtsAbout(call, action, labels) : [];
      call.doubts = doubts;
      const asks = action === "approve" || doubts.length > 0 || options.needsApproval === true;
      if (call.positional && asks) throw UNJUDGED;
      const verdict = asks ? APPROVED : rule.verdict;

      if (rule.budgets.length > 0 && !earlier && !options.paid) hold = new Hold(this.store, call, this.now());
      if (hold) yield* hold.reserve(this.now(), this.#warn);
      const approved = options.approval || (earlier?.asked && earlier.approver === approver);
      const asksNow = asks && !approved;
      if (asksNow && this.#options.mode === "dry-run")
        throw new Denial("approval_required", "approval required (not requested in dry-run)");
      const remembers = asksNow ? yield* this.#ask(approver, call) : options.approval?.remember === true;
      if (remembers) call.remembered = approvalLabels(doubts, labels);
      if (options.alsoAllowed) yield* passFurtherGate(options.alsoAllowed);
      // A path may have become a symbolic link while a person was deciding.
      if (asksNow || options.alsoAllowed) checkArgs(call);
      confirmStillWanted(call);

      // Before the quota is spent, since a denied call spends nothing.
      if (this.#policy.audit.required) {
        yield* this.audit.recordOrDeny(
          this.recorder.toDecisionAndEvent(call, verdict, this.now()).event,
          snapshot?.size ?? 0,
        );
      }
      // A denial by a store that is briefly down would throw away a person's yes.
      const persist = asksNow ? outlastOutage(this.now, () => recheck(call)) : (step: () => Coroutine<void>) => step();
      yield* persist(() => session.mark());
      yield* persist(() => this.#noteArguments(call));
      if (this.#policy.audit.required || rule.labels.length > 0 || this.#policy.usesSources) confirmStillWanted(call);
      const held = hold;
      if (held) yield* persist(() => held.commit(this.now()));
      if (hold?.waited) confirmStillWanted(call);

      const brought = rule.labels.filter((label) => !labels.includes(label));
      if (turn.finish) grant = { at: this.now(), approver, asked: asks, brought };
      return verdict;
    } finally {
      if (hold) yield* hold.release();
      turn.finish?.(grant);
    }
  }

  *#doubtsAbout(call: Call, action: Action, labels: readonly string[]): Coroutine<Doubt[]> {
    const sources = call.options.sources ?? (yield* this.sources.read(this.store, call.options));
    return doubtsAbout(call, action, { sources, labels });
  }

  /** The call may keep what it is given and then fail, or still be running when another tool gives that back. */
  *#noteArguments({ tool, snapshot, options }: Call): Coroutine<void> {
    if (!this.#policy.usesSources || options.sources || options.builtIn) return;
    yield* this.sources.change(this.store, options, (sources) => sources.addCall(tool, snapshot?.value));
  }

  #refuseLateApproval({ approval, askedAt, paid }: CheckOptions): void {
    const { expiresInMs } = this.#policy;
    if (!approval || paid || askedAt === undefined || !expiresInMs) return;
    if (this.now() >= askedAt + expiresInMs) throw new Denial("approval_expired", "the request for approval expired");
  }

  /** A dry run rehearses the policy, and a tool's `needsApproval` is no part of that. Gives the denial, unless a person says yes. */
  *#askForTool(call: Call): Coroutine<Denial | undefined> {
    const { needsApproval, approval, approve = this.#options.approve } = call.options;
    if (!needsApproval || approval) return undefined;
    const answer = yield* verdictOf(this.#ask(approve, call));
    if (!(answer instanceof Denial)) return undefined;
    call.isHeld = true;
    return answer;
  }

  *#ask(approver: CheckOptions["approve"], call: Call): Coroutine<boolean> {
    if (!approver) throw new Denial("no_approver", "approval required but no approver is configured");
    if (approver === "pause") throw new Denial("approval_pending", "waiting for approval");
    return yield* askApprover(approver, call, this.#policy, this.now);
  }
}

/** The checks that rest on the call alone, and on nothing that came before it. */
function* screen(call: Call): Coroutine<void> {
  const { rule, snapshot, options } = call;
  if (isRefused(options)) {
    const why = options.approval?.reason;
    throw new Denial("approval_declined", `approval declined${why ? `: ${why}` : ""}`);
  }
  if (!rule.verdict.allowed) throw rule.verdict;
  const changed = pinDenial(rule, call.pin, options);
  if (changed) throw changed;
  if (call.positional && rule.readsArgs) throw UNJUDGED;
  if (readsArgs(call) && !snapshot) throw new Denial("args_unreadable", "the arguments could not be read");
  checkArgs(call);
  for (const validator of rule.validators) {
    for (const form of argsToJudge(snapshot, options)) yield* validateArgs(validator, form?.value);
  }
}

/** The denial of a pinned tool whose definition is missing or has changed. */
export function pinDenial({ pins }: ReadyRule, pin: string | undefined, options: CheckOptions): Denial | undefined {
  if (pins.length === 0) return undefined;
  // A pin covers the name, so one that was taken before a renaming fits under the old name.
  const { definition, aliases = [] } = options;
  const hashes = [pin, ...aliases.map((name) => pinIfReadable(definition && { ...definition, name }))];
  if (pins.every((accepted) => accepted.some((hash) => hashes.includes(hash)))) return undefined;
  const why = pin ? `has changed: its pin is now ${pin}` : "was checked without its definition, in plain JSON";
  return new Denial("pin_mismatch", `the tool is pinned, and ${why}`);
}

function checkArgs({ rule, snapshot, options }: Call): void {
  for (const { check } of rule.schemas) {
    const problem = check(snapshot, options);
    if (problem) throw new Denial("args_denied", `arguments not allowed: ${problem}`);
  }
}

/** Applies `rules` to a call, and gives the action that results. Throws a `Denial` if that is to deny. */
function tighten(call: Call, labels: readonly string[]): Action {
  const entry = strictestRule(call, labels);
  call.tightenedBy = entry;
  if (entry?.action !== "deny") return (entry ?? call.rule).action;
  const after = entry.after.length > 0 ? ` after ${entry.after.join(", ")}` : "";
  throw new Denial("denied_by_rule", `denied by rule "${entry.id}"${after}`);
}

function* passFurtherGate(gate: () => unknown): Coroutine<void> {
  const answer = yield* consult("denied_elsewhere", "a further gate failed", gate, { timed: false });
  if (answer !== true) throw new Denial("denied_elsewhere", "not allowed by a further gate");
}

function recheck(call: Call): void {
  checkArgs(call);
  confirmStillWanted(call);
}

/** After a wait, the call may have been aborted, and its arguments may no longer be the ones that were judged. */
function confirmStillWanted(call: Call): void {
  if (call.options.signal?.aborted) throw aborted();
  if (!readsArgs(call)) return;
  const current = snapshotIfReadable(call.args);
  if (call.snapshot && current && areAlike(call.snapshot, current)) return;
  throw new Denial("args_changed", "the arguments changed while the call was being judged");
}

/** What the steps return, or the `Denial` that ends them. */
export function* verdictOf<T>(steps: Coroutine<T>): Coroutine<T | Denial> {
  try {
    return yield* steps;
  } catch (error) {
    if (error instanceof Denial) return error;
    throw error;
  }
}
