import { isRecord, type JsonSchema, mapSchema } from "@toolsure/base";
import type { ModelRequest } from "../../provider.ts";
import { completeSchema } from "../complete-schema.ts";
import { withObjectReply } from "../object-root.ts";
import { WireNames } from "../wire-names.ts";
import { withCacheMarks } from "./cache-marks.ts";
import { callIdForm } from "./call-ids.ts";
import type { ChatBody } from "./chat-body.ts";
import { fitTurns } from "./fit-turns.ts";
import type { ChatRules } from "./quirks.ts";
import { writeRequest } from "./write-request.ts";
import { withSettings } from "./write-settings.ts";

type Fields = Record<string, unknown>;

/** The body of a request by one server's rules. The user's `own` fields join, or replace, the usual ones. */
export function fitRequest(model: string, request: ModelRequest, rules: ChatRules, own: Fields): ChatBody {
  const fields = withSettings(request, rules, own);
  const names = new WireNames(request, undefined, callIdForm(rules, request));
  const { seed, stream_options, messages, ...usual } = writeRequest(model, fitSchemas(request, rules), names, rules);
  const hasOwnCap = (fields.max_tokens ?? fields.max_completion_tokens) !== undefined;
  const settings: Fields = {
    [rules.seedField]: seed,
    [rules.capField]: hasOwnCap ? undefined : request.settings.maxOutputTokens,
    stream: rules.streamsSchema || !request.responseSchema,
    stream_options: rules.asksForUsage ? stream_options : undefined,
    tool_choice: request.tools && takesForcedCall(rules, fields) ? request.toolChoice : undefined,
  };
  const body: ChatBody = { ...usual, messages: fitTurns(messages, rules), ...settings };
  if (!rules.cacheMarks) return { ...body, ...fields };
  const given: Fields = { cache_control: { type: "ephemeral" }, ...fields };
  const { cache_control: mark, ...others } = given;
  return { ...(mark ? withCacheMarks(body, mark) : body), ...others };
}

function fitSchemas(given: ModelRequest, { replySchema, listBounds, completeSchemas }: ChatRules): ModelRequest {
  const request = replySchema === "one object" ? withObjectReply(given) : given;
  const complete = (schema: JsonSchema) => (completeSchemas ? mapSchema(schema, completeSchema) : schema);
  // Validation checks the bounds.
  const unbound = (schema: JsonSchema) =>
    listBounds ? schema : mapSchema(schema, ({ minItems: _min, maxItems: _max, ...rest }) => rest);
  return {
    ...request,
    tools: request.tools?.map((tool) => ({ ...tool, parameters: complete(tool.parameters) })),
    responseSchema: request.responseSchema && complete(unbound(request.responseSchema)),
  };
}

function takesForcedCall({ forcedCall }: ChatRules, { thinking, enable_thinking }: Fields): boolean {
  if (forcedCall !== "unless thinking") return forcedCall === "taken";
  return (isRecord(thinking) && thinking.type === "disabled") || enable_thinking === false;
}
