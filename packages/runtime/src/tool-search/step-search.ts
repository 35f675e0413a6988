import { isRecord } from "@toolsure/base";
import { type AnyTool, approxTokens, type ToolSpec, textOf } from "@toolsure/core";
import { freeName, type StepView } from "../steps/built-in-tools.ts";
import { FINDER, finderResult, finderSpec } from "./finder.ts";
import { readSearchOption } from "./search-options.ts";
import { sizeOf } from "./tool-size.ts";

/** The share of a prompt, after its instructions, that tools may take. */
const TOOLS_SHARE = 0.5;
/** Below this many tokens, the finder would take most of what a search saves. */
const MIN_TOKENS = 300;
/** A request may have 128 tools at the providers below. One place is kept for the tool that reads back. */
const MAX_TOOLS = 127;
const CAPPED_PROVIDERS = new Set(["openai", "azure", "groq", "deepseek", "openrouter"]);

/** The lists that have been searched. */
const searched = new WeakSet<readonly ToolSpec[]>();

/** The tools to offer in a request whose whole prompt may have `room` tokens. `system` is the step's. */
export async function toolsOnOffer<Context>(
  step: StepView<Context>,
  room: number,
  system = "",
): Promise<readonly ToolSpec[]> {
  const { tools } = step;
  const messages = await step.messages();
  const instructions = [system, ...messages.flatMap(({ role, content }) => (role === "system" ? content : []))].join(
    "\n",
  );
  const free = room === Infinity ? room : room - approxTokens(instructions);
  const tokens = Math.max(free * TOOLS_SHARE, MIN_TOKENS);
  if (!isSearched(step, tokens, room === Infinity ? MAX_TOOLS : capOf(step))) return tools.offered;
  searched.add(tools.offered);

  const finder = finderSpec(finderName(tools));
  const { wantedTools } = await import("./search-tools.ts");
  // What the user has just said is never shortened to fit, so the tools give way to it.
  const last = messages.findLast(({ role }) => role !== "system");
  const left = free - (last?.role === "user" ? approxTokens(textOf(last.content)) : 0);
  const budget = { tokens: Math.max(Math.min(tokens, left), MIN_TOKENS) - sizeOf(finder), tools: MAX_TOOLS - 1 };
  const wanted = await wantedTools(step, instructions, finder.name, budget);
  return tools.barsBuiltIn(finder.name) ? wanted : [finder, ...wanted];
}

/**
 * The tool that finds more tools, if it has this name in this step. The request may have been made by another process, with a
 * room that is not known here, so it exists wherever some room would have had it offered.
 */
export function finderNamed<Context>(step: StepView<Context>, name: string): AnyTool<Context> | undefined {
  if (!name.endsWith(FINDER) || name !== finderName(step.tools)) return undefined;
  if (!isSearched(step, MIN_TOKENS, MAX_TOOLS)) return undefined;
  const execute = async (args: unknown): Promise<string> => {
    const { findTools } = await import("./search-tools.ts");
    return finderResult(await findTools(step, name, isRecord(args) ? String(args.query) : ""));
  };
  return { ...finderSpec(name), readOnly: true, idempotent: true, cache: false, execute };
}

/** The finder's name, if a model that wants another tool should be pointed to it. */
export function finderOnOffer<Context>(step: StepView<Context>): string | undefined {
  const { offered, barsBuiltIn } = step.tools;
  const name = finderName(step.tools);
  const isOffered = searched.has(offered) ? isSearched(step, 0, 0) : isSearched(step, Infinity, capOf(step));
  return isOffered && !barsBuiltIn(name) ? name : undefined;
}

/** The name that the finder has among these tools. */
export function finderName({ known }: { known: readonly ToolSpec[] }): string {
  return freeName(FINDER, known);
}

function capOf<Context>({ parts }: StepView<Context>): number {
  return parts.models.own.some(({ name }) => CAPPED_PROVIDERS.has(name)) ? MAX_TOOLS : Infinity;
}

/** Whether the step's tools are searched, if `"auto"` allows them this many tokens and this many places. */
function isSearched<Context>({ parts, tools }: StepView<Context>, tokens: number, count: number): boolean {
  const { when } = readSearchOption(parts.options.toolSearch);
  // A client of the proxy keeps the history, and would be sent a call of a tool that it does not have.
  if (!when || tools.offered.length === 0 || parts.servesClients) return false;
  if (when === true || tools.offered.length > count) return true;
  return tokens < Infinity && tools.offered.reduce((sum, spec) => sum + sizeOf(spec), 0) > tokens;
}
