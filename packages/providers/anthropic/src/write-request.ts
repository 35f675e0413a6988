import type { Anthropic } from "@anthropic-ai/sdk";
import { isRecord, type JsonObject } from "@toolsure/base";
import type { ModelRequest } from "@toolsure/core";
import { WireNames } from "@toolsure/core/adapter";
import { asBlocks, writeText } from "./turn-state.ts";
import { writeMessages } from "./write-messages.ts";
import { writeFormat, writeInputSchema } from "./write-schema.ts";
import { writeThinking } from "./write-thinking.ts";

/** The model that requests are written for. */
export interface Target {
  model: string;
  contextWindow: number | undefined;
  /** Until it refuses one. */
  takesTemperature: boolean;
}

/** What may differ between the requests for one reply. */
export interface Attempt {
  /** Whether the history's thinking blocks are sent. */
  replaysThinking: boolean;
  /** Whether the model is asked to think, if the user wants that. */
  thinks: boolean;
  /** The reply so far, if the API has paused it. */
  paused: JsonObject[];
}

// The API demands a cap, and bills only what is written. Every current model allows this much, and thinking counts too.
const DEFAULT_MAX_TOKENS = 32_000;
const ROOM_AFTER_THINKING = 8192;

/** The body of a Messages request. */
export async function writeRequest(
  target: Target,
  request: ModelRequest,
  { replaysThinking, thinks, paused }: Attempt,
): Promise<Anthropic.MessageCreateParamsStreaming> {
  const { settings, responseSchema } = request;
  const own = settings.providerOptions?.anthropic ?? {};
  const maxTokens = Number(own.max_tokens ?? settings.maxOutputTokens ?? defaultMaxTokens(target, own.thinking));
  const { thinking, effort } = writeThinking(
    target.model,
    "thinking" in own ? undefined : settings.reasoning,
    maxTokens,
  );
  const given: Record<string, unknown> = { cache_control: { type: "ephemeral" }, thinking, ...own };
  const { cache_control, output_config, tools: serverTools, ...fields } = given;
  const names = new WireNames(request);
  const system = writeText(request.system ?? "");
  const messages = writeMessages(request.messages, names, replaysThinking);
  const offered = [...writeTools(request, names), ...(Array.isArray(serverTools) ? serverTools : [])];
  const tools = offered.length > 0 ? offered.map((tool) => ({ ...tool })) : retiredTools(request, names);

  // One mark lets conversations share tools and system text, and one lets the next step reuse this one. They sit on
  // blocks, since not every host of Claude takes the request's own cache_control.
  for (const block of [system.at(-1) ?? tools.at(-1), messages.at(-1)?.content.at(-1)]) {
    if (block && cache_control) Object.assign(block, { cache_control });
  }
  const format = responseSchema && (await writeFormat(responseSchema));
  // While the model thinks, the API refuses to force a call, and to sample in any other way than its own.
  const isThinking = isRecord(fields.thinking) && fields.thinking.type !== "disabled";
  const forcesCall = request.toolChoice && !isThinking;
  // It refuses a stop sequence that is all white space.
  const stops = settings.stopSequences?.filter((stop) => stop.trim()) ?? [];
  const resumed = asBlocks(paused.filter((block) => block.type !== "text" || block.text));
  return {
    model: target.model,
    max_tokens: maxTokens,
    ...(system.length > 0 && { system }),
    messages: resumed.length > 0 ? [...messages, { role: "assistant", content: resumed }] : messages,
    ...(tools.length > 0 && { tools }),
    ...((format || effort || isRecord(output_config)) && {
      output_config: { format, effort, ...(isRecord(output_config) && output_config) },
    }),
    ...(target.takesTemperature && !isThinking && writeSampling(settings, own)),
    ...(stops.length > 0 && { stop_sequences: stops }),
    ...(forcesCall && { tool_choice: { type: "any" } }),
    ...fields,
    ...(offered.length === 0 && { tool_choice: tools.length > 0 ? { type: "none" } : undefined }),
    ...(!thinks && { thinking: undefined }),
    stream: true,
  };
}

// The API takes only one of the two.
function writeSampling({ temperature, topP }: ModelRequest["settings"], own: Record<string, unknown>): object {
  if (own.temperature !== undefined || own.top_p !== undefined) return {};
  return temperature === undefined ? { top_p: topP } : { temperature };
}

function writeTools({ tools = [] }: ModelRequest, names: WireNames): Anthropic.Tool[] {
  return tools.map(({ name, description, parameters }) => ({
    name: names.name(name),
    description: description.toWellFormed(),
    input_schema: writeInputSchema(parameters),
  }));
}

// A history with calls needs a list of tools, also when none may be called.
function retiredTools({ messages }: ModelRequest, names: WireNames): Anthropic.Tool[] {
  const calls = messages.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
  return [...new Set(calls.map(({ name }) => names.name(name)))].map((name) => ({
    name,
    description: "Not available now.",
    input_schema: { type: "object", properties: {} },
  }));
}

function defaultMaxTokens({ contextWindow = Infinity }: Target, thinking: unknown): number {
  const usual = Math.min(DEFAULT_MAX_TOKENS, Math.ceil(contextWindow / 4));
  const budget = isRecord(thinking) ? thinking.budget_tokens : undefined;
  return typeof budget === "number" ? Math.max(usual, budget + ROOM_AFTER_THINKING) : usual;
}
