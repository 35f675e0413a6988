import { CALLBACK, NAMES, oneOf, required, TEXT, ToolsureError } from "@toolsure/base";
import type { AuditEvent } from "./audit/audit-event.ts";
import type { Redactor } from "./audit/redactor.ts";
import { checkNames, type ToolNames } from "./check-names.ts";
import { compilePolicy, type ReadyPolicy } from "./compile-policy.ts";
import { type CallIdentity, type Decision, Denial } from "./decision.ts";
import { inOrder } from "./in-order.ts";
import { Judge, pinDenial, verdictOf } from "./judge.ts";
import { forgetToldWords } from "./new-words.ts";
import { type CheckOptions, checkGuardOptions, checkSessionName, type GuardOptions } from "./options.ts";
import { parsePolicy } from "./parse-policy.ts";
import { pinIfReadable, type ToolDefinition } from "./pin.ts";
import type { Action, Policy } from "./policy.ts";
import { checkGuardValue, mustBe, readEntries } from "./read-fields.ts";
import type { Effect } from "./sources/careful.ts";
import type { SessionSources } from "./sources/session-sources.ts";
import { addAnyResult, type SessionName, sourcesKey } from "./sources/stored-sources.ts";
import { tellResult } from "./sources/tell-result.ts";
import { type Coroutine, consultStore, runAsync, runSync } from "./steps.ts";
import { sessionKey } from "./stores/store-key.ts";
import { textOnly } from "./text-only.ts";
import { warnOfHoles, warnOnce } from "./warn-once.ts";
import { type AnyFunction as Tool, type WrapOptions, wrapFunction } from "./wrap-function.ts";

const BRAND = Symbol.for("toolsure.guard");

/** A function behind the guard: the same parameters, and always async. */
type Guarded<F extends Tool> = (...params: Parameters<F>) => Promise<Awaited<ReturnType<F>>>;

/** Judges tool calls by a policy. Whatever the policy doesn't allow is denied. */
export class Guard {
  /** Whether it was given an `approve` option. */
  readonly hasApprover: boolean;
  /** Whether the policy has `sources`, `careful` or an `after`, so that calls need a session. */
  readonly awaitsLabels: boolean;
  /** Whether the policy has `sources` or `careful`, so that it has to be told the user's words and the tools' results. */
  readonly usesSources: boolean;
  readonly #options: GuardOptions;
  readonly #policy: Policy;
  readonly #ready: ReadyPolicy;
  readonly #judge: Judge;

  /** Throws a `PolicyError` on a mistake in either argument. Later changes to them have no effect. Warns of likely holes. */
  constructor(policy: Policy | "careful", options: GuardOptions = {}) {
    checkGuardOptions(options);
    this.hasApprover = options.approve !== undefined;
    this.#policy = parsePolicy(policy);
    this.#ready = compilePolicy(this.#policy, options.cwd);
    this.awaitsLabels = this.#ready.awaitsLabels;
    this.usesSources = this.#ready.usesSources;
    this.#options = { ...options };
    this.#judge = new Judge(this.#ready, this.#options, warnOnce);
    warnOfHoles(this.#policy);
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Knows a guard from another installed copy of this package too. */
  static [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` may be a subclass, which the brand says nothing of
    return this === Guard ? BRAND in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  }

  /** Decides one call, and spends its quota if it is allowed. A denial is an answer, not a rejection. */
  check(tool: string, args?: unknown, options: CheckOptions = {}): Promise<Decision> {
    return this.#run(this.#judge.decide(tool, args, { ...options }), options.signal);
  }

  /** Like `check`, but a call is denied if its validator, approver, store or required sink answers with a promise. */
  checkSync(tool: string, args?: unknown, options: CheckOptions = {}): Decision {
    return runSync(this.#judge.decide(tool, args, options));
  }

  /** Whether no call of this tool can be allowed, so that a model need not be offered it. False in dry-run. */
  alwaysDenies(
    tool: string,
    definition?: ToolDefinition,
    aliases: readonly string[] = [],
    { builtIn }: Pick<CheckOptions, "builtIn"> = {},
  ): boolean {
    const rule = this.#ready.ruleFor(tool, aliases, builtIn);
    if (this.#options.mode === "dry-run") return false;
    const entries = this.#ready.sessionRulesFor(tool, aliases, builtIn);
    return (
      rule.action === "deny" ||
      rule.budgets.some(({ admitsNone }) => admitsNone) ||
      Boolean(definition && rule.pins[0] && pinDenial(rule, pinIfReadable(definition), { definition, aliases })) ||
      entries.some(({ action, after, unless }) => action === "deny" && !after[0] && !unless)
    );
  }

  /** The action of the rule that applies to a tool, before its arguments and limits are looked at. `"allow"` in dry-run. */
  actionFor(tool: string, aliases: readonly string[] = [], effect?: Effect): Action {
    if (this.#options.mode === "dry-run") return "allow";
    const { action, careful } = this.#ready.ruleFor(tool, aliases);
    return action === "allow" && effect === "destroys" && careful.includes(true) ? "approve" : action;
  }

  /** Whether a session's labels can change the decision on a call of this tool. */
  dependsOnLabels(tool: string, aliases: readonly string[] = []): boolean {
    if (this.#ready.ruleFor(tool, aliases).careful.length > 0) return true;
    return this.#ready.sessionRulesFor(tool, aliases).some(({ after }) => after.length > 0);
  }

  /** Tells the guard what a session's user said, or with `role: "system"` its instructions. Never pass a model's text. */
  async addWords(text: string, options: SessionName & { role?: "user" | "system" } = {}): Promise<void> {
    checkGuardValue(["text"], text, required(TEXT));
    checkSessionName(options, { role: oneOf(["user", "system"]) });
    await this.#tell(options, (sources) => sources.addWords(text, options.role));
  }

  /** Tells the guard what a call that has run returned: text, any other value, or an MCP result. */
  async addResult(tool: string, args: unknown, result: unknown, session: SessionName = {}): Promise<void> {
    checkGuardValue(["tool"], tool, required(TEXT));
    checkSessionName(session);
    await this.#tell(session, (sources) => addAnyResult(sources, tool, args, result));
  }

  /** Tells the guard of outside text that the model has seen, such as a pasted page. It is the source of nothing. `origin` names it in reasons. */
  addText(origin: string, text: string, session: SessionName = {}): Promise<void> {
    return this.addResult(origin, {}, textOnly(text), session);
  }

  /**
   * Throws a `PolicyError` if a name that the policy restricts matches none of these tools, and is a near miss of one.
   * The same goes for an awaited label that no tool earns. Warns where the name may as well be another tool's.
   */
  checkNames(tools: readonly (string | ToolNames)[]): void {
    if (!Array.isArray(tools)) throw mustBe(["tools"], "a list of tools, or of their names", tools);
    const named = tools.map((tool): ToolNames => (typeof tool === "string" ? { name: tool } : tool));
    for (const [at, tool] of named.entries()) {
      if (typeof tool?.name !== "string") throw mustBe(["tools", at], "a name, or { name, aliases }", tool);
      checkGuardValue(["tools", at, "aliases"], tool.aliases ?? [], NAMES);
    }
    checkNames(this.#policy, this.#ready, named);
  }

  /** Drops the counters of a run that will never go on. If the store fails, they lapse later. */
  async endRun({ principal, runId }: Pick<CallIdentity, "principal"> & { runId: string }): Promise<void> {
    if (typeof runId !== "string") throw mustBe(["runId"], "a run's id", runId);
    const keys = this.#ready.budgets.flatMap(({ runKey }) => runKey?.({ principal, runId }) ?? []);
    if (keys.length > 0) await this.#run(verdictOf(consultStore(() => this.#judge.store.forget?.(keys))));
  }

  /** A new redactor for the policy's `audit.redact`, if it has one. It remembers secrets, so make one for each run. */
  redactor(): (Redactor & { foundIn(text: string): string[]; withoutHalfSecret(text: string): string }) | undefined {
    return this.#judge.recorder.listed?.create();
  }

  /** A new redactor for well-known secret keys, such as `password`, but for those in `audit.reveal`. Make one for each run. */
  wellKnownRedactor(): Redactor {
    return this.#judge.recorder.wellKnown.create();
  }

  /** The time on the guard's clock, in milliseconds. Approvals expire by it. */
  now(): number {
    return this.#judge.now();
  }

  /** Forgets a session's labels, sources and approved values. Call it only once the model can no longer see what the session has read. */
  async clearLabels(session: SessionName = {}): Promise<void> {
    const key = sourcesKey(session);
    forgetToldWords(this, session);
    if (this.usesSources) await inOrder(key, async () => this.#judge.store.clearLabels(key));
    await this.#judge.store.clearLabels(sessionKey(session));
  }

  /**
   * Puts a function behind the guard. A denial rejects with `ToolCallDenied`. Where the policy looks at arguments, a
   * call with several is denied unless `options.args` names them.
   */
  wrap<F extends Tool>(name: string, fn: F, options?: WrapOptions<Parameters<F>>): Guarded<F>;
  wrap(name: string, fn: Tool, options: WrapOptions = {}): Tool {
    checkGuardValue([name], fn, CALLBACK);
    const about = options?.effect ? { effect: options.effect } : {};
    const check = (args: unknown, positional: boolean): Promise<Decision> =>
      positional ? this.#run(this.#judge.decide(name, args, about, { positional })) : this.check(name, args, about);
    const tell = (args: unknown, result: unknown): Promise<void> => tellResult(this, name, args, result);
    return wrapFunction(fn, options, check, this.usesSources ? tell : undefined);
  }

  /** `wrap` as a decorator, for a function or an async method. */
  protect(name: string, options?: WrapOptions): <F extends Tool>(fn: F) => Guarded<F> {
    return (fn) => this.wrap(name, fn, options);
  }

  /** Wraps each function under its key's name. */
  wrapTools<Tools extends Record<keyof Tools, Tool>>(tools: Tools): { [Name in keyof Tools]: Guarded<Tools[Name]> };
  wrapTools(tools: Record<string, Tool>): Record<string, Tool> {
    readEntries(tools, ["tools"], "{ search, deploy }");
    return Object.fromEntries(Object.entries(tools).map(([name, fn]) => [name, this.wrap(name, fn)]));
  }

  /** Copies of the latest audit events, newest last. */
  get auditLog(): AuditEvent[] {
    return this.#judge.audit.events;
  }

  /** Forgets the audit log, remembered calls, spent quota and labels. A `quotas` store of your own is left as it is. */
  reset(): void {
    this.#judge.reset();
    forgetToldWords(this);
  }

  async #tell(session: SessionName, add: (sources: SessionSources) => void): Promise<void> {
    if (!this.usesSources) return;
    const { sources, store } = this.#judge;
    const change = (): Promise<unknown> => this.#run(verdictOf(sources.change(store, session, add)));
    const outcome = await inOrder(sourcesKey(session), change);
    if (outcome instanceof Denial)
      throw new ToolsureError("store_unavailable", `Sources were not saved: ${outcome.reason}`);
  }

  #run<T>(steps: Coroutine<T>, signal?: AbortSignal): Promise<T> {
    return runAsync(steps, signal, this.#options.timeoutMs);
  }
}
