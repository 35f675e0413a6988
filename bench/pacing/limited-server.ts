import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { recordIn } from "@toolsure/base";
import type { Limiter } from "./limiters.ts";

/** A model server on loopback, behind a limiter. */
export interface LimitedServer {
  url: string;
  refused(): number;
  close(): void;
}

/** It speaks Chat Completions and Anthropic's Messages, and answers "Done." after `replyMs`. */
export async function startLimitedServer(
  limiter: Limiter,
  { replyMs, retryAfter }: { replyMs: number; retryAfter: boolean },
): Promise<LimitedServer> {
  let [inFlight, refused] = [0, 0];
  const server = createServer(async (request, response) => {
    if (request.method !== "POST") return void response.writeHead(404).end();
    const { stream } = recordIn(await json(request));
    const waitMs = limiter(performance.now(), inFlight);
    if (waitMs > 0) {
      refused++;
      if (retryAfter) response.setHeader("retry-after", Math.ceil(waitMs / 1000));
      return sendJson(response, 429, { type: "error", error: { type: "rate_limit_error", message: "Slow down." } });
    }
    inFlight++;
    await sleep(replyMs);
    inFlight--;
    const message = { role: "assistant", content: "Done." };
    if (!stream) return sendJson(response, 200, { choices: [{ index: 0, message, finish_reason: "stop" }] });
    const chat = [{ choices: [{ index: 0, delta: message, finish_reason: "stop" }] }];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end((request.url?.includes("/messages") ? MESSAGE_EVENTS : chat).map(asEvent).join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${recordIn(server.address()).port}`,
    refused: () => refused,
    close: () => server.close().closeAllConnections(),
  };
}

const MESSAGE_EVENTS = [
  { type: "message_start", message: { id: "msg_1", usage: { input_tokens: 1, output_tokens: 1 } } },
  { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
  { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "Done." } },
  { type: "content_block_stop", index: 0 },
  { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 1 } },
  { type: "message_stop" },
];

function asEvent(data: object): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
