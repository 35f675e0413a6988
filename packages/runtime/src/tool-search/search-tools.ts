// The part of the search that is loaded on first use.
import type { ToolSpec } from "@toolsure/core";
import type { StepView } from "../steps/built-in-tools.ts";
import { type Budget, buildOffer } from "./build-offer.ts";
import { instructedBy, readWants } from "./read-wants.ts";
import { readSearchOption } from "./search-options.ts";
import { indexOf, type ToolIndex } from "./tool-index.ts";

const BEST_FOUND = 3;
const MORE_FOUND = 5;
/** How many tools are offered where nothing matches and there is no finder. */
const FALLBACK = 10;

/** The tools that a step's instructions and conversation ask for, as far as the budget goes. */
export async function wantedTools<Context>(
  step: StepView<Context>,
  instructions: string,
  finder: string,
  budget: Budget,
): Promise<ToolSpec[]> {
  const index = indexFor(step);
  const wants = [instructedBy(instructions, index), ...(await readWants(await step.messages(), index, finder))];
  const offer = buildOffer(wants, index.byName, budget);
  if (offer.length > 0 || !step.tools.barsBuiltIn(finder)) return offer;
  // A request with no tool at all could not be one that must call a tool.
  return buildOffer(
    [{ names: [...index.byName.keys()].slice(0, FALLBACK), kind: "matched", at: 0 }],
    index.byName,
    budget,
  );
}

/** The best matches of a query, and the next few that this turn has not found or called. So to search again finds more. */
export async function findTools<Context>(step: StepView<Context>, finder: string, query: string): Promise<string[]> {
  if (query.trim() === "") return [];
  const index = indexFor(step);
  const wants = await readWants(await step.messages(), index, finder);
  const requestAt = wants.findLastIndex(({ kind }) => kind === "matched");
  const seen = new Set(wants.slice(requestAt + 1).flatMap(({ names }) => names));
  const matches = [...new Set((await index.search([query])).flatMap(({ best, runnersUp }) => [...best, ...runnersUp]))];
  const more = matches.slice(BEST_FOUND).filter((name) => !seen.has(name));
  return [...matches.slice(0, BEST_FOUND), ...more.slice(0, MORE_FOUND)];
}

function indexFor<Context>({ parts, tools }: StepView<Context>): ToolIndex {
  return indexOf(tools.offered, readSearchOption(parts.options.toolSearch).embed);
}
