import { isRecord, type JsonObject } from "@toolsure/base";
import type { Json, ModelEvent } from "@toolsure/core";
import { asRecords, asText, type HostedActivity } from "@toolsure/core/adapter";

const RESULT = /_tool_result$/;

/** The page of a citation. One from a search result that the app supplied has its address in `source`. */
export function pageCited(citation: Json | undefined, activity: HostedActivity): ModelEvent[] {
  return activity.cite(citation, isRecord(citation) && citation.type === "search_result_location" ? "source" : "url");
}

/** The start of a server tool's use, if this block is one. `input` is whole by now. */
export function useIn({ type, id, name }: JsonObject, input: Json | undefined, activity: HostedActivity): ModelEvent[] {
  return type === "server_tool_use" || type === "mcp_tool_use" ? activity.start(asText(id), asText(name), input) : [];
}

/** What a block has when it opens: a server tool's result with the pages that it found, or a text's citations. */
export function resultsIn(block: JsonObject, activity: HostedActivity): ModelEvent[] {
  const { type, tool_use_id, content, is_error, citations } = block;
  if (!RESULT.test(asText(type))) return asRecords(citations).flatMap((citation) => pageCited(citation, activity));
  const results = asRecords([content ?? null].flat());
  const failed = is_error === true || results.some((result) => asText(result.type).endsWith("_error"));
  const pages = results.flatMap((result): JsonObject[] => {
    if (result.type === "web_search_result") return [result];
    // A fetched page's title is on its document.
    return result.type === "web_fetch_result" ? [{ ...(isRecord(result.content) && result.content), ...result }] : [];
  });
  return [
    ...activity.end(asText(tool_use_id), asText(type).replace(RESULT, ""), { failed }),
    ...pages.flatMap((page) => activity.cite(page)),
  ];
}
