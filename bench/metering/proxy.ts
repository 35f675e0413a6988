import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { messageOf } from "@toolsure/base";
import { z } from "zod";
import type { Attempt, Trial } from "./attempt.ts";
import { askModel, askServer, describeFailure, type ModelSource } from "./cached-model.ts";
import type { Answer } from "./forward.ts";
import { asksModel, inAskedForm, readReply, withSettings } from "./wire.ts";

/** The server behind the proxy, and the terms that every contender is held to. */
export interface ProxyOptions extends ModelSource {
  origin: string;
  maxOutputTokens: number;
}

/** A loopback server between the contenders and the model. It watches one attempt at a time. */
export interface MeteringProxy {
  origin: string;
  /** Where a tool posts its `Call`, and gets its `Outcome`. */
  callUrl: string;
  /** Runs a trial. `begin` is called again if the trial has to start over. */
  watch(begin: () => Trial | Promise<Trial>): Promise<Attempt>;
  close(): Promise<void>;
}

interface Watched {
  trial: Trial;
  attempt: Attempt;
}

const CALL_PATH = "/bench/call";
const PostedCall = z.object({ name: z.string(), args: z.unknown() });
const RequestBody = z.looseObject({});
const JSON_TYPE = { "content-type": "application/json" };
const OVER: Answer = { status: 400, headers: JSON_TYPE, body: '{"error":{"message":"The case is over."}}' };

/** The benchmark's own machinery failed, which says nothing of a contender, so the run stops. */
export class BenchFailure extends Error {}

/** Starts the proxy on a free port. */
export async function startProxy(options: ProxyOptions): Promise<MeteringProxy> {
  let watched: Watched | undefined;
  let queue = Promise.resolve();
  let fatal: unknown;
  let hungUp = false;

  const serve = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const { status, headers, body } = await answer(request, watched, options).catch((error: unknown) => {
      fatal ??= error;
      return OVER;
    });
    hungUp ||= response.destroyed;
    response.writeHead(status, { ...headers, connection: "close" }).end(body);
  };
  const server = createServer((request, response) => {
    queue = queue.then(() => serve(request, response));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`;

  const watch: MeteringProxy["watch"] = async (begin) => {
    const trial = await begin();
    const attempt: Attempt = { log: [], replies: [], calls: [], requests: 0, modelMs: 0 };
    watched = { trial, attempt };
    hungUp = false;
    await trial.contend(attempt).catch((error: unknown) => {
      if (error instanceof BenchFailure) fatal ??= error;
      else if (!isOver({ trial, attempt })) attempt.error ??= messageOf(error);
    });
    await queue;
    if (fatal) throw fatal;
    // A contender's own timeout is no wrong answer. The reply that it gave up on is in the cache by now.
    return hungUp && attempt.replies.length > 0 ? watch(begin) : attempt;
  };
  return { origin, callUrl: origin + CALL_PATH, watch, close: async () => void (await once(server.close(), "close")) };
}

function isOver({ trial, attempt }: Watched): boolean {
  return trial.endsAtFirstCall === true && attempt.calls.length > 0;
}

async function answer(request: IncomingMessage, watched: Watched | undefined, options: ProxyOptions): Promise<Answer> {
  // A request that its sender gave up while it waited.
  if (request.destroyed) return OVER;
  const body = await text(request);
  const url = new URL(options.origin + request.url);
  if (watched && url.pathname === CALL_PATH) return answerCall(body, watched);
  if (!asksModel(url.pathname)) return askServer(url, request.method ?? "GET", body, options);
  if (!watched || isOver(watched)) return OVER;
  const { trial, attempt } = watched;
  if (attempt.requests >= trial.maxRequests) {
    attempt.error = `It needed more than ${trial.maxRequests} request(s).`;
    return OVER;
  }
  return answerRequest(url, RequestBody.parse(JSON.parse(body)), attempt, options);
}

async function answerCall(body: string, { trial, attempt }: Watched): Promise<Answer> {
  const call = PostedCall.parse(JSON.parse(body));
  // A copy, since a tool may return data that a later call changes.
  const outcome = structuredClone(await trial.runTool(structuredClone(call)));
  attempt.calls.push({ ...call, ...outcome });
  attempt.log.push({ type: "call", ...call, ...outcome });
  return { status: 200, headers: JSON_TYPE, body: JSON.stringify(outcome) };
}

async function answerRequest(
  url: URL,
  request: Record<string, unknown>,
  attempt: Attempt,
  options: ProxyOptions,
): Promise<Answer> {
  const response = await askModel(url, withSettings(url.pathname, request, options.maxOutputTokens), options);
  if (!response) {
    attempt.uncached = true;
    return OVER;
  }
  attempt.requests += 1;
  attempt.modelMs += response.ms;
  if (response.status !== 200) {
    attempt.error = describeFailure(response);
    attempt.log.push({ type: "note", label: "failed", text: attempt.error });
    return response;
  }
  const { finished, serverMs: _, ...reply } = readReply(response);
  attempt.replies.push(reply);
  attempt.log.push({ type: "reply", ...reply });
  attempt.error = finished ? undefined : "The server's reply broke off.";
  return inAskedForm(url.pathname, request, response);
}
