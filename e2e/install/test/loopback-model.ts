import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, expect } from "vitest";

const CALLS = [
  { name: "get_weather", arguments: { city: "Oslo" } },
  { name: "delete_file", arguments: { path: "notes.txt" } },
];

/** What the sample programs print when the first call ran, the second did not, and the model was told of both. */
export const ROUND_TRIP = {
  ran: ["get_weather"],
  content: expect.stringMatching(/^Sunny in Oslo \| .*(denied|not allowed)/i),
};

/** A model behind Ollama's API and Chat Completions. It makes both calls, and then repeats their results. */
export async function loopbackModel() {
  const server = createServer(async (request, response) => {
    if (request.url === "/api/show") return response.end('{"capabilities":["tools"]}');
    if (request.method !== "POST") return response.writeHead(404).end();
    const { messages, stream } = await json(request);
    const results = messages.filter(({ role }) => role === "tool").map(({ content }) => content);
    const calls = results.length > 0 ? [] : CALLS;
    const message = { role: "assistant", content: results.join(" | ") };
    if (request.url === "/api/chat") {
      const tool_calls = calls.map((call) => ({ function: call }));
      return response.end(`${JSON.stringify({ message: { ...message, tool_calls }, done: true })}\n`);
    }
    message.tool_calls = calls.map(({ name, arguments: args }, index) => ({
      index,
      id: `call_${index}`,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    }));
    const finish_reason = calls.length > 0 ? "tool_calls" : "stop";
    const body = JSON.stringify({ choices: [{ index: 0, [stream ? "delta" : "message"]: message, finish_reason }] });
    response.setHeader("content-type", stream ? "text/event-stream" : "application/json");
    response.end(stream ? `data: ${body}\n\ndata: [DONE]\n\n` : body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
