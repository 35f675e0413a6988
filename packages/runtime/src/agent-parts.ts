import type { Limits, Memory, ModelSettings, Provider, ToolCache, Tracer } from "@toolsure/core";
import type { Bounds } from "@toolsure/core/internal";
import type { ToolRegistry } from "@toolsure/executor";
import type { Approver } from "@toolsure/guard";
import type { Gate } from "@toolsure/guard/gate";
import type { Planner } from "@toolsure/planner";
import type { RetryConfig } from "@toolsure/retry";
import type { Billing } from "./models/prices.ts";
import type { StepChanges, StepInfo, StopWhen } from "./run-options.ts";
import type { RunArchive } from "./runs/run-archive.ts";
import type { Fitting } from "./steps/read-output.ts";
import type { ToolSearchOption } from "./tool-search/search-options.ts";
import type { CompactOptions } from "./window/compact-options.ts";

/** What all the runs of one agent share. None of it holds anything of a run. */
export interface AgentParts<Context> {
  gate: AgentGate;
  options: StepOptions<Context>;
  models: ModelList;
  planner: Planner;
  registry: ToolRegistry<Context>;
  bounds: Bounds;
  limits: Limits;
  fitting: Fitting;
  archive: RunArchive;
  retry: RetryConfig;
  /** It answers for the proxy, whose clients keep the conversation and run the tools. */
  servesClients?: boolean;
}

/** The agent's options that a run reads as they were given. */
interface StepOptions<Context> extends Billing {
  system?: string;
  settings?: ModelSettings;
  prepareStep?: (step: StepInfo<Context>) => StepChanges | undefined | Promise<StepChanges | undefined>;
  compact?: boolean | CompactOptions;
  toolSearch?: ToolSearchOption;
  stopWhen?: StopWhen<Context>;
  toolTimeoutMs?: number;
  retry?: RetryConfig | false;
  memory?: Memory;
  cache?: ToolCache;
  tracer?: Tracer | readonly Tracer[];
}

/** An agent's gate, and whom it asks. */
export interface AgentGate extends Gate {
  approve: Approver | "pause" | undefined;
}

/** An agent's models. */
export interface ModelList {
  /** In the order in which they are tried. */
  own: readonly [Provider, ...Provider[]];
  /** The provider for a model that a run or `prepareStep` chose. */
  chosen(model: string | Provider): Provider;
}

/** The key under which a `UniversalAgent` shows its parts to toolsure's own integrations. */
export const PARTS: unique symbol = Symbol("toolsure.parts");

/** The parts of a `UniversalAgent`. Anything else has none, nor has an agent from another installed copy. */
export function partsOf<Context>(agent: object): AgentParts<Context> | undefined {
  return Object(agent)[PARTS];
}
