import assert from "node:assert/strict";
import type { TokenCounts } from "@toolsure/core";
import { ask, requestWith } from "./ask.ts";
import { assertFails, type Check, type ProviderChecks } from "./rig.ts";
import { WEATHER } from "./samples.ts";

const PIECES = ["வணக்கம்", " 👋\n\n", 'data: "x"', " "];

function usageCheck(more: Partial<TokenCounts>): Check {
  return async ({ start }) => {
    const usage = { inputTokens: 1200, outputTokens: 90, ...more };
    const { provider } = await start([{ text: ["Hel", "lo"], usage }]);
    const reported = Object.entries((await ask(provider)).finish.usage ?? {});
    assert.deepEqual(Object.fromEntries(reported.filter(([, count]) => count)), usage);
  };
}

/** What an adapter makes of a reply. */
export const REPLY_CHECKS: ProviderChecks = {
  async "gives a reply's text unchanged, and finishes with stop"({ start }) {
    const { provider } = await start([{ text: PIECES }]);
    const { text, calls, finish } = await ask(provider);
    assert.deepEqual([text, calls, finish.reason], [PIECES.join(""), [], "stop"]);
  },

  async "gives text before the reply has ended"({ start }) {
    const { provider } = await start([{ text: ["One", " two", " three"], fault: { at: -1, kind: "stall" } }]);
    for await (const event of provider.stream(requestWith())) {
      if (event.type === "text" && event.text) return assert.match(event.text, /^One/);
    }
    assert.fail("No text came.");
  },

  "uses the given fetch, and reads a reply that comes a byte at a time": {
    needs: "fetch",
    async run({ start }) {
      let used = false;
      const trickle: typeof fetch = async (input, init) => {
        used = true;
        const response = await fetch(input, init);
        const bytes = new TransformStream<Uint8Array, Uint8Array>({
          transform(chunk, controller) {
            for (const byte of chunk) controller.enqueue(Uint8Array.of(byte));
          },
        });
        return new Response(response.body?.pipeThrough(bytes), response);
      };
      const { provider } = await start([{ text: PIECES }], { fetch: trickle });
      assert.equal((await ask(provider)).text, PIECES.join(""));
      assert.ok(used, "The given fetch was not called.");
    },
  },

  "keeps reasoning apart from text": {
    needs: "reasoning",
    async run({ start }) {
      const { provider } = await start([{ reasoning: ["Two and", " two."], text: ["Four."] }]);
      const { reasoning, text } = await ask(provider);
      assert.deepEqual([reasoning, text], ["Two and two.", "Four."]);
    },
  },

  async "keeps the replies of concurrent requests apart"({ start }) {
    const cities = ["Paris", "Lima", "Oslo"];
    const { provider } = await start(
      cities.map(() => ({ turns, tools }) => {
        const city = turns[0]?.text ?? "";
        return { calls: [{ id: `call_${city}`, name: tools[0]?.name ?? "", args: { city } }] };
      }),
    );
    const answers = await Promise.all(
      cities.map((content) => ask(provider, { tools: [WEATHER], messages: [{ role: "user", content }] })),
    );
    assert.deepEqual(
      answers.map(({ calls }) => calls),
      cities.map((city) => [{ name: WEATHER.name, args: { city } }]),
    );
  },

  "reports input and output tokens": usageCheck({}),
  "reports cached tokens as a part of the input": {
    needs: "cachedUsage",
    run: usageCheck({ cachedInputTokens: 1024 }),
  },
  "reports tokens written to the cache as a part of the input": {
    needs: "cacheWriteUsage",
    run: usageCheck({ cacheWriteTokens: 128 }),
  },
  "reports reasoning tokens as a part of the output": {
    needs: "reasoningUsage",
    run: usageCheck({ reasoningTokens: 64 }),
  },

  async "finishes with length when the token limit cuts the text"({ start }) {
    const { provider } = await start([{ text: ["Once upon"], finish: "length" }]);
    const { text, finish } = await ask(provider);
    assert.deepEqual([text, finish.reason], ["Once upon", "length"]);
  },

  async "finishes with length when the token limit cuts a call, so that it never runs"({ start }) {
    const calls = [{ id: "call_1", name: WEATHER.name, args: { city: "Par" } }];
    const { provider } = await start([{ calls, finish: "length" }]);
    const reasons: string[] = [];
    for await (const event of provider.stream(requestWith({ tools: [WEATHER] }))) {
      if (event.type === "finish") reasons.push(event.reason);
    }
    assert.deepEqual(reasons, ["length"]);
  },

  "reports a refusal as an error that is not retried": {
    needs: "refusal",
    async run({ start }) {
      const { provider } = await start([{ finish: "refusal" }]);
      await assertFails(ask(provider), { reason: "refusal", retryable: false });
    },
  },
};
