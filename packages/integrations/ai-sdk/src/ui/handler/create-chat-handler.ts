import { logError, parseJson, readRequestBytes, saysJson } from "@toolsure/base";
import { ToolsureError } from "@toolsure/core";
import { createUIMessageStreamResponse, type UIMessageChunk } from "ai";
import { SpentAnswerError } from "../read-answers.ts";
import { invalid, readChatBody, readChatId } from "../read-chat-body.ts";
import { errorTextOf } from "../stream-options.ts";
import { Chats } from "./chats.ts";
import { listWaiting } from "./decide-calls.ts";
import {
  type ChatAgent,
  type ChatHandlerArgument,
  type ChatHandlerOptions,
  type ChatSession,
  checkHandler,
} from "./handler-options.ts";
import { Refusal } from "./refusal.ts";

/** Answers the requests of `useChat`, and those of the staff who decide its calls. It never rejects. */
export interface ChatHandler {
  (request: Request): Promise<Response>;
  /** Refuses new replies and stops those that are running, which keeps their questions and what they have written. */
  close(): Promise<void>;
}

const MAX_BODY_BYTES = 32 * 2 ** 20;
const KEEP_ALIVE_MS = 15_000;
const PRIVATE = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };

/**
 * The whole back end of `useChat`. Give it every request to one path and below it, such as `/api/chat` and `/api/chat/*`.
 * A reply outlives its client only if that has asked for it, as `ChatHandlerTransport` does.
 */
export function createChatHandler<Context>(
  agent: ChatAgent<Context>,
  options: NoInfer<ChatHandlerArgument<Context>>,
): ChatHandler {
  const served = checkHandler<Context>(agent, options);
  const chats = new Chats(served);

  // Routes are told by how a path ends, so the handler need not know where it is mounted.
  async function route(request: Request): Promise<Response> {
    const principal = await principalOf(request, options);
    const { method } = request;
    // Some hosts tell of a client that has left by the request's signal, and some by cancelling the response.
    const hungUp = new AbortController();
    const signal = AbortSignal.any([request.signal, hungUp.signal]);
    const { pathname, searchParams } = new URL(request.url);
    const [name = "", action] = pathname.split("/").slice(-2);
    const session = (): ChatSession => ({ principal, sessionId: readChatId(decoded(name)) });
    const body = method === "POST" ? await readJson(request, options) : undefined;
    switch (`${method} ${action}`) {
      case "GET messages":
        return jsonResponse(await chats.load(session(), searchParams.get("after"), signal));
      case "GET stream":
        return streamResponse(await chats.reconnect(session(), signal), hungUp, options);
      case "POST stop":
        await chats.stop(session());
        return jsonResponse(undefined);
      case "GET approvals":
        return jsonResponse({ approvals: await listWaiting(served, principal) });
      case "POST approvals":
        await chats.decide(principal, request, body);
        return jsonResponse(undefined);
    }
    if (method !== "POST") throw new Refusal(404, "There is no such route.");
    const sent = readChatBody(body);
    const run = { principal, sessionId: sent.sessionId, request };
    const replying = sent.role === "user" ? chats.ask(run, sent, signal) : chats.answer(run, sent, signal);
    return streamResponse(await replying, hungUp, options);
  }

  const handle = (request: Request): Promise<Response> =>
    route(request).catch((thrown: unknown) => errorResponse(thrown, options));
  return Object.assign(handle, { close: () => chats.close() });
}

async function principalOf(
  request: Request,
  { authenticate }: Pick<ChatHandlerOptions, "authenticate">,
): Promise<string> {
  const principal = await authenticate(request);
  if (!principal) throw new Refusal(401, "Sign in first.");
  // A user object or a numeric id is the developer's mistake, and theirs to hear of.
  if (typeof principal !== "string") throw new TypeError("authenticate must return a string, or nothing.");
  return principal;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw invalid("The chat's id in the path is not percent-encoded.");
  }
}

async function readJson(
  request: Request,
  { maxBodyBytes = MAX_BODY_BYTES }: { maxBodyBytes?: number },
): Promise<unknown> {
  if (!saysJson(request)) throw new Refusal(415, "Send JSON, with Content-Type: application/json.");
  if (request.bodyUsed) throw new TypeError("The request's body has been read before it reached the chat handler.");
  const bytes = await readRequestBytes(request, maxBodyBytes);
  if (bytes === "too_large")
    throw new Refusal(413, `The message is too large: its request is over ${maxBodyBytes} bytes.`);
  return parseJson(new TextDecoder().decode(bytes));
}

function jsonResponse(body: object | undefined): Response {
  return body ? Response.json(body, { headers: PRIVATE }) : new Response(null, { status: 204, headers: PRIVATE });
}

function streamResponse(
  chunks: AsyncIterable<UIMessageChunk> | undefined,
  hungUp: AbortController,
  options: Reporting,
): Response {
  if (!chunks) return jsonResponse(undefined);
  const iterator = chunks[Symbol.asyncIterator]();
  const stream = new ReadableStream<UIMessageChunk>({
    async pull(controller) {
      const next = await iterator.next().catch((error: unknown) => ({
        done: false,
        value: { type: "error", errorText: report(error, options) } as const,
      }));
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel() {
      hungUp.abort();
      // It settles only at the next chunk, which the host need not wait for.
      iterator.return?.().catch(() => {});
    },
  });
  const headers = { "Cache-Control": "no-store, no-transform" };
  return createUIMessageStreamResponse({ stream, headers, keepAliveMs: KEEP_ALIVE_MS });
}

type Reporting = Pick<ChatHandlerOptions, "onError">;

/** `useChat` shows the body of a failed response as its error's message, so it is plain text. */
function errorResponse(thrown: unknown, options: Reporting): Response {
  const text = (status: number, words: string): Response => new Response(words, { status, headers: PRIVATE });
  if (thrown instanceof Response) return thrown;
  if (thrown instanceof Refusal) return text(thrown.status, thrown.message);
  if (thrown instanceof SpentAnswerError) return text(409, thrown.message);
  if (thrown instanceof ToolsureError && thrown.code === "invalid_chat_request") return text(400, thrown.message);
  return text(500, report(thrown, options));
}

function report(error: unknown, options: Reporting): string {
  if (!options.onError) logError("a chat request failed:", error);
  return errorTextOf(error, options);
}
