import type { ToolSpec } from "@toolsure/core";
import MiniSearch from "minisearch";
import { isNumber, termsOf } from "./search-terms.ts";
import { type ToolText, textOfTool } from "./tool-text.ts";

/** How well each tool matches, by its name. */
type Scores = Map<string, number>;

/** The names of the tools that match a text, best first. The runners-up only have words that better tools have too. */
export interface Matches {
  best: string[];
  runnersUp: string[];
}

// These were chosen on BFCL's tuning parts.
const WEIGHTS: Record<keyof ToolText, number> = { name: 1.5, description: 1, parameters: 1, details: 0.8 };
/** A term counts in full in the field where it scores best, and this much in the others. */
const IN_OTHER_FIELDS = 0.3;
/** What is left of a term's weight each time that a tool with it is chosen, so that a request's other parts get their turn. */
const ONCE_COVERED = 0.8;
/** A tool below this share of the best score is no match. */
const CUT_OFF = 0.2;

/** A full-text index of tools' definitions. */
export class WordIndex {
  readonly #index = new MiniSearch<ToolText>({
    idField: "name",
    fields: Object.keys(WEIGHTS),
    tokenize: termsOf,
    // A number among a parameter's details is an example or a default, and one in a name tells tools apart.
    processTerm: (term, field) => (field === "details" && isNumber(term) ? null : term),
    searchOptions: { boost: WEIGHTS, tokenize: (term) => [term] },
  });

  constructor(tools: readonly ToolSpec[]) {
    this.#index.addAll(tools.map(textOfTool));
  }

  /** Each list has at most `limit` names. */
  search(text: string, limit: number): Matches {
    const terms = termsOf(text).map((term) => this.#scoresOf(term));
    const totals: Scores = new Map();
    for (const scores of terms) for (const [name, score] of scores) totals.set(name, (totals.get(name) ?? 0) + score);
    const least = (bestOf(totals)?.[1] ?? 0) * CUT_OFF;
    const ranked = [...totals].filter(([, score]) => score >= least).sort((a, b) => b[1] - a[1]);
    const chosen: string[] = [];
    for (let best = bestOf(totals); best && best[1] >= least && chosen.length < limit; best = bestOf(totals)) {
      const [name] = best;
      chosen.push(name);
      totals.delete(name);
      for (const scores of terms) if (scores.has(name)) discount(scores, totals);
    }
    return { best: chosen, runnersUp: ranked.flatMap(([name]) => (totals.has(name) ? name : [])).slice(0, limit) };
  }

  #scoresOf(term: string): Scores {
    const best: Scores = new Map();
    const scores: Scores = new Map();
    for (const field of Object.keys(WEIGHTS)) {
      for (const { id, score } of this.#index.search(term, { fields: [field] })) {
        const gain = Math.max(0, score - (best.get(id) ?? 0));
        if (gain > 0) best.set(id, score);
        scores.set(id, (scores.get(id) ?? 0) + gain + (score - gain) * IN_OTHER_FIELDS);
      }
    }
    return scores;
  }
}

function discount(scores: Scores, totals: Scores): void {
  for (const [name, score] of scores) {
    const total = totals.get(name);
    scores.set(name, score * ONCE_COVERED);
    if (total !== undefined) totals.set(name, total - score * (1 - ONCE_COVERED));
  }
}

function bestOf(scores: Scores): [name: string, score: number] | undefined {
  let best: [string, number] | undefined;
  for (const entry of scores) if (!best || entry[1] > best[1]) best = entry;
  return best;
}
