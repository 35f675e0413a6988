import { fileURLToPath } from "node:url";
import type { WorkerOptions } from "@temporalio/worker";
import { CALLBACK, checkOptions, closestName, count, isRecord, messageOf } from "@toolsure/base";
import { ConfigError, ToolsureError } from "@toolsure/core";
import { type AgentParts, partsOf } from "@toolsure/runtime";
import type { UniversalAgent } from "toolsure";
import { storeBehind } from "./payloads-in.ts";
import type { RunIdentity } from "./protocol.ts";
import { activitiesOf } from "./worker/activities.ts";
import type { Roster } from "./worker/roster.ts";
import { SessionTurns } from "./worker/session-turns.ts";
import { Traces } from "./worker/traces.ts";
import { Transcripts } from "./worker/transcripts.ts";

/** A `UniversalAgent` that can run with this context. The class itself would admit no agent that needs less. */
type AgentFor<Context> = Pick<UniversalAgent<Context>, "asTool">;

type MakeContext<Context> = (run: RunIdentity) => Context | Promise<Context>;

/** Temporal's options for a worker, and the agents that it runs. `context` is required if a tool needs one. */
export type AgentWorkerOptions<Context = unknown> = WorkerOptions & {
  /** By the names that clients know them by. Every worker of the task queue needs them all. */
  agents: Readonly<Record<string, AgentFor<Context>>>;
  /** Makes a run's `context`, each time that a tool or `prepareStep` is to get it. It is never stored. */
  context?: MakeContext<Context>;
  /** A run moves to a new history after this many events. Default: when the server suggests it. */
  continueAsNewAfter?: number;
} & (undefined extends Context ? unknown : { context: MakeContext<Context> });

const OWN_OPTIONS = ["agents", "context", "continueAsNewAfter"];
const MAKE_CONTEXT = { ...CALLBACK, wanted: "a function, such as ({ principal }) => ({ db })" };

/**
 * The options for `Worker.create`, with all that the agents need. Your own activities and sinks stay.
 * If you give workflows of your own, add `export * from "@toolsure/temporal/workflow"` to them.
 */
export function withAgents<Context = unknown>(given: AgentWorkerOptions<Context>): WorkerOptions {
  refuseMisspellings(Object.keys({ ...given }));
  const roster = rosterOf(given?.agents);
  const { agents: _, context, continueAsNewAfter, ...options } = given;
  checkOptions("options", { context, continueAsNewAfter }, { context: MAKE_CONTEXT, continueAsNewAfter: count(1) });
  const storage = options.dataConverter?.externalStorage;
  const payloads = storage && storeBehind(storage);
  if ([...roster.values()].some(({ archive }) => archive.store === payloads)) {
    throw new ConfigError(
      "payloadsIn needs a store of its own: in an agent's runs, each payload would be listed as a run.",
    );
  }
  const traces = new Traces(roster);
  const worker = {
    roster,
    contextOf: (run: RunIdentity) => contextOf(context, run),
    transcripts: new Transcripts(),
    traces,
    turns: new SessionTurns(),
    storesPayloads: storage !== undefined,
    continueAsNewAfter,
  };
  return {
    // A cancel comes with the reply to a heartbeat.
    maxHeartbeatThrottleInterval: "1s",
    // By default the SDK cancels activities at once, which would leave each tool's outcome unknown in every deploy.
    shutdownGraceTime: "30s",
    ...options,
    ...(!options.workflowBundle && workflowsOf(options)),
    activities: { ...options.activities, ...activitiesOf(worker) },
    sinks: { ...options.sinks, ...traces.sinks },
  };
}

/** A later SDK may have more options, so a name is refused only if it is near one of ours, and not just built on it. */
function refuseMisspellings(names: string[]): void {
  for (const name of names) {
    const meant = closestName(name, OWN_OPTIONS);
    if (meant && meant !== name && name.length < 2 * meant.length) {
      throw new ConfigError(`There is no options.${name} in withAgents. Did you mean "${meant}"?`);
    }
  }
}

function rosterOf<Context>(agents: Readonly<Record<string, AgentFor<Context>>>): Roster<Context> {
  if (!isRecord(agents) || Object.keys(agents).length === 0 || ("registry" in agents && "guard" in agents)) {
    throw new ConfigError("options.agents must name at least one agent: { support: new UniversalAgent({ model }) }.");
  }
  const named = Object.entries(agents).map(([name, agent]): [string, AgentParts<Context>] => {
    const parts = partsOf<Context>(agent);
    if (parts) return [name, parts];
    throw new ConfigError(`options.agents.${name} must be a UniversalAgent, from the one installed copy of toolsure.`);
  });
  return new Map(named);
}

async function contextOf<Context>(make: MakeContext<Context> | undefined, run: RunIdentity): Promise<Context> {
  try {
    // AgentWorkerOptions requires a function unless `undefined` is a context.
    return (await make?.(structuredClone(run))) as Context;
  } catch (cause) {
    throw new ToolsureError("run_failed", `The worker could not make the run's context: ${messageOf(cause)}`, {
      cause,
    });
  }
}

function workflowsOf({ workflowsPath, bundlerOptions }: WorkerOptions): Partial<WorkerOptions> {
  const fromSource = import.meta.url.endsWith(".ts");
  const ours = fileURLToPath(new URL(fromSource ? "workflow.ts" : "workflow.js", import.meta.url));
  if (!fromSource) return { workflowsPath: workflowsPath ?? ours };
  return {
    workflowsPath: workflowsPath ?? ours,
    bundlerOptions: {
      ...bundlerOptions,
      webpackConfigHook(config) {
        const withSource = { ...config, resolve: { ...config.resolve, conditionNames: ["toolsure-source", "..."] } };
        return bundlerOptions?.webpackConfigHook?.(withSource) ?? withSource;
      },
    },
  };
}
