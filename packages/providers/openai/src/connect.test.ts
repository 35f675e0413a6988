import { ConfigError } from "@toolsure/core";
import { OpenAI } from "openai";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { answer, ask, chunk, failure, hello, serve, sse } from "../test/chat-server.ts";
import { OpenAIProvider, OpenRouterProvider } from "./index.ts";

beforeEach(() => {
  for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"])
    vi.stubEnv(`OPENAI_${name}`, `openai-env-${name}`);
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Team: openai-env-header");
  vi.stubEnv("OPENAI_BASE_URL", undefined);
  vi.stubEnv("OPENROUTER_API_KEY", "router-env-key");
});
afterEach(() => vi.unstubAllEnvs());

// Stands in for the network, so that nothing is sent to a real service.
const offline = () =>
  vi.fn(
    async (url) => new Response(sse(url.endsWith("/responses") ? { type: "response.completed" } : chunk({}, "stop"))),
  );

async function sent(Provider, options) {
  const fetch = offline();
  await ask(new Provider({ model: "m", fetch, ...options }), { settings: { maxOutputTokens: 5 } });
  const [url, { headers, body }] = fetch.mock.calls[0];
  return { url, headers: Object.fromEntries(headers), body: JSON.parse(body) };
}

it("sends OpenAI's variables to OpenAI", async () => {
  expect(await sent(OpenAIProvider)).toMatchObject({
    url: "https://api.openai.com/v1/responses",
    headers: {
      authorization: "Bearer openai-env-API_KEY",
      "openai-organization": "openai-env-ORG_ID",
      "x-team": "openai-env-header",
    },
  });
});

it.each([
  [{}, "https://api.openai.com/v1/responses", "max_output_tokens"],
  [{ api: "chat" }, "https://api.openai.com/v1/chat/completions", "max_completion_tokens"],
  [{ baseUrl: "https://api.openai.com/v1" }, "https://api.openai.com/v1/chat/completions", "max_completion_tokens"],
  [{ baseUrl: "http://127.0.0.1/v1" }, "http://127.0.0.1/v1/chat/completions", "max_tokens"],
  [{ baseUrl: "http://127.0.0.1/v1", api: "responses" }, "http://127.0.0.1/v1/responses", "max_output_tokens"],
])("with %j asks %s", async (options, url, cap) => {
  expect(await sent(OpenAIProvider, options)).toMatchObject({ url, body: { [cap]: 5 } });
});

it("speaks Responses through a client of OpenAI itself", async () => {
  const fetch = offline();
  await ask(new OpenAIProvider({ model: "m", client: new OpenAI({ apiKey: "clients-key", fetch }) }));
  expect(fetch.mock.calls[0][0]).toBe("https://api.openai.com/v1/responses");
});

it("sends OpenRouter its own key and nothing of OpenAI's", async () => {
  const { url, headers } = await sent(OpenRouterProvider);
  expect([url, headers.authorization]).toEqual([
    "https://openrouter.ai/api/v1/chat/completions",
    "Bearer router-env-key",
  ]);
  expect(JSON.stringify(headers)).not.toContain("openai-env");
});

it.each([OpenAIProvider, OpenRouterProvider])("sends a baseUrl only what was passed (%#)", async (Provider) => {
  const { url, requests } = await serve(hello);
  await ask(new Provider({ model: "m", baseUrl: url }));
  await ask(new Provider({ model: "m", baseUrl: url, apiKey: "mine\n", headers: { "X-App": "demo" } }));
  expect(requests[0].headers.authorization).toBeUndefined();
  expect(requests[1].headers).toMatchObject({ authorization: "Bearer mine", "x-app": "demo" });
  expect(JSON.stringify(requests)).not.toContain("-env-");
});

it("pairs OPENAI_BASE_URL with OPENAI_API_KEY", async () => {
  const { url, requests } = await serve(hello);
  vi.stubEnv("OPENAI_BASE_URL", url);
  await ask(new OpenAIProvider({ model: "m" }));
  expect(requests[0].headers.authorization).toBe("Bearer openai-env-API_KEY");
});

it.each([
  ["OPENAI_API_KEY", OpenAIProvider],
  ["OPENROUTER_API_KEY", OpenRouterProvider],
])("names %s when it is missing", async (variable, Provider) => {
  vi.stubEnv(variable, "");
  const fetch = offline();
  expect(await failure(new Provider({ model: "m", fetch }))).toMatchObject({
    reason: "auth",
    message: expect.stringContaining(variable),
  });
  expect(fetch).not.toHaveBeenCalled();
});

it("uses the user's client, without its retries", async () => {
  const { url, requests } = await serve(answer("Busy.", 503));
  const client = new OpenAI({ baseURL: url, apiKey: "clients-key", maxRetries: 5 });
  expect((await failure(new OpenAIProvider({ model: "m", client }))).status).toBe(503);
  expect(requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer clients-key"]);
});

it.each([
  [{ model: " " }, "model must be the model's name"],
  [{ baseUrl: "localhost:8080" }, "baseUrl is not an http"],
  [{ baseUrl: "" }, "baseUrl is not an http"],
  [{ baseUrl: "http://me:hunter2@localhost" }, "user name or password"],
  [{ apiKey: "hunter2\nhunter2" }, "apiKey must be"],
  [{ headers: { "X-Key": "hunter2\r\nX: y" } }, "headers must"],
  [{ api: "completions" }, 'api must be one of "responses", "chat"'],
  [{ stallTimeoutMs: 0 }, "stallTimeoutMs must"],
  [{ client: new OpenAI({ apiKey: "k" }), apiKey: "hunter2" }, "beside client"],
])("refuses options that can't work, without quoting a secret (%#)", (options, message) => {
  const make = () => new OpenAIProvider({ model: "m", ...options });
  expect(make).toThrow(ConfigError);
  expect(make).toThrow(new RegExp(`^(?!.*hunter2).*${message}`));
});
