/** Decides on a request that arrives at `now`, with `inFlight` others: 0 takes it, and any other number is the wait in ms. */
export type Limiter = (now: number, inFlight: number) => number;

/** The ways in which servers hold clients to `count` requests in `windowMs`. */
export const LIMITERS = {
  "fixed window"(count: number, windowMs: number): Limiter {
    let [start, used] = [-Infinity, 0];
    return (now) => {
      if (now - start >= windowMs) [start, used] = [start === -Infinity ? now : now - ((now - start) % windowMs), 0];
      return used++ < count ? 0 : start + windowMs - now;
    };
  },
  "sliding window": (count: number, windowMs: number): Limiter => slidingWindow(count, windowMs, false),
  "counts refused too": (count: number, windowMs: number): Limiter => slidingWindow(count, windowMs, true),
  "token bucket"(count: number, windowMs: number): Limiter {
    let [tokens, last] = [count, -Infinity];
    return (now) => {
      [tokens, last] = [Math.min(count, tokens + ((now - last) * count) / windowMs), now];
      if (tokens < 1) return ((1 - tokens) * windowMs) / count;
      tokens--;
      return 0;
    };
  },
  /** It allows the same rate if a reply takes `replyMs`. */
  "requests at once"(count: number, windowMs: number, replyMs: number): Limiter {
    return (_, inFlight) => (inFlight < Math.max(1, Math.round((count * replyMs) / windowMs)) ? 0 : replyMs);
  },
};

/** A server with no limit, which refuses a `share` of the requests by chance. It is the same chance each time. */
export function refusingAtRandom(share: number): Limiter {
  let seed = 1;
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647 < share ? 1000 : 0;
  };
}

function slidingWindow(count: number, windowMs: number, countsRefused: boolean): Limiter {
  let times: number[] = [];
  return (now) => {
    times = times.filter((time) => now - time < windowMs);
    const isTaken = times.length < count;
    if (isTaken || countsRefused) times.push(now);
    return isTaken ? 0 : (times.at(-count) ?? now) + windowMs - now;
  };
}
