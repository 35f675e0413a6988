import { checkValue } from "@toolsure/base";
import type { AnyTool, Message } from "@toolsure/core";
import {
  earnLabels,
  labelsOf,
  parseMessages,
  type RunState,
  withoutRefused,
  withoutRest,
} from "@toolsure/core/internal";
import { ToolRegistry } from "@toolsure/executor";
import type { AgentGate, AgentParts } from "../agent-parts.ts";
import { STEP_CHANGES } from "../check-run-options.ts";
import type { StepChanges } from "../run-options.ts";
import { finderNamed } from "../tool-search/step-search.ts";
import { readBackNamed } from "../window/read-back-tool.ts";
import type { StepView } from "./built-in-tools.ts";
import { warnIfCacheCoversNothing } from "./cached-call.ts";
import type { RunScope } from "./run-scope.ts";
import { stepTools } from "./step-tools.ts";

/** What is fixed when a step begins. */
export type StepSetup<Context> = StepView<Context> & Omit<StepChanges, "messages">;

type Prepared = Omit<StepChanges, "messages"> & { messages?: readonly Message[] };

/** Fixes a step's conversation, tools and settings. `handed` is what another process fixed, if the step began there. */
export async function beginStep<Context>(
  parts: AgentParts<Context>,
  scope: RunScope<Context>,
  state: RunState,
  gates: readonly [AgentGate, ...AgentGate[]],
  handed?: Pick<StepChanges, "activeTools">,
): Promise<StepSetup<Context>> {
  const changes: Prepared = handed ?? (await prepareStep(parts, scope, state));
  // Read late, since `prepareStep` may add a tool.
  const all = [...(scope.extraTools ? new ToolRegistry([...parts.registry, ...scope.extraTools]) : parts.registry)];
  const activeTools = changes.activeTools?.filter((name) => !handed || all.some((tool) => tool.name === name));
  let { messages } = changes;
  return {
    ...changes,
    parts,
    scope,
    activeTools,
    tools: await stepTools(all, activeTools, gates),
    messages: async () => (messages ??= (await prepareStep(parts, scope, state)).messages),
  };
}

/** The tool that runs under a name in a step: one of the agent's, or one of our own. */
export function toolNamed<Context>(step: StepSetup<Context>, name: string): AnyTool<Context> | undefined {
  const { runnable, aliases } = step.tools;
  return aliases.has(name) ? runnable.get(name) : (readBackNamed(step, name) ?? finderNamed(step, name));
}

/** The conversation as memory's window leaves it, and what the agent's `prepareStep` changes. */
async function prepareStep<Context>(
  { options, registry }: AgentParts<Context>,
  { context, memory, parent }: RunScope<Context>,
  state: RunState,
): Promise<Prepared & { messages: readonly Message[] }> {
  const { turnStart, inputEnd, calls, usage } = state;
  // The input's last message is what the run asks, even if it was refused before.
  const all = [...withoutRefused(state.messages.slice(0, inputEnd - 1)), ...state.messages.slice(inputEnd - 1)];
  const turn = all.slice(turnStart, calls.length > 0 ? -1 : undefined);
  const history = all.slice(0, turnStart);
  const messages = [...(memory?.window?.(history, turn) ?? history), ...turn];
  const changes = await options.prepareStep?.({ step: usage.steps, context, ...structuredClone({ messages, usage }) });
  if (changes != null) checkValue("prepareStep()", changes, STEP_CHANGES);
  warnIfCacheCoversNothing(options.cache, registry);
  // What it has taken out of a result must not be read back from the part that it never saw.
  const replaced = changes?.messages && parseMessages(changes.messages, "prepareStep().messages").map(withoutRest);
  if (replaced) earnLabels([...(parent?.ancestors ?? []), state], labelsOf(replaced));
  return { ...changes, messages: replaced ?? messages };
}
