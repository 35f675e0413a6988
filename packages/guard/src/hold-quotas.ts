import { argsToJudge } from "./args/tool-defaults.ts";
import type { Call } from "./call.ts";
import type { Denial } from "./decision.ts";
import { type Coroutine, consultStore, inBackground, isThenable, storeFailure } from "./steps.ts";
import type { GuardStore, Quota } from "./stores/guard-store.ts";

/** One call's hold on its quotas: reserved before anyone is asked, then committed or released. */
export class Hold {
  readonly #store: GuardStore;
  readonly #limits: { quota: Quota; denial: Denial; warning: string | undefined }[];
  // Minted here, so that a hold can be released even when the store's reply was lost.
  readonly #id = crypto.randomUUID();
  #reply: unknown;
  #open: boolean;
  /** Whether committing had to wait for the store. */
  waited = false;

  /** Throws a `Denial` if the call lacks an amount or a principal that a limit needs. */
  constructor(store: GuardStore, { rule, snapshot, options }: Call, now: number) {
    this.#store = store;
    const [args] = rule.budgets.some(({ sum }) => sum) ? argsToJudge(snapshot, options) : [];
    this.#limits = rule.budgets.flatMap(({ claim, denial, lifetimeWarning }) => {
      const quota = claim(args?.value, options, now);
      return quota ? [{ quota, denial, warning: lifetimeWarning(options) }] : [];
    });
    this.#open = this.#limits.length > 0;
  }

  *reserve(now: number, warn: (message: string) => void): Coroutine<void> {
    if (!this.#open) return;
    const quotas = this.#limits.map(({ quota }) => ({ ...quota }));
    const reply = yield* consultStore(() => {
      const answer = this.#store.reserve(this.#id, quotas, now);
      // A query builder runs again on each `then`; a promise doesn't.
      this.#reply = isThenable(answer) ? Promise.resolve(answer) : answer;
      return this.#reply;
    });
    this.#reply = reply;
    const { ok, key } = Object(reply);
    if (ok === true) return;
    const full = this.#limits.find(({ quota }) => quota.key === key);
    if (!full) throw storeFailure("reserve must give { ok: true } or { ok: false, key }");
    this.#open = false;
    // An amount that is over the whole limit says nothing of what is left.
    if (full.warning && full.quota.amount <= full.quota.max) warn(full.warning);
    throw full.denial;
  }

  *commit(now: number): Coroutine<void> {
    if (!this.#open) return;
    yield* consultStore(() => {
      const answer = this.#store.commit(this.#id, now);
      this.waited = isThenable(answer);
      return answer;
    });
    this.#open = false;
  }

  /** Waits for the store where it can. If releasing fails, the quota stays held, which errs on the safe side. */
  *release(): Coroutine<void> {
    if (!this.#open) return;
    const release = () => this.#store.release(this.#id);
    const reply = this.#reply;
    // A reservation that is still on its way would outlive a release that overtook it.
    if (isThenable(reply)) return inBackground(() => reply.then(release, release));
    try {
      yield* consultStore(release);
    } catch {}
  }
}
