import { ConfigError } from "@toolsure/core";
import { CohereClient, CohereClientV2 } from "cohere-ai";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { ask, failure, streamOf } from "../test/command.ts";
import { CohereProvider } from "./index.ts";

const model = "command-test";

// No request leaves the process: this `fetch` only notes it.
function offline() {
  const seen = [];
  const fetch = async (url, { headers }) => {
    seen.push({ url, ...Object.fromEntries(headers) });
    return new Response(streamOf([]).body);
  };
  return { seen, fetch };
}

beforeEach(() => {
  vi.stubEnv("CO_API_KEY", undefined).stubEnv("COHERE_API_KEY", undefined);
  return vi.unstubAllEnvs;
});

describe("a key", () => {
  it.each(["CO_API_KEY", "COHERE_API_KEY"])("in %s goes to Cohere, and to no baseUrl", async (variable) => {
    vi.stubEnv(variable, "env-secret");
    const { seen, fetch } = offline();
    for (const baseUrl of [undefined, "https://other.invalid/cohere/v2/"])
      await ask(new CohereProvider({ model, baseUrl, fetch }));
    expect(seen.map(({ url, authorization }) => [url, authorization])).toEqual([
      ["https://api.cohere.com/v2/chat", "Bearer env-secret"],
      ["https://other.invalid/cohere/v2/chat", undefined],
    ]);
  });

  it("that is missing is asked for by its variable, also of a client", async () => {
    const { seen, fetch } = offline();
    for (const options of [{ fetch }, { client: new CohereClientV2({ fetch }) }]) {
      await expect(async () => ask(new CohereProvider({ model, ...options }))).rejects.toThrow(/CO_API_KEY/);
    }
    expect(seen).toEqual([]);
  });
});

describe("a user's client", () => {
  it.each([
    ["CohereClientV2", CohereClientV2],
    ["CohereClient", CohereClient],
  ])("of class %s lends its address, token, headers and fetch", async (_, Client) => {
    const { seen, fetch } = offline();
    const client = new Client({ token: "own-key", environment: "https://own.invalid", clientName: "app", fetch });
    await ask(new CohereProvider({ model, client, headers: { "x-team": "a" } }));
    expect(seen).toMatchObject([
      { url: "https://own.invalid/v2/chat", authorization: "Bearer own-key", "x-client-name": "app", "x-team": "a" },
    ]);
  });

  it("is refused when it is of another kind", () => {
    for (const client of [{ _options: {} }, "own-key"]) {
      expect(() => new CohereProvider({ model, client })).toThrow(ConfigError);
    }
  });
});

it("leaves no timer behind when its request fails", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(vi.useRealTimers);
  const fetch = () => Promise.reject(new TypeError("fetch failed"));
  expect((await failure(new CohereProvider({ model, apiKey: "own-key", fetch }))).retryable).toBe(true);
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(0);
});

it("keeps the query of a baseUrl after the API's path", async () => {
  const { seen, fetch } = offline();
  await ask(new CohereProvider({ model, baseUrl: "https://other.invalid/cohere/v2?team=a", fetch }));
  expect(seen[0].url).toBe("https://other.invalid/cohere/v2/chat?team=a");
});
