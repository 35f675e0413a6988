import { isRecord, type JsonObject, parseJson } from "@toolsure/base";
import type { ModelEvent } from "../../provider.ts";
import type { HostedActivity } from "../hosted-activity.ts";
import { asRecords, asText } from "../read-fields.ts";

/** The pages that Perplexity and xAI list beside the choices. `citations` has bare addresses, so it comes second. */
export function sourcesBesideChoices(
  { search_results, citations }: JsonObject,
  activity: HostedActivity,
): ModelEvent[] {
  const bare = Array.isArray(citations) ? citations.map((url) => ({ url })) : [];
  return [...asRecords(search_results), ...bare].flatMap((page) => activity.cite(page));
}

/** The `annotations` of OpenAI and OpenRouter, and Groq's `executed_tools`, in a delta or a whole message. */
export function activityInMessage(
  { annotations, executed_tools }: JsonObject,
  { replyId, whole }: { replyId: string; whole: boolean },
  activity: HostedActivity,
): ModelEvent[] {
  const uses = asRecords(executed_tools).flatMap((tool) => {
    const { index, type, arguments: written, output, search_results: found, browser_results } = tool;
    const [id, name] = [`${replyId || "tool"}_${index}`, asText(type)];
    const input = parseJson(asText(written)) ?? (asText(written) || undefined);
    const pages = [...asRecords(isRecord(found) ? found.results : found), ...asRecords(browser_results)];
    // A stream has each tool twice, the second time with its output.
    if (!whole && typeof output !== "string" && pages.length === 0) return activity.start(id, name, input);
    return [...activity.end(id, name, { input }), ...pages.flatMap((page) => activity.cite(page))];
  });
  return [...uses, ...asRecords(annotations).flatMap((note) => activity.cite(note.url_citation ?? note))];
}
