import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import {
  type AgentOptions,
  type AnyTool,
  type Json,
  type RunEvent,
  type RunInput,
  type RunOptions,
  type StepChanges,
  StructuredOutputAgent,
  type Tool,
  type ToolContext,
  tool,
  toolResult,
  UniversalAgent,
} from "./index.ts";

const model = "mock/m";
const city = z.object({ city: z.string(), days: z.number().optional() });
const weather = tool({ name: "weather", parameters: city, execute: () => toolResult({ content: "", data: [1] }) });
const tides = tool({ name: "tides", parameters: city, execute: () => toolResult({ content: "", data: [1] }) });
const book = tool({ name: "book", parameters: z.object({ on: z.iso.date().transform((day) => new Date(day)) }) });
const fromServer: AnyTool[] = [];
const agent = new UniversalAgent({ model, tools: [weather, book] });

test("events narrow by the tool's name", async () => {
  for await (const event of new UniversalAgent({ model, tools: [weather, book, ...fromServer] }).stream("Hi")) {
    if (event.type === "tool_call" && event.toolName === "weather") expectTypeOf(event.args.city).toBeString();
  }
  for await (const event of agent.stream("Hi")) {
    if (event.type === "tool_call" && event.toolName === "weather") {
      expectTypeOf(event.args.city).toEqualTypeOf<string>();
      expectTypeOf(event.args).toExtend<{ city: string; days?: number }>();
      // @ts-expect-error
      event.args.town;
    }
    if (event.type === "tool_call" && event.toolName === "book") expectTypeOf(event.args.on).toEqualTypeOf<string>();
    if (event.type === "tool_result" && event.toolName === "weather") {
      expectTypeOf(event.data).toEqualTypeOf<number[] | undefined>();
    }
    // @ts-expect-error: it may be any tool's
    if (event.type === "tool_call") event.args.city;
  }
});

test("an event may be about any other tool, and is a RunEvent", async () => {
  for await (const event of agent.resumeStream("r")) {
    expectTypeOf(event).toExtend<RunEvent>();
    if (event.type === "tool_call" && event.toolName === "added")
      expectTypeOf(event.args.path).toExtend<Json | undefined>();
    if (event.type === "tool_result" && event.toolName === "added") event.data as { rows: number };
  }
  const events: AsyncGenerator<RunEvent, void, undefined> = agent.stream("Hi");
  expectTypeOf(events).not.toBeAny();
});

test("stream types its output", async () => {
  const output = z.object({ year: z.number().default(0), tags: z.array(z.enum(["old", "new"])) });
  for await (const event of agent.stream("Hi", { output })) {
    if (event.type === "partial_output") expectTypeOf(event.data).toEqualTypeOf<{ year?: number; tags?: string[] }>();
    if (event.type === "done") expectTypeOf(event.result.data.year).toEqualTypeOf<number>();
    expectTypeOf(event).toExtend<RunEvent>();
  }
  for await (const event of new StructuredOutputAgent(agent, { outputSchema: output }).stream("Hi")) {
    if (event.type === "done") expectTypeOf(event.result.data.year).toEqualTypeOf<number>();
  }
});

test("a misspelt name in activeTools does not compile", () => {
  const tools = [weather, tides, agent.asTool({ name: "helper" })];
  const handoffs = [agent.asHandoff({ name: "billing" })];
  new UniversalAgent({ model, tools, handoffs, prepareStep: () => ({ activeTools: ["tides", "helper", "billing"] }) });
  new UniversalAgent({
    model,
    tools,
    prepareStep: async ({ step }) => (step > 1 ? { activeTools: ["weather"] } : undefined),
  });
  // @ts-expect-error
  new UniversalAgent({ model, tools, prepareStep: () => ({ activeTools: ["wether"] }) });
  new UniversalAgent({
    model,
    tools,
    handoffs,
    // @ts-expect-error
    prepareStep: async ({ step }) => (step > 1 ? { activeTools: ["weather", "nope"] } : undefined),
  });
});

test("names that the compiler can't know are left to the run", () => {
  const names: string[] = [];
  const prepareStep = (): StepChanges => ({ activeTools: ["any"] });
  new UniversalAgent({ model, tools: [weather], prepareStep });
  new UniversalAgent({ model, tools: [weather], prepareStep: ({ step }) => ({ activeTools: step > 1 ? names : [] }) });
  new UniversalAgent({ model, tools: [weather], prepareStep: () => ({ activeTools: [weather.name] }) });
  new UniversalAgent({ model, tools: [weather, ...fromServer], prepareStep: () => ({ activeTools: ["any"] }) });
  new UniversalAgent({ model, tools: [{ ...weather, name: "sky" }], prepareStep: () => ({ activeTools: ["sky"] }) });
  new UniversalAgent({ model, prepareStep: () => ({ activeTools: ["any"] }) });
});

test("tools and agents that differ only in names have one type", () => {
  const tools = [weather];
  tools.push(tides);
  const plain: Tool<{ city: string }>[] = tools;
  expectTypeOf(weather.name === "other").toBeBoolean();
  const agents = [agent];
  agents.push(new UniversalAgent({ model, tools: plain }), new UniversalAgent({ model }));
  expectTypeOf(agent).toExtend<UniversalAgent>();
  const options: AgentOptions = { model, tools, handoffs: [agent.asHandoff()] };
  new UniversalAgent(options);
  new UniversalAgent<{ id: string }>({
    model,
    tools: [
      tool({ name: "mine", execute: (_, call) => expectTypeOf(call).toEqualTypeOf<ToolContext<{ id: string }>>() }),
    ],
    handoffs: [agent.asHandoff()],
  });
});

test("a subclass can wrap stream", () => {
  class Logged extends UniversalAgent {
    override async *stream(input: RunInput, options?: RunOptions): AsyncGenerator<RunEvent, void, undefined> {
      yield* super.stream(input, options);
    }
  }
  expectTypeOf(new Logged({ model })).toExtend<UniversalAgent>();
});

test("an agent that is picked by name can stream", () => {
  const agents = { agent, other: new UniversalAgent({ model, tools: [tides] }) };
  const pick = (name: keyof typeof agents) => agents[name];
  expectTypeOf(pick("other").stream("Hi")).toExtend<AsyncIterable<RunEvent>>();
  expectTypeOf(pick("other").resumeStream("run")).toExtend<AsyncIterable<RunEvent>>();
});
