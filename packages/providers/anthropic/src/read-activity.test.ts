import { expect, it } from "vitest";
import { ask, claudeOn, streamOf } from "../test/claude.ts";

const use = (id, name, input) => [
  { type: "server_tool_use", id, name, input: {} },
  { type: "input_json_delta", partial_json: JSON.stringify(input) },
];
const result = (tool_use_id, name, content) => [{ type: `${name}_tool_result`, tool_use_id, content }];

it("tells of each server tool and page once, across a pause of the turn", async () => {
  const page = { url: "https://a.example/", title: "A" };
  const fetched = { type: "web_fetch_result", url: "https://b.example/", content: { type: "document", title: "B" } };
  const rest = [
    result("s1", "web_search", [{ type: "web_search_result", ...page, encrypted_content: "e" }]),
    use("s2", "web_fetch", { url: fetched.url }),
    result("s2", "web_fetch", fetched),
    use("s3", "web_search", { query: "more" }),
    result("s3", "web_search", { type: "web_search_tool_result_error", error_code: "max_uses_exceeded" }),
    [
      { type: "text", text: "Rain.", citations: [] },
      { type: "citations_delta", citation: { type: "web_search_result_location", ...page } },
      { type: "citations_delta", citation: { type: "search_result_location", source: "https://c.example/" } },
    ],
  ];
  const first = streamOf([use("s1", "web_search", { query: "rain" })], "pause_turn");
  const events = await ask((await claudeOn([first, streamOf(rest, "end_turn")])).provider);

  const uses = events.filter(({ type }) => type === "hosted_tool");
  expect(uses.map(({ id, status }) => `${id} ${status}`).join()).toBe(
    "s1 started,s1 done,s2 started,s2 done,s3 started,s3 failed",
  );
  expect(uses[1]).toMatchObject({ name: "web_search", input: { query: "rain" } });
  expect(events.filter(({ type }) => type === "source")).toMatchObject([
    page,
    { url: fetched.url, title: "B" },
    { url: "https://c.example/" },
  ]);
});
