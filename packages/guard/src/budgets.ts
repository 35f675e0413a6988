import { type CallIdentity, Denial } from "./decision.ts";
import type { CheckOptions } from "./options.ts";
import type { Limit, Rule } from "./policy.ts";
import { millisecondsOf } from "./read-fields.ts";
import { ownValue } from "./snapshot.ts";
import type { Quota } from "./stores/guard-store.ts";
import { storeKey } from "./stores/store-key.ts";

/** One of a rule's caps. */
export interface Budget {
  /** What a call claims of it, if anything. Throws a `Denial` if that can't be told. */
  claim(args: unknown, caller: CheckOptions, now: number): Quota | undefined;
  /** The answer to a call that finds it used up. */
  denial: Denial;
  /** The keys that lead to the argument that it adds up. */
  sum?: string[] | undefined;
  admitsNone: boolean;
  hasWindow: boolean;
  /** What to tell the operator if it is used up for this caller, and no time or new session will renew it. */
  lifetimeWarning(caller: CallIdentity): string | undefined;
  /** Names a run's counter, where the cap is per run and has no window to empty it. */
  runKey?: ((run: CallIdentity) => string) | undefined;
}

const DAY_MS = 86_400_000;

/** A rule's caps, in the order in which they are judged. `expiresInMs` is how long a run can wait for a person. */
export function budgetsOf(name: string, rule: Rule, expiresInMs: number | undefined): Budget[] {
  const { maxCalls, maxCallsPerMinute, limits = [] } = rule;
  const budgets: Budget[] = [];
  const count = (kind: string, quota: Pick<Quota, "max" | "windowMs">, denial: Denial): void => {
    const key = storeKey(kind, name);
    const claim = (): Quota => ({ key, amount: 1, ...quota });
    const hasWindow = quota.windowMs !== undefined;
    const admitsNone = quota.max === 0;
    const warning = hasWindow || admitsNone ? undefined : usedUp(name, `maxCalls: ${quota.max}`, "all callers");
    budgets.push({ claim, denial, admitsNone, hasWindow, lifetimeWarning: () => warning });
  };
  if (maxCalls !== undefined) {
    count("maxCalls", { max: maxCalls }, new Denial("max_calls", `call budget exhausted (maxCalls: ${maxCalls})`));
  }
  if (maxCallsPerMinute !== undefined) {
    const denial = new Denial("rate_limited", `rate limit exceeded (${maxCallsPerMinute}/min)`);
    count("maxCallsPerMinute", { max: maxCallsPerMinute, windowMs: 60_000 }, denial);
  }
  // Nobody reports the end of a run that has crashed, so its counters lapse. They must outlast a few pauses.
  const runLifeMs = expiresInMs && Math.max(30 * DAY_MS, 4 * expiresInMs);
  return [...budgets, ...limits.map((limit) => budgetOf(name, limit, runLifeMs))];
}

function budgetOf(name: string, { max, per = "guard", window, sum }: Limit, runLifeMs: number | undefined): Budget {
  const windowMs = window === undefined ? undefined : millisecondsOf(window);
  const keys = sum?.split(".");
  // Stores add whole numbers, since 0.1 + 0.2 is over 0.3. Millionths stay exact up to this `max`.
  const scale = keys && max <= 1e9 ? 1e6 : 1;
  const units = toUnits(max, scale, -1);
  const words = `${max} ${sum === undefined ? "calls" : `of ${sum}`} per ${per}${window ? ` in ${window}` : ""}`;
  const endsWithRun = per === "run" && !windowMs;
  const keyOf = ({ principal, sessionId, runId }: CallIdentity): string => {
    const owners = { guard: [], principal: [principal], session: [principal, sessionId], run: [principal, runId] };
    return storeKey("limit", name, per, windowMs, sum, scale, ...owners[per]);
  };

  return {
    sum: keys,
    admitsNone: max === 0 && !keys,
    hasWindow: windowMs !== undefined,
    lifetimeWarning({ sessionId, runId }) {
      if (windowMs || max === 0 || (per === "session" && sessionId) || (per === "run" && runId)) return undefined;
      return usedUp(name, words, SHARERS[per]);
    },
    runKey: endsWithRun ? keyOf : undefined,
    denial: new Denial("limit_reached", `limit reached (${words})`),
    claim(args, caller, now) {
      const { principal, runId, runStartedAt = now } = caller;
      if (per === "principal" && !principal) {
        throw new Denial("no_principal", `the call has no principal to charge (${words})`);
      }
      const value = keys ? keys.reduce(ownValue, args) : 1;
      if (typeof value !== "number" || !Number.isFinite(value) || value < 0) {
        throw new Denial("invalid_amount", `${sum} must be a number, 0 or more (${words})`);
      }
      const amount = Math.min(toUnits(value, scale, 1), units + 1);
      if (amount === 0) return undefined;
      const keepMs = endsWithRun && runId ? runLifeMs : undefined;
      if (keepMs && now - runStartedAt >= keepMs) {
        const days = Math.floor(keepMs / DAY_MS);
        throw new Denial("limit_reached", `the run is over ${days} days old, so its count may be lost (${words})`);
      }
      return { key: keyOf(caller), amount, max: units, ...(windowMs && { windowMs }), ...(keepMs && { keepMs }) };
    },
  };
}

const SHARERS = {
  guard: "all callers",
  principal: "all of a principal's sessions",
  session: "calls without a sessionId",
  run: "calls without a runId",
};

function usedUp(name: string, words: string, sharers: string): string {
  const advice = 'To renew it, use limits: [{ per: "principal", window: "1d", max }], or a limit per run or session.';
  return `the quota of the rule ${JSON.stringify(name)} (${words}) has run out. It is shared by ${sharers}, and never renews. ${advice}`;
}

/** A value in whole units. One that falls between two goes up (1) or down (-1). */
function toUnits(value: number, scale: number, direction: 1 | -1): number {
  const nearest = Math.round(value * scale);
  return Math.sign(value - nearest / scale) === direction ? nearest + direction : nearest;
}
