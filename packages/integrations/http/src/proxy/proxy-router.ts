import { ANYTHING, checkOptions } from "@toolsure/base";
import type { RunStore } from "@toolsure/core";
import { type AgentOptions, Guard, UniversalAgent } from "toolsure";
import { baseApp, reportFailure, requireKey } from "../base-app.ts";
import { eventResponse } from "../event-response.ts";
import { HttpError } from "../http-error.ts";
import { LiveRuns, resultOf } from "../live-runs.ts";
import { type Router, toRouter } from "../router.ts";
import { refuseUnset, SERVER_OPTIONS, type ServerOptions } from "../server-options.ts";
import { endAtTokenLimit } from "./end-at-token-limit.ts";
import { type Completion, readCompletion } from "./read-request.ts";
import { replyChunks, wholeReply } from "./write-reply.ts";

const MODEL_OPTIONS = [
  "model",
  "apiKey",
  "baseUrl",
  "settings",
  "contextWindow",
  "retry",
  "mode",
  "parseRetries",
  "repairArguments",
  "dialects",
  "limits",
] as const;

/** The model behind a proxy, and how it is asked. Each option is that of `UniversalAgent`. */
export type ProxiedModel = Pick<AgentOptions, (typeof MODEL_OPTIONS)[number]>;

// Only the names are checked here. The agent checks the values.
const MODEL_RULES = Object.fromEntries(MODEL_OPTIONS.map((name) => [name, ANYTHING]));

// A reply whose every call is invalid goes back to the model, which takes a step.
const MAX_STEPS = 4;

// The client keeps the conversation, and sends all of it each time.
const KEEPS_NOTHING: RunStore = {
  load: async () => undefined,
  save: async () => true,
  list: async () => [],
  prune: async () => 0,
};

/** OpenAI's Chat Completions API in front of any model, with `tool_calls` even from one that has none. */
export function createProxyRouter(proxied: ProxiedModel, given: ServerOptions = {}): Router {
  checkOptions<Record<string, unknown>>("createProxyRouter's model", proxied, MODEL_RULES);
  checkOptions("createProxyRouter's options", given, SERVER_OPTIONS);
  refuseUnset("createProxyRouter's options", given);
  const options = { ...given };
  // Every call waits for approval, so the loop stops with the calls repaired and valid, and runs none of them.
  const agent = new UniversalAgent<Completion>({
    ...proxied,
    guard: new Guard({ tools: { "*": { action: "approve" } } }, { auditArgs: false }),
    approve: "pause",
    // The client has the loop, and expects the model's own replies.
    assist: false,
    runs: KEEPS_NOTHING,
    maxSteps: MAX_STEPS,
    prepareStep: ({ context }) => context.step,
  });
  const runs = new LiveRuns(options);
  const model = `${agent.model.name}/${agent.model.model}`;
  const listed = { id: model, object: "model", created: nowInSeconds(), owned_by: "toolsure" };
  const app = baseApp(options).use(requireKey(options));

  app.get("/v1/models", (c) => c.json({ object: "list", data: [listed] }));

  app.get("/v1/models/:id{.+}", (c) => {
    if (c.req.param("id") !== model) throw new HttpError(404, "model_not_found", `This server has only ${model}.`);
    return c.json(listed);
  });

  app.post("/v1/chat/completions", async (c) => {
    const asked = await readCompletion(c, options);
    const { messages, tools, output } = asked;
    const run = await runs.start(
      (signal) => agent.stream(messages, { signal, output, extraTools: tools, context: asked }),
      { request: c.req.raw },
    );
    const head = { id: `chatcmpl-${run.runId}`, created: nowInSeconds(), model };
    const events = endAtTokenLimit(run.events);
    if (!asked.stream) return c.json(wholeReply(head, await resultOf(events), asked));

    const chunks = replyChunks(head, events, asked);
    const first = await chunks.next();
    async function* lines(): AsyncGenerator<string> {
      try {
        yield JSON.stringify(first.value);
        for await (const chunk of chunks) yield JSON.stringify(chunk);
        yield "[DONE]";
      } catch (thrown) {
        yield JSON.stringify(reportFailure(thrown, options));
      }
    }
    return eventResponse(lines(), run.leave, c.req.raw, options);
  });

  return toRouter(app, runs, options);
}

function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000);
}
