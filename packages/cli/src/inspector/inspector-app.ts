import {
  type AgentRouterOptions,
  createAgentRouter,
  type Router,
  type ServedAgent,
  type ServerOptions,
} from "@toolsure/http";
import { redactorOf } from "@toolsure/runtime";
import type { AgentSummary } from "./log-entry.ts";
import { pageRoutes } from "./page-routes.ts";
import { Recorder } from "./recorder.ts";
import { RunLog } from "./run-log.ts";

const API = "/inspector/api";

/** What `toolsure serve` serves. */
export interface InspectorApp extends Pick<Router, "close"> {
  fetch(request: Request): Response | Promise<Response>;
}

/** The agent's routes at the root, with the page at `/` and the page's own routes under `/inspector`. */
export async function inspectorApp(
  real: ServedAgent,
  { apiKey, onError }: Pick<ServerOptions, "apiKey" | "onError">,
): Promise<InspectorApp> {
  // With no key, the command listens on loopback alone, and keeps other sites' pages out.
  const options = { ...(apiKey === undefined ? { trustAllCallers: true } : { apiKey }), onError };
  const log = new RunLog();
  const recorder = new Recorder(real, log);
  const router = createAgentRouter(recorder.agent, options);
  const api = pageApi(recorder.agent, log, options);
  const page = pageRoutes().notFound((c) => (c.req.path.startsWith(`${API}/`) ? api : router).fetch(c.req.raw));
  await recorder.restorePaused();
  return {
    fetch: (request) => page.fetch(request),
    async close({ graceMs } = {}) {
      await Promise.all([router.close({ graceMs }), api.close({ graceMs })]);
      log.close();
    },
  };
}

/** The page has a router of its own, since its runs have to outlive a reload. Its key check covers the added routes. */
function pageApi(agent: ServedAgent, log: RunLog, options: AgentRouterOptions): Router {
  const api = createAgentRouter(agent, { ...options, basePath: API, onDisconnect: "continue" });
  api
    .get("/agent", (c) => c.json(summaryOf(agent)))
    .post("/stop/:runId", async (c) => c.json({ cancelled: await agent.cancel(c.req.param("runId")) }))
    .get("/feed", (c) => {
      const headers = { "Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no" };
      return c.body(feedOf(log), 200, headers);
    });
  return api;
}

/** A line is taken from the log only when the connection can take it. */
function feedOf(log: RunLog): ReadableStream<Uint8Array> {
  const left = new AbortController();
  const lines = log.follow(left.signal);
  return new ReadableStream(
    {
      async pull(controller) {
        const { value } = await lines.next();
        if (left.signal.aborted) return;
        if (value) controller.enqueue(value);
        else controller.close();
      },
      cancel: () => left.abort(),
    },
    { highWaterMark: 0 },
  );
}

function summaryOf({ model, mode, memory, guard, registry }: ServedAgent): AgentSummary {
  return {
    provider: model.name,
    model: model.model,
    mode,
    remembers: memory !== undefined,
    redacts: redactorOf({ guard, registry }) !== undefined,
    tools: Array.from(registry, ({ name, description = "" }) => ({
      name,
      description,
      denied: guard.alwaysDenies(name),
    })),
  };
}
