import { messageOf } from "@toolsure/base";
import { ToolsureError } from "@toolsure/core";
import { type AgentRouterOptions, createAgentRouter, type Router, type ServedAgent } from "@toolsure/http";
import { type Decisions, redactorOf } from "@toolsure/runtime";
import type { Context } from "hono";
import { addressOf, placeAt } from "./page/address.ts";
import type { AgentSummary } from "./page-data.ts";
import type { Recorder } from "./recorder.ts";
import { ResumedRuns } from "./resumed-runs.ts";
import type { RunLog } from "./run-log.ts";
import { ConversationLister } from "./stored/conversation-lister.ts";
import type { Records } from "./stored/known-runs.ts";
import { readThread } from "./stored/read-thread.ts";
import { waitingCalls } from "./stored/waiting-calls.ts";

/** Where the page's own routes are. */
export const API = "/inspector/api";

/** The `by` of a decision that was made on the page. */
const DECIDER = "inspector";

/** The page has a router of its own, since its runs have to outlive a reload. Its key check covers the added routes. */
export function pageApi(recorder: Recorder, log: RunLog, options: AgentRouterOptions): Pick<Router, "fetch" | "close"> {
  const { agent, secrets } = recorder;
  const signing: ServedAgent = {
    ...agent,
    resumeStream: (runId, decisions = {}, given) => agent.resumeStream(runId, signed(decisions), given),
  };
  const api = createAgentRouter(signing, { ...options, basePath: API, onDisconnect: "continue" });
  const records: Records = { agent, log, secrets, isChanging: (runId) => recorder.isChanging(runId) };
  const lister = new ConversationLister(records);
  const resumed = new ResumedRuns(agent, options.onError);
  api
    .get("/agent", (c) => c.json(summaryOf(agent)))
    .get("/waiting", async (c) => c.json(await waitingCalls(records)))
    .get("/conversations", async (c) => {
      const { search = "", status = "" } = c.req.query();
      return c.json(await lister.list({ search, statuses: status.split(",").filter(Boolean), limit: limitOf(c) }));
    })
    .get("/thread", async (c) => {
      const address = addressOf(placeAt(c.req.query("address") ?? ""));
      return c.json(await readThread(records, address, { limit: limitOf(c), known: c.req.query("version") }));
    })
    .post("/stop/:runId", async (c) => c.json({ cancelled: await agent.cancel(c.req.param("runId")) }))
    .post("/resume/:runId", async (c) => {
      try {
        await resumed.resume(c.req.param("runId"));
        return c.json({ resumed: true });
      } catch (error) {
        if (!(error instanceof ToolsureError)) throw error;
        return c.json({ error: { code: error.code, message: messageOf(error) } }, 409);
      }
    })
    .get("/feed", (c) => {
      const headers = { "Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no" };
      return c.body(feedOf(log), 200, headers);
    });
  return {
    fetch: api.fetch,
    close: async (given) => void (await Promise.all([api.close(given), resumed.close(given?.graceMs)])),
  };
}

function signed(decisions: Decisions): Decisions {
  const sign = (given: Decisions[string]): Decisions[string] =>
    typeof given === "object" && "approved" in given ? { ...given, by: DECIDER } : given;
  return Object.fromEntries(Object.entries(decisions).map(([id, given]) => [id, sign(given)]));
}

function limitOf(c: Context): number {
  const limit = Number(c.req.query("limit"));
  return Number.isSafeInteger(limit) && limit > 0 ? limit : 50;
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
