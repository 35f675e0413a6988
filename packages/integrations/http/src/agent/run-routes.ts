import { ConfigError, type RunSummary, ToolsureError } from "@toolsure/core";
import type { Hono } from "hono";
import { HttpError, toHttpError } from "../http-error.ts";
import { resultOf } from "../live-runs.ts";
import { invalidRequest, parseInput, readBody } from "../read-body.ts";
import { fileLimitOf, refuseUnfitFiles } from "../refuse-files.ts";
import { type Caller, callerOf, noSuchRun, refuseStranger } from "./access.ts";
import { ANY_BODY, admitDecision, parseDecision } from "./read-decision.ts";
import type { AgentRouterOptions, ServedAgent } from "./router-options.ts";
import { type PendingView, storedPendingView } from "./run-view.ts";
import { APPROVALS_QUERY, type ApprovalsQuery, NO_BODY, STEER_BODY } from "./schemas.ts";
import type { ServedRuns } from "./served-runs.ts";

/** Adds the routes that act on runs that exist: reading, steering, cancelling, and deciding or answering their calls. */
export function addRunRoutes(app: Hono, agent: ServedAgent, runs: ServedRuns, options: AgentRouterOptions): void {
  app.get("/approvals", async (c) => {
    const caller = await callerOf(c.req.raw, options);
    refuseStranger(caller, "list approvals");
    const query = parseInput(c.req.query(), APPROVALS_QUERY, "query");
    const ownOnly = !(query.kind === "result" ? options.authorizeResult : options.authorize);
    return c.json({ approvals: await listApprovals(agent, caller, { ...query, ownOnly }) });
  });

  app.post("/runs/:runId/approvals/:id", async (c) => {
    const caller = await callerOf(c.req.raw, options);
    const body = parseDecision(await readBody(c, ANY_BODY, options), caller);
    const { runId, id } = c.req.param();
    const run = await agent.runs.load(runId);
    if (!run) throw noSuchRun();
    const live = await runs.decide(c.req.raw, caller, run, id, await admitDecision(body, caller, run, id));
    // An approver decides a call. The conversation is still its owner's alone.
    if (!caller.owns(run)) return c.json({ run_id: runId, status: (await resultOf(live.events)).status });
    const wantsEvents = c.req.header("Accept")?.includes("text/event-stream");
    return wantsEvents ? runs.sendEvents(c, caller, live) : runs.sendResult(c, caller, live);
  });

  app.get("/runs", async (c) => {
    const caller = await callerOf(c.req.raw, options);
    // Only its id keeps one stranger's run from another.
    refuseStranger(caller, "list runs");
    const own = runs.live.list().filter(caller.owns);
    return c.json({
      runs: own.map(({ runId, principal, sessionId }) => ({ run_id: runId, principal, session_id: sessionId })),
    });
  });

  app.get("/runs/:runId", async (c) => {
    const caller = await callerOf(c.req.raw, options);
    const { runId } = c.req.param();
    const live = runs.live.find(runId);
    if (live && caller.owns(live)) return c.json({ run_id: runId, status: "running" });
    const run = await agent.runs.load(runId);
    if (!run || !caller.owns(run)) throw noSuchRun();
    if (run.status === "done") return c.json(await runs.storedResult(runId));
    const view = await storedPendingView(agent, () => run);
    const failure = run.error && toHttpError(new ToolsureError(run.error.code, run.error.message)).toJSON();
    const explained = await runs.explainedTo(caller, run);
    const pending =
      caller.role === "stranger" ? undefined : run.pending.map((call) => view(call, explained.has(call.id)));
    return c.json({ run_id: runId, status: run.status, pending, ...failure });
  });

  app.post("/runs/:runId/steer", async (c) => {
    const caller = await callerOf(c.req.raw, options);
    const { prompt } = await readBody(c, STEER_BODY, options);
    refuseUnfitFiles([{ role: "user", content: prompt }], fileLimitOf(agent));
    const { runId } = c.req.param();
    const live = runs.live.find(runId);
    const stored = live ? undefined : await agent.runs.load(runId);
    const run = live ?? stored;
    if (!run || !caller.owns(run)) throw noSuchRun();
    // It may be the app's own run, which would go on with the app's context.
    if (stored?.status === "paused" || stored?.status === "running") refuseStranger(caller, "steer a stored run");
    return c.json({ steered: await agent.steer(runId, prompt).catch(explainRefusal) });
  });

  app.post("/runs/:runId/cancel", async (c) => {
    const caller = await callerOf(c.req.raw, options);
    await readBody(c, NO_BODY, options);
    const { runId } = c.req.param();
    const live = runs.live.find(runId);
    const stored = live ? undefined : await agent.runs.load(runId);
    const run = live ?? stored;
    if (!run || !caller.owns(run)) throw noSuchRun();
    // That would decide the calls.
    if (stored?.pending.length) refuseStranger(caller, "cancel a run whose calls wait");
    return c.json({ cancelled: await agent.cancel(runId) });
  });
}

/** Elsewhere, these two errors are the fault of the server or of the model. */
function explainRefusal(error: unknown): never {
  if (error instanceof ConfigError) throw invalidRequest("body.prompt: must not be empty");
  if (!(error instanceof ToolsureError && error.code === "limit_exceeded")) throw error;
  throw new HttpError(
    429,
    "too_many_messages",
    "The run has too many messages waiting. Send this one after its next step.",
  );
}

/** The newest `limit` waiting calls of one kind that are the caller's own, or theirs to decide. */
async function listApprovals(
  agent: ServedAgent,
  caller: Caller,
  { limit, kind, ownOnly }: ApprovalsQuery & { ownOnly: boolean },
): Promise<object[]> {
  const approvals: object[] = [];
  const seen = new Set<string>();
  const principal = ownOnly ? caller.principal : undefined;
  // Others' runs may fill the top of the store's list, so this reads ever further down it.
  for (let depth = limit; ; depth *= 4) {
    // While one call of a step runs, the others still wait.
    const runs = await agent.runs.list({ status: ["paused", "running"], principal, limit: depth });
    for (const run of runs.filter(({ runId }) => !seen.has(runId))) {
      seen.add(run.runId);
      approvals.push(...(await visibleCalls(agent, caller, run, kind)));
      if (approvals.length >= limit) return approvals.slice(0, limit);
    }
    if (runs.length < depth) return approvals;
  }
}

async function visibleCalls(
  agent: ServedAgent,
  caller: Caller,
  run: RunSummary,
  wanted: ApprovalsQuery["kind"],
): Promise<object[]> {
  const about = { run_id: run.runId, principal: run.principal, session_id: run.sessionId };
  const calls: object[] = [];
  let view: PendingView | undefined;
  for (const call of run.pending.filter(({ kind = "approval" }) => kind === wanted)) {
    const canDecide = await caller.mayDecide(run, call);
    if (!canDecide && !caller.owns(run)) continue;
    view ??= await storedPendingView(agent, () => agent.runs.load(run.runId));
    calls.push({ ...view(call, canDecide), ...about, can_decide: canDecide });
  }
  return calls;
}
