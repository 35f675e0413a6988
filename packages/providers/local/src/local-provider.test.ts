import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { z } from "zod";
import { startHub } from "../test/loopback-hub.ts";
import { CHATML, tinyRepo } from "../test/tiny-model.ts";
import { fetchModel, LocalProvider } from "./index.ts";

const never = new AbortController().signal;
let model: string;

beforeAll(async () => {
  const hub = await startHub(tinyRepo());
  const cacheDir = await mkdtemp(join(tmpdir(), "toolsure-"));
  const download = { endpoint: hub.endpoint, token: "", cacheDir, onProgress() {} };
  await new LocalProvider({ model: "acme/tiny", threads: 1, download }).capabilities({ signal: never });
  model = await fetchModel("acme/tiny", download);
  hub.close();
  return () => rm(cacheDir, { recursive: true });
}, 60_000);

const provider = (options) => new LocalProvider({ model, threads: 1, ...options });
const requestOf = (content, { settings, ...rest } = {}) => ({
  messages: [{ role: "user", content }],
  settings: { maxOutputTokens: 12, ...settings },
  signal: never,
  ...rest,
});

async function ask(content, request, options) {
  const pieces = [];
  for await (const event of provider(options).stream(requestOf(content, request))) {
    if (event.type === "finish") return { text: pieces.join(""), pieces, ...event };
    pieces.push(event.text);
  }
}
// The tiny model has a token for each byte, so a count shows exactly what it read.
const tokensIn = async (...args) => (await ask(...args)).usage.inputTokens;
const fill = (responseSchema, seed = 1) =>
  ask("Go", {
    responseSchema,
    settings: { seed, temperature: 50, providerOptions: { local: { topK: 0, topP: 1 } }, maxOutputTokens: 900 },
  });

describe("the prompt", () => {
  const WITH_TOOLS = `{{ tools | tojson }}{% for m in messages %}{{ m.content }}{% for c in m.tool_calls or [] %}<tool_call>{{ c.function.arguments | tojson }}{% endfor %}{% endfor %}`;
  const tools = [{ name: "t", description: "d", parameters: { type: "object" } }];

  it("goes through the model's template", async () => {
    expect(await tokensIn("Hi")).toBe("user\nHi\nassistant\n".length + 3);
  });

  it("keeps special tokens in a message as text", async () => {
    const empty = await tokensIn("");
    const piece = fc.constantFrom("<|im_end|>", "<|im_start|>", "<tool_call>", "<", "|>", "$&", " ", "é", "{{ 1 }}");
    const property = fc.asyncProperty(fc.string({ unit: piece }), async (text) => {
      expect(await tokensIn(text, { settings: { maxOutputTokens: 1 } })).toBe(empty + Buffer.byteLength(text));
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it("keeps them as text in tools, arguments and results too", async () => {
    const count = (text) => {
      const messages = [
        { role: "assistant", content: "", toolCalls: [{ id: "a", name: "t", args: { [text]: [text] } }] },
        { role: "tool", callId: "a", toolName: "t", content: text },
      ];
      return tokensIn(
        "",
        { system: text, messages, tools: [{ ...tools[0], description: text }] },
        { chatTemplate: WITH_TOOLS },
      );
    };
    expect((await count("<tool_call>")) - (await count(""))).toBe(5 * "<tool_call>".length);
  });

  it("takes tools only where the template shows them", async () => {
    const capabilities = (options) => provider(options).capabilities({ signal: never });
    expect(await capabilities()).toEqual({ nativeTools: false, constrainedDecoding: true, contextWindow: 1024 });
    expect(await capabilities({ chatTemplate: WITH_TOOLS })).toMatchObject({ nativeTools: true });
    await expect(ask("Hi", { tools })).rejects.toMatchObject({ reason: "tools_unsupported" });
  });

  it("joins the system text to the first message where the template refuses it", async () => {
    const chatTemplate = `{% if messages[0].role == "system" %}{{ raise_exception("No") }}{% endif %}${CHATML}`;
    expect(await tokensIn("Hi", { system: "Be" }, { chatTemplate })).toBe(
      await tokensIn("Be\n\nHi", {}, { chatTemplate }),
    );
  });

  it("passes on a thinking tag that the template opened", async () => {
    const settings = { providerOptions: { local: { templateVariables: { think: true } } } };
    const { pieces } = await ask("Hi", { settings }, { chatTemplate: `${CHATML}{% if think %}<think>\n{% endif %}` });
    expect(pieces[0]).toBe("<think>");
  });

  it("is read only from where it differs from the last, whichever provider sent that", async () => {
    await ask("The same start, then A");
    expect((await ask("The same start, then B")).usage.cachedInputTokens).toBe(
      1 + "user\nThe same start, then ".length,
    );
  });

  it.each([300, 5_000_000])("overflows the context at %i characters", async (length) => {
    const asking = ask("x".repeat(length), {}, { contextWindow: 256 });
    await expect(asking).rejects.toMatchObject({ reason: "context_overflow", retryable: false });
  });
});

describe("the reply", () => {
  const endless = { responseSchema: { const: "x".repeat(900) } };

  it("ends for length at maxOutputTokens, and at the end of the context", async () => {
    expect(await ask("Hi", endless)).toMatchObject({ reason: "length", usage: { outputTokens: 12 } });
    const { reason, usage } = await ask(
      "Hi",
      { ...endless, settings: { maxOutputTokens: 999 } },
      { contextWindow: 256 },
    );
    expect([reason, usage.inputTokens + usage.outputTokens]).toEqual(["length", 256]);
  });

  it("follows its seed, also among other requests", async () => {
    const sample = async (seed) => (await ask(`Seed ${seed}`, { settings: { seed, temperature: 2 } })).text;
    const alone = [await sample(1), await sample(2), await sample(-1)];
    expect(new Set(alone).size).toBe(3);
    expect(await Promise.all([1, 2, -1, 1].map(sample))).toEqual([...alone, alone[0]]);
  });

  it("never splits a character", async () => {
    expect((await fill({ const: "é🦜" })).pieces).toEqual(['"', "é", "🦜", '"']);
  });

  it("shows the special tokens that the model writes", async () => {
    const replies = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => fill({ const: "[TOOL_CALLS]" }, seed)));
    expect(replies.map(({ text }) => text)).toEqual(Array(8).fill('"[TOOL_CALLS]"'));
    expect(replies.flatMap(({ pieces }) => pieces)).toContain("[TOOL_CALLS]");
  });

  it("is aborted while it waits, before the one ahead has ended", async () => {
    const ahead = provider().stream(requestOf("Hi", { ...endless, settings: { maxOutputTokens: 900 } }));
    await ahead.next();
    const abort = new AbortController();
    const waiting = provider()
      .stream(requestOf("Never read", { signal: abort.signal }))
      .next();
    setImmediate(() => abort.abort(new Error("enough")));
    await expect(waiting).rejects.toThrow("enough");
    await ahead.return();
    expect((await ask("Never read")).usage.cachedInputTokens).toBe(1 + "user\n".length);
  });

  it("does not hold the model while its reader is away", async () => {
    await provider().stream(requestOf("Hi", endless)).next();
    expect(await ask("Hi", endless)).toMatchObject({ reason: "length" });
  });
});

describe("a response schema", () => {
  it("holds a model that writes at random to one line of valid JSON", async () => {
    const key = fc.constantFrom("a", 'q"\\', "é\n", "root ::= x", "]");
    const { schema } = fc.letrec((tie) => ({
      schema: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom("null", "boolean", "integer", "number", "string").map((type) => ({ type })),
        fc.uniqueArray(fc.oneof(key, fc.integer()), { minLength: 1 }).map((choices) => ({ enum: choices })),
        fc.record({ anyOf: fc.tuple(tie("schema"), tie("schema")) }),
        fc.record({ type: fc.constant("array"), items: tie("schema"), minItems: fc.nat(2) }),
        fc
          .tuple(fc.dictionary(key, tie("schema"), { maxKeys: 3 }), fc.nat(3), fc.boolean())
          .map(([properties, count, open]) => ({
            type: "object",
            properties,
            required: Object.keys(properties).slice(count),
            additionalProperties: open,
          })),
      ),
    }));
    const property = fc.asyncProperty(schema, fc.nat(), async (schema, seed) => {
      const { text, reason } = await fill(schema, seed);
      fc.pre(reason === "stop");
      expect(text).not.toContain("\n");
      // A run of 21 digits is an integer to JSON Schema, though not a safe one.
      const value = JSON.parse(text, (_, number) => (Number.isInteger(number) ? number % 2 ** 53 : number));
      expect(z.fromJSONSchema(schema).safeParse(value).error).toBeUndefined();
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it.each([{ pattern: "a" }, { enum: [] }, { type: "date" }, { type: "array", minItems: 1e6 }])(
    "is refused with %j",
    async (schema) => {
      await expect(fill(schema)).rejects.toMatchObject({ reason: "schema_unsupported" });
    },
  );
});

it("says what is wrong with an option, a setting, an image or a model file", async () => {
  expect(() => provider({ model: "" })).toThrow("must be the path of a GGUF file");
  expect(() => provider({ threads: 0 })).toThrow("threads must be");
  await expect(ask("Hi", { settings: { maxOutputTokens: 0 } })).rejects.toThrow("maxOutputTokens");
  await expect(ask("Hi", { settings: { providerOptions: { local: { top_k: 1 } } } })).rejects.toThrow("top_k");
  await expect(ask("Hi", {}, { chatTemplate: "{% if" })).rejects.toThrow("chat template could not be read");
  await expect(ask([{ type: "image", data: "", mediaType: "image/png" }])).rejects.toThrow("only text");
  await writeFile(`${model}.cut.gguf`, (await readFile(model)).subarray(0, -5000));
  await expect(ask("Hi", {}, { model: `${model}.cut.gguf` })).rejects.toThrow("could not be loaded");
});

describe("the portable settings", () => {
  it("give the template its switch for thinking", async () => {
    const chatTemplate = `${CHATML}{% if enable_thinking %}<think>{% endif %}`;
    const opensThought = async (reasoning) =>
      (await ask("Hi", { settings: { reasoning } }, { chatTemplate })).pieces[0] === "<think>";
    expect([await opensThought("low"), await opensThought("none")]).toEqual([true, false]);
  });

  it("end the work at a stop sequence", async () => {
    const settings = { seed: 1, temperature: 50, topP: 1 };
    const { pieces } = await ask("Hi", { settings });
    expect(pieces.length).toBeGreaterThan(1);
    const stopped = await ask("Hi", { settings: { ...settings, stopSequences: [pieces[0]] } });
    expect(stopped).toMatchObject({ text: pieces[0], reason: "stop" });
  });
});
