// OpenAI's Chat Completions, playing the script in each prompt. It tells its parent its port, and ends with it.
import { createServer, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { readRequest } from "./read-request.ts";
import { callAt, deltasOf, type Script } from "./script.ts";

const USAGE = { prompt_tokens: 400, completion_tokens: 20, total_tokens: 420 };

const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
  const chunks: Buffer[] = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () =>
    answer(Buffer.concat(chunks).toString(), response).catch((error: unknown) => {
      response
        .writeHead(400, { "content-type": "application/json" })
        .end(JSON.stringify({ error: { message: String(error) } }));
    }),
  );
});
// With the default backlog, some of 500 connections could wait a second to be tried again.
server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => process.send?.(server.address() ?? {}));
process.on("disconnect", () => process.exit());

async function answer(body: string, response: ServerResponse): Promise<void> {
  const { script, step, stream } = readRequest(body);
  if (script.latencyMs > 0) await sleep(script.latencyMs);
  await (stream ? sendStream : sendWhole)(response, script, step);
}

function replyAt(script: Script, step: number) {
  const head = { id: `chatcmpl-r${script.run}s${step}`, created: 1_700_000_000, model: "bench-model" };
  if (step >= script.steps) return { head, finish_reason: "stop" };
  const { name, args } = callAt(script, step);
  const call = { id: `call_${args.ref}`, type: "function", function: { name, arguments: JSON.stringify(args) } };
  return { head, call, finish_reason: "tool_calls" };
}

function sendWhole(response: ServerResponse, script: Script, step: number): void {
  const { head, call, finish_reason } = replyAt(script, step);
  const said = call ? { content: null, tool_calls: [call] } : { content: deltasOf(script).join("") };
  const choices = [{ index: 0, message: { role: "assistant", ...said }, finish_reason }];
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ ...head, object: "chat.completion", choices, usage: USAGE }));
}

/** Each event is an HTTP chunk of its own, as from a real server. */
async function sendStream(response: ServerResponse, script: Script, step: number): Promise<void> {
  const { head, call, finish_reason } = replyAt(script, step);
  const opening = `data: ${JSON.stringify({ ...head, object: "chat.completion.chunk" }).slice(0, -1)},"choices":`;
  const send = (delta: object, finish_reason: string | null = null) =>
    response.write(`${opening}${JSON.stringify([{ index: 0, delta, finish_reason }])}}\n\n`);

  response.writeHead(200, { "content-type": "text/event-stream" });
  if (call) {
    const { name, arguments: json } = call.function;
    send({ role: "assistant", content: null, tool_calls: [{ index: 0, ...call, function: { name, arguments: "" } }] });
    for (const part of json.match(/.{1,24}/g) ?? [])
      send({ tool_calls: [{ index: 0, function: { arguments: part } }] });
  } else {
    send({ role: "assistant", content: "" });
    for (const content of deltasOf(script)) {
      if (script.paced) await sleep(1);
      send({ content });
    }
  }
  send({}, finish_reason);
  // Sent even when not asked for, or LangChain would fetch a tokenizer to count for itself.
  response.write(`${opening}[],"usage":${JSON.stringify(USAGE)}}\n\n`);
  response.end("data: [DONE]\n\n");
}
