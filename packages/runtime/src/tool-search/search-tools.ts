// The part of the search that is loaded on first use.
import type { ToolSpec } from "@toolsure/core";
import type { StepView } from "../steps/built-in-tools.ts";
import { type Budget, buildOffer } from "./build-offer.ts";
import { readWants } from "./read-wants.ts";
import { readSearchOption } from "./search-options.ts";
import { indexOf, type ToolIndex } from "./tool-index.ts";

const BEST_FOUND = 3;
const MORE_FOUND = 5;

/** The tools that a step's conversation asks for, as far as the budget goes. */
export async function wantedTools<Context>(
  step: StepView<Context>,
  finder: string,
  budget: Budget,
): Promise<ToolSpec[]> {
  const index = indexFor(step);
  return buildOffer(await readWants(await step.messages(), index, finder), index.byName, budget);
}

/** The best matches of a query, and the next few that this turn has not found or called. So to search again finds more. */
export async function findTools<Context>(step: StepView<Context>, finder: string, query: string): Promise<string[]> {
  if (query.trim() === "") return [];
  const index = indexFor(step);
  const wants = await readWants(await step.messages(), index, finder);
  const requestAt = wants.findLastIndex(({ isRequest }) => isRequest);
  const seen = new Set(wants.slice(Math.max(requestAt, 0)).flatMap(({ names, isRequest }) => (isRequest ? [] : names)));
  const matches = [...new Set((await index.search([query])).flatMap(({ best, runnersUp }) => [...best, ...runnersUp]))];
  const more = matches.slice(BEST_FOUND).filter((name) => !seen.has(name));
  return [...matches.slice(0, BEST_FOUND), ...more.slice(0, MORE_FOUND)];
}

function indexFor<Context>({ parts, tools }: StepView<Context>): ToolIndex {
  return indexOf(tools.offered, readSearchOption(parts.options.toolSearch).embed);
}
