import type { ContentPart, JsonSchema } from "@toolsure/core";
import { z } from "zod";
import { listOf } from "../read-body.ts";

/** The body of `/run` and `/stream`. */
export interface RunBody {
  prompt: string | ContentPart[];
  session_id?: string | null | undefined;
}

const sessionId = z.string().min(1).max(256);

// No messages, which could forge history, and no image or file by URL, which would make a server fetch it.
const part = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("text"), text: z.string() }),
  z
    .strictObject({ type: z.literal("image"), data: z.string().min(1), media_type: z.string().startsWith("image/") })
    .transform(({ media_type, ...image }) => ({ ...image, mediaType: media_type })),
  z
    .strictObject({
      type: z.literal("file"),
      data: z.string().describe("A PDF or a text file, in base64."),
      media_type: z.string().max(300),
      name: z.string().max(1000).optional(),
    })
    .transform(({ media_type, ...file }) => ({ ...file, mediaType: media_type })),
]);

const prompt = z.union(
  [z.string().regex(/\S/, "must not be empty"), listOf(part, { min: 1 })],
  'must be text, or a list of { type: "text", text }, { type: "image", data, media_type } and { type: "file", data, media_type, name }',
);

/** What `/run` and `/stream` take. */
export const RUN_BODY: z.ZodType<RunBody> = z.strictObject({
  prompt,
  session_id: sessionId.nullish().describe("The conversation to go on with. Without it, the run has no history."),
});

/** A message for a run that is going on. */
export const STEER_BODY: z.ZodType<Pick<RunBody, "prompt">> = z.strictObject({ prompt });

/** What `/reset` takes. An empty body is refused: it is most often a `session_id` whose variable was not set. */
export const RESET_BODY: z.ZodType<{ session_id?: string | undefined; all?: boolean | undefined }> = z
  .strictObject({
    session_id: sessionId.optional().describe("The conversation to forget."),
    all: z.boolean().optional().describe("With true, forgets all that is the caller's. For the operator, everything."),
  })
  .refine(
    ({ session_id, all = false }) => all === (session_id === undefined),
    'must have either session_id, to forget one conversation, or "all": true',
  )
  .meta({ oneOf: [{ required: ["session_id"] }, { required: ["all"], properties: { all: { const: true } } }] });

/** A person's word on a call that waits for approval. */
export interface ApprovalBody {
  approved: boolean;
  remember?: boolean | undefined;
  reason?: string | undefined;
}

/** What approves or refuses a call. */
export const APPROVAL_BODY: z.ZodType<ApprovalBody> = z.strictObject({
  approved: z.boolean(),
  remember: z
    .boolean()
    .optional()
    .describe("With approved, also approves the call's unsourced values for the rest of the session."),
  reason: z
    .string()
    .max(2000)
    .optional()
    .describe("For the audit trail. The model is told a refusal's reason, and may repeat it."),
});

/** The result of a call whose tool has no `execute`. */
export const OUTPUT_BODY: z.ZodType<{ output: unknown }> = z.strictObject({
  output: z.unknown().nonoptional().describe("Any JSON. The model gets it as the call's result."),
});

/** Why such a call has no result. */
export const ERROR_BODY: z.ZodType<{ error: string }> = z.strictObject({
  error: z.string().describe("The model is told that the call failed, and this."),
});

/** Which waiting calls to list. */
export interface ApprovalsQuery {
  limit: number;
  kind: "approval" | "result";
}

/** The query of `/approvals`. */
export const APPROVALS_QUERY: z.ZodType<ApprovalsQuery> = z.object({
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  kind: z.enum(["approval", "result"]).default("approval"),
});

/** For a route that takes nothing. */
export const NO_BODY: z.ZodType<unknown> = z.strictObject({});

const pending = z.strictObject({
  id: z.string(),
  kind: z.literal("result").optional().describe("The call waits for output or error. Absent if it waits for approval."),
  tool: z.string(),
  args: z.unknown(),
  reason: z.string().optional().describe("Why the guard asks. Only for a caller who may decide the call."),
  unsourced: z
    .array(z.string())
    .optional()
    .describe("The arguments whose values a decision can remember. Only with reason."),
  expires_at: z.iso.datetime().optional(),
});
const count = z.int().min(0);
const outcome = {
  content: z.string(),
  finish_reason: z.enum(["stop", "length", "stop_when"]),
  steps_taken: count,
  usage: z.strictObject({
    input_tokens: count,
    output_tokens: count,
    tokens: count,
    tool_calls: count,
    cost: z.number().optional().describe("By the agent's prices, if every request has one."),
  }),
  handed_to: z.string().optional().describe("The handoff that the run last took."),
};
const result = {
  run_id: z.string(),
  status: z.enum(["done", "incomplete", "paused"]),
  pending: z.array(pending),
  ...outcome,
};
const error = z.strictObject({ code: z.string(), message: z.string() });
const event = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });
const call = { id: z.string(), tool: z.string() };

const BODIES: Record<string, z.ZodType> = {
  RunRequest: RUN_BODY,
  SteerRequest: STEER_BODY,
  ResetRequest: RESET_BODY,
  Decision: z.union([APPROVAL_BODY, OUTPUT_BODY, ERROR_BODY]),
  Result: z.strictObject(result),
  Run: z.strictObject({
    run_id: z.string(),
    status: z.enum(["running", "paused", "failed", "done", "incomplete", "cancelled"]),
    pending: z.array(pending).optional(),
    error: error.optional(),
    ...z.object(outcome).partial().shape,
  }),
  Event: z.union([
    event("delta", { text: z.string() }),
    event("retry", {}).describe(
      "Discard the text, the pieces of calls and the sources since the last tool_result or steer.",
    ),
    event("steer", { text: z.string() }).describe("The model now sees this message. Text after it is a new reply."),
    event("left_out", { reason: z.enum(["window", "refused", "compacted"]), message: z.string() }),
    event("partial_output", { data: z.unknown() }).describe("An object answer so far. It has not been validated."),
    event("source", { url: z.string(), title: z.string().optional() }),
    event("hosted_tool", { ...call, status: z.enum(["started", "done", "failed"]), input: z.unknown().optional() }),
    event("handoff", { to: z.string() }),
    event("tool_call_delta", { ...call, args_text: z.string() }).describe(
      "More of a call's arguments. The call may never be made.",
    ),
    event("tool_call", { ...call, args: z.unknown() }),
    event("tool_progress", { ...call, progress: z.unknown() }),
    event("tool_result", { ...call, output: z.string(), error: z.string().optional() }),
    event("done", result),
    event("error", { error }),
  ]),
  Approvals: z.strictObject({
    approvals: z.array(
      pending.extend({
        run_id: z.string(),
        principal: z.string().optional(),
        session_id: z.string().optional(),
        can_decide: z.boolean(),
      }),
    ),
  }),
  Tools: z.strictObject({
    tools: z.array(z.strictObject({ name: z.string(), description: z.string(), parameters: z.looseObject({}) })),
  }),
  Info: z.strictObject({
    model: z.string(),
    mode: z.string(),
    tool_count: count,
    native_support: z.boolean().nullable().describe("Null if the model could not be asked."),
  }),
  Status: z.strictObject({ status: z.literal("ok") }),
  LiveRuns: z.strictObject({
    runs: z.array(
      z.strictObject({ run_id: z.string(), principal: z.string().optional(), session_id: z.string().optional() }),
    ),
  }),
  Steered: z.strictObject({ steered: z.boolean().describe("If false, send the message as a new run.") }),
  Cancelled: z.strictObject({ cancelled: z.boolean() }),
  Error: z.strictObject({ error }),
};

/** Every body by name, as JSON Schema. */
export function jsonSchemas(): Record<string, JsonSchema> {
  return Object.fromEntries(
    Object.entries(BODIES).map(([name, schema]) => {
      const { $schema: _, ...written } = z.toJSONSchema(schema, { io: "input" });
      return [name, written];
    }),
  );
}
