import { textOf } from "@toolsure/core";
import type { HistoryEntry } from "@toolsure/core/internal";
import type { Context } from "hono";
import { z } from "zod";
import { HttpError } from "../../http-error.ts";
import { listOf, readBody } from "../../read-body.ts";
import type { ServerOptions } from "../../server-options.ts";
import type { ClientRequest, Exchange } from "../api.ts";
import { optional, SCHEMA, STOP, TOKENS } from "../fields.ts";
import { MAX_TOOLS } from "../schema-limits.ts";
import { EFFORT, effortOfThinking, TOP_P } from "../settings.ts";
import { MESSAGE, SYSTEM } from "./read-message.ts";
import { TOOL, toolsOf } from "./read-tools.ts";
import { messagesWriter } from "./write-reply.ts";

// Claude Code's first system block is for Anthropic's servers, and not for the model.
const BILLING_HEADER = "x-anthropic-billing-header:";

const serial = { disable_parallel_tool_use: optional(z.boolean()) };
const format = optional(z.object({ type: z.literal("json_schema"), schema: SCHEMA }));

const BODY = z.object({
  messages: listOf(MESSAGE, { min: 1 }),
  system: optional(SYSTEM),
  tools: optional(listOf(TOOL, { max: MAX_TOOLS })),
  tool_choice: optional(
    z.discriminatedUnion("type", [
      z.object({ type: z.enum(["auto", "any", "none"]), ...serial }),
      z.object({ type: z.literal("tool"), name: z.string(), ...serial }),
    ]),
  ),
  output_config: optional(z.object({ format, effort: EFFORT })),
  output_format: format,
  thinking: optional(
    z.object({ type: z.string(), display: optional(z.string()), budget_tokens: optional(z.number()) }),
  ),
  stream: optional(z.boolean()),
  temperature: optional(z.number()),
  top_p: TOP_P,
  max_tokens: TOKENS,
  stop_sequences: STOP,
  thread: optional(z.object({ type: z.string() })),
});

type Body = z.infer<typeof BODY>;

/** Reads a request to `/v1/messages`, or to its `count_tokens`. */
export async function readMessagesRequest(c: Context, options: ServerOptions): Promise<Exchange> {
  const body = await readBody(c, BODY, options);
  const { messages, thinking } = body;
  // Such a request has only the new messages. At this error, Anthropic's SDKs send the whole conversation by themselves.
  if (body.thread?.type === "continue") {
    throw new HttpError(404, "thread_not_found", "This server keeps no thread. Send the whole conversation.");
  }
  const content = (body.system ?? []).filter((part) => !textOf([part]).startsWith(BILLING_HEADER));
  const system: HistoryEntry[] = content.length > 0 ? [{ role: "system", content }] : [];
  // Without `thinking`, an effort is about the length of the answer.
  const reasoning = thinking && (effortOfThinking(thinking) ?? body.output_config?.effort);
  const request: ClientRequest = {
    history: [...system, ...messages.flatMap(({ entries }) => entries)],
    ...toolsOf(
      body.tools ?? [],
      messages.flatMap(({ changes }) => changes),
    ),
    choice: choiceOf(body),
    format: (body.output_config?.format ?? body.output_format)?.schema,
    settings: { temperature: body.temperature, topP: body.top_p, reasoning, maxOutputTokens: body.max_tokens },
    // The reply has to name the sequence that ended it, which a model's server does not tell us.
    stop: body.stop_sequences ?? [],
    parallel: !body.tool_choice?.disable_parallel_tool_use,
    stream: body.stream ?? false,
    // A client that did not ask for thinking takes the first block for the answer.
    hidesReasoning: !thinking || thinking.type === "disabled" || thinking.display === "omitted",
  };
  return { request, writer: messagesWriter };
}

function choiceOf({ tool_choice: choice }: Body): ClientRequest["choice"] {
  if (choice?.type === "tool") return { mode: "required", names: [choice.name] };
  if (choice?.type === "none") return { mode: "auto", names: [] };
  return { mode: choice?.type === "any" ? "required" : "auto" };
}
