import { mergeSettings } from "@toolsure/base";
import type { ModelSettings } from "@toolsure/core";
import type { RunState } from "@toolsure/core/internal";
import type { AgentParts } from "../agent-parts.ts";
import type { RunOptions } from "../run-options.ts";

/** The options of a run that take the place of its agent's. */
export type Overrides = Pick<RunOptions, "system" | "model" | "settings" | "tokenBudget" | "costBudget">;

/** Keeps with a run those of its own options that can be stored, over those that it has from before a resume. */
export function noteOverrides(state: RunState, { system, model, settings, tokenBudget, costBudget }: Overrides): void {
  // A provider's own options may hold a key.
  const { providerOptions: _own, ...storable } = settings ?? {};
  const overrides = mergeSettings(state.overrides ?? {}, {
    system,
    model: model === undefined ? undefined : namesOf(model),
    settings: settings && mergeSettings(state.overrides?.settings ?? {}, structuredClone(storable)),
    tokenBudget,
    costBudget,
  });
  if (Object.keys(overrides).length === 0) return;
  state.overrides = overrides;
  state.bounds = mergeSettings(state.bounds, { tokenBudget: overrides.tokenBudget, costBudget: overrides.costBudget });
}

/** The names of a run's models, if all are given by name. */
export function namesOf(model: NonNullable<Overrides["model"]>): string[] | undefined {
  const models = [model].flat();
  return models.every((each) => typeof each === "string") ? models : undefined;
}

/** An agent as one run has it. `given` brings what `noteOverrides` could not store. */
export function withOverrides<Context>(
  parts: AgentParts<Context>,
  { overrides = {} }: RunState,
  given: Overrides = {},
): AgentParts<Context> {
  const { options, models } = parts;
  const [first, ...rest] = [given.model ?? overrides.model ?? []].flat().map(models.chosen);
  if (!first && overrides.system === undefined && !overrides.settings) return parts;
  const own = { ...overrides.settings, providerOptions: overlaid(options.settings, given.settings) };
  return {
    ...parts,
    options: {
      ...options,
      system: overrides.system ?? options.system,
      settings: mergeSettings(options.settings ?? {}, own),
    },
    models: first ? { ...models, own: [first, ...rest] } : models,
  };
}

/** A run that sets one of a provider's fields keeps the agent's others, such as `store: false`. */
function overlaid(
  agents: ModelSettings = {},
  { providerOptions }: ModelSettings = {},
): ModelSettings["providerOptions"] {
  if (!providerOptions) return undefined;
  const merged = Object.entries(providerOptions).map(([name, fields]) => [
    name,
    { ...agents.providerOptions?.[name], ...fields },
  ]);
  return { ...agents.providerOptions, ...Object.fromEntries(merged) };
}
