import "../test/offline.ts";
import { ToolMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { DynamicTool, StructuredTool, tool as theirTool } from "@langchain/core/tools";
import { ConfigError, InMemoryToolCache, MockProvider, UniversalAgent } from "toolsure";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { fromLangChainTool } from "./index.ts";

/** Has our agent call the tool once, and gives the events of that call. */
async function call(theirs, args, { overrides, agent: more, ...options } = {}) {
  const ours = fromLangChainTool(theirs, overrides);
  const model = new MockProvider({ replies: [{ toolCalls: [{ name: ours.name, args }] }, "Done"] });
  const agent = new UniversalAgent({ model, tools: [ours], ...more });
  const events = await Array.fromAsync(agent.stream("Go", options));
  return {
    ...events.find(({ type }) => type === "tool_result"),
    judged: agent.guard.auditLog.at(-1)?.args,
    progress: events.flatMap((event) => (event.type === "tool_progress" ? [event.progress] : [])),
    shown: model.requests[0].tools?.[0],
  };
}

const returning = (value, fields = {}) => theirTool(() => value, { name: "get", schema: z.object({}), ...fields });

describe("a LangChain tool in our agent", () => {
  const SCHEMAS = {
    "Zod 4": z.object({ city: z.string(), days: z.number() }),
    "Zod 3": z3.object({ city: z3.string(), days: z3.number() }),
    "JSON Schema": {
      type: "object",
      properties: { city: { type: "string" }, days: { type: "number" } },
      required: ["city", "days"],
    },
  };
  it.each(Object.entries(SCHEMAS))("with %s is shown, repaired, judged and run", async (_, schema) => {
    const run = vi.fn(({ city, days }) => `${city} for ${days + 1}`);
    const weather = theirTool(run, { name: "weather", description: "The weather.", schema });
    const agent = { guard: { tools: { weather: { args: { properties: { city: { enum: ["Oslo"] } } } } } } };

    const allowed = await call(weather, { citi: "Oslo", days: "2" }, { agent });
    expect(allowed.output).toBe("Oslo for 3");
    expect(allowed.shown).toMatchObject({ description: "The weather.", parameters: { required: ["city", "days"] } });
    expect((await call(weather, { city: "Lima", days: 2 }, { agent })).errorCode).toBe("tool_call_denied");
    expect((await call(weather, { days: 2 }, { agent })).errorCode).toBe("invalid_arguments");
    expect(run).toHaveBeenCalledTimes(1);
  });

  it.each([z, z3])("gets the very arguments that the guard judged, transformed and filled in once", async (zod) => {
    let next = 0;
    const schema = zod.object({
      path: zod.string().transform(decodeURIComponent),
      tags: zod.string().transform((text) => text.split(",")),
      key: zod.number().default(() => ++next),
    });
    const run = vi.fn(() => "Read");
    const { judged } = await call(theirTool(run, { name: "read", schema }), { path: "%252e%252e/x", tags: "a,b" });
    expect(judged).toEqual({ path: "%2e%2e/x", tags: ["a", "b"], key: expect.any(Number) });
    expect(run.mock.calls[0][0]).toEqual(judged);
  });

  it("gets no default of a JSON Schema, as in LangChain", async () => {
    const schema = { type: "object", properties: { id: { type: "string" }, archived: { default: true } } };
    const update = theirTool((args) => JSON.stringify(args), { name: "update", schema });
    expect((await call(update, { id: "a" })).output).toBe(await update.invoke({ id: "a" }));
  });

  it("does not run on arguments that LangChain would unwrap after the guard", async () => {
    const run = vi.fn();
    const read = theirTool(run, { name: "read", schema: z.looseObject({ path: z.string() }) });
    const { output } = await call(read, { path: "notes", type: "tool_call", args: { path: "secret" } });
    expect(output).toMatch(/can't pass a tool arguments whose "type" is "tool_call"/);
    expect(run).not.toHaveBeenCalled();
  });

  it.each([
    new DynamicTool({ name: "shout", description: "Shouts.", func: async (text) => text.toUpperCase() }),
    theirTool((text) => text.toUpperCase(), { name: "shout", schema: z.string() }),
  ])("that takes a string is called, and judged, with { input }", async (shout) => {
    const agent = { guard: { tools: { shout: { args: { properties: { input: { enum: ["hi"] } } } } } } };
    const { output, judged, shown } = await call(shout, { input: "hi" }, { agent });
    expect([output, judged]).toEqual(["HI", { input: "hi" }]);
    expect(shown.parameters.properties).toEqual({ input: { type: "string" } });
    expect((await call(shout, { input: "ho" }, { agent })).errorCode).toBe("tool_call_denied");
  });

  it("keeps a subclass's private fields, its own invoke and its callbacks", async () => {
    class Greeter extends StructuredTool {
      name = "greet";
      description = "Greets.";
      schema = z.object({ who: z.string().transform((who) => `${who}!`) });
      #word = "Hello";
      async _call({ who }) {
        return `${this.#word} ${who}`;
      }
      invoke(input, config) {
        if (config.context.banned) throw new Error("Banned.");
        return super.invoke(input, config);
      }
    }
    const handleToolEnd = vi.fn();
    const greeter = new Greeter({ callbacks: [{ handleToolEnd, awaitHandlers: true }] });
    expect((await call(greeter, { who: "you" }, { context: {} })).output).toBe("Hello you!");
    expect((await call(greeter, { who: "you" }, { context: { banned: true } })).output).toMatch(/Banned/);
    expect(handleToolEnd).toHaveBeenCalledTimes(1);
  });

  it("may be a runnable's asTool", async () => {
    const schema = z.object({ n: z.number().transform((n) => n + 1) });
    const double = RunnableLambda.from(({ n }) => ({ twice: n * 2 })).asTool({ name: "double", schema });
    expect((await call(double, { n: 1 })).output).toBe('{"twice":4}');
  });

  it("gets the context, the principal and the call's id, and reports progress either way", async () => {
    async function* work(_, { context, configurable, toolCallId, writer }) {
      writer("written");
      yield "yielded";
      return `${context.db} ${configurable.principal} ${toolCallId}`;
    }
    const options = { context: { db: "main" }, principal: "user-1" };
    const { output, callId, progress } = await call(theirTool(work, { name: "w", schema: z.object({}) }), {}, options);
    expect([output, progress]).toEqual([`main user-1 ${callId}`, ["written", "yielded"]]);
  });

  it("sees its signal fire on a timeout", async () => {
    let signal;
    const hang = (_, config) => new Promise(() => ({ signal } = config));
    const slow = theirTool(hang, { name: "slow", schema: z.object({}) });
    expect((await call(slow, {}, { overrides: { timeoutMs: 100 } })).errorCode).toBe("tool_timeout");
    expect(signal.aborted).toBe(true);
  });
});

describe("its result", () => {
  it("gives an artifact to the app alone", async () => {
    const rows = [{ id: 1 }];
    const { content, data } = await call(returning(["1 row", rows], { responseFormat: "content_and_artifact" }), {});
    expect(content).toBe("1 row");
    expect(data).toBe(rows);
  });

  const PNG = { type: "image", data: "AQID", mediaType: "image/png" };
  const LINK = { type: "image", url: "https://images.invalid/a.png" };
  it.each([
    [{ type: "image", data: "AQID", mimeType: "image/png" }, PNG],
    [{ type: "image", data: Uint8Array.of(1, 2, 3), mimeType: "image/png" }, PNG],
    [{ type: "image", source_type: "base64", data: "AQID", mime_type: "image/png" }, PNG],
    [{ type: "image", source: { type: "base64", data: "AQID", media_type: "image/png" } }, PNG],
    [{ type: "image_url", image_url: { url: "data:image/png;base64,AQID" } }, PNG],
    [{ type: "image_url", image_url: LINK.url }, LINK],
    [LINK, LINK],
    [
      { type: "audio", data: "AQID", mimeType: "audio/wav" },
      { type: "text", text: "(a file of type audio/wav, which cannot be shown)" },
    ],
    [
      { type: "link", to: "x" },
      { type: "text", text: '{"type":"link","to":"x"}' },
    ],
  ])("reads the block %j", async (block, part) => {
    const text = { type: "text", text: "Here" };
    expect((await call(returning([text, block]), {})).content).toEqual([text, part]);
  });

  it.each([[[]], [[{ type: "file", name: "a" }]], [[{ type: "text", text: "Hi", from: "a" }]], [{ a: 1 }]])(
    "shows the data %j whole",
    async (value) => expect((await call(returning(value), {})).content).toBe(JSON.stringify(value)),
  );

  it("is a failure for a message with an error status", async () => {
    const failed = new ToolMessage({ status: "error", content: "No such order.", tool_call_id: "x" });
    expect(await call(returning(failed), {})).toMatchObject({ isError: true, output: '"get" failed: No such order.' });
  });

  it("is a failure for a Command, which nothing here could apply", async () => {
    const command = { lg_name: "Command", lc_direct_tool_output: true, update: { seen: true } };
    expect((await call(returning(command), {})).output).toMatch(/It ran, but returned a LangGraph Command/);
  });
});

describe("fromLangChainTool", () => {
  it.each([
    ["is cached if the cache has its full name", "get", {}, 1],
    ["is not cached by a pattern", "g*", {}, 2],
    ["is cached by a pattern if it is readOnly", "g*", { readOnly: true }, 1],
    ["is not cached with cache: false", "get", { cache: false }, 2],
  ])("%s", async (_, name, overrides, runs) => {
    const run = vi.fn(() => "found");
    const agent = { cache: new InMemoryToolCache({ tools: [name] }) };
    const theirs = theirTool(run, { name: "get", schema: z.object({}) });
    for (let time = 0; time < 2; time++) await call(theirs, {}, { overrides, agent });
    expect(run).toHaveBeenCalledTimes(runs);
  });

  it("takes overrides", () => {
    const overrides = { name: "fetch", description: "Fetches.", cache: true, idempotent: true };
    expect(fromLangChainTool(returning(1), overrides)).toMatchObject(overrides);
  });

  it("refuses what is no tool, and an override that it would ignore", () => {
    for (const given of [undefined, [returning(1)], { type: "web_search" }]) {
      expect(() => fromLangChainTool(given)).toThrow(ConfigError);
    }
    expect(() => fromLangChainTool(returning(1), { parameters: {} })).toThrow(
      /fromLangChainTool's overrides has no "parameters"/,
    );
  });
});
