import type { JsonSchema } from "@toolsure/core";
import type { Context } from "hono";
import { z } from "zod";
import { listOf, readBody } from "../../read-body.ts";
import type { ServerOptions } from "../../server-options.ts";
import type { ClientRequest, Exchange } from "../api.ts";
import { optional, refused, SCHEMA, TOKENS, textOrList } from "../fields.ts";
import { MAX_TOOLS } from "../schema-limits.ts";
import { EFFORT, TOP_P } from "../settings.ts";
import { historyOf, ITEM } from "./read-items.ts";
import { type ResponsesTool, shownName, TOOLS } from "./read-tools.ts";
import type { StoredResponses } from "./stored-responses.ts";
import { responsesWriter } from "./write-reply.ts";

const named = z.object({ type: z.enum(["function", "custom"]), name: z.string(), namespace: optional(z.string()) });
const allowed = z.object({
  type: z.literal("allowed_tools"),
  mode: z.enum(["auto", "required"]),
  tools: listOf(named, { max: MAX_TOOLS }),
});
const format = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["text", "json_object"]) }),
  z.object({ type: z.literal("json_schema"), name: optional(z.string()), schema: SCHEMA }),
]);

const BODY = z.object({
  input: optional(textOrList(ITEM, (content) => ({ role: "user", content }))),
  instructions: optional(z.string()),
  tools: optional(TOOLS),
  tool_choice: optional(
    z.union(
      [z.enum(["auto", "none", "required"]), named, allowed],
      'must be "auto", "none", "required", a function, a custom tool or allowed_tools. This server runs no hosted tool',
    ),
  ),
  parallel_tool_calls: optional(z.boolean()),
  text: optional(z.object({ format: optional(format) })),
  stream: optional(z.boolean()),
  temperature: optional(z.number()),
  top_p: TOP_P,
  reasoning: optional(z.object({ effort: EFFORT })),
  max_output_tokens: TOKENS,
  store: optional(z.boolean()),
  previous_response_id: optional(z.string()),
  metadata: optional(z.record(z.string(), z.string())),
  background: z.literal(false, "is not supported").nullish(),
  conversation: refused("is not supported. Send previous_response_id, or the whole conversation"),
  prompt: refused("is not supported. Send instructions"),
});

type Body = z.infer<typeof BODY>;

/** Reads a request to `/v1/responses`. */
export async function readResponsesRequest(
  c: Context,
  options: ServerOptions,
  stored: StoredResponses,
): Promise<Exchange> {
  const body = await readBody(c, BODY, options);
  const { instructions, temperature, top_p: topP, store = true, previous_response_id: previous } = body;
  const { earlier, own } = stored.resolve(previous, body.input ?? []);
  const items = [...earlier, ...own];
  const declared = body.tools ?? [];
  const listed = declared.filter((each) => typeof each !== "string");
  const added = items.flatMap(({ tools = [] }) => tools.filter((each) => typeof each !== "string"));
  // An item may give a tool again, and the latest definition counts.
  const latest = new Map(added.map((each): [string, ResponsesTool] => [each.shown.name, each]));
  const tools = [...listed.filter(({ shown }) => !latest.has(shown.name)), ...latest.values()];

  const request: ClientRequest = {
    history: [...(instructions ? [{ role: "system", content: instructions } as const] : []), ...historyOf(items)],
    tools: tools.map(({ shown }) => shown),
    hostedTools: declared.filter((each) => typeof each === "string"),
    choice: choiceOf(body),
    format: formatOf(body),
    settings: { temperature, topP, reasoning: body.reasoning?.effort, maxOutputTokens: body.max_output_tokens },
    stop: [],
    parallel: body.parallel_tool_calls ?? true,
    stream: body.stream ?? false,
  };
  const echoed = {
    instructions: instructions ?? null,
    max_output_tokens: body.max_output_tokens ?? null,
    metadata: body.metadata ?? {},
    parallel_tool_calls: request.parallel,
    previous_response_id: previous ?? null,
    store,
    temperature: temperature ?? null,
    text: { format: body.text?.format ?? { type: "text" } },
    tool_choice: body.tool_choice ?? "auto",
    tools: [],
    top_p: topP ?? null,
  };
  const keep = (id: string, output: { id: string }[]): void => {
    if (store) stored.keep(id, { previous, items: own }, output);
  };
  return { request, writer: (head) => responsesWriter(head, { tools, echoed, keep }) };
}

function choiceOf({ tool_choice: choice = "auto" }: Body): ClientRequest["choice"] {
  if (typeof choice === "string") return choice === "none" ? { names: [], mode: "auto" } : { mode: choice };
  if (choice.type === "allowed_tools") return { names: choice.tools.map(shownName), mode: choice.mode };
  return { names: [shownName(choice)], mode: "required" };
}

function formatOf({ text }: Body): JsonSchema | undefined {
  if (text?.format?.type === "json_schema") return text.format.schema;
  return text?.format?.type === "json_object" ? { type: "object" } : undefined;
}
