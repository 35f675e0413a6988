import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { MockProvider, ProviderError, UniversalAgent, wrapProvider } from "./index.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const refusal = (retryAfterMs) => new ProviderError("Slow down.", { status: 429, retryAfterMs });
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A model whose `decide` gets each request's number from 0, and may give an error. A reply takes 100 ms. */
function server(decide) {
  const start = performance.now();
  const times = [];
  const replies = async (request) => {
    const error = decide(times.push(performance.now() - start) - 1, request);
    await wait(error ? 5 : 100);
    return error || "Done.";
  };
  return { model: new MockProvider({ replies }), times };
}

/** Runs an agent for each of `count` prompts at once, and gives what each ended with, and when. */
function start(options, count = 1, runOptions = {}) {
  const began = performance.now();
  const runs = Array.from({ length: count }, async (_, at) => {
    const running = new UniversalAgent(options).run(`${at}`, runOptions);
    const end = await running.then(
      ({ content }) => content,
      (error) => error.reason ?? error.code,
    );
    return { end, ms: performance.now() - began };
  });
  return Promise.all(runs).then((ends) => ({
    ends: ends.map(({ end }) => end),
    ms: Math.max(...ends.map(({ ms }) => ms)),
  }));
}

async function finish(...args) {
  const batch = start(...args);
  await vi.runAllTimersAsync();
  return batch;
}

const all = (count, end) => Array(count).fill(end);

describe("a shared rate limit", () => {
  it("delays nothing until a request is refused", async () => {
    const { model, times } = server(() => {});
    await finish({ model }, 50);
    expect(times).toEqual(all(50, 0));
  });

  it("holds another agent's run for the Retry-After, outside its request's span", async () => {
    const { model, times } = server((at) => at === 0 && refusal(5000));
    const spans = [];
    const around = ({ kind }, work) => {
      if (kind === "request") spans.push(performance.now() - began);
      work();
    };
    const began = performance.now();
    start({ model });
    await vi.advanceTimersByTimeAsync(1000);
    expect((await finish({ model, tracer: { trace: () => ({ around, event() {} }) } })).ends).toEqual(["Done."]);
    expect(times[1]).toBe(5005);
    expect(spans).toEqual([5005]);
  });

  it.each([0, 3000])("lets a batch go at full speed %i ms after a stray refusal", async (idleMs) => {
    const { model } = server((at) => at === 0 && refusal());
    await finish({ model }, idleMs ? 5 : 1);
    await vi.advanceTimersByTimeAsync(idleMs);
    expect((await finish({ model }, 100)).ms).toBe(100);
  });

  it("holds only the refused run after a lone refusal", async () => {
    const { model, times } = server((at) => at === 10 && refusal());
    start({ model }, 20);
    await vi.advanceTimersByTimeAsync(10);
    expect((await finish({ model }, 50)).ms).toBe(100);
    expect(times.slice(70)).toEqual([130]);
  });

  it("lets a run be aborted while it backs off alone, and leaves no timer", async () => {
    const { model } = server((at) => at === 1 && refusal());
    const controller = new AbortController();
    const batch = start({ model }, 3, { signal: controller.signal });
    await vi.advanceTimersByTimeAsync(110);
    controller.abort();
    expect([(await batch).ends, vi.getTimerCount()]).toEqual([["Done.", "aborted", "Done."], 0]);
  });

  it("speeds up within a batch once the limit is lifted", async () => {
    const began = performance.now();
    const { model } = server((at) => at >= 2 && performance.now() - began < 900 && refusal());
    const { ends, ms } = await finish({ model }, 300);
    expect(ends).toEqual(all(300, "Done."));
    expect(ms).toBeLessThan(15_000);
  });

  it("goes at full speed after a spell in which every request was refused", async () => {
    const began = performance.now();
    const { model } = server(() => performance.now() - began < 1200 && refusal());
    const { ends, ms } = await finish({ model }, 50);
    expect(ends).toEqual(all(50, "Done."));
    expect(ms).toBeLessThan(2500);
  });

  it("fails only the request that is always refused", async () => {
    const { model } = server((_, { messages }) => messages[0].content === "0" && refusal());
    expect((await finish({ model }, 30)).ends).toEqual(["rate_limit", ...all(29, "Done.")]);
  });

  it("lets waiting runs be aborted, and leaves no timer", async () => {
    const { model, times } = server((at) => at > 0 && refusal(30_000));
    const controller = new AbortController();
    const batch = start({ model }, 5, { signal: controller.signal });
    await vi.advanceTimersByTimeAsync(1000);
    controller.abort();
    expect((await batch).ends).toEqual(["Done.", ...all(4, "aborted")]);
    expect([times.length, vi.getTimerCount()]).toEqual([5, 0]);
  });
});

describe("waiting is bounded", () => {
  it.each([
    [1, undefined, 1700],
    [50, undefined, 2000],
    [50, 1000, 2400],
  ])("%i runs fail soon on a server that refuses all, with a Retry-After of %s", async (count, asked, longestMs) => {
    const { model, times } = server(() => refusal(asked));
    const { ends, ms } = await finish({ model }, count);
    expect([ends, times.length]).toEqual([all(count, "rate_limit"), 3 * count]);
    expect(ms).toBeLessThan(longestMs);
  });

  it("gives up on a server that stops answering", async () => {
    const { model } = server((at) => at >= 3 && refusal());
    const { ends, ms } = await finish({ model }, 20);
    expect(ends).toEqual([...all(3, "Done."), ...all(17, "rate_limit")]);
    expect(ms).toBeLessThan(13_000);
  });

  it.each([
    [false, 1],
    [{ maxAttempts: 3 }, 3],
    [{ retryable: () => false }, 1],
  ])("with retry %j, a refused run makes %i requests", async (retry, tries) => {
    const { model } = server((_, { messages }) => messages[0].content === "0" && refusal());
    await finish({ model, retry }, 10);
    expect(model.requests.filter(({ messages }) => messages[0].content === "0")).toHaveLength(tries);
  });

  it("with retry false, a run does not wait for another's pause", async () => {
    const { model } = server(() => refusal(30_000));
    await finish({ model, retry: false });
    expect((await finish({ model, retry: false })).ms).toBe(5);
  });

  it.each([
    ["quota", () => new ProviderError("Spent.", { status: 429, reason: "quota" })],
    ["rate_limit", () => refusal(61_000)],
  ])("fails at once on a %s that is not worth waiting for", async (reason, error) => {
    const { model } = server((at) => at > 0 && error());
    expect(await finish({ model }, 10)).toEqual({ ends: ["Done.", ...all(9, reason)], ms: 100 });
    expect(await finish({ model })).toEqual({ ends: [reason], ms: 5 });
  });

  it("falls back promptly, though the first model is serving some", async () => {
    const { model } = server((at) => at >= 20 && refusal());
    const { ends, ms } = await finish({ model: [model, server(() => {}).model] }, 50);
    expect(ends).toEqual(all(50, "Done."));
    expect(ms).toBeLessThan(3000);
  });
});

describe("who shares a limit", () => {
  const KEY = "sk-first-0123456789";
  const reach = (model, connection) =>
    wrapProvider(model, () => [], { baseUrl: "http://127.0.0.1:9/v1", apiKey: KEY, ...connection });
  const accountOf = async (provider) => {
    await provider.capabilities({ signal: new AbortController().signal });
    return provider.account;
  };

  it.each(["openai/m", "anthropic/m", "groq/m", "openrouter/m", "gemini/m", "cohere/m", "azure/m"])(
    "%s has one account for each address and key",
    async (model) => {
      vi.useRealTimers();
      const others = [{}, {}, { apiKey: `${KEY}x` }, { baseUrl: "http://127.0.0.1:10/v1" }];
      const [first, same, ...rest] = await Promise.all(others.map((other) => accountOf(reach(model, other))));
      expect(first).toMatch(/^\w{14}$/);
      expect(same).toBe(first);
      expect(new Set([first, ...rest]).size).toBe(3);
    },
  );

  it.each([
    [{}, 5105],
    [{ account: "other" }, 100],
    [{ model: "other" }, 100],
  ])("a second provider that differs by %j answers after %i ms", async (difference, ms) => {
    const account = crypto.randomUUID();
    start({ model: Object.assign(server((at) => at === 0 && refusal(5005)).model, { account }) });
    await vi.advanceTimersByTimeAsync(5);
    expect((await finish({ model: Object.assign(server(() => {}).model, { account }, difference) })).ms).toBe(ms);
  });
});
