import { isRecord, LONGEST_TIMER_MS } from "@toolsure/base";
import type { Call } from "./call.ts";
import type { ReadyPolicy } from "./compile-policy.ts";
import { Denial } from "./decision.ts";
import { type Approver, identityOf } from "./options.ts";
import { copyOf } from "./snapshot.ts";
import { shownDoubts } from "./sources/doubt.ts";
import { aborted, type Coroutine, consult, isThenable } from "./steps.ts";

const ONLY_TRUE = "approval declined (only true approves)";

/** Throws a `Denial` unless the approver approves in time. Says whether the values are approved for the session too. */
export function* askApprover(
  approver: Approver,
  call: Call,
  { expiresInMs, expiresByDefault }: ReadyPolicy,
  now: () => number,
): Coroutine<boolean> {
  const { tool, rule, tightenedBy, snapshot, options, doubts } = call;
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

  const { why, unsourced } = shownDoubts(doubts);
  const ask = (): unknown => {
    const reply = approver({
      tool,
      args: copyOf(snapshot?.value),
      rule: tightenedBy?.id ?? rule.name ?? "*",
      ...(why && { reason: why }),
      ...(unsourced && { unsourced }),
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
    const { approved, remember, by, reason } = isRecord(answer) ? answer : { approved: answer };
    const said = { ...(typeof by === "string" && { by }), ...(typeof reason === "string" && { reason }) };
    const isLong = typeof remember === "boolean" || Object.keys(said).length > 0;
    if (isRecord(answer) && !isLong && approved !== false) throw new Denial("approval_declined", ONLY_TRUE);
    if (said.by || said.reason) call.answer = { approved: approved === true, ...said };
    if (approved === true) return remember === true;
    throw new Denial("approval_declined", approved === false ? "approval declined" : ONLY_TRUE);
  } finally {
    clearTimeout(timer);
  }
}
