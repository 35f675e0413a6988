import { ConfigError, type JsonSchema } from "@toolsure/core";
import { type HistoryEntry, readChatMessage } from "@toolsure/core/internal";
import type { Context } from "hono";
import { z } from "zod";
import { invalidRequest, listOf, readBody } from "../../read-body.ts";
import type { ServerOptions } from "../../server-options.ts";
import type { ClientRequest, Exchange } from "../api.ts";
import { optional, refused, SCHEMA, SEED, STOP, TOKENS } from "../fields.ts";
import { MAX_TOOLS } from "../schema-limits.ts";
import { EFFORT, stopsForServer, TOP_P } from "../settings.ts";
import { chatWriter } from "./write-reply.ts";

const offered = z.object({
  type: z.literal("function"),
  function: z.object({ name: z.string(), description: z.string().nullish(), parameters: SCHEMA.nullish() }),
});
const named = z.object({ type: z.literal("function"), function: z.object({ name: z.string() }) });
const allowed = z.object({ mode: z.enum(["auto", "required"]), tools: listOf(named, { max: MAX_TOOLS }) });

// Clients send many more fields, which tune a reply and don't change its form. Those are passed over.
const BODY = z.object({
  messages: z.array(z.unknown()).min(1),
  tools: listOf(offered, { max: MAX_TOOLS }).nullish(),
  tool_choice: z
    .union(
      [
        z.enum(["auto", "none", "required"]),
        named,
        z.object({ type: z.literal("allowed_tools"), allowed_tools: allowed }),
      ],
      'must be "auto", "none", "required", a function or allowed_tools',
    )
    .nullish(),
  parallel_tool_calls: z.boolean().nullish(),
  response_format: z
    .discriminatedUnion("type", [
      z.object({ type: z.enum(["text", "json_object"]) }),
      z.object({ type: z.literal("json_schema"), json_schema: z.object({ schema: optional(SCHEMA) }) }),
    ])
    .nullish(),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  temperature: optional(z.number()),
  top_p: TOP_P,
  reasoning_effort: EFFORT,
  seed: SEED,
  max_tokens: TOKENS,
  max_completion_tokens: TOKENS,
  stop: STOP,
  n: z.literal(1, "must be 1").nullish(),
  logprobs: z.literal(false, "is not supported").nullish(),
  functions: refused("is not supported. Send tools"),
  function_call: refused("is not supported. Send tool_choice"),
});

type Body = z.infer<typeof BODY>;

/** Reads a request to `/v1/chat/completions`. */
export async function readChatRequest(c: Context, options: ServerOptions): Promise<Exchange> {
  const body = await readBody(c, BODY, options);
  const { temperature, seed, top_p: topP, reasoning_effort: reasoning, stop = [] } = body;
  const format = formatOf(body);
  // A stop in the middle of a call or of JSON would break it.
  const stopSequences = format || body.tools?.length ? undefined : stopsForServer(stop);
  const maxOutputTokens = body.max_completion_tokens ?? body.max_tokens;
  const request: ClientRequest = {
    history: historyOf(body),
    tools: (body.tools ?? []).map((each) => each.function),
    choice: choiceOf(body),
    format,
    settings: { temperature, topP, seed, reasoning, stopSequences, maxOutputTokens },
    stop,
    parallel: body.parallel_tool_calls ?? true,
    stream: body.stream ?? false,
  };
  return { request, writer: (head) => chatWriter(head, body.stream_options?.include_usage ?? false) };
}

function historyOf({ messages }: Body): HistoryEntry[] {
  try {
    return messages.map((message, at) => readChatMessage(message, `body.messages.${at}`));
  } catch (error) {
    throw error instanceof ConfigError ? invalidRequest(error.message) : error;
  }
}

function choiceOf({ tool_choice }: Body): ClientRequest["choice"] {
  const choice = tool_choice ?? "auto";
  if (choice === "none") return { names: [], mode: "auto" };
  if (typeof choice === "string") return { mode: choice };
  if (choice.type === "function") return { names: [choice.function.name], mode: "required" };
  return { names: choice.allowed_tools.tools.map((each) => each.function.name), mode: choice.allowed_tools.mode };
}

function formatOf({ response_format: format }: Body): JsonSchema | undefined {
  if (format?.type === "json_schema") return format.json_schema.schema ?? { type: "object" };
  return format?.type === "json_object" ? { type: "object" } : undefined;
}
