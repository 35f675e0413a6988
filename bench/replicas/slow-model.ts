import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const CALL = { index: 0, id: "1", type: "function", function: { name: "find_order", arguments: '{"order":7}' } };

/** What the model answers once it has a result. */
export const ANSWER = "Your order is on its way.";

/** A Chat Completions server that waits, and then calls a tool or, after a result, answers. */
export async function startSlowModel(delayMs: number): Promise<Server> {
  const server = createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(404).end();
    const hasResult = JSON.parse(await text(request)).messages.at(-1).role === "tool";
    await sleep(delayMs);
    const choice = hasResult
      ? { delta: { content: ANSWER }, finish_reason: "stop" }
      : { delta: { tool_calls: [CALL] }, finish_reason: "tool_calls" };
    const chunk = { choices: [{ index: 0, ...choice }], usage: { prompt_tokens: 100, completion_tokens: 10 } };
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    return response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
  });
  await once(server.listen(0, "127.0.0.1", 4096), "listening");
  return server;
}
