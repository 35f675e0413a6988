import { untilAborted } from "@toolsure/base";
import { ConfigError, type ToolSpec } from "@toolsure/core";
import { compileTool } from "@toolsure/executor";
import type { HonoRequest, Context as HttpContext } from "hono";
import { baseApp, reportFailure, requireKey } from "../base-app.ts";
import type { LiveRun } from "../live-runs.ts";
import { invalidRequest, readBody } from "../read-body.ts";
import { type Router, toRouter } from "../router.ts";
import { type Caller, callerOf, refuseStranger } from "./access.ts";
import { openApiDocument } from "./openapi.ts";
import { type AgentRouterOptions, checkRouter, type ServedAgent } from "./router-options.ts";
import { addRunRoutes } from "./run-routes.ts";
import { RESET_BODY, RUN_BODY } from "./schemas.ts";
import { ServedRuns } from "./served-runs.ts";

const CAPABILITIES_MS = 3000;

/** An agent as HTTP routes. `router.fetch` takes a `Request` and gives a `Response`, so it mounts in any server. */
export function createAgentRouter<Context>(
  agent: ServedAgent<Context>,
  ...options: undefined extends Context
    ? [options?: AgentRouterOptions<Context>]
    : [options: AgentRouterOptions<Context> & Required<Pick<AgentRouterOptions<Context>, "context">>]
): Router;
export function createAgentRouter(agent: ServedAgent, given: AgentRouterOptions = {}): Router {
  checkRouter(agent, given);
  const options = { ...given };
  const runs = new ServedRuns(agent, options);
  const app = baseApp(options);

  app.get("/openapi.json", (c) => c.json(openApiDocument({ needsKey: options.apiKey !== undefined })));
  app.use(requireKey(options));

  const startRun = async (c: HttpContext): Promise<[Caller, LiveRun]> => {
    const caller = await callerOf(c.req.raw, options);
    refuseSessionInQuery(c.req);
    return [caller, await runs.start(c.req.raw, caller, await readBody(c, RUN_BODY, options))];
  };
  app.post("/run", async (c) => runs.sendResult(c, ...(await startRun(c))));
  app.post("/stream", async (c) => runs.sendEvents(c, ...(await startRun(c))));

  app.post("/reset", async (c) => {
    const caller = await callerOf(c.req.raw, options);
    const { principal } = caller;
    refuseSessionInQuery(c.req);
    const { session_id } = await readBody(c, RESET_BODY, options);
    if (session_id === undefined) refuseStranger(caller, "clear everything");
    const whose = principal !== undefined && { principal };
    if (session_id !== undefined) await agent.clearMemory({ ...whose, sessionId: session_id });
    else if (whose) await agent.clearMemory(whose).catch(askForSession);
    else await agent.reset({ all: true });
    return c.json({ status: "ok" });
  });

  app.get("/tools", async (c) => {
    await callerOf(c.req.raw, options);
    return c.json({ tools: await offeredTools(agent) });
  });

  app.get("/info", async (c) => {
    await callerOf(c.req.raw, options);
    const { model, mode } = agent;
    const signal = AbortSignal.timeout(CAPABILITIES_MS);
    const ask = async (): Promise<boolean> => (await model.capabilities({ signal })).nativeTools;
    const native = await untilAborted(ask(), signal).catch((error: unknown) => {
      if (!signal.aborted) reportFailure(error, options);
      return null;
    });
    const tools = await offeredTools(agent);
    return c.json({ model: `${model.name}/${model.model}`, mode, tool_count: tools.length, native_support: native });
  });

  addRunRoutes(app, agent, runs, options);
  return toRouter(app, runs.live, options);
}

/** Ignored, it would make a run lose its history, and a reset with `all` forget every conversation. Other keys may be a host's. */
function refuseSessionInQuery(request: HonoRequest): void {
  const key = Object.keys(request.query()).find((name) => /^session([_-]?id)?$/i.test(name));
  if (key !== undefined) throw invalidRequest(`query.${key}: send it in the JSON body, as session_id.`);
}

/** A memory that can't list a person's conversations can still forget each by its id. */
function askForSession(error: unknown): never {
  if (!(error instanceof ConfigError)) throw error;
  throw invalidRequest("body.session_id: is required, as this server can't list a user's conversations.");
}

/** A client learns of no tool that the model is not told of. */
async function offeredTools({ registry, guard }: ServedAgent): Promise<ToolSpec[]> {
  const compiled = await Promise.all([...registry].map(compileTool));
  return compiled.map(({ spec }) => spec).filter((spec) => !guard.alwaysDenies(spec.name, spec));
}
