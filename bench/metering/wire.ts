import { isRecord } from "@toolsure/base";
import { z } from "zod";
import type { Answer } from "./forward.ts";

/** What one reply of the model said and cost. */
export interface Reply {
  /** Its text, then any calls that the server took out of it. */
  text: string;
  inputTokens: number;
  outputTokens: number;
}

/** Whether a path asks the model, in OpenAI's form or Ollama's. */
export function asksModel(path: string): boolean {
  return /\/(chat\/completions|api\/chat)$/.test(path);
}

/**
 * The request with temperature 0 and the output cap, whatever the contender asked for. OpenAI's form is always asked
 * for a whole reply, so that contenders that stream and those that don't get the same one.
 */
export function withSettings(path: string, body: Record<string, unknown>, cap: number): Record<string, unknown> {
  if (isOllamaChat(path)) {
    return { ...body, options: { ...(isRecord(body.options) && body.options), temperature: 0, num_predict: cap } };
  }
  const { max_completion_tokens: _cap, stream: _stream, stream_options: _options, ...rest } = body;
  return { ...rest, temperature: 0, max_tokens: cap };
}

const Completion = z.looseObject({
  choices: z.array(z.looseObject({ message: z.looseObject({ tool_calls: z.array(z.looseObject({})).nullish() }) })),
});

/** The response in the form that the request asked for: a whole completion becomes a stream of one chunk. */
export function inAskedForm(path: string, request: Record<string, unknown>, response: Answer): Answer {
  if (isOllamaChat(path) || request.stream !== true || response.status !== 200) return response;
  const completion = Completion.parse(JSON.parse(response.body));
  const choices = completion.choices.map(({ message, ...choice }) => ({
    ...choice,
    delta: { ...message, tool_calls: message.tool_calls?.map((call, index) => ({ index, ...call })) },
  }));
  return {
    status: 200,
    headers: { ...response.headers, "content-type": "text/event-stream" },
    body: `data: ${JSON.stringify({ ...completion, object: "chat.completion.chunk", choices })}\n\ndata: [DONE]\n\n`,
  };
}

function isOllamaChat(path: string): boolean {
  return path.endsWith("/api/chat");
}

const Said = z.object({
  content: z.string().nullish(),
  tool_calls: z.array(z.object({ function: z.unknown() })).nullish(),
});

const Event = z.object({
  error: z.unknown().optional(),
  message: Said.optional(),
  done: z.boolean().optional(),
  prompt_eval_count: z.number().optional(),
  eval_count: z.number().optional(),
  choices: z.array(z.object({ message: Said.optional(), finish_reason: z.string().nullish() })).optional(),
  timings: z.object({ prompt_ms: z.number(), predicted_ms: z.number() }).optional(),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).nullish(),
});

/** A reply, and what its response says of it. */
interface ReadReply extends Reply {
  /** False if it broke off or ended in an error. */
  finished: boolean;
  /** llama-server's own count of the time that it spent reading and writing. */
  serverMs?: number;
}

/** Reads a response of either API. Only Ollama's may be a stream. */
export function readReply({ headers, body }: Answer): ReadReply {
  const reply: ReadReply = { text: "", inputTokens: 0, outputTokens: 0, finished: false };
  for (const json of headers["content-type"]?.includes("ndjson") ? (body.match(/^\{.*/gm) ?? []) : [body]) {
    const event = Event.parse(JSON.parse(json));
    const choice = event.choices?.[0];
    const said = event.message ?? choice?.message;
    reply.text += said?.content ?? "";
    for (const call of said?.tool_calls ?? []) reply.text += `[native call] ${JSON.stringify(call.function)} `;
    reply.inputTokens = event.prompt_eval_count ?? event.usage?.prompt_tokens ?? reply.inputTokens;
    reply.outputTokens = event.eval_count ?? event.usage?.completion_tokens ?? reply.outputTokens;
    if (event.timings) reply.serverMs = event.timings.prompt_ms + event.timings.predicted_ms;
    reply.finished = !event.error && Boolean(reply.finished || event.done || choice?.finish_reason);
  }
  return reply;
}
