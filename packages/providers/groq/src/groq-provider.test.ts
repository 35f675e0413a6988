import { serveFakeApi } from "@toolsure/testing";
import { Groq } from "groq-sdk";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { chatError } from "../../openai/test/chat-api.ts";
import { ask, chunk, failure, sse, toolNamed } from "../../openai/test/chat-server.ts";
import { errorEvent, groqApi } from "../test/fake-api.ts";
import { GroqProvider } from "./index.ts";

const HELLO = { text: ["Hello"] };

async function start(...script) {
  const server = await serveFakeApi(groqApi, script);
  onTestFinished(server.close);
  return { ...server, provider: new GroqProvider({ model: "m", apiKey: "gsk_mine", baseUrl: server.url }) };
}

describe("a generation that Groq rejects", () => {
  const CALL = '<function=look{"q": "x"}</function>';
  const outcome = async (step) => {
    const events = await ask((await start(step)).provider, { tools: [toolNamed("look")] });
    expect(events.filter(({ type }) => type === "tool_call")).toEqual([]);
    return [events.map(({ text = "" }) => text).join(""), events.at(-1).reason];
  };
  const after = (delta) => ({
    status: 200,
    body:
      sse(chunk(delta)) + errorEvent({ code: "tool_use_failed", failed_generation: `Wait. ${CALL}`, status_code: 400 }),
  });

  it.each([
    ["a call", "tool_use_failed", CALL, [CALL, "malformed"]],
    ["a call that it does not quote", "tool_use_failed", undefined, ["", "malformed"]],
    ["thoughts, which may hold a call", "output_parse_failed", `I could use ${CALL}`, ["", "malformed"]],
    ["JSON that misses its schema", "json_validate_failed", '{"city": 7}', ['{"city": 7}', "stop"]],
    ["no JSON at all", "json_validate_failed", "", ["", "malformed"]],
    ["cut off", "json_validate_failed", "max completion tokens reached before a valid document", ["", "length"]],
  ])("is no error when it is %s", async (_, code, failed_generation, expected) => {
    expect(await outcome(chatError(400, "Failed.", { code, failed_generation }))).toEqual(expected);
  });

  it.each([
    ["", `Wait. ${CALL}`],
    ["Wait. <func", `Wait. ${CALL}`],
    ["\nWait.\n", `\nWait.\n ${CALL}`],
    [`So. Wait. ${CALL}\n`, `So. Wait. ${CALL}\n`],
    ["One moment.", `One moment.\nWait. ${CALL}`],
  ])("is read once when the stream has already said %j", async (content, text) => {
    expect(await outcome(after({ content }))).toEqual([text, "malformed"]);
  });

  it("gives no call when the stream has made another before it", async () => {
    const tool_calls = [{ index: 0, id: "c1", function: { name: "look", arguments: "{}" } }];
    expect(await outcome(after({ tool_calls }))).toEqual(["", "malformed"]);
  });
});

describe("a request", () => {
  it("returns reasoning with the call that it led to", async () => {
    const { provider, requests } = await start(
      { reasoning: ["H", "m"], calls: [{ id: "fc_1", name: "a", args: {} }] },
      HELLO,
    );
    const opaque = { provider: "groq", model: "m", data: (await ask(provider)).at(-1).opaque };
    const messages = [
      { role: "user", content: "Hi" },
      { role: "assistant", content: "", toolCalls: [{ id: "c1", name: "a", args: {} }], opaque },
      { role: "tool", callId: "c1", toolName: "a", content: "Done" },
    ];
    await ask(provider, { messages: JSON.parse(JSON.stringify(messages)) });
    expect(requests[1].body.messages[1].reasoning).toBe("Hm");
  });

  it("carries the settings, and Groq's providerOptions", async () => {
    const { provider, requests } = await start(HELLO);
    await ask(provider, {
      settings: { seed: 7, maxOutputTokens: 50, providerOptions: { groq: { reasoning_effort: "low" } } },
    });
    expect(requests[0].body).toEqual({
      model: "m",
      messages: [{ role: "user", content: "Hi" }],
      seed: 7,
      max_completion_tokens: 50,
      reasoning_effort: "low",
      stream: true,
    });
  });
});

describe("an error", () => {
  const limit = (status, message, headers) => chatError(status, message, { code: "rate_limit_exceeded" }, headers);
  const image = { messages: [{ role: "user", content: [{ type: "image", data: "AAAA", mediaType: "image/png" }] }] };

  it.each([
    [
      "a request larger than a minute's allowance",
      limit(413, "Request too large on tokens per minute (TPM): Limit 6000, Requested 6294", { "retry-after": "3" }),
      {},
      { reason: "quota", retryable: false },
    ],
    [
      "a day's allowance, which comes back bit by bit",
      limit(429, "Rate limit reached on tokens per day (TPD).", { "retry-after": "579" }),
      {},
      { reason: "rate_limit", retryAfterMs: 579_000 },
    ],
    [
      "a model without structured output",
      chatError(400, "This model does not support response format `json_schema`."),
      { responseSchema: { type: "object" } },
      { reason: "schema_unsupported" },
    ],
    [
      "more than 128 tools",
      HELLO,
      { tools: Array.from({ length: 129 }, (_, at) => toolNamed(`t${at}`)) },
      { reason: "tools_unsupported" },
    ],
    [
      "an image for a model without vision",
      chatError(400, "messages[0].content must be a string"),
      image,
      { reason: "bad_request", message: expect.stringContaining("takes no images") },
    ],
    [
      "a bad request that is reported within the stream",
      { status: 200, body: errorEvent({ message: "No.", status_code: 400 }) },
      {},
      { reason: "bad_request", status: 400, retryable: false },
    ],
    [
      "a stream that x_groq stops",
      { status: 200, body: sse({ ...chunk({}, "stop"), x_groq: { error: "over_capacity" } }) },
      {},
      { reason: "unavailable", retryable: true },
    ],
  ])("for %s has its reason", async (_, step, request, expected) => {
    expect(await failure((await start(step)).provider, request)).toMatchObject(expected);
  });
});

describe("the address", () => {
  beforeEach(() => {
    vi.stubEnv("GROQ_BASE_URL", "");
    vi.stubEnv("GROQ_API_KEY", "gsk_env");
    vi.stubEnv("GROQ_CUSTOM_HEADERS", "X-Team: red");
  });
  afterEach(() => vi.unstubAllEnvs());

  // The injected fetch stands in for the network, so nothing is sent to these addresses.
  async function sent(options) {
    const fetch = vi.fn(async () => new Response(sse(chunk({}, "stop"))));
    await ask(new GroqProvider({ model: "m", fetch, ...options }));
    const [url, { headers }] = fetch.mock.calls[0];
    return [url.replace("/openai/v1/chat/completions", ""), headers.get("authorization"), headers.get("x-team")];
  }

  it("is Groq's or GROQ_BASE_URL, which get the environment's key and headers", async () => {
    expect(await sent()).toEqual(["https://api.groq.com", "Bearer gsk_env", "red"]);
    vi.stubEnv("GROQ_BASE_URL", "http://proxy.test/openai/v1");
    expect(await sent()).toEqual(["http://proxy.test", "Bearer gsk_env", "red"]);
  });

  it("gets neither if it is a baseUrl elsewhere", async () => {
    expect(await sent({ baseUrl: "http://other.test" })).toEqual(["http://other.test", null, null]);
  });

  it("is not asked without a key", async () => {
    vi.stubEnv("GROQ_API_KEY", "");
    await expect(sent()).rejects.toThrow("Set GROQ_API_KEY");
  });

  it("may come from the user's client, whose retries are off and whose key stays out of errors", async () => {
    const { url, seen } = await start(chatError(503, "Down for gsk_client."), HELLO);
    const client = new Groq({ apiKey: "gsk_client", baseURL: url, maxRetries: 5 });
    expect((await failure(new GroqProvider({ model: "m", client }))).message).toContain("Down for [key].");
    expect(seen).toMatchObject([{ apiKey: "gsk_client" }]);
  });
});

it("keeps the query of a baseUrl after the API's path", async () => {
  const fetch = vi.fn(async () => new Response(sse(chunk({ content: "Hello" }, "stop"), "[DONE]")));
  await ask(new GroqProvider({ model: "m", baseUrl: "https://other.invalid/openai/v1?team=a", fetch }));
  expect(String(fetch.mock.calls[0][0])).toBe("https://other.invalid/openai/v1/chat/completions?team=a");
});
