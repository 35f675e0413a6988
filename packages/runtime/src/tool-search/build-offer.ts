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
  /** The model has found or called it. */
  isChosen: boolean;
  /** The place of the latest want that has it. */
  wantedAt: number;
}

/** The share of the budget that one tool may take. */
const LARGEST_TOOL = 0.75;
/** The share that is left filled by an eviction: by the tools that matter, and by those that only matched an earlier request. */
const KEPT = { chosen: 0.75, stale: 0.4 };

/**
 * Plays a conversation's wants in order. Each adds its tools at the end, which keeps a provider's cached prefix. When one
 * does not fit, many go at once, so that the next few do.
 */
export function buildOffer(wants: readonly Want[], byName: ReadonlyMap<string, ToolSpec>, budget: Budget): ToolSpec[] {
  let offer = new Map<string, Entry>();
  let requestAt = 0;
  for (const [at, { names, isRequest }] of wants.entries()) {
    if (isRequest) requestAt = at;
    const wanted = new Load(budget);
    for (const name of new Set(names)) {
      const whole = byName.get(name);
      const spec = whole && abridged(whole, budget.tokens * LARGEST_TOOL);
      if (!spec || !wanted.takes(spec)) continue;
      offer.set(name, { spec, isChosen: !isRequest || (offer.get(name)?.isChosen ?? false), wantedAt: at });
    }
    const load = new Load(budget);
    if (![...offer.values()].every(({ spec }) => load.takes(spec))) offer = evict(offer, budget, at, requestAt);
  }
  return [...offer.values()].map(({ spec }) => spec);
}

function evict(offer: Map<string, Entry>, budget: Budget, now: number, requestAt: number): Map<string, Entry> {
  const shareOf = ({ isChosen, wantedAt }: Entry): number =>
    wantedAt === now ? 1 : isChosen || wantedAt >= requestAt ? KEPT.chosen : KEPT.stale;
  const load = new Load(budget);
  const ranked = [...offer.values()].sort(
    (a, b) => shareOf(b) - shareOf(a) || Number(b.isChosen) - Number(a.isChosen) || b.wantedAt - a.wantedAt,
  );
  const kept = new Set(ranked.filter((entry) => load.takes(entry.spec, shareOf(entry))));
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
