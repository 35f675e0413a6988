import type { ToolSpec } from "@toolsure/core";
import type { Want } from "./read-wants.ts";
import { abridged, sizeOf } from "./tool-size.ts";

/** How much may be on offer. */
export interface Budget {
  tokens: number;
  tools: number;
}

interface Entry {
  spec: ToolSpec;
  /** The strongest reason that it has had to be on offer. */
  reason: Reason;
  /** The latest message that wanted it, and how many tools that message wanted more. */
  at: number;
  place: number;
}

/** From the weakest up. A tool is `chosen` if the model has called it, or if it was the best that a search found. */
const REASONS = ["matched", "found", "chosen", "instructed"] as const;
type Reason = (typeof REASONS)[number];

/** The latest message that wants tools, and the latest request. */
type Now = Record<"at" | "requestAt", number>;

/** The share of the budget that one tool may take. */
const LARGEST_TOOL = 0.75;
/** The rest of what a search finds are guesses, which must not push out the tools that the model is using. */
const LEADING = 3;

/**
 * What an eviction keeps, first claim first. A tool stays if the offer is then within its claim's share of the budget. Those
 * below 1 leave room, so that the next few tools fit without another eviction.
 */
const CLAIMS: { share: number; holds(entry: Entry, now: Now): boolean }[] = [
  { share: 1, holds: ({ at, place }, now) => at === now.at && place === 0 },
  { share: 0.75, holds: ({ reason }) => reason === "instructed" },
  { share: 0.9, holds: ({ at, reason }, now) => reason === "chosen" && at >= now.requestAt },
  { share: 1, holds: ({ at, place }, now) => at === now.at && place < LEADING },
  { share: 0.7, holds: ({ reason }) => reason === "chosen" },
  { share: 1, holds: ({ at }, now) => at === now.at && at === now.requestAt },
  { share: 0.75, holds: ({ at, place }, now) => at >= now.requestAt && place < LEADING },
  { share: 0.75, holds: ({ at }, now) => at >= now.requestAt },
  { share: 0.6, holds: ({ reason }) => reason === "found" },
  { share: 0.4, holds: () => true },
];

/**
 * Plays a conversation's wants in order. Each adds its tools at the end, which keeps a provider's cached prefix. When one
 * does not fit, many go at once, so that the next few do.
 */
export function buildOffer(wants: readonly Want[], byName: ReadonlyMap<string, ToolSpec>, budget: Budget): ToolSpec[] {
  let offer = new Map<string, Entry>();
  let requestAt = 0;
  for (const { names, at, kind } of wants) {
    if (kind === "matched") requestAt = at;
    const wanted = new Load(budget);
    let fresh = 0;
    for (const [index, name] of [...new Set(names)].entries()) {
      const whole = byName.get(name);
      const spec = whole && abridged(whole, budget.tokens * LARGEST_TOOL);
      if (!spec || !wanted.takes(spec)) continue;
      const before = offer.get(name);
      // A search that is made again is after the tools that it has not found yet.
      const isFresh = kind === "found" && (before?.reason ?? "matched") === "matched";
      const rank = kind === "chosen" ? 0 : isFresh ? fresh++ : index;
      const place = before?.at === at ? Math.min(rank, before.place) : rank;
      const reason = kind === "found" && place === 0 ? "chosen" : kind;
      offer.set(name, { spec, at, place, reason: before ? stronger(before.reason, reason) : reason });
    }
    const load = new Load(budget);
    if (![...offer.values()].every(({ spec }) => load.takes(spec))) offer = evict(offer, budget, { at, requestAt });
  }
  return [...offer.values()].map(({ spec }) => spec);
}

function stronger(a: Reason, b: Reason): Reason {
  return REASONS.indexOf(a) > REASONS.indexOf(b) ? a : b;
}

function evict(offer: Map<string, Entry>, budget: Budget, now: Now): Map<string, Entry> {
  const ranked = [...offer.values()].sort((a, b) => b.at - a.at || a.place - b.place);
  const load = new Load(budget);
  const kept = new Set<Entry>();
  for (const { share, holds } of CLAIMS) {
    for (const entry of ranked)
      if (!kept.has(entry) && holds(entry, now) && load.takes(entry.spec, share)) kept.add(entry);
  }
  return new Map([...offer].filter(([, entry]) => kept.has(entry)));
}

/** Tools that are counted against a budget. */
class Load {
  readonly #budget: Budget;
  #tokens = 0;
  #tools = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** Adds a tool if the load then stays within a share of the budget. */
  takes(spec: ToolSpec, share = 1): boolean {
    const tokens = this.#tokens + sizeOf(spec);
    if (tokens > this.#budget.tokens * share || this.#tools + 1 > this.#budget.tools * share) return false;
    this.#tokens = tokens;
    this.#tools += 1;
    return true;
  }
}
