import assert from "node:assert/strict";
import type { ModelRequest, ModelSettings, Provider } from "@toolsure/core";
import type { ContractCase } from "../contract.ts";
import { type Answer, ask, withResults } from "./ask.ts";
import type { ProviderFeature } from "./rig.ts";
import { CITY, foreignCalls, ODD_NAMES, ODD_SCHEMAS, RED_PNG, user, WEATHER } from "./samples.ts";

/** How to test a live service. */
export interface LiveContractOptions {
  /** With `"images"`, the case that shows one is left out. */
  lacks?: readonly ProviderFeature[];
  /** For every request. */
  settings?: ModelSettings;
  /** How long a request may take. Default: 120,000. */
  timeoutMs?: number;
}

/** The happy paths, against the real service. It makes about eight small requests, and needs a model that can use tools. */
export function liveProviderContract(provider: Provider, options: LiveContractOptions = {}): ContractCase[] {
  const { lacks = [], settings = {}, timeoutMs = 120_000 } = options;
  const put = (request: Partial<ModelRequest>): Promise<Answer> =>
    ask(provider, { ...request, settings, signal: AbortSignal.timeout(timeoutMs) });

  const checks: Record<string, ContractCase["run"]> = {
    async "answers in text, and counts tokens"() {
      const { text, finish } = await put({ system: "Be brief.", messages: [user("What is the capital of France?")] });
      assert.match(text, /paris/i);
      assert.equal(finish.reason, "stop");
      assert.ok(finish.usage?.inputTokens && finish.usage.outputTokens, "The reply has no usage.");
    },

    async "calls a tool with a dotted name for two cities, and uses both results"() {
      const tools = [{ ...WEATHER, name: "weather.current" }];
      const messages = [user("Use the tool to get the temperature in Paris and in Lima. Give both in digits.")];
      // A model may make the calls at once, or one after the other.
      for (let step = 0; step < 4; step++) {
        const { calls, message, text } = await put({ tools, messages });
        if (calls.length === 0) return assert.match(text, /17.*29|29.*17/s);
        for (const { name } of calls) assert.equal(name, "weather.current");
        const results = calls.map(({ args }) => (/paris/i.test(JSON.stringify(args)) ? "17 °C" : "29 °C"));
        messages.push(...withResults(message, results));
      }
      assert.fail("The model kept calling the tool.");
    },

    async "takes odd tool names and schemas"() {
      const tools = [
        ...ODD_NAMES.map((name) => ({ ...WEATHER, name })),
        ...Object.values(ODD_SCHEMAS).map(({ parameters }, at) => ({
          name: `plan_${at}`,
          description: "Plans.",
          parameters,
        })),
      ];
      const { text, calls } = await put({ tools, messages: [user("Say hello. Call no tool.")] });
      assert.ok(text || calls.length > 0, "The reply is empty.");
    },

    async "goes on from another provider's call"() {
      const called = withResults(foreignCalls(["c00000001"]), ["17 °C"]);
      const messages = [user("What is the temperature in Paris, in digits?"), ...called];
      assert.match((await put({ tools: [WEATHER], messages })).text, /17/);
    },

    async "holds a reply to a schema, if its capabilities say so"() {
      if (!(await provider.capabilities({ signal: AbortSignal.timeout(timeoutMs) })).constrainedDecoding) return;
      const { text } = await put({ responseSchema: CITY, messages: [user("Give the capital of France as JSON.")] });
      assert.match(JSON.parse(text).city, /paris/i);
    },
  };
  if (!lacks.includes("images")) {
    checks["sees an image"] = async () => {
      const content = [
        { type: "text", text: "What colour is this image? Answer in one English word." },
        { type: "image", data: RED_PNG, mediaType: "image/png" },
      ] as const;
      assert.match((await put({ messages: [{ role: "user", content: [...content] }] })).text, /red/i);
    };
  }
  return Object.entries(checks).map(([name, run]) => ({ name, run }));
}
