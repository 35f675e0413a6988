import type { RunState } from "@toolsure/core/internal";
import type { AgentParts } from "../agent-parts.ts";
import { agentsInCharge } from "../handoff.ts";
import { askerForText } from "../models/ask-for-text.ts";
import { ModelAsker } from "../models/ask-model.ts";
import type { Billing } from "../models/prices.ts";
import { UsageMeter } from "../models/usage-meter.ts";
import { RunCompactor } from "../window/run-compactor.ts";
import { gatesOf, type RunGate } from "./gates.ts";
import { canPause, type RunScope } from "./run-scope.ts";
import { RunSources } from "./run-sources.ts";

/** The agent that has a run, with what it keeps from step to step. A handoff replaces it. */
export interface ActingAgent<Context> {
  parts: AgentParts<Context>;
  /** Its own gate, and then those of the agents that handed the run on or that run above it. */
  gates: readonly [RunGate, ...RunGate[]];
  billings: readonly Billing[];
  asker: ModelAsker<Context>;
  sources: RunSources<Context>;
  compactor: RunCompactor | undefined;
  /** How many handoffs the run had taken when this was made. */
  handoffs: number;
}

/** The agent that has a run which began with `first`. */
export function actingAgent<Context>(
  first: AgentParts<Context>,
  scope: RunScope<Context>,
  state: RunState,
): ActingAgent<Context> {
  const { parent, observer, signal } = scope;
  const agents = agentsInCharge(first, state, scope.extraTools);
  const [parts] = agents;
  const above = { canPause: canPause(scope) };
  let gates = gatesOf(first.gate, state, parent && { ...above, gates: parent.gates });
  for (const { gate } of agents.toReversed().slice(1)) gates = gatesOf(gate, state, { ...above, gates });
  const billings = [...agents.map(({ options }) => options), ...(parent?.billings ?? [])];
  const meter = new UsageMeter(billings, [...(parent?.ancestors ?? []), state], scope);
  const asker = new ModelAsker(parts, meter, observer);
  const { compact, settings = {} } = parts.options;
  const compactor = compact
    ? new RunCompactor(compact === true ? {} : compact, state, askerForText(asker, { settings, signal }))
    : undefined;
  const sources = new RunSources(agents, scope, state);
  return { parts, gates, billings, asker, sources, compactor, handoffs: state.handoffs?.length ?? 0 };
}
