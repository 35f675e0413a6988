import { closestName } from "@toolsure/base";
import { type AnyTool, ConfigError, type ToolSpec } from "@toolsure/core";
import { compileTool } from "@toolsure/executor";
import type { AgentGate } from "../agent-parts.ts";

/** The tools of one step. They are fixed when it begins, so the tool that runs is the one whose call was judged. */
export interface StepTools<Context> {
  /** Every tool that exists. */
  known: ToolSpec[];
  /** The earlier names of those that have been renamed. */
  aliases: Map<string, readonly string[] | undefined>;
  /** Those that the model is told of. */
  offered: ToolSpec[];
  /** The offered tools by name: the only ones that can run. */
  runnable: Map<string, AnyTool<Context>>;
  /** Active, but denied whatever their arguments. */
  barred: Set<string>;
}

/** Sorts tools by what `prepareStep` left active and by what the guards could ever allow. */
export async function stepTools<Context>(
  tools: readonly AnyTool<Context>[],
  activeTools: readonly string[] | undefined,
  gates: readonly AgentGate[],
): Promise<StepTools<Context>> {
  const names = tools.map((tool) => tool.name);
  for (const name of activeTools ?? []) {
    if (names.includes(name)) continue;
    const meant = closestName(name, names);
    throw new ConfigError(`activeTools names "${name}", which is no tool.${meant ? ` Did you mean "${meant}"?` : ""}`);
  }
  const runnable = new Map<string, AnyTool<Context>>();
  const barred = new Set<string>();
  const known = (await Promise.all(tools.map(compileTool))).map(({ spec }) => spec);
  for (const [at, tool] of tools.entries()) {
    if (activeTools && !activeTools.includes(tool.name)) continue;
    if (gates.some(({ guard }) => guard.alwaysDenies(tool.name, known[at], tool.aliases))) barred.add(tool.name);
    else runnable.set(tool.name, tool);
  }
  const aliases = new Map(tools.map((tool) => [tool.name, tool.aliases]));
  return { known, aliases, offered: known.filter(({ name }) => runnable.has(name)), runnable, barred };
}
