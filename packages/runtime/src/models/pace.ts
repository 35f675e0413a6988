import { RefusalStreaks, type Sent } from "./refusal-streaks.ts";

/** What a server has shown of its limit. */
interface Limit {
  /** It is taken for a limit on requests at once, until one is refused below `atOnce`. From then on it is a rate. */
  isRate: boolean;
  atOnce: number;
  /** How many requests had ended when the one that began the pause went out. */
  endedBefore: number;
  intervalMs: number;
  /** That interval has held for long, so there is less hurry to try a shorter one. */
  isConfirmed: boolean;
  /** When the server began to refuse. */
  closedAt: number;
  /** When it last refused. */
  refusedAt: number;
  /** When the first request after the pause went out. Undefined during the pause. */
  openedAt: number | undefined;
  /** When the pause before the last one ended. */
  measuredFrom: number | undefined;
  /** How many requests it has taken since `openedAt`. */
  taken: number;
  /** How long a refusal takes to arrive. */
  refusalMs: number;
  /** When a request last had to wait. */
  neededAt: number;
}

/** The longest window that providers count in, short of a quota. */
export const WINDOW_MS = 60_000;
// Within these bounds, a pause lasts half as long as the server has been refusing.
const SHORTEST_PAUSE_MS = 125;
const LONGEST_PAUSE_MS = 4000;
const SHORTEST_ROUND_MS = 400;
const REQUESTS_KEPT = 2000;
const ROUNDS_TO_RECOVER = 20;
/** The share of the time for which the Retry-After of lone refusals may hold every request. */
const LONE_PAUSE_SHARE = 0.1;

/**
 * Says when a server will take the next request. A streak of refusals begins a pause. Requests then go a little slower than
 * the server took them, and speed up along a cubic curve, as TCP's do: gently near the known limit, and steeply past it.
 */
export class Pace {
  inFlight = 0;
  /** When the pause ends. */
  pausedUntil = 0;
  /** The Retry-After behind the pause, or 0. */
  askedMs = 0;
  #limit: Limit | undefined;
  /** The latest requests, oldest first. */
  readonly #sent: Sent[] = [];
  readonly #streaks = new RefusalStreaks();
  #nextLonePauseAt = 0;
  #ended = 0;

  /** The earliest time for the next request. It may come sooner or later once another request has ended. */
  nextAt(now: number): number {
    const limit = this.#limitAt(now);
    if (!limit) return Math.max(now, this.pausedUntil);
    const at = this.#nextWithin(limit, now);
    if (at > now) limit.neededAt = Math.max(limit.neededAt, at);
    return at;
  }

  send(now: number): Sent {
    const limit = this.#limit;
    if (limit && limit.openedAt === undefined && now >= this.pausedUntil) {
      limit.openedAt = now;
      limit.intervalMs = this.#measureInterval(limit, now);
      // A server that has taken nothing lately has shown no pace to keep to.
      if (limit.intervalMs >= WINDOW_MS && limit.measuredFrom === undefined) this.forget();
    }
    if (limit?.openedAt !== undefined) limit.taken++;
    if (this.#streaks.trials > 0) this.#streaks.trials--;
    if (this.#sent.length >= 2 * REQUESTS_KEPT) this.#sent.splice(0, REQUESTS_KEPT);
    const sent = { at: now, peers: this.inFlight++, endedBefore: this.#ended, refused: false };
    this.#sent.push(sent);
    return sent;
  }

  /** The request has ended, in any way but a refusal. */
  end(): void {
    this.#ended++;
    this.inFlight--;
  }

  refuse(sent: Sent, now: number, askedMs: number | undefined): void {
    this.inFlight--;
    sent.refused = true;
    const known = !this.#limit ? "unknown" : sent.at < (this.#limit.openedAt ?? Infinity) ? "pausing" : "known";
    if (this.#streaks.showLimit(this.#sent, sent, known)) this.#meetLimit(sent, now, askedMs);
    else if (askedMs && !this.#limit && now >= this.#nextLonePauseAt) {
      this.#nextLonePauseAt = now + Math.min(askedMs, WINDOW_MS) / LONE_PAUSE_SHARE;
      this.#pause(now + askedMs, askedMs);
    }
  }

  #meetLimit(sent: Sent, now: number, askedMs: number | undefined): void {
    this.#limit ??= newLimit(now, sent.endedBefore);
    const limit = this.#limit;
    const { openedAt } = limit;
    if (openedAt !== undefined && sent.at >= openedAt) {
      limit.endedBefore = sent.endedBefore;
      limit.isRate ||= sent.peers < limit.atOnce;
      // If it has taken nothing since the pause, the pause was too short, and goes on.
      if (this.#sent.some(({ at, refused }) => at >= openedAt && at <= sent.at && !refused))
        Object.assign(limit, { closedAt: now, measuredFrom: openedAt });
    }
    Object.assign(limit, { openedAt: undefined, taken: 0, refusedAt: now, refusalMs: now - sent.at, neededAt: now });
    // A refusal may arrive after the replies to the requests that were taken beside it.
    const takenBeside = Math.min(sent.peers, this.inFlight + this.#ended - limit.endedBefore);
    limit.atOnce = Math.max(1, this.inFlight, takenBeside);
    const pauseMs = askedMs || Math.min(Math.max(SHORTEST_PAUSE_MS, (now - limit.closedAt) / 2), LONGEST_PAUSE_MS);
    this.#pause(now + pauseMs, askedMs ?? 0);
  }

  #pause(until: number, askedMs: number): void {
    if (until < this.pausedUntil) return;
    this.pausedUntil = until;
    this.askedMs = askedMs;
  }

  /** Drops the limit and the pause. */
  forget(): void {
    this.#limit = undefined;
    this.pausedUntil = this.askedMs = 0;
  }

  /** How many requests the server took in the `WINDOW_MS` up to a time. */
  takenBefore(time: number): number {
    return this.#sent.filter(({ at, refused }) => !refused && at <= time && time - at <= WINDOW_MS).length;
  }

  #limitAt(now: number): Limit | undefined {
    const limit = this.#limit;
    if (!limit || now < this.pausedUntil) return limit;
    const isUnneeded = now - Math.max(limit.neededAt, this.pausedUntil) > 2 * this.#roundMs(limit) + 1000;
    if (isUnneeded || this.#rounds(limit, now) > ROUNDS_TO_RECOVER) this.forget();
    return this.#limit;
  }

  #nextWithin(limit: Limit, now: number): number {
    if (now < this.pausedUntil) return this.pausedUntil;
    if (this.#streaks.trials > 0) return now;
    const growth =
      (this.#rounds(limit, now) / (limit.isRate && limit.isConfirmed ? 6 : limit.isRate ? 3 : 4)) ** 3 / 10;
    if (!limit.isRate && this.inFlight + 1 > limit.atOnce * (1 + growth)) return now + SHORTEST_PAUSE_MS;
    if (limit.openedAt === undefined) return now;
    // The first request after a pause goes alone, for as long as its refusal would take.
    const triedAt = limit.openedAt + (this.inFlight > 0 ? Math.min(1.5 * limit.refusalMs, SHORTEST_ROUND_MS) : 0);
    const spacedAt = limit.isRate ? (this.#sent.at(-1)?.at ?? 0) + limit.intervalMs / (0.92 + growth) : 0;
    return Math.max(triedAt, spacedAt);
  }

  /** A round lasts as long as the server refused, which is the scale of its window. */
  #roundMs({ closedAt }: Limit): number {
    return Math.max(SHORTEST_ROUND_MS, this.pausedUntil - closedAt);
  }

  /** How many rounds have gone without a refusal, by the clock or by the requests taken. */
  #rounds(limit: Limit, now: number): number {
    const byRequests = limit.taken * Math.min(limit.intervalMs, this.#roundMs(limit));
    return Math.max(now - this.pausedUntil, limit.isRate ? byRequests : 0) / this.#roundMs(limit);
  }

  /** The time that the server needs for each request. */
  #measureInterval(limit: Limit, now: number): number {
    const { closedAt, refusedAt } = limit;
    // What seemed to have been taken since then may have been refused after all.
    const lastTakenAt = this.#sent.findLast(({ refused }) => !refused)?.at ?? -Infinity;
    if (lastTakenAt < (limit.measuredFrom ?? 0)) limit.measuredFrom = undefined;
    const { measuredFrom } = limit;
    const taken = this.#sent.filter(({ at, refused }) => at >= (measuredFrom ?? 0) && !refused);
    const openMs = measuredFrom === undefined ? 0 : closedAt - (taken[0]?.at ?? closedAt);
    // A pace that held for long was about right.
    limit.isConfirmed = openMs > 2 * Math.max(SHORTEST_ROUND_MS, now - closedAt);
    if (limit.isConfirmed) return openMs / taken.length;
    // Otherwise the pause has paid for a burst, and the busiest stretch that includes it counts.
    // Unless it said when, the server was ready again at some time in the pause.
    const readyAt = this.askedMs > 0 ? now : (refusedAt + now) / 2;
    const spans = taken.map(({ at }, index) => (readyAt - at) / (taken.length - index));
    // A small request may slip through a window that is all but spent, and be the only one since the last pause.
    const overLastWindow = (now - closedAt + WINDOW_MS) / this.takenBefore(closedAt);
    const least = Math.min(WINDOW_MS, overLastWindow, ...spans.filter((span) => span > 0));
    // Before its first refusal, a server may have taken little only because it was asked for little.
    return measuredFrom === undefined && least < WINDOW_MS ? Math.min(least, this.#roundMs(limit)) : least;
  }
}

function newLimit(now: number, endedBefore: number): Limit {
  return {
    isRate: false,
    atOnce: 1,
    endedBefore,
    intervalMs: 0,
    isConfirmed: false,
    closedAt: now,
    refusedAt: now,
    openedAt: undefined,
    measuredFrom: undefined,
    taken: 0,
    refusalMs: 0,
    neededAt: now,
  };
}
