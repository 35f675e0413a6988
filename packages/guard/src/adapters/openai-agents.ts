import { CALLBACK, isRecord, must, oneOf, parseJson } from "@toolsure/base";
import type { Decision } from "../decision.ts";
import { newStep } from "../gate.ts";
import type { Guard } from "../guard.ts";
import type { CheckOptions } from "../options.ts";
import { checkGuardValue, mistake } from "../read-fields.ts";
import { type AdapterOptions, type FrameworkCall, FrameworkGate } from "./framework-gate.ts";

/** How calls are judged. Functions get the `context` that was given to `run`. */
export type GuardExecuteOptions<Context = unknown> = AdapterOptions<Context>;

/** How calls are judged, and what a denial does. Functions get the `context` that was given to `run`. */
export interface ToolInputGuardrailOptions<Context = unknown> extends AdapterOptions<Context> {
  /** `"rejectContent"` (the default) tells the model, and `"raiseException"` ends the run with the SDK's tripwire. */
  deniedBehavior?: "rejectContent" | "raiseException";
  /** Ends the wait for an approver. The SDK gives a guardrail no signal, so pass the one that `run` gets. */
  signal?: AbortSignal | ((context: Context) => AbortSignal | undefined);
}

interface RunContext<Context> {
  context: Context;
  usage: object;
}

interface ToolCall {
  callId: string;
  name: string;
  namespace?: string;
  arguments: string;
}

interface Agent {
  tools: readonly { type: string; name: string; description?: string; parameters?: object }[];
}

interface GuardrailOutput {
  behavior: { type: "allow" } | { type: "rejectContent"; message: string } | { type: "throwException" };
  outputInfo: Decision;
}

interface ToolInputGuardrail<Context> {
  type: "tool_input";
  name: string;
  run(data: { context: RunContext<Context>; agent: Agent; toolCall: ToolCall }): Promise<GuardrailOutput>;
}

interface ToolOutputGuardrail<Context> {
  type: "tool_output";
  name: string;
  run(data: {
    context: RunContext<Context>;
    agent: Agent;
    toolCall: ToolCall;
    output: unknown;
  }): Promise<{ behavior: { type: "allow" } }>;
}

type Execute<Input, Run, Details, Result> = (input: Input, run?: Run, details?: Details) => Result;

const GUARDRAIL_RULES = {
  deniedBehavior: oneOf(["rejectContent", "raiseException"]),
  signal: must("an AbortSignal or a function", (value) => value instanceof AbortSignal || typeof value === "function"),
};

/** The kinds of part that a tool may return, as the SDK and MCP name them. */
const PARTS: readonly unknown[] = ["text", "image", "file", "audio", "resource", "resource_link"];

/** By a run's `usage`, the one object that it shares with the runs of agents that are its tools. */
const runIds = new WeakMap<object, string>();
/** With `preApprovalInputGuardrails`, the SDK hands over one call object twice. It is charged once. */
const steps = new WeakMap<ToolCall, number>();

/**
 * An entry for a tool's `inputGuardrails` or an MCP server's `toolInputGuardrails`. The SDK shows it the arguments as
 * the model wrote them, so for a tool whose schema changes them (a default, a transform), use `guardExecute`.
 */
export function createToolInputGuardrail<Context = unknown>(
  guard: Guard,
  options: ToolInputGuardrailOptions<Context> = {},
): ToolInputGuardrail<Context> {
  const gate = new FrameworkGate(guard, options, { more: GUARDRAIL_RULES });
  const { deniedBehavior, signal } = options;
  return {
    type: "tool_input",
    name: "toolsure_guard",
    async run({ context, agent, toolCall }) {
      const args = parseJson(toolCall.arguments);
      if (args === undefined) return unreadable(nameOf(toolCall));
      const { decision, denial } = await gate.judge(nameOf(toolCall), () => ({
        ...callOf(toolCall, args, context),
        step: kept(steps, toolCall, newStep),
        signal: typeof signal === "function" ? signal(context.context) : signal,
        definition: definitionOf(toolCall, agent),
      }));
      if (decision.allowed) return { behavior: { type: "allow" }, outputInfo: decision };
      if (deniedBehavior === "raiseException") return { behavior: { type: "throwException" }, outputInfo: decision };
      return { behavior: { type: "rejectContent", message: denial }, outputInfo: decision };
    },
  };
}

/**
 * An entry for a tool's `outputGuardrails` or an MCP server's `toolOutputGuardrails`, which tells the guard of each
 * result, for `sources` and `careful`. It rejects none. Give it the input guardrail's options.
 */
export function createToolOutputGuardrail<Context = unknown>(
  guard: Guard,
  options: ToolInputGuardrailOptions<Context> = {},
): ToolOutputGuardrail<Context> {
  const gate = new FrameworkGate(guard, options, { more: GUARDRAIL_RULES });
  return {
    type: "tool_output",
    name: "toolsure_guard",
    async run({ context, agent, toolCall, output }) {
      if (!guard.usesSources) return { behavior: { type: "allow" } };
      const args = parseJson(toolCall.arguments);
      const teller = gate.tellerFor({ tool: nameOf(toolCall), args, source: context.context });
      // Without the arguments, a value that the tool only gives back would pass for its own.
      if (args === undefined || isAgentTool(toolCall, agent)) await teller?.text(shownOf(output));
      else await teller?.result(shownOf(output));
      return { behavior: { type: "allow" } };
    },
  };
}

/**
 * Puts a tool's `execute` behind the guard, which then judges the arguments after the tool's schema has parsed them,
 * and gets the SDK's signal. A denied call's result is the message for the model. The guard is told of the others.
 */
export function guardExecute<
  Input,
  Run extends RunContext<unknown>,
  Details extends { toolCall?: ToolCall; signal?: AbortSignal },
  Result,
>(
  guard: Guard,
  execute: Execute<Input, Run, Details, Result>,
  options: GuardExecuteOptions<Run["context"]> = {},
): Execute<Input, Run, Details, Promise<Awaited<Result> | string>> {
  const gate = new FrameworkGate(guard, options);
  checkGuardValue(["execute"], execute, CALLBACK);
  return async (input, run, details): Promise<Awaited<Result> | string> => {
    if (!run || !details?.toolCall) {
      throw mistake(["execute"], "got no tool call to judge. Run the tool through an agent, or use guard.wrap.");
    }
    const { toolCall, signal } = details;
    const ruling = await gate.judge(nameOf(toolCall), () => ({ ...callOf(toolCall, input, run), signal }));
    if (!ruling.decision.allowed) return ruling.denial;
    try {
      const result = await execute(input, run, details);
      await ruling.teller?.result(shownOf(result));
      return result;
    } catch (error) {
      await ruling.teller?.error(error);
      throw error;
    }
  };
}

function callOf<Context>(toolCall: ToolCall, args: unknown, run: RunContext<Context>): FrameworkCall<Context> {
  const runId = kept(runIds, run.usage, () => crypto.randomUUID());
  return { tool: nameOf(toolCall), args, source: run.context, queue: run.usage, runId, callId: toolCall.callId };
}

// The API puts a deferred tool that has no namespace into one of its own name.
function nameOf({ name, namespace }: ToolCall): string {
  return namespace && namespace !== name ? `${namespace}.${name}` : name;
}

// A tool's namespace is hidden, so where two share a name we can't tell which one will run.
function definitionOf(toolCall: ToolCall, { tools }: Agent): CheckOptions["definition"] {
  const [found, twin] = tools.filter(({ type, name }) => type === "function" && name === toolCall.name);
  if (!found || twin) return undefined;
  return { name: nameOf(toolCall), description: found.description, parameters: found.parameters };
}

// Of function tools, only those from `agent.asTool()` have `on`.
function isAgentTool(toolCall: ToolCall, { tools }: Agent): boolean {
  return tools.some((tool) => tool.name === toolCall.name && "on" in tool);
}

/** A result that is a part, or a list of parts, counts as its texts. */
function shownOf(output: unknown): unknown {
  const parts: unknown[] = [output].flat();
  if (parts.length === 0 || !parts.every(isPart)) return output;
  const texts = parts.filter(({ type }) => type === "text");
  return texts.length > 0 ? texts : "";
}

// A record such as `{ type: "file", path }` is data. A part has its content under its type's name, or MCP's.
function isPart(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value) || !PARTS.includes(value.type)) return false;
  return [String(value.type), "data", "uri"].some((key) => key in value);
}

// The SDK blanks arguments that don't fit the tool's schema. That is the model's slip and no matter of policy, so the
// run goes on. The parser's error would quote the text.
function unreadable(tool: string): GuardrailOutput {
  const message = `The call to ${JSON.stringify(tool)} did not run: its arguments must be JSON that fits its schema.`;
  const reason = "the arguments are not JSON";
  return {
    behavior: { type: "rejectContent", message },
    outputInfo: { allowed: false, action: "deny", code: "args_unreadable", reason, tool },
  };
}

function kept<Key extends object, Value>(map: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
