/** A request that has gone out. */
export interface Sent {
  at: number;
  /** How many others were in flight then. */
  peers: number;
  /** How many had ended by then, in any way but a refusal. */
  endedBefore: number;
  refused: boolean;
}

const STREAK_FOR_NEW_LIMIT = 5;
const STREAK_FOR_KNOWN_LIMIT = 4;
const MOST_TRUSTED_REFUSALS = 16;
/** How often a request may begin a long enough streak by chance. */
const FALSE_ALARMS = 1 / 5000;
const REQUESTS_SAMPLED = 100;

/**
 * Tells a limit from chance. A server at its limit refuses several requests in a row. An overloaded model or gateway
 * refuses one here and there, however slowly they come, and to slow down for each would bring a batch to a halt.
 */
export class RefusalStreaks {
  /** How many requests may go out of turn, to show whether a lone refusal begins a streak. */
  trials = 0;
  /** How many lone refusals still count as the limit's. The longer its last streak was, the more. */
  #trusted = 0;

  /** Whether the refusal of `refused` shows a limit. `sent` has the latest requests, oldest first. */
  showLimit(sent: readonly Sent[], refused: Sent, limit: "unknown" | "known" | "pausing"): boolean {
    const at = sent.lastIndexOf(refused);
    const needed = limit === "unknown" ? streakPastChance(sent, at - refused.peers) : STREAK_FOR_KNOWN_LIMIT;
    const streak = streakAround(sent, at);
    const isStreak = streak >= Math.min(needed, sent.length);
    if (isStreak) this.#trusted = Math.min(streak - 2, MOST_TRUSTED_REFUSALS);
    const isLimit = isStreak || limit === "pausing" || (limit === "known" && this.#trusted-- > 0);
    this.trials = isLimit ? 0 : needed;
    return isLimit;
  }
}

function streakAround(sent: readonly Sent[], at: number): number {
  let [first, last] = [at, at];
  while (sent[first - 1]?.refused) first--;
  while (sent[last + 1]?.refused) last++;
  return last - first + 1;
}

/** The streak that chance would seldom give, to judge by the requests before `end`. */
function streakPastChance(sent: readonly Sent[], end: number): number {
  const sample = sent.slice(Math.max(0, end - REQUESTS_SAMPLED), Math.max(0, end));
  const taken = sample.filter(({ refused }) => !refused).length;
  const streaks = sample.filter(({ refused }, at) => refused && sample[at + 1]?.refused === false).length;
  // The ten keep a short sample from showing much.
  const chance = Math.min(0.5, streaks / (taken + 10));
  return Math.max(STREAK_FOR_NEW_LIMIT, Math.ceil(Math.log(FALSE_ALARMS) / Math.log(chance)));
}
