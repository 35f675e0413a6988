import assert from "node:assert/strict";
import { type ImagePart, type JsonSchema, type ModelRequest, ProviderError } from "@toolsure/core";
import { forEachRow } from "../contract.ts";
import { ask, requestWith, withResults } from "./ask.ts";
import { API_KEY, assertFails, HELLO, lastSeen, MODEL, type ProviderChecks, type Rig, seenOf } from "./rig.ts";
import { CITY, foreignCalls, objectOf, RED_PNG, WEATHER } from "./samples.ts";

const IMAGE: ImagePart = { type: "image", data: RED_PNG, mediaType: "image/png" };

const OPEN_SCHEMAS: Record<string, JsonSchema> = {
  "optional properties": { ...CITY, required: [] },
  "a union at its root": { anyOf: [CITY, objectOf({ country: { type: "string" } })] },
};

async function assertShown(rig: Rig, request: Partial<ModelRequest>, image: string, lacking: boolean): Promise<void> {
  const { provider, server } = await rig.start([HELLO]);
  if (lacking) {
    const { message } = await assertFails(ask(provider, request), { reason: "bad_request", retryable: false });
    return assert.match(message, /image/i);
  }
  await ask(provider, request);
  const images = lastSeen(server).turns.flatMap((turn) => (turn.role !== "assistant" && turn.images) || []);
  assert.deepEqual(images, [image]);
}

function showing(image: ImagePart): Partial<ModelRequest> {
  return { messages: [{ role: "user", content: [{ type: "text", text: "What is this?" }, image] }] };
}

/** What an adapter sends, apart from tools and history. */
export const REQUEST_CHECKS: ProviderChecks = {
  async "sends the model, the key, the system text and the cap on output, and nothing unasked"(rig) {
    const seen = await seenOf(rig, { system: "Be brief.", settings: { maxOutputTokens: 2048 } });
    const { model, apiKey, system, maxOutputTokens, turns, tools, temperature, responseSchema } = seen;
    assert.deepEqual([model, apiKey, system, maxOutputTokens], [MODEL, API_KEY, "Be brief.", 2048]);
    assert.deepEqual(
      turns.map(({ role, text }) => [role, text]),
      [["user", "Hi"]],
    );
    assert.deepEqual([tools, temperature, responseSchema], [[], undefined, undefined]);
  },

  "sends a temperature of 0": {
    needs: "temperature",
    run: async (rig) => assert.equal((await seenOf(rig, { settings: { temperature: 0 } })).temperature, 0),
  },

  async "ignores the providerOptions of other providers"({ start }) {
    const { provider, server } = await start([HELLO]);
    await ask(provider, { settings: { providerOptions: { "some-other": { user: "not-for-you" } } } });
    assert.doesNotMatch(JSON.stringify(server.requests), /not-for-you/);
  },

  "sends a user's image, or says that it can't": (rig) =>
    assertShown(rig, showing(IMAGE), RED_PNG, rig.lacks.includes("images")),

  "passes an image's URL on, or says that it can't"(rig) {
    const url = "https://images.invalid/square.png";
    const lacking = rig.lacks.includes("images") || rig.lacks.includes("imageUrls");
    return assertShown(rig, showing({ type: "image", url }), url, lacking);
  },

  "sends an image in a tool's result, or says that it can't"(rig) {
    const turns = withResults(foreignCalls(["c00000001", "c00000002"]), ["", "Sunny"]).map((turn, at) =>
      at === 1 && turn.role === "tool" ? { ...turn, content: [IMAGE] } : turn,
    );
    const messages: ModelRequest["messages"] = [{ role: "user", content: "Show the sky." }, ...turns];
    return assertShown(rig, { tools: [WEATHER], messages }, RED_PNG, rig.lacks.includes("images"));
  },

  async "sends a response schema, beside tools too, as far as its capabilities say"({ start }) {
    const reply = { text: ['{"city":', '"Paris"}'] };
    const { provider, server } = await start([reply, reply]);
    const can = await provider.capabilities(requestWith());
    assert.equal(can.nativeTools, true);
    if (!can.constrainedDecoding) return;
    for (const tools of can.schemaWithTools ? [undefined, [WEATHER]] : [undefined]) {
      assert.equal((await ask(provider, { responseSchema: CITY, tools })).text, '{"city":"Paris"}');
      assert.match(JSON.stringify(lastSeen(server).responseSchema ?? null), /"city"/);
      assert.equal(lastSeen(server).tools.length, tools?.length ?? 0);
    }
  },

  ...forEachRow(
    OPEN_SCHEMAS,
    "sends a response schema with %s, or reports schema_unsupported",
    (schema) => async (rig) => {
      const { provider, server } = await rig.start([{ text: ['{"city":"Paris"}'] }]);
      if (!(await provider.capabilities(requestWith())).constrainedDecoding) return;
      try {
        await ask(provider, { responseSchema: schema });
      } catch (error) {
        if (error instanceof ProviderError && error.reason === "schema_unsupported") return;
        throw error;
      }
      assert.match(JSON.stringify(lastSeen(server).responseSchema ?? null), /"city"/);
    },
  ),
};

/** A key in `variable` is for the provider itself. */
export function environmentCheck(variable: string): ProviderChecks {
  return {
    async [`does not send ${variable} to a baseUrl`]({ start }) {
      const before = process.env[variable];
      process.env[variable] = "key-of-the-environment";
      try {
        const { provider, server } = await start([HELLO], { apiKey: undefined });
        // The API may well refuse a request without a key.
        await ask(provider).catch((error: unknown) => assert.ok(error instanceof ProviderError, String(error)));
        assert.doesNotMatch(JSON.stringify(server.requests), /key-of-the-environment/);
      } finally {
        if (before === undefined) delete process.env[variable];
        else process.env[variable] = before;
      }
    },
  };
}
