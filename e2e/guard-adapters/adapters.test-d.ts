import type { HookCallbackMatcher, Options, SyncHookJSONOutput } from "@anthropic-ai/claude-agent-sdk";
import {
  MCPServerStdio,
  tool as openaiTool,
  type RunContext,
  type ToolInputGuardrailDefinition,
  type ToolOutputGuardrailDefinition,
} from "@openai/agents";
import { Guard } from "@toolsure/guard";
import { guardTools, type ToolExecution } from "@toolsure/guard/ai-sdk";
import { createHookMatcher } from "@toolsure/guard/claude-agent-sdk";
import { createToolInputGuardrail, createToolOutputGuardrail, guardExecute } from "@toolsure/guard/openai-agents";
import { generateText, type InferToolOutput, type ToolSet, tool } from "ai";
import { assertType, expectTypeOf, test } from "vitest";
import { z } from "zod";
import { preToolUse } from "./test/hook-input.ts";

const guard = new Guard({});
const schema = z.object({ q: z.string() });

test("the hook matcher is one of the Claude Agent SDK's", () => {
  const matcher = createHookMatcher(guard, { principal: ({ agent_type }) => agent_type ?? "main" });
  expectTypeOf(matcher).toExtend<HookCallbackMatcher>();
  assertType<Options>({ hooks: { PreToolUse: [matcher, { ...matcher, timeout: 900 }] } });
  assertType<Options>({
    hooks: { PostToolUse: [matcher], PostToolUseFailure: [matcher], UserPromptSubmit: [matcher] },
  });
  for (const hook of matcher.hooks) expectTypeOf(hook(preToolUse("Read", {}))).resolves.toExtend<SyncHookJSONOutput>();
});

test("the guardrail fits the OpenAI Agents SDK's tools and MCP servers, with the run's context", () => {
  const guardrail = createToolInputGuardrail<{ user: string }>(guard, { principal: ({ user }) => user });
  expectTypeOf(guardrail).toExtend<ToolInputGuardrailDefinition<{ user: string }>>();
  expectTypeOf(guardrail).not.toExtend<ToolInputGuardrailDefinition<{ id: number }>>();
  openaiTool({ description: "", parameters: schema, execute: ({ q }) => q, inputGuardrails: [guardrail] });
  openaiTool({
    description: "",
    parameters: schema,
    execute: ({ q }) => q,
    inputGuardrails: [createToolInputGuardrail(guard)],
  });
  new MCPServerStdio({ command: "server", toolInputGuardrails: [guardrail] });
});

test("the output guardrail fits them too", () => {
  const guardrail = createToolOutputGuardrail<{ said: string[] }>(guard, { userWords: ({ said }) => said });
  expectTypeOf(guardrail).toExtend<ToolOutputGuardrailDefinition<{ said: string[] }>>();
  openaiTool({ description: "", parameters: schema, execute: ({ q }) => q, outputGuardrails: [guardrail] });
  new MCPServerStdio({ command: "server", toolOutputGuardrails: [guardrail] });
});

test("ToolExecution is true of what the AI SDK gives a tool", () => {
  tool({ inputSchema: schema, execute: (_, execution) => assertType<ToolExecution>(execution) });
});

test("guardExecute keeps the types of the arguments and the context", () => {
  openaiTool({
    name: "search",
    description: "",
    parameters: schema,
    execute: guardExecute(guard, async (input) => expectTypeOf(input).toEqualTypeOf<{ q: string }>()),
  });
  openaiTool({
    name: "search",
    description: "",
    parameters: schema,
    execute: guardExecute(guard, ({ q }, run?: RunContext<{ user: string }>) => `${q.trim()} ${run?.context.user}`, {
      principal: ({ user }) => user,
    }),
  });
});

test("guardTools keeps the types of the AI SDK's tools", async () => {
  const tools = {
    search: tool({ inputSchema: schema, execute: ({ q }) => q.length }),
    tail: tool({
      inputSchema: schema,
      async *execute({ q }) {
        yield { line: q };
      },
    }),
  };
  const guarded = guardTools(guard, tools, { sessionId: "chat-1" });
  expectTypeOf(guarded).toEqualTypeOf(tools);
  expectTypeOf<InferToolOutput<typeof guarded.tail>>().toEqualTypeOf<{ line: string }>();
  expectTypeOf(guardTools<ToolSet>(guard, tools)).toEqualTypeOf<ToolSet>();
  const { staticToolResults } = await generateText({ model: "m", prompt: "Go.", tools: guardTools(guard, tools) });
  for (const result of staticToolResults) if (result.toolName === "search") expectTypeOf(result.output).toBeNumber();
});
