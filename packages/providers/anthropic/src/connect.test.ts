import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { ask, streamOf } from "../test/claude.ts";
import { AnthropicProvider } from "./index.ts";

// No request leaves the process: `fetch` only notes it.
async function requestOf(options = {}) {
  const fetch = vi.fn(async () => new Response(streamOf([], "end_turn").body));
  await ask(new AnthropicProvider({ model: "claude-test", fetch, ...options }));
  const [url, { headers }] = fetch.mock.calls[0];
  return { url: String(url), ...Object.fromEntries(new Headers(headers)) };
}

beforeEach(() => {
  for (const name of ["API_KEY", "AUTH_TOKEN", "BASE_URL", "CUSTOM_HEADERS"])
    vi.stubEnv(`ANTHROPIC_${name}`, undefined);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe("the environment", () => {
  it.each(["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"])("gives Anthropic its key in %s", async (variable) => {
    vi.stubEnv(variable, "env-secret");
    expect(await requestOf()).toMatchObject({
      url: "https://api.anthropic.com/v1/messages",
      authorization: "Bearer env-secret",
    });
  });

  it("is named when it has no key", async () => {
    await expect(requestOf()).rejects.toThrow(/ANTHROPIC_API_KEY/);
  });

  it("goes to ANTHROPIC_BASE_URL, and to no baseUrl", async () => {
    vi.stubEnv("ANTHROPIC_API_KEY", "env-secret");
    vi.stubEnv("ANTHROPIC_CUSTOM_HEADERS", "x-team: env-team");
    vi.stubEnv("ANTHROPIC_BASE_URL", "https://gateway.invalid");
    expect(await requestOf()).toMatchObject({
      url: "https://gateway.invalid/v1/messages",
      authorization: "Bearer env-secret",
      "x-team": "env-team",
    });
    const elsewhere = await requestOf({ baseUrl: "https://other.invalid" });
    expect(JSON.stringify(elsewhere)).not.toContain("env-");
    expect(elsewhere).not.toHaveProperty("authorization");
  });
});

describe("a request", () => {
  it("keeps the API's version at a baseUrl, though the environment's headers name it", async () => {
    vi.stubEnv("ANTHROPIC_CUSTOM_HEADERS", "anthropic-version: 2023-06-01");
    expect(await requestOf({ baseUrl: "https://other.invalid" })).toHaveProperty("anthropic-version");
  });

  it("goes to a baseUrl that ends in /v1, with the user's headers in place of a key", async () => {
    const headers = { "x-api-key": "own-key", "anthropic-beta": "news" };
    expect(await requestOf({ baseUrl: "https://other.invalid/claude/v1/", headers })).toMatchObject({
      url: "https://other.invalid/claude/v1/messages",
      ...headers,
    });
  });

  it("leaves no timer behind, whether it works or fails", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    await requestOf({ apiKey: "test-key" });
    const fetch = () => Promise.reject(new TypeError("fetch failed"));
    await expect(requestOf({ apiKey: "test-key", fetch })).rejects.toThrow(/fetch failed/);
    expect(vi.getTimerCount()).toBe(0);
  });
});

it("keeps the query of a baseUrl after the API's path", async () => {
  const { url } = await requestOf({ baseUrl: "https://other.invalid/claude/v1?team=a" });
  expect(url).toBe("https://other.invalid/claude/v1/messages?team=a");
});
