import type { Call } from "./call.ts";
import { changeCount } from "./change-count.ts";
import { needsSources } from "./combine-rules.ts";
import type { ReadySessionRule } from "./compile-policy.ts";
import { type Coroutine, consultStore, storeFailure } from "./steps.ts";
import type { GuardStore } from "./stores/guard-store.ts";
import { sessionKey } from "./stores/store-key.ts";

/** One call's view of its session's labels. */
export interface Session {
  labels(): Coroutine<readonly string[]>;
  /** Marks the session with the call's labels. */
  mark(): Coroutine<void>;
  /** Ends the view, once the call is decided. */
  leave(): void;
}

/** The labels of the sessions whose caller doesn't hand them in. */
export class SessionLabels {
  /** For each session, how many calls that are still being judged would earn each label. */
  readonly #underway = new Map<string, Map<string, number>>();

  /**
   * A call sees the labels of the calls before it, also of those that still wait for a validator or a person.
   * So a send that is asked for together with a read can't overtake it.
   */
  enter(call: Call, store: GuardStore): Session {
    const { rule, sessionRules, options } = call;
    const given = options.labels && [...options.labels];
    const earns = given ? [] : rule.labels;
    const reads = !given && (needsSources(rule) || sessionRules.some(({ after }) => after.length > 0));
    const key = reads || earns.length > 0 ? sessionKey(options) : "";
    const before = [...(this.#underway.get(key)?.keys() ?? [])];
    const count = (change: number): void => {
      for (const label of earns) changeCount(this.#underway, key, label, change);
    };
    count(1);
    return {
      *labels() {
        if (!reads) return given ?? [];
        const kept = yield* consultStore(() => store.labels(key));
        if (!Array.isArray(kept)) throw storeFailure("labels must give a list");
        return [...kept, ...before];
      },
      *mark() {
        const all = given ? [] : [...earns, ...(call.remembered ?? [])];
        if (all.length > 0) yield* consultStore(() => store.addLabels(key, all));
      },
      leave: () => count(-1),
    };
  }
}

/** The call's entries of `rules` whose labels the session has. */
export function rulesInForce(sessionRules: ReadySessionRule[], labels: readonly string[]): ReadySessionRule[] {
  return sessionRules.filter(({ after }) => after.every((label) => labels.includes(label)));
}

/** The entry of `rules` that makes a call's rule stricter: the first that denies it, else the first that asks. */
export function strictestRule(call: Call, labels: readonly string[]): ReadySessionRule | undefined {
  const applying = rulesInForce(call.sessionRules, labels).filter(
    ({ checkUnless }) => !checkUnless || checkUnless(call.snapshot, call.options) !== undefined,
  );
  return applying.find(({ action }) => action === "deny") ?? (call.rule.action === "allow" ? applying[0] : undefined);
}
