import { isRecord } from "@toolsure/base";
import type { ModelRequest, ToolSpec } from "@toolsure/core";
import type { WireNames } from "@toolsure/core/adapter";
import type { Cohere } from "cohere-ai";
import { writeMessages } from "./write-messages.ts";
import { writeFormat, writeParameters } from "./write-schema.ts";

const NEEDS_TOOLS = /^(tool_?choice|strict_?tools)$/i;
const NEVER_THINKS = /^(command-(r|a-(03|vision|translate))|c4ai-aya)/;
const BUDGETS = { minimal: 512, low: 2048, medium: 8192, high: Infinity };
const MAX_STOPS = 5;

/** A Chat request in the SDK's spelling. The SDK passes on fields that it does not know, so the API's spelling works too. */
export function writeRequest(model: string, request: ModelRequest, names: WireNames): Cohere.V2ChatStreamRequest {
  const { tools, responseSchema, settings } = request;
  const given = settings.providerOptions?.cohere ?? {};
  const ours = NEVER_THINKS.test(model) ? undefined : writeThinking(settings);
  const thinking = "thinking" in given ? given.thinking : ours;
  const thinks = !(isRecord(thinking) && thinking.type === "disabled");
  const sendsStops = settings.stopSequences?.length && !("stop_sequences" in given);
  const optional: Partial<Cohere.V2ChatStreamRequest> = {
    tools: tools?.map((tool) => writeTool(tool, names)),
    toolChoice: request.toolChoice && !("tool_choice" in given) ? "REQUIRED" : undefined,
    responseFormat: responseSchema && writeFormat(responseSchema),
    temperature: settings.temperature,
    maxTokens: settings.maxOutputTokens,
    seed: settings.seed,
    p: settings.topP === undefined ? undefined : Math.min(Math.max(settings.topP, 0.01), 0.99),
    stopSequences: sendsStops ? settings.stopSequences?.slice(0, MAX_STOPS) : undefined,
    thinking: ours,
    ...given,
  };
  // The SDK would send `undefined` as null. And the agent leaves the tools out of some requests.
  const fields = Object.entries(optional).filter(
    ([name, value]) => value !== undefined && (tools || !NEEDS_TOOLS.test(name)),
  );
  return { model, messages: writeMessages(request, names, thinks), ...Object.fromEntries(fields) };
}

// Thinking counts toward the cap, and half of that is kept for the answer.
function writeThinking({
  reasoning,
  maxOutputTokens = Infinity,
}: ModelRequest["settings"]): Cohere.Thinking | undefined {
  if (!reasoning || reasoning === "none") return reasoning && { type: "disabled" };
  const tokenBudget = Math.min(BUDGETS[reasoning], Math.ceil(maxOutputTokens / 2));
  return { type: "enabled", ...(tokenBudget < Infinity && { tokenBudget }) };
}

function writeTool({ name, description, parameters }: ToolSpec, names: WireNames): Cohere.ToolV2 {
  return {
    type: "function",
    // The API refuses a tool with neither a description nor a parameter.
    function: { name: names.name(name), description: description || name, parameters: writeParameters(parameters) },
  };
}
