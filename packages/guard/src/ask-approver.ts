import { LONGEST_TIMER_MS } from "@toolsure/base";
import type { Call } from "./call.ts";
import type { ReadyPolicy } from "./compile-policy.ts";
import { Denial } from "./decision.ts";
import { type Approver, identityOf } from "./options.ts";
import { copyOf } from "./snapshot.ts";
import { aborted, type Coroutine, consult, isThenable } from "./steps.ts";

/** Throws a `Denial` unless the approver answers `true` in time. */
export function* askApprover(
  approver: Approver,
  { tool, rule, tightenedBy, snapshot, options }: Call,
  { expiresInMs, expiresByDefault }: ReadyPolicy,
  now: () => number,
): Coroutine<void> {
  if (options.signal?.aborted) throw aborted();
  const expired = (): Denial => new Denial("approval_expired", "approval was not given in time");
  const expiresAt = expiresInMs && now() + expiresInMs;
  const expiry = new AbortController();
  const signal = expiresInMs
    ? AbortSignal.any([expiry.signal, ...(options.signal ? [options.signal] : [])])
    : options.signal;

  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (ms: number, reject: (denial: Denial) => void): void => {
    const ring = (): void => {
      reject(expired());
      expiry.abort();
    };
    timer =
      ms > LONGEST_TIMER_MS ? setTimeout(wait, LONGEST_TIMER_MS, ms - LONGEST_TIMER_MS, reject) : setTimeout(ring, ms);
    // A process that has nothing else to do would otherwise stay for a week, for a timer that nobody asked for.
    if (expiresByDefault) timer.unref?.();
  };

  const ask = (): unknown => {
    const reply = approver({
      tool,
      args: copyOf(snapshot?.value),
      rule: tightenedBy?.id ?? rule.name ?? "*",
      ...identityOf(options),
      ...(signal && { signal }),
      ...(expiresAt !== undefined && { expiresAt }),
    });
    if (!expiresInMs || !isThenable(reply)) return reply;
    return Promise.race([reply, new Promise((_, reject) => wait(expiresInMs, reject))]);
  };

  try {
    const answer = yield* consult("approver_failed", "the approver failed", ask, { timed: false });
    // No timer stops an approver that blocks, or runs while the machine sleeps.
    if (expiresAt !== undefined && now() >= expiresAt) throw expired();
    if (answer === true) return;
    throw new Denial("approval_declined", `approval declined${answer === false ? "" : " (only true approves)"}`);
  } finally {
    clearTimeout(timer);
  }
}
