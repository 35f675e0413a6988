import type { ToolSpec } from "@toolsure/core";
import MiniSearch from "minisearch";
import { isNumber, termsOf } from "./search-terms.ts";
import { type ToolText, textOfTool } from "./tool-text.ts";

/** How well each tool matches, by its name. */
type Scores = Map<string, number>;

/** The names of the tools that match a text, best first. The runners-up are for a model that asks for more. */
export interface Matches {
  best: string[];
  runnersUp: string[];
}

// These were chosen on BFCL's tuning parts.
const WEIGHTS: Record<keyof ToolText, number> = { name: 1.5, description: 1, parameters: 1, details: 0.8 };
/** A term counts in full in the field where it scores best, and this much in the others. */
const IN_OTHER_FIELDS = 0.3;
/**
 * Shares of the best score. A tool is among the best if it is `close`, or if it gets `novel` from terms that no better
 * tool has, as one does that serves another part of the request. Each tool that is not needed can mislead a small model.
 */
const LEAST = { close: 0.5, novel: 0.25, runnerUp: 0.15 };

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
    let uncovered = termsOf(text).map((term) => this.#scoresOf(term));
    const totals: Scores = new Map();
    for (const scores of uncovered)
      for (const [name, score] of scores) totals.set(name, (totals.get(name) ?? 0) + score);
    const ranked = [...totals].sort((a, b) => b[1] - a[1]);
    const top = ranked[0]?.[1] ?? 0;
    const best: string[] = [];
    const runnersUp: string[] = [];
    for (const [name, total] of ranked) {
      if (total < top * LEAST.runnerUp) break;
      const novel = uncovered.reduce((sum, scores) => sum + (scores.get(name) ?? 0), 0);
      if (total >= top * LEAST.close || novel >= top * LEAST.novel) {
        best.push(name);
        uncovered = uncovered.filter((scores) => !scores.has(name));
      } else runnersUp.push(name);
    }
    return { best: best.slice(0, limit), runnersUp: runnersUp.slice(0, limit) };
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
