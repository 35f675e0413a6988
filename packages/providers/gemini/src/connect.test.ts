import { GoogleGenAI } from "@google/genai";
import { GoogleGenerativeAI } from "@google/generative-ai";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { quotaError } from "../test/fake-api.ts";
import { answer, ask, failure, HELLO, serve, serveGemini } from "../test/gemini-server.ts";
import { GeminiProvider } from "./index.ts";

const model = "gemini-2.5-flash";
const path = (version = "v1beta") => `/${version}/models/${model}:streamGenerateContent?alt=sse`;
const setEnv = (variables) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
};

// Stands in for the network, wherever a request is addressed to Google.
function offline() {
  const sent = [];
  const fetch = async (url, { headers }) => {
    sent.push({ url: String(url), key: new Headers(headers).get("x-goog-api-key") });
    return new Response(HELLO);
  };
  return { fetch, sent };
}

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/^(GOOGLE|GEMINI)_/.test(name)) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

describe("the environment", () => {
  it.each([
    [{ GEMINI_API_KEY: "gemini-key", GOOGLE_API_KEY: "google-key" }, "gemini-key"],
    [{ GEMINI_API_KEY: " ", GOOGLE_API_KEY: "google-key\n" }, "google-key"],
    [{ GEMINI_API_KEY: "key", GOOGLE_GENAI_USE_VERTEXAI: "true", GOOGLE_GENAI_USE_ENTERPRISE: "true" }, "key"],
  ])("%j sends its key to the Gemini API", async (variables, key) => {
    setEnv(variables);
    const { fetch, sent } = offline();
    await ask(new GeminiProvider({ model, fetch }));
    expect(sent).toEqual([{ url: `https://generativelanguage.googleapis.com${path()}`, key }]);
  });

  it("without a key names the variable, and sends nothing", async () => {
    const { fetch, sent } = offline();
    const error = await failure(new GeminiProvider({ model, fetch }));
    expect([error.reason, error.message, sent]).toEqual(["auth", expect.stringContaining("GEMINI_API_KEY"), []]);
  });

  it("gives its key to GOOGLE_GEMINI_BASE_URL, but not to a baseUrl", async () => {
    const { url, requests } = await serveGemini();
    setEnv({ GEMINI_API_KEY: "env-key", GOOGLE_GEMINI_BASE_URL: url, GOOGLE_GENAI_API_VERSION: "v1" });
    await ask(new GeminiProvider({ model }));
    await ask(new GeminiProvider({ model, baseUrl: `${url}/v1beta/` }));
    expect(requests.map((request) => [request.path, request.headers["x-goog-api-key"]])).toEqual([
      [path("v1"), "env-key"],
      [path(), undefined],
    ]);
  });
});

describe("a GoogleGenAI", () => {
  it("keeps its key, headers and fetch, but does not retry", async () => {
    const apiKey = "client-key-0123456789";
    const { url, requests } = await serve(answer({ error: { message: `Busy, ${apiKey}` } }, 503));
    const fetch = vi.fn(globalThis.fetch);
    const httpOptions = { baseUrl: url, fetch, headers: { "X-A": "1", "X-B": "1" }, retryOptions: { attempts: 5 } };
    const client = new GoogleGenAI({ apiKey, httpOptions });
    const error = await failure(new GeminiProvider({ model, client, headers: { "X-B": "2" } }));
    expect(error.message).toContain("Busy, [key]");
    expect(fetch).toHaveBeenCalledTimes(1);
    expect(requests[0].headers).toMatchObject({ "x-goog-api-key": apiKey, "x-a": "1", "x-b": "2" });
  });

  it("may be for Vertex AI, with a key", async () => {
    const { url, requests } = await serve(answer(HELLO));
    const client = new GoogleGenAI({ vertexai: true, apiKey: "express-key", httpOptions: { baseUrl: url } });
    expect(await ask(new GeminiProvider({ model, client }))).toContainEqual({ type: "text", text: "Hello" });
    expect(requests[0].path).toContain(`/publishers/google/models/${model}:`);
  });

  it("gives the delay that Google asks for", async () => {
    const replies = [answer(HELLO), answer(quotaError("PerMinute").body, 429)];
    const { url } = await serve((response) => replies.shift()(response));
    const client = new GoogleGenAI({ apiKey: "client-key", httpOptions: { baseUrl: url } });
    const provider = new GeminiProvider({ model, client });
    expect(await ask(provider)).toMatchObject([{ text: "Hello" }, { reason: "stop" }]);
    expect(await failure(provider)).toMatchObject({ reason: "rate_limit", retryAfterMs: 7000 });
  });
});

describe("a client of @google/generative-ai", () => {
  it("goes to GOOGLE_GEMINI_BASE_URL with its own key", async () => {
    const { url, requests } = await serveGemini();
    setEnv({ GEMINI_API_KEY: "env-key", GOOGLE_GEMINI_BASE_URL: url });
    await ask(new GeminiProvider({ model, client: new GoogleGenerativeAI("client-key") }));
    expect(requests[0]).toMatchObject({ path: path(), headers: { "x-goog-api-key": "client-key" } });
  });

  it("keeps a model's settings under the agent's, and leaves out its tools and timeout", async () => {
    const { url, requests } = await serveGemini();
    const safetySettings = [{ category: "HARM_CATEGORY_HARASSMENT", threshold: "BLOCK_NONE" }];
    const tools = [{ functionDeclarations: [{ name: "unguarded" }] }];
    const client = new GoogleGenerativeAI("client-key").getGenerativeModel(
      {
        model,
        safetySettings,
        tools,
        systemInstruction: "First.",
        generationConfig: { temperature: 1, maxOutputTokens: 9 },
      },
      { baseUrl: url, apiVersion: "v1", customHeaders: { "x-a": "1" }, timeout: 0 },
    );
    await ask(new GeminiProvider({ model, client }), {
      system: "Second.",
      settings: { temperature: 0 },
    });
    expect(requests[0]).toMatchObject({
      path: path("v1"),
      headers: { "x-a": "1" },
      body: {
        safetySettings,
        systemInstruction: { parts: [{ text: "First." }, { text: "Second." }] },
        generationConfig: { temperature: 0, maxOutputTokens: 9 },
      },
    });
    expect(requests[0].body).not.toHaveProperty("tools");
    await ask(new GeminiProvider({ model, client, headers: { "x-b": "2" } }));
    expect(requests[1].headers).toMatchObject({ "x-b": "2" });
  });
});

// Each is refused by the constructor, so no request is made.
const legacy = new GoogleGenerativeAI("client-key");
it.each([
  [/no API key/, () => ({ client: new GoogleGenerativeAI(undefined) })],
  [/client must be/, () => ({ client: {} })],
  [/Name the same one/, () => ({ client: legacy.getGenerativeModel({ model: "gemini-2.5-pro" }) })],
  [/can't use your fetch/, () => ({ client: legacy, fetch: offline().fetch })],
  [/apiKey has no effect/, () => ({ client: legacy, apiKey: "other" })],
  [/out of headers/, () => ({ client: legacy, headers: { "X-Goog-Api-Key": "other" } })],
  [/not the name of a Gemini model/, () => ({ model: "../files" })],
  [/not the name of a Gemini model/, () => ({ model: "gemini#flash" })],
  [/can't have a query/, () => ({ baseUrl: "http://127.0.0.1/?key=secret" })],
])("a wrong option is a ConfigError: %s", (message, options) => {
  expect(() => new GeminiProvider({ model, ...options() })).toThrow(
    expect.objectContaining({ code: "invalid_config", message: expect.stringMatching(message) }),
  );
});
