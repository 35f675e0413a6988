import { expect, it } from "vitest";
import { chunkOf } from "../test/fake-api.ts";
import { ask, geminiOn, sse } from "../test/gemini-server.ts";

async function activityOf(parts, metadata) {
  const last = { candidates: [{ ...chunkOf([{ text: "Rain." }], "STOP").candidates[0], ...metadata }] };
  const events = await ask((await geminiOn("gemini-3-flash", sse(chunkOf(parts), last, last))).provider);
  const of = (type) => events.filter((event) => event.type === type);
  return {
    uses: of("hosted_tool").map(({ name, status }) => `${name} ${status}`),
    urls: of("source").map(({ url }) => url),
  };
}

it("tells of code that ran and of pages that were fetched, and cites no page that failed", async () => {
  const code = [
    { executableCode: { language: "PYTHON", code: "1/0" } },
    { codeExecutionResult: { outcome: "OUTCOME_FAILED" } },
  ];
  const urlMetadata = [
    { retrievedUrl: "https://a.example/", urlRetrievalStatus: "URL_RETRIEVAL_STATUS_SUCCESS" },
    { retrievedUrl: "https://b.example/", urlRetrievalStatus: "URL_RETRIEVAL_STATUS_PAYWALL" },
  ];
  const { uses, urls } = await activityOf(code, { urlContextMetadata: { urlMetadata } });
  expect(uses.filter((use) => !use.endsWith("started"))).toEqual([
    "code_execution failed",
    "url_context done",
    "url_context failed",
  ]);
  expect(urls).toEqual(["https://a.example/"]);
});

it("tells once of a search that comes both as parts and as metadata", async () => {
  const search = { id: "t1", toolType: "GOOGLE_SEARCH_WEB" };
  const groundingChunks = [{ web: { uri: "https://a.example/" } }, { maps: { uri: "https://maps.example/" } }];
  const groundingMetadata = { webSearchQueries: ["rain"], groundingChunks };
  expect(await activityOf([{ toolCall: search }, { toolResponse: search }], { groundingMetadata })).toEqual({
    uses: ["google_search_web started", "google_search_web done"],
    urls: ["https://a.example/", "https://maps.example/"],
  });
});
