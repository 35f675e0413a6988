import type { ToolSpec } from "@toolsure/core";
import MiniSearch from "minisearch";
import { isNumber, termsImpliedBy, termsOf } from "./search-terms.ts";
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
const IMPLIED_WEIGHT = 0.7;
/**
 * Shares of the best score. A tool is among the best if it is `close`, or if it gets `novel` from terms that no better
 * tool has, as one does that serves another part of the request. Each tool that is not needed can mislead a small model.
 */
const LEAST = { close: 0.5, novel: 0.18, runnerUp: 0.1 };
/** The fields that say what a tool is for. Of two tools with a text's words, the one with fewer other words there fits better. */
const TELLING = ["name", "description", "parameters"] as const;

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

  /** By a tool's name, the terms of each of its telling fields. */
  readonly #terms: ReadonlyMap<string, string[][]>;

  constructor(tools: readonly ToolSpec[]) {
    const texts = tools.map(textOfTool);
    this.#index.addAll(texts);
    this.#terms = new Map(texts.map((text) => [text.name, TELLING.map((field) => termsOf(text[field]))]));
  }

  /** Each list has at most `limit` names. */
  search(text: string, limit: number): Matches {
    const terms = new Set(termsOf(text));
    const implied = termsImpliedBy(text).filter((term) => !terms.has(term));
    let uncovered = [
      ...[...terms].map((term) => this.#scoresOf(term, 1)),
      ...implied.map((term) => this.#scoresOf(term, IMPLIED_WEIGHT)),
    ];
    const totals: Scores = new Map();
    for (const scores of uncovered)
      for (const [name, score] of scores) totals.set(name, (totals.get(name) ?? 0) + score);
    const ranked = [...totals]
      .map(([name, sum]) => {
        const fit = this.#fitOf(name, terms);
        return { name, fit, total: sum * fit };
      })
      .sort((a, b) => b.total - a.total);
    const top = ranked[0]?.total ?? 0;
    const best: string[] = [];
    const runnersUp: string[] = [];
    for (const { name, fit, total } of ranked) {
      if (total < top * LEAST.runnerUp) break;
      const novel = fit * uncovered.reduce((sum, scores) => sum + (scores.get(name) ?? 0), 0);
      if (total >= top * LEAST.close || novel >= top * LEAST.novel) {
        best.push(name);
        uncovered = uncovered.filter((scores) => !scores.has(name));
      } else runnersUp.push(name);
    }
    return { best: best.slice(0, limit), runnersUp: runnersUp.slice(0, limit) };
  }

  /** A factor from 1 up: each telling field adds the share of its terms that the text has. */
  #fitOf(name: string, terms: ReadonlySet<string>): number {
    const shareOf = (own: string[]): number => own.filter((term) => terms.has(term)).length / (own.length || 1);
    return (this.#terms.get(name) ?? []).reduce((sum, own) => sum + shareOf(own), 1);
  }

  #scoresOf(term: string, weight: number): Scores {
    const best: Scores = new Map();
    const scores: Scores = new Map();
    for (const field of Object.keys(WEIGHTS)) {
      for (const { id, score } of this.#index.search(term, { fields: [field] })) {
        const gain = Math.max(0, score - (best.get(id) ?? 0));
        if (gain > 0) best.set(id, score);
        scores.set(id, (scores.get(id) ?? 0) + weight * (gain + (score - gain) * IN_OTHER_FIELDS));
      }
    }
    return scores;
  }
}
