import { Client, Connection } from "@temporalio/client";
import type { DataConverter } from "@temporalio/common";
import {
  bundleWorkflowCode,
  DefaultLogger,
  NativeConnection,
  Runtime,
  Worker,
  type WorkerOptions,
  type WorkflowBundle,
} from "@temporalio/worker";
import { UniversalAgent } from "toolsure";
import { type AgentWorkerOptions, TemporalAgent, withAgents } from "../src/index.ts";

const logger = new DefaultLogger("ERROR");
Runtime.install({ logger, telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" } } } });

/** The workflow, bundled as `withAgents` would have it. */
export function bundle(change: Pick<WorkerOptions, "bundlerOptions"> = {}): Promise<WorkflowBundle> {
  const agents = { any: new UniversalAgent({ model: "mock/any" }) };
  const { workflowsPath = "", bundlerOptions } = withAgents({ agents, taskQueue: "any", ...change });
  return bundleWorkflowCode({ workflowsPath, ...bundlerOptions, logger });
}

/** Workers and clients in this process, on the tests' server. */
export async function connect() {
  const address = process.env.TOOLSURE_TEMPORAL_ADDRESS;
  if (!address) throw new Error("TOOLSURE_TEMPORAL_ADDRESS is not set. Run: npm run test:services");
  const [connection, native, workflowBundle] = await Promise.all([
    Connection.connect({ address }),
    NativeConnection.connect({ address }),
    bundle(),
  ]);
  const running = new Set<() => Promise<void>>();
  const clientWith = (dataConverter?: DataConverter) => new Client({ connection, dataConverter, identity: "client" });

  /** Starts a worker for one agent, on a new task queue unless it is given one. */
  async function serve<Context>(agent: UniversalAgent<Context>, options: Partial<AgentWorkerOptions> = {}) {
    const { taskQueue = `test-${crypto.randomUUID()}` } = options;
    const agents = { main: agent as UniversalAgent };
    const shared = { connection: native, workflowBundle, identity: "worker", buildId: "test", shutdownGraceTime: 0 };
    const quick = { stickyQueueScheduleToStartTimeout: "1s", maxHeartbeatThrottleInterval: 200 } as const;
    const worker = await Worker.create(withAgents({ ...shared, ...quick, agents, ...options, taskQueue }));
    const over = worker.run();
    const stop = async () => {
      if (running.delete(stop)) worker.shutdown();
      await over;
    };
    running.add(stop);
    const client = clientWith(options.dataConverter);
    return { remote: new TemporalAgent({ client, taskQueue, agent: "main" }), client, taskQueue, stop };
  }

  return {
    address,
    native,
    workflowBundle,
    serve,
    clientWith,
    /** Each history of a run, oldest first. */
    async histories(runId: string) {
      const client = clientWith();
      const found = [];
      for (let id: string | undefined = (await client.workflow.getHandle(runId).describe()).runId; id; ) {
        const request = { namespace: "default", execution: { workflowId: runId, runId: id } };
        const events = [];
        for (let nextPageToken: Uint8Array | undefined; nextPageToken?.length !== 0; ) {
          const page = await connection.workflowService.getWorkflowExecutionHistory({ ...request, nextPageToken });
          events.push(...(page.history?.events ?? []));
          nextPageToken = page.nextPageToken;
        }
        const { workflowExecutionInfo } = await connection.workflowService.describeWorkflowExecution(request);
        found.unshift({ events, bytes: Number(workflowExecutionInfo?.historySizeBytes) });
        id = events[0]?.workflowExecutionStartedEventAttributes?.continuedExecutionRunId || undefined;
      }
      return found;
    },
    async close() {
      await Promise.all([...running].map((stop) => stop()));
      await Promise.all([connection.close(), native.close()]);
    },
  };
}
