import { expect, it } from "vitest";
import { ask, failure, serve } from "../test/loopback.ts";
import { OpenAIProvider } from "./index.ts";

const data = (event) => `data: ${JSON.stringify(event)}\n\n`;
const chunk = (delta, finish_reason = null) =>
  data({ id: "c1", model: "m", choices: [{ index: 0, delta, finish_reason }] });
const fragment = (written) => chunk({ tool_calls: [{ index: 0, function: written }] });

async function trickling(pieceAt, options) {
  const { url } = await serve((response) => {
    let at = 0;
    const timer = setInterval(() => {
      const piece = pieceAt(at++);
      if (piece === undefined) response.end();
      else response.write(piece);
    }, 20);
    response.on("close", () => clearInterval(timer));
  });
  return new OpenAIProvider({ model: "m", baseUrl: url, ...options });
}

it.each([
  ["comments", ": keep-alive\n\n"],
  ["blank lines", "\n"],
  ["spaces", " "],
  ["pings", 'event: ping\ndata: {"type":"ping"}\n\n'],
  ["heartbeats", data({ type: "keepalive", sequence_number: 3 })],
  ["heartbeats with words", data({ type: "heartbeat", message: "still working" })],
  ["a filter's verdicts", data({ choices: [{ delta: {}, content_filter_results: { hate: { severity: "safe" } } }] })],
  ["the same citations", data({ citations: ["https://example.com"], choices: [{ delta: { content: "" } }] })],
  ["empty reasoning", chunk({ reasoning_details: [{ type: "reasoning.text", text: "", format: "unknown" }] })],
  ["empty chunks", chunk({ role: "assistant", content: "" })],
])("a server that sends only %s has stalled", async (_, piece) => {
  const error = await failure(await trickling(() => piece, { stallTimeoutMs: 100 }));
  expect(error).toMatchObject({ retryable: true, message: expect.stringContaining("stallTimeoutMs") });
});

const args = `{"q":"${"a".repeat(40)}"}`;
it.each([
  ["a call's arguments", [fragment({ name: "look" }), ...[...args].map((piece) => fragment({ arguments: piece }))]],
  ["one large event", fragment({ name: "look", arguments: args }).match(/.{1,3}/gs)],
])("%s may take longer than stallTimeoutMs to arrive", async (_, pieces) => {
  const provider = await trickling((at) => [...pieces, chunk({}, "tool_calls")][at], { stallTimeoutMs: 700 });
  expect((await ask(provider)).at(-2)).toMatchObject({ type: "tool_call", args });
});

it("reads only the start of an error page that has no end", async () => {
  const { url, requests } = await serve((response) => {
    const more = () => response.write(Buffer.alloc(2 ** 20, "x"));
    response.writeHead(502).on("drain", more);
    more();
  });
  expect((await failure(new OpenAIProvider({ model: "m", baseUrl: url }))).status).toBe(502);
  await requests[0].closed;
});
