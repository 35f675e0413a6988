import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { messageOf } from "@toolsure/base";
import type { FakeApi, HttpAnswer, HttpRequest, ScriptedReply, SeenRequest } from "./fake-api.ts";

/** A reply as the server is to send it. By default it finishes with `"stop"`, counts 20 and 10 tokens, and is whole. */
export interface ServedReply extends Partial<ScriptedReply> {
  /** Sends the frames before `at` (negative: from the end), and then ends, drops the socket, stalls or reports overload. */
  fault?: { at: number; kind: "end" | "drop" | "stall" | "error" };
}

/** The answer to one accepted request. A function can use the names on the wire. */
export type ScriptStep = ServedReply | HttpAnswer | ((seen: SeenRequest) => ServedReply | HttpAnswer);

/** A `FakeApi` on a loopback port. */
export interface FakeServer {
  /** Its origin, such as `http://127.0.0.1:4711`. */
  url: string;
  /** Every request. `closed` settles when its response has ended or its socket has closed. */
  requests: (HttpRequest & { closed: Promise<unknown> })[];
  /** The requests for a reply that the API accepted. */
  seen: SeenRequest[];
  /** The errors with which the API turned other requests down. */
  refused: HttpAnswer[];
  close(): Promise<void>;
}

/** Serves an API, and answers each request that it accepts with the script's next step. */
export async function serveFakeApi(api: FakeApi, script: readonly ScriptStep[]): Promise<FakeServer> {
  const log: Pick<FakeServer, "requests" | "seen" | "refused"> = { requests: [], seen: [], refused: [] };
  const refuse = (response: ServerResponse, answer: HttpAnswer): void => {
    if (answer.status >= 400) log.refused.push(answer);
    sendAnswer(response, answer);
  };
  const server = createServer(async (incoming, response) => {
    const closed = new Promise((resolve) => response.once("close", resolve));
    try {
      const request = await readRequest(incoming);
      log.requests.push({ ...request, closed });
      const seen = api.read(request);
      if ("status" in seen) return refuse(response, seen);
      const step = script[log.seen.push(seen) - 1];
      if (!step) throw new Error(`The script has no step ${log.seen.length}.`);
      const reply = typeof step === "function" ? step(seen) : step;
      if ("status" in reply) sendAnswer(response, reply);
      else sendReply(response, api, reply, seen);
    } catch (error) {
      refuse(response, { status: 400, body: { error: { message: `The fake server failed: ${messageOf(error)}` } } });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  return {
    ...log,
    url: `http://127.0.0.1:${typeof address === "object" && address?.port}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

async function readRequest(incoming: IncomingMessage): Promise<HttpRequest> {
  const { method = "GET", url: path = "/" } = incoming;
  const headers = Object.fromEntries(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]));
  const body = await text(incoming);
  return { method, path, headers, body: body === "" ? undefined : JSON.parse(body) };
}

function sendAnswer(response: ServerResponse, { status, headers, body }: HttpAnswer): void {
  const [type, content] = typeof body === "string" ? ["text/plain", body] : ["application/json", JSON.stringify(body)];
  response.writeHead(status, { "content-type": type, ...headers }).end(content);
}

function sendReply(response: ServerResponse, api: FakeApi, { fault, ...reply }: ServedReply, seen: SeenRequest): void {
  const whole: ScriptedReply = { finish: "stop", usage: { inputTokens: 20, outputTokens: 10 }, ...reply };
  const { contentType, frames } = api.write(whole, seen);
  const body = frames.slice(0, fault?.at).join("");
  response.setHeader("content-type", contentType);
  if (!fault || fault.kind === "end") response.end(body);
  else if (fault.kind === "error") response.end(body + api.errorFrame);
  else if (fault.kind === "drop") response.write(body, () => response.destroy());
  // Without a frame, not even the headers go out.
  else if (body) response.write(body);
}
