import { ConfigError } from "@toolsure/core";
import type { RunState } from "@toolsure/core/internal";
import type { RunOptions } from "../run-options.ts";
import { namesOf } from "./run-overrides.ts";

type Given = Pick<RunOptions<never>, "extraTools" | "stopWhen" | "model" | "settings"> & { context?: unknown };

/** Notes what a run has been given that is not stored with it. */
export function noteNeeds(state: RunState, { context, extraTools = [], stopWhen, model, settings }: Given): void {
  if (model !== undefined) state.needs = { ...state.needs, model: namesOf(model) === undefined };
  if (settings?.providerOptions) state.needs = { ...state.needs, providerOptions: true };
  if (stopWhen) state.needs = { ...state.needs, stopWhen: true };
  if (context !== undefined && context !== null) state.needs = { ...state.needs, context: true };
  if (extraTools.length > 0) state.needs = { ...state.needs, extraTools: extraTools.map(({ name }) => name) };
}

/** Refuses to go on with a run that lacks one of those things, or whose open call has lost its tool. */
export function checkNeeds(
  { runId, needs = {}, calls }: RunState,
  { context, extraTools, stopWhen, model, settings }: Given,
): void {
  const refuse = (what: string, option: string): never => {
    throw new ConfigError(
      `Run ${JSON.stringify(runId)} was given ${what}, which is not stored. Give it again: resume(runId, decisions, { ${option} }).`,
    );
  };
  if (needs.context && (context === undefined || context === null)) refuse("a context", "context");
  if (needs.stopWhen && !stopWhen) refuse("a stopWhen", "stopWhen");
  if (needs.model && model === undefined) refuse("a Provider as its model", "model");
  if (needs.providerOptions && !settings?.providerOptions)
    refuse("a setting for its provider", "settings: { providerOptions }");
  const missing = needs.extraTools?.filter((name) => !extraTools?.some((tool) => tool.name === name));
  const lost = calls.find(({ call, result, isOut }) => !result && !isOut && missing?.includes(call.name));
  if (lost) refuse(`the extra tool ${JSON.stringify(lost.call.name)}`, "extraTools");
}
