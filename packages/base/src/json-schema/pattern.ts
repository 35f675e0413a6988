import { Budget } from "./budget.ts";
import { type Part, parsePattern } from "./parse-pattern.ts";

/** Whether a pattern matches anywhere in a text. It throws if the budget runs out. */
export type Pattern = (text: string, budget?: Budget) => boolean;

/**
 * Compiles a JavaScript regular expression to run in linear time, lookarounds included. It is read with the `u` flag.
 * Unless `strict`, one that the flag refuses is read without it, as many schemas escape what needs no escape.
 */
export function compilePattern(source: string, strict = false): Pattern {
  let regExp: RegExp;
  try {
    regExp = new RegExp(source, "u");
  } catch (error) {
    // Without the flag, `\p{L}` would be four letters.
    if (strict || /\\p\{/i.test(source)) throw error;
    regExp = new RegExp(source);
  }
  const root = parsePattern(regExp);
  const isAnchored = "parts" in root && root.parts.every(startsWithCaret);
  if (!hasBackreference(root)) {
    return (text, budget = new Budget(text)) => new Search(text, regExp.unicode, budget).finds(root, isAnchored);
  }
  // No linear engine can follow a backreference. The runtime's own gets it, if the budget covers its worst case.
  return (text, budget = new Budget(text)) => {
    budget.spend(worstCase(root, 0, text.length, budget) * (isAnchored ? 1 : text.length + 1));
    return regExp.test(text);
  };
}

function startsWithCaret(choice: Part): boolean {
  const first = "parts" in choice ? choice.parts[0] : undefined;
  return first?.kind === "assertion" && first.regExp.source === "^";
}

function hasBackreference(part: Part): boolean {
  if ("parts" in part) return part.parts.some(hasBackreference);
  return "part" in part ? hasBackreference(part.part) : part.kind === "backreference";
}

// The runtime takes many of its steps in the time of one of ours.
const NATIVE_STEP = 0.02;

/** The most that backtracking can cost at a part, if each try of what follows the part costs `after`. */
function worstCase(part: Part, after: number, length: number, budget: Budget): number {
  budget.spend(1);
  const costOf = (inner: Part, next: number): number => worstCase(inner, next, length, budget);
  if (part.kind === "sequence")
    return part.parts.reduceRight((next, inner) => costOf(inner, next), after + NATIVE_STEP);
  if (part.kind === "choice") return part.parts.reduce((sum, inner) => sum + costOf(inner, after), 0);
  if (part.kind === "lookaround") return costOf(part.part, 0) + after;
  if (part.kind !== "repeat") return after + NATIVE_STEP * (part.kind === "backreference" ? length + 1 : 1);
  let cost = after;
  for (let round = Math.min(part.max, part.min + length + 1); round > 0; round--) {
    cost = costOf(part.part, cost) + (round > part.min ? after : 0);
  }
  return cost;
}

/** The positions that each loop has been through. What follows a loop is the same each time, so once is enough. */
type Visited = Map<Part, Set<number>>;

/** Follows every way through a pattern at once, as a list of positions in the text. Nothing is tried twice. */
class Search {
  readonly #text: string;
  readonly #unicode: boolean;
  readonly #budget: Budget;
  readonly #lookarounds = new Map<Part, Set<number>>();

  constructor(text: string, unicode: boolean, budget: Budget) {
    this.#text = text;
    this.#unicode = unicode;
    this.#budget = budget;
  }

  finds(root: Part, isAnchored: boolean): boolean {
    return this.#advance(root, isAnchored ? [0] : this.#everyPosition(), true, new Map()).length > 0;
  }

  /** Where a part can end, if it starts at any of `from`. */
  #advance(part: Part, from: number[], forward: boolean, visited: Visited): number[] {
    this.#budget.spend(from.length + 1);
    if (from.length === 0) return from;
    switch (part.kind) {
      case "assertion":
        return from.filter((at) => this.#matchesAt(part.regExp, at));
      case "character": {
        const to: number[] = [];
        for (const at of from) {
          const next = forward ? at + this.#widthAt(at) : at - this.#widthAt(at - 2);
          if (next >= 0 && this.#matchesAt(part.regExp, Math.min(at, next))) to.push(next);
        }
        return to;
      }
      case "sequence": {
        const parts = forward ? part.parts : part.parts.toReversed();
        return parts.reduce((at, inner) => this.#advance(inner, at, forward, visited), from);
      }
      case "choice":
        return [...new Set(part.parts.flatMap((inner) => this.#advance(inner, from, forward, visited)))];
      case "repeat":
        return this.#repeat(part, from, forward, visited);
      case "lookaround": {
        // One pass the other way, from every position, finds all the positions where it holds.
        const holds =
          this.#lookarounds.get(part) ??
          new Set(this.#advance(part.part, this.#everyPosition(), !part.ahead, new Map()));
        this.#lookarounds.set(part, holds);
        return from.filter((at) => holds.has(at) !== part.negated);
      }
      case "backreference":
        return [];
    }
  }

  #repeat(loop: Part & { kind: "repeat" }, from: number[], forward: boolean, visited: Visited): number[] {
    const { part, min, max } = loop;
    // Rounds that are counted differ in what follows them, so the loops within them start afresh.
    const within = (isCounted: boolean): Visited => (isCounted ? new Map() : visited);
    let reached = from;
    for (let round = 0; round < min && reached.length > 0; round++) {
      reached = this.#advance(part, reached, forward, within(min > 1 || (max > 1 && max < Infinity)));
    }
    const seen = visited.get(loop) ?? new Set<number>();
    if (max === Infinity) visited.set(loop, seen);
    const ends: number[] = [];
    for (let round = min; reached.length > 0; round++) {
      const fresh = reached.filter((at) => !seen.has(at) && seen.add(at));
      for (const at of fresh) ends.push(at);
      reached = round < max ? this.#advance(part, fresh, forward, within(max > 1 && max < Infinity)) : [];
    }
    return ends;
  }

  #matchesAt(regExp: RegExp, at: number): boolean {
    regExp.lastIndex = at;
    return regExp.test(this.#text);
  }

  #widthAt(at: number): number {
    return this.#unicode && (this.#text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  }

  #everyPosition(): number[] {
    const positions: number[] = [];
    for (let at = 0; at <= this.#text.length; at += this.#widthAt(at)) positions.push(at);
    return positions;
  }
}
