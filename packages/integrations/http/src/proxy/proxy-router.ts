import { ANYTHING, checkOptions } from "@toolsure/base";
import { AbortError, approxTokens } from "@toolsure/core";
import type { Context } from "hono";
import type { AgentOptions } from "toolsure";
import { baseApp, type ErrorForm, reportFailure, requireKey } from "../base-app.ts";
import { eventResponse, type ServerEvent } from "../event-response.ts";
import { LiveRuns } from "../live-runs.ts";
import { fileLimitOf } from "../refuse-files.ts";
import { type Router, toRouter } from "../router.ts";
import { refuseUnset, SERVER_OPTIONS, type ServerOptions } from "../server-options.ts";
import { type Exchange, newId } from "./api.ts";
import { CallNotes } from "./call-notes.ts";
import { readChatRequest } from "./chat/read-request.ts";
import { endAsReply } from "./end-as-reply.ts";
import { anthropicError, openAiError } from "./error-bodies.ts";
import { withFittingTokenLimit } from "./fit-token-limit.ts";
import { readMessagesRequest } from "./messages/read-request.ts";
import { addModelRoutes, isAnthropic } from "./model-routes.ts";
import { prepareRequest } from "./prepare-request.ts";
import { proxyAgent, runAgent } from "./proxy-agent.ts";
import { recentTexts } from "./recent-texts.ts";
import { replyEvents } from "./reply-events.ts";
import { readResponsesRequest } from "./responses/read-request.ts";
import { StoredResponses } from "./responses/stored-responses.ts";
import { toProxyError } from "./upstream-error.ts";

const MODEL_OPTIONS = [
  "model",
  "apiKey",
  "baseUrl",
  "settings",
  "contextWindow",
  "retry",
  "mode",
  "assist",
  "parseRetries",
  "repairArguments",
  "dialects",
  "extractPdf",
  "limits",
] as const;

/** The model behind a proxy, and how it is asked. Each option is that of `UniversalAgent`. */
export type ProxiedModel = Pick<AgentOptions, (typeof MODEL_OPTIONS)[number]>;

// Only the names are checked here. The agent checks the values.
const MODEL_RULES = Object.fromEntries(MODEL_OPTIONS.map((name) => [name, ANYTHING]));

/** OpenAI's and Anthropic's APIs in front of any model, with tool calls even from one that has none. */
export function createProxyRouter(proxied: ProxiedModel, given: ServerOptions = {}): Router {
  checkOptions<Record<string, unknown>>("createProxyRouter's model", proxied, MODEL_RULES);
  checkOptions("createProxyRouter's options", given, SERVER_OPTIONS);
  refuseUnset("createProxyRouter's options", given);
  const options = { ...given };
  const agent = proxyAgent(proxied);
  const runs = new LiveRuns(options);
  const model = `${agent.model.name}/${agent.model.model}`;
  const kept = recentTexts();
  const notes = new CallNotes(kept);
  const stored = new StoredResponses(kept, options);
  const errors: ErrorForm = {
    read: (thrown) => toProxyError(thrown, proxied.apiKey),
    body: (error, c) => (isAnthropic(c) ? anthropicError(error) : openAiError(error)),
  };

  async function answer(c: Context, exchange: Exchange): Promise<Response> {
    const asked = await prepareRequest(exchange.request, notes, fileLimitOf(agent));
    const run = await runs.start(
      (signal) =>
        withFittingTokenLimit((settings) => runAgent(agent, asked, settings, signal), asked.settings, {
          model: agent.model,
          signal,
        }),
      { request: c.req.raw },
    );
    const writer = exchange.writer({ id: newId(), created: Math.floor(Date.now() / 1000), model });
    const mayBeEmpty = !asked.format && asked.choice.mode === "auto";
    const events = replyEvents(endAsReply(run.events, mayBeEmpty), asked, notes);
    if (!asked.stream) {
      for await (const event of events) {
        if (event.type === "end") return c.body(writer.whole(event.reply), 200, { "Content-Type": "application/json" });
      }
      throw new AbortError(undefined);
    }

    const first = await events.next();
    async function* lines(): AsyncGenerator<ServerEvent> {
      try {
        if (!first.done) yield* writer.events(first.value);
        for await (const event of events) yield* writer.events(event);
      } catch (thrown) {
        yield* writer.failed(reportFailure(thrown, options, errors.read));
      }
    }
    return eventResponse(lines(), run.leave, c.req.raw, options);
  }

  const app = baseApp(options, errors).use(requireKey(options));
  addModelRoutes(app, model);
  app.post("/v1/chat/completions", async (c) => answer(c, await readChatRequest(c, options)));
  app.post("/v1/responses", async (c) => answer(c, await readResponsesRequest(c, options, stored)));
  app.post("/v1/messages", async (c) => answer(c, await readMessagesRequest(c, options)));
  app.post("/v1/messages/count_tokens", async (c) => {
    const { request } = await readMessagesRequest(c, options);
    const { messages } = await prepareRequest(request, notes, fileLimitOf(agent));
    return c.json({ input_tokens: approxTokens(messages) + approxTokens(JSON.stringify(request.tools)) });
  });
  return toRouter(app, runs, options);
}
