import { describe, expect, it } from "vitest";
import { hasRecordings, recordedReplies } from "../../openai/test/recorded.ts";
import { stored, summed } from "../../openai/test/responses-server.ts";
import { answer, ask, geminiOn, serve, sse, WAYS } from "../test/gemini-server.ts";
import { refusalOf } from "../test/refusals.ts";

const model = "gemini-3-pro-preview";
// One file begins with OpenAI's side of the conversation.
const replies = recordedReplies("gemini").filter(({ path }) => !path?.endsWith("/responses"));
const signaturesIn = (value) => JSON.stringify(value).match(/[\w+/-]{100,}=*/g);

// The output is taken from the total, which the adapter never reads.
function expected({ events }) {
  const parts = events.flatMap(({ candidates }) => candidates[0].content.parts);
  const { promptTokenCount, totalTokenCount } = events.at(-1).usageMetadata;
  return {
    text: parts.map(({ text = "", thought }) => (thought ? "" : text)).join(""),
    calls: parts.flatMap(({ functionCall }) => functionCall ?? []),
    usage: { inputTokens: promptTokenCount, outputTokens: totalTokenCount - promptTokenCount },
    model: events.at(-1).modelVersion,
    reason: "stop",
  };
}

describe.skipIf(!hasRecordings)("recorded traffic", () => {
  it("holds only requests that the fake API takes", () => {
    const recorded = replies.filter(({ request }) => request);
    expect(recorded.length).toBeGreaterThan(0);
    for (const { path, request } of recorded) expect(refusalOf(/models\/(.*):/.exec(path)[1], request)).toBeUndefined();
  });

  describe.each(Object.keys(WAYS))("with %s", (way) => {
    it.each(replies)("$name gives its text, calls and usage, and its signatures return", async (reply) => {
      // A user's client reads nothing but events where it asked for them.
      const asEvent = typeof reply.body !== "string" && way !== "a key";
      const { url } = await serve(answer(asEvent ? sse(reply.body) : reply.body));
      const events = await ask(WAYS[way]({ model, baseUrl: url }));
      expect(summed(events)).toMatchObject(expected(reply));

      const { provider, sent } = await geminiOn(model);
      await ask(provider, { messages: stored(events) });
      expect(signaturesIn(sent())).toEqual(signaturesIn(reply.body));
    });
  });
});
