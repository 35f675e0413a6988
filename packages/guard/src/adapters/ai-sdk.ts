import { ToolCallDenied } from "../errors.ts";
import type { Guard } from "../guard.ts";
import type { CheckOptions } from "../options.ts";
import { mistake, readEntries } from "../read-fields.ts";
import { resultOfModelOutput } from "./ai-sdk-output.ts";
import { type AdapterOptions, FrameworkGate } from "./framework-gate.ts";
import type { ResultTeller } from "./result-teller.ts";

/** What the AI SDK gives a tool's `execute` beside its input. */
export interface ToolExecution {
  toolCallId: string;
  messages: readonly { role: string; content: string | readonly { type: string; text?: string }[] }[];
  abortSignal?: AbortSignal;
  /** The tool's entry of `toolsContext`. */
  context?: unknown;
}

/** How calls are judged. */
export type GuardToolsOptions = AdapterOptions<ToolExecution>;

interface Tool {
  description?: unknown;
  inputSchema?: unknown;
  execute(input: unknown, execution: ToolExecution): unknown;
  toModelOutput?(call: { toolCallId: string; input: unknown; output: unknown }): unknown;
}

/**
 * Copies of the AI SDK's tools, each behind the guard under its key's name. A denied call is a tool error, a
 * `ToolCallDenied` whose message is the one for the model. Throws on a tool that would run out of the guard's reach.
 */
export function guardTools<Tools extends Record<keyof Tools, object>>(
  guard: Guard,
  tools: Tools,
  options?: GuardToolsOptions,
): Tools;
export function guardTools(guard: Guard, tools: object, options: GuardToolsOptions = {}): object {
  const gate = new FrameworkGate(guard, options);
  const entries = readEntries(tools, ["tools"], "{ search, deploy }");
  return Object.fromEntries(
    entries.map(([name, tool]) => {
      checkGuardable(tool, name);
      return [name, guardTool(gate, name, tool)];
    }),
  );
}

function guardTool(gate: FrameworkGate<ToolExecution>, name: string, tool: Tool): Tool {
  const execute = tool.execute.bind(tool);
  let described: Promise<CheckOptions["definition"]> | undefined;

  async function admit(args: unknown, execution: ToolExecution): Promise<ResultTeller | undefined> {
    // A schema that has no JSON form matters only to a pinned tool, which the guard then denies.
    described ??= definitionOf(name, tool).catch(() => undefined);
    const { decision, denial, teller } = await gate.judge(name, () => ({
      tool: name,
      args,
      source: execution,
      // The calls of one step share this array.
      queue: execution.messages,
      callId: execution.toolCallId,
      signal: execution.abortSignal,
      definition: described,
    }));
    // The SDK shows the model the error's message.
    if (!decision.allowed) throw Object.assign(new ToolCallDenied(decision), { message: denial });
    return teller;
  }

  // The SDK also calls `toModelOutput` on a history that a browser has sent, so wrapping it would let that in as a result.
  async function tell(teller: ResultTeller, input: unknown, output: unknown, toolCallId: string): Promise<void> {
    if (!tool.toModelOutput) return teller.result(output);
    try {
      await teller.result(resultOfModelOutput(await tool.toModelOutput({ toolCallId, input, output })));
    } catch {
      // The SDK meets the same error in its own call.
      await teller.text(output);
    }
  }

  async function* stream(input: unknown, execution: ToolExecution): AsyncGenerator<unknown> {
    const teller = await admit(input, execution);
    let last: unknown;
    try {
      const outputs = execute(input, execution);
      if (isAsyncIterable(outputs)) for await (last of outputs) yield last;
    } catch (error) {
      await teller?.error(error);
      throw error;
    }
    if (teller) await tell(teller, input, last, execution.toolCallId);
  }

  async function call(input: unknown, execution: ToolExecution): Promise<unknown> {
    const teller = await admit(input, execution);
    let last: unknown;
    try {
      const result = execute(input, execution);
      if (isAsyncIterable(result)) for await (last of result);
      else last = await result;
    } catch (error) {
      await teller?.error(error);
      throw error;
    }
    if (teller) await tell(teller, input, last, execution.toolCallId);
    return last;
  }

  // The SDK wants to know at once whether a tool streams, and a plain function can't be asked without entering it.
  const streams = Reflect.get(tool.execute, Symbol.toStringTag) === "AsyncGeneratorFunction";
  return { ...tool, execute: streams ? stream : call };
}

function checkGuardable(tool: unknown, name: string): asserts tool is Tool {
  const { execute, isProviderExecuted, experimental_toolCaller } = Object(tool);
  const refuse = (why: string): Error =>
    mistake(["tools", name], `can't be guarded: ${why}. To offer it unguarded, add it after guardTools.`);
  if (isProviderExecuted) throw refuse("the provider runs it");
  if (experimental_toolCaller) throw refuse("the SDK replaces its execute function");
  if (typeof execute !== "function") throw refuse("it has no execute function");
}

/** A schema is Standard JSON Schema (as Zod's is), the SDK's own kind, or a function that makes the latter. */
async function definitionOf(name: string, { description, inputSchema }: Tool): Promise<CheckOptions["definition"]> {
  const standard = Object(inputSchema)["~standard"];
  const parameters = standard
    ? standard.jsonSchema.input({ target: "draft-07" })
    : await (typeof inputSchema === "function" ? inputSchema() : inputSchema).jsonSchema;
  if (description === undefined || typeof description === "string") return { name, description, parameters };
  return undefined;
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof Object(value)[Symbol.asyncIterator] === "function";
}
