import { isRecord, type JsonObject, parseJson } from "@toolsure/base";
import type { Json, ModelEvent } from "@toolsure/core";
import { asRecords, asText, type HostedActivity } from "@toolsure/core/adapter";

/** The items of the tools that OpenAI runs itself, and what each was asked. */
const INPUT_OF = new Map<Json | undefined, (item: JsonObject) => Json | undefined>([
  ["web_search_call", ({ action }) => (isRecord(action) ? withoutSources(action) : undefined)],
  ["file_search_call", ({ queries }) => (Array.isArray(queries) && queries.length > 0 ? { queries } : undefined)],
  ["code_interpreter_call", ({ code }) => (code ? { code } : undefined)],
  ["image_generation_call", ({ revised_prompt }) => (revised_prompt ? { revised_prompt } : undefined)],
  ["mcp_call", (item) => parseJson(asText(item.arguments))],
  ["shell_call", ({ action }) => action],
  ["tool_search_call", (item) => item.arguments],
]);

const withoutSources = ({ sources: _, ...action }: JsonObject): JsonObject => action;

/** What an output item tells of a hosted tool and of cited pages, when it begins and when it `isDone`. */
export function activityIn(item: JsonObject, isDone: boolean, activity: HostedActivity): ModelEvent[] {
  const { type, id, status, action, environment, execution, error } = item;
  const notes = asRecords(item.content).flatMap(({ annotations }) => asRecords(annotations));
  const pages = [...notes, ...asRecords(isRecord(action) ? action.sources : undefined)];
  const sources = pages.flatMap((page) => activity.cite(page));
  const inputOf = INPUT_OF.get(type);
  // A shell and a tool search can be the client's to run.
  const isInContainer = isRecord(environment) && environment.type !== "local";
  if (!inputOf || execution === "client" || (type === "shell_call" && !isInContainer)) return sources;

  const name = asText(item.name) || asText(type).replace(/_call$/, "");
  const input = inputOf(item);
  if (!isDone) return [...activity.start(asText(id), name, input), ...sources];
  const failed = Boolean(error) || status === "failed" || status === "incomplete";
  return [...activity.end(asText(id), name, { failed, input }), ...sources];
}
