import { isRecord, type JsonObject, shortHash } from "@toolsure/base";
import type { Json, ModelEvent } from "@toolsure/core";
import { asRecords, asText, HostedActivity } from "@toolsure/core/adapter";

const CODE = "code_execution";

/** Reads what one reply tells of Gemini's built-in tools, and of the pages that they found. */
export class BuiltInActivity {
  readonly #activity = new HostedActivity();
  /** The latest use of each tool. A result without an id is its result. */
  readonly #latest = new Map<string, string>();
  #uses = 0;
  /** The request asked for each use as parts, so the metadata would tell of it a second time. */
  #hasToolParts = false;

  /** Takes a part that is a built-in tool's call or result. */
  inPart({ toolCall, toolResponse, executableCode, codeExecutionResult }: JsonObject, replyId: string): ModelEvent[] {
    const nameOf = ({ toolType }: JsonObject): string => asText(toolType).toLowerCase();
    this.#hasToolParts ||= isRecord(toolCall);
    if (isRecord(toolCall)) return this.#start(toolCall.id, nameOf(toolCall), toolCall.args, replyId);
    if (isRecord(toolResponse)) return this.#end(toolResponse.id, nameOf(toolResponse), false);
    if (isRecord(executableCode)) {
      const { id, ...input } = executableCode;
      return this.#start(id, CODE, input, replyId);
    }
    if (!isRecord(codeExecutionResult)) return [];
    return this.#end(codeExecutionResult.id, CODE, /FAILED|EXCEEDED/.test(asText(codeExecutionResult.outcome)));
  }

  /** Takes a candidate, whose metadata tells of searches and fetches once they are over. */
  inMetadata({ groundingMetadata, urlContextMetadata }: JsonObject, replyId: string): ModelEvent[] {
    const activity = this.#activity;
    const used = (name: string, input: JsonObject, failed = false): ModelEvent[] =>
      this.#hasToolParts ? [] : activity.end(`${replyId}_${shortHash(JSON.stringify(input))}`, name, { input, failed });
    const { webSearchQueries: queries, groundingChunks } = isRecord(groundingMetadata) ? groundingMetadata : {};
    const fetches = asRecords(isRecord(urlContextMetadata) ? urlContextMetadata.urlMetadata : undefined);
    return [
      ...(Array.isArray(queries) && queries.length > 0 ? used("google_search", { queries }) : []),
      ...asRecords(groundingChunks).flatMap(({ web, maps, retrievedContext, image }) =>
        image ? activity.cite(image, "sourceUri") : activity.cite(web ?? maps ?? retrievedContext, "uri"),
      ),
      ...fetches.flatMap(({ retrievedUrl, urlRetrievalStatus }) => {
        const page = { url: asText(retrievedUrl) };
        const failed = urlRetrievalStatus !== "URL_RETRIEVAL_STATUS_SUCCESS";
        return [...used("url_context", page, failed), ...(failed ? [] : activity.cite(page))];
      }),
    ];
  }

  #start(given: Json | undefined, name: string, input: Json | undefined, replyId: string): ModelEvent[] {
    const id = asText(given) || `${replyId}_${++this.#uses}`;
    this.#latest.set(name, id);
    return this.#activity.start(id, name, input);
  }

  #end(given: Json | undefined, name: string, failed: boolean): ModelEvent[] {
    const id = asText(given) || this.#latest.get(name);
    return id ? this.#activity.end(id, name, { failed }) : [];
  }
}
