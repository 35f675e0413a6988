import type { CheckOptions } from "./options.ts";
import { Recent } from "./recent.ts";
import { areAlike, type Snapshot } from "./snapshot.ts";
import type { Coroutine } from "./steps.ts";

/** What is remembered of an allowed call. */
export interface Grant {
  at: number;
  /** Whether it needed approval, and who was there to give it. */
  asked: boolean;
  approver: CheckOptions["approve"];
  /** The labels that it was the first to earn in its session. */
  brought: readonly string[];
}

/** A check's place among the checks of the same call. */
export interface Turn {
  /** Set if this call has been allowed, and paid for, already. */
  earlier?: Grant;
  /** Ends the first check of a call, with its grant if it was allowed. */
  finish?: (grant: Grant | undefined) => void;
}

interface Check {
  args: Snapshot;
  pending?: Promise<void>;
  grant?: Grant;
}

// A call that has been forgotten is judged and charged as a new one, which is the safe side.
const MAX_CALLS = 1000;
const MAX_AGE_MS = 5 * 60_000;

/** Knows a call that a framework checks more than once. */
export class RepeatedChecks {
  readonly #checks = new Recent<string, Check>(MAX_CALLS);

  /** If the same call is being checked at this moment, waits for that to end. */
  *takeTurn(tool: string, args: Snapshot | undefined, options: CheckOptions, now: number): Coroutine<Turn> {
    // Opaque arguments may differ where we can't see.
    if (!options.callId || !args || args.opaque.length > 0) return {};
    const { principal, sessionId, runId, step, callId } = options;
    const key = JSON.stringify([principal, sessionId, runId, step, callId, tool]);

    for (let seen = this.#checks.get(key); seen && areAlike(seen.args, args); seen = this.#checks.get(key)) {
      if (seen.grant && now - seen.grant.at < MAX_AGE_MS) return { earlier: seen.grant };
      if (!seen.pending) break;
      yield { promise: seen.pending, timed: false };
    }

    const check: Check = { args };
    const turn: Turn = {};
    check.pending = new Promise((resolve) => {
      turn.finish = (grant) => {
        check.grant = grant;
        check.pending = undefined;
        resolve();
      };
    });
    this.#checks.set(key, check, key.length + args.size);
    return turn;
  }

  clear(): void {
    this.#checks.clear();
  }
}
