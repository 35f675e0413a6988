import { didYouMean } from "@toolsure/base";
import { type AnyTool, ConfigError, type ToolSpec } from "@toolsure/core";
import { compileTool } from "@toolsure/executor";
import type { Guard } from "@toolsure/guard";
import type { AgentGate } from "../agent-parts.ts";
import { toolsBelow } from "../sub-agent-tools.ts";

/** The tools of one step. They are fixed when it begins, so the tool that runs is the one whose call was judged. */
export interface StepTools<Context> {
  /** Every tool that exists. */
  known: ToolSpec[];
  /** The earlier names of those that have been renamed. */
  aliases: Map<string, readonly string[] | undefined>;
  /** Those that the model may be told of. `toolSearch` chooses among them. */
  offered: ToolSpec[];
  /** The offered tools by name: the only ones that can run. */
  runnable: Map<string, AnyTool<Context>>;
  /** Active, but denied whatever their arguments. */
  barred: Set<string>;
  /** Whether a guard denies every call of one of toolsure's own tools. */
  barsBuiltIn(name: string): boolean;
}

type SortedTools = Omit<StepTools<never>, "runnable">;

// Most steps have the same tools and guards as the one before, and reuse its result.
const latest = new WeakMap<Guard, { inputs: unknown[]; sorted: Promise<SortedTools> }>();

/** Sorts tools by what `prepareStep` left active and by what the guards could ever allow. The agent's own gate is first. */
export async function stepTools<Context>(
  tools: readonly AnyTool<Context>[],
  activeTools: readonly string[] | undefined,
  gates: readonly [AgentGate, ...AgentGate[]],
): Promise<StepTools<Context>> {
  const [{ guard }] = gates;
  const guards = gates.map((gate) => gate.guard);
  const inputs = [tools.length, ...tools, ...toolsBelow(tools), ...guards, JSON.stringify(activeTools)];
  let last = latest.get(guard);
  if (last?.inputs.length !== inputs.length || last.inputs.some((input, at) => input !== inputs[at])) {
    checkPolicyNames(guard, tools);
    last = { inputs, sorted: sortTools(tools, activeTools, guards) };
    latest.set(guard, last);
  }
  const sorted = await last.sorted;
  const runnable = new Map<string, AnyTool<Context>>();
  for (const tool of tools) {
    if (!sorted.barred.has(tool.name) && (activeTools?.includes(tool.name) ?? true)) runnable.set(tool.name, tool);
  }
  return { ...sorted, runnable };
}

/** Throws if the policy misspells the name of one of these tools, or of their sub-agents'. */
export function checkPolicyNames<Context>(guard: Guard, tools: readonly AnyTool<Context>[]): void {
  guard.checkNames([...tools, ...toolsBelow(tools)].map(({ name, aliases }) => ({ name, aliases })));
}

async function sortTools<Context>(
  tools: readonly AnyTool<Context>[],
  activeTools: readonly string[] | undefined,
  guards: readonly Guard[],
): Promise<SortedTools> {
  const names = tools.map((tool) => tool.name);
  for (const name of activeTools ?? []) {
    if (!names.includes(name))
      throw new ConfigError(`activeTools names "${name}", which is no tool.${didYouMean(name, names)}`);
  }
  const barred = new Set<string>();
  const known = (await Promise.all(tools.map(compileTool))).map(({ spec }) => spec);
  const aliases = new Map(tools.map((tool) => [tool.name, tool.aliases]));
  const active = known.filter(({ name }) => activeTools?.includes(name) ?? true);
  for (const spec of active) {
    if (guards.some((guard) => guard.alwaysDenies(spec.name, spec, aliases.get(spec.name)))) barred.add(spec.name);
  }
  const barsBuiltIn = (name: string): boolean =>
    guards.some((guard) => guard.alwaysDenies(name, undefined, [], { builtIn: true }));
  return { known, aliases, offered: active.filter(({ name }) => !barred.has(name)), barred, barsBuiltIn };
}
