import type { CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import { ToolMessage } from "@langchain/core/messages";
import {
  DynamicStructuredTool,
  type StructuredTool,
  ToolInputParsingException,
  type ToolRunnableConfig,
} from "@langchain/core/tools";
import { CALLBACK, checkOptions, FLAG, must, POSITIVE, type Rule, TEXT, toJson, untilAborted } from "@toolsure/base";
import { type AnyTool, ConfigError, textOf } from "@toolsure/core";
import { assertTool, DEFAULT_LIMITS, isAnsweredOutside, newCallId } from "@toolsure/core/internal";
import { compileTool, repairAndValidate, runTool } from "@toolsure/executor";
import { Guard, ToolCallDenied } from "@toolsure/guard";
import {
  isUserWords,
  passGate,
  requireSession,
  tellNewWords,
  tellResult,
  textOnly,
  USER_WORDS,
  type UserWords,
} from "@toolsure/guard/gate";
import { asksForApproval, effectOf, isHandoff, SUB_AGENT } from "@toolsure/runtime";
import { toBlocks } from "./content-blocks.ts";
import { shownSchema } from "./shown-schema.ts";
import { withoutParsing } from "./without-parsing.ts";

/** An id, or how to find it in a call's config. A function that gives no string fails the call before it runs. */
type Id = string | ((config: ToolRunnableConfig) => string);

/** How one of our tools runs inside LangChain. */
export interface LangChainToolOptions<Context = unknown> {
  /** Judges each call. Without it nothing does, since our agent's guard is not there. */
  guard?: Guard;
  /** Whether the model is told the guard's reason for a denial. Default false. */
  explainDenials?: boolean;
  /** Who is calling, for the tool and the guard. */
  principal?: Id;
  /** The conversation whose labels and limits apply. Default: the config's `thread_id`. `after`, `sources` and `careful` need one. */
  sessionId?: Id;
  /** The run, for the policy's limits per run. */
  runId?: Id;
  /** For `sources` and `careful`: the user's latest message, or their messages, oldest first. Never a model's text. A function that gives neither fails the call before it runs. */
  userWords?: UserWords | ((config: ToolRunnableConfig) => UserWords);
  /** Whether the tool's result is a model's words, and so the source of nothing. Default false. */
  subAgent?: boolean;
  /** Gives the tool its `context`. Default: the config's `context`. */
  context?: (config: ToolRunnableConfig) => Context;
  /** For a tool that has no `timeoutMs` of its own. Default 600,000 (ten minutes), as in our agent. */
  timeoutMs?: number;
  /** Whether arguments that are nearly right are repaired. Default true. */
  repairArguments?: boolean;
}

const ID = must("a string, or a function of LangChain's config", (value) => TEXT.test(value) || CALLBACK.test(value));
const OPTIONS: Record<keyof LangChainToolOptions, Rule> = {
  guard: must("a Guard. Make one with new Guard(policy), and give it to every tool", (value) => value instanceof Guard),
  explainDenials: FLAG,
  principal: ID,
  sessionId: ID,
  runId: ID,
  userWords: USER_WORDS,
  subAgent: FLAG,
  context: { ...CALLBACK, wanted: "a function of LangChain's config, such as () => ({ db })" },
  timeoutMs: POSITIVE,
  repairArguments: FLAG,
};
const GIVE_SESSION = "Give toLangChainTool a sessionId, or invoke with configurable.thread_id.";

/** One of our tools for a LangChain agent, with our repair, validation and timeout, and behind `guard` if one is given. */
export function toLangChainTool<Context>(
  tool: AnyTool<Context>,
  options: LangChainToolOptions<Context> = {},
): StructuredTool {
  checkArguments(tool, options);
  return new RepairingTool({
    name: tool.name,
    description: tool.description ?? "",
    schema: shownSchema(tool),
    responseFormat: "content_and_artifact",
    func: (input, manager, config = {}) => settleCall(tool, input, options, { manager, config }),
  });
}

/** LangChain would refuse arguments that we can repair, so it shows the schema and leaves the checking to us. */
class RepairingTool extends DynamicStructuredTool {
  override call: DynamicStructuredTool["call"] = (...given) =>
    Reflect.apply(DynamicStructuredTool.prototype.call, withoutParsing(this), given);
}

function checkArguments<Context>(tool: AnyTool<Context>, options: LangChainToolOptions<Context>): void {
  assertTool(tool);
  const why = whyOnlyInOurAgent(tool);
  if (why) throw new ConfigError(`${JSON.stringify(tool.name)} ${why}`);
  if (options instanceof Guard) throw new ConfigError("Give the guard as an option: toLangChainTool(tool, { guard }).");
  checkOptions("toLangChainTool's options", options, OPTIONS);
  if (tool.needsApproval && !options.guard) {
    throw new ConfigError(
      `${JSON.stringify(tool.name)} has needsApproval, so it needs a guard that can ask: toLangChainTool(tool, { guard: new Guard(policy, { approve }) }).`,
    );
  }
  // Left out, it is each call's `thread_id`, so only a call can show that there is none.
  if (options.guard && Object.hasOwn(options, "sessionId"))
    requireSession(options.guard, options.sessionId, GIVE_SESSION);
}

function whyOnlyInOurAgent<Context>(tool: AnyTool<Context>): string | undefined {
  const runTheAgent = "For LangChain, write a tool whose execute calls agent.run.";
  if (SUB_AGENT in tool.execute)
    return `is an agent's asTool(), which runs only below another toolsure agent. ${runTheAgent}`;
  if (isHandoff(tool)) return `is an agent's asHandoff(), which only a toolsure agent can take. ${runTheAgent}`;
  if (!isAnsweredOutside(tool)) return undefined;
  return "has no execute, and only a toolsure agent can pause for its result. For LangChain, give it an execute that calls LangGraph's interrupt.";
}

/** The way of one call, as in our agent: repair and validate, judge, run. Gives LangChain's content and artifact. */
async function settleCall<Context>(
  tool: AnyTool<Context>,
  input: unknown,
  options: LangChainToolOptions<Context>,
  { manager, config }: { manager?: CallbackManagerForToolRun; config: ToolRunnableConfig },
): Promise<[unknown, unknown]> {
  const { name } = tool;
  const { guard, explainDenials, repairArguments: repair, timeoutMs } = options;
  const { signal = new AbortController().signal, toolCall } = config;
  const callId = toolCall?.id ?? newCallId();
  // A model is told of a refusal, and goes on. Code that invoked the tool with bare arguments gets an error.
  const refuse = (content: string, error: Error): [ToolMessage, undefined] => {
    if (!toolCall?.id) throw error;
    return [new ToolMessage({ status: "error", content, name, tool_call_id: callId }), undefined];
  };

  const call = { id: callId, name, args: toJson(input) };
  const prepared = await untilAborted(repairAndValidate(call, tool, [name], { repair }), signal);
  if ("refused" in prepared) {
    const problem = textOf(prepared.refused.content);
    return refuse(problem, new ToolInputParsingException(problem));
  }
  const { args } = prepared.ready;
  const principal = idOf("principal", options.principal, config);
  const context: Context = options.context ? options.context(config) : config.context;
  const session = { principal, sessionId: guard && sessionIdOf(guard, options.sessionId, config) };

  if (guard) {
    const about = { ...session, runId: idOf("runId", options.runId, config), callId, signal, effect: effectOf(tool) };
    if (guard.usesSources) await untilAborted(tellNewWords(guard, wordsOf(options.userWords, config), session), signal);
    const described = { definition: (await compileTool(tool)).spec, trustDefaults: true, aliases: tool.aliases };
    const needsApproval = await untilAborted(asksForApproval(tool, args, context), signal);
    const asked = { ...about, ...described, needsApproval };
    const { decision, denial } = await passGate({ guard, explainDenials }, name, args, asked);
    signal.throwIfAborted();
    if (!decision.allowed) return refuse(denial, new ToolCallDenied(decision));
  }

  const progress = (update: unknown): void => {
    if ("writer" in config && typeof config.writer === "function") config.writer(update);
    // A listener's failure is not the tool's.
    manager?.handleToolEvent(update).catch(() => {});
  };
  const bounds = { timeoutMs, maxChars: DEFAULT_LIMITS.toolResultChars };
  // The tool may change its arguments.
  const judged = guard?.usesSources ? toJson(args) : undefined;
  const outcome = await runTool(tool, args, { signal, callId, principal, context, progress }, bounds);
  if (guard?.usesSources) {
    const isData = !outcome.errorCode && !options.subAgent;
    await tellResult(guard, name, judged, isData ? outcome.content : textOnly(outcome.content), session);
  }
  // Thrown as it was, so that LangChain's retries, error handling and interrupts work as for its own tools.
  if (outcome.errorCode === "unreadable_result") throw new Error(textOf(outcome.content), { cause: outcome.error });
  if (outcome.errorCode) throw outcome.error;
  return [toBlocks(outcome.content), outcome.data];
}

function sessionIdOf(guard: Guard, option: Id | undefined, config: ToolRunnableConfig): string | undefined {
  const thread: unknown = config.configurable?.thread_id ?? undefined;
  const sessionId = idOf("sessionId", option, config) ?? (thread === undefined ? undefined : String(thread));
  requireSession(guard, sessionId, `The tool did not run. ${GIVE_SESSION}`);
  return sessionId;
}

function wordsOf(option: LangChainToolOptions["userWords"], config: ToolRunnableConfig): UserWords {
  const words: unknown = typeof option === "function" ? option(config) : (option ?? []);
  if (isUserWords(words)) return words;
  throw new ConfigError("toLangChainTool's userWords must give a string or a list of strings. The tool did not run.");
}

function idOf(name: string, option: Id | undefined, config: ToolRunnableConfig): string | undefined {
  const id: unknown = typeof option === "function" ? option(config) : option;
  if (typeof id === "string") return id;
  if (option === undefined) return undefined;
  throw new ConfigError(`toLangChainTool's ${name} must give a string, not ${typeof id}. The tool did not run.`);
}
