import { type JsonObject, parseJson } from "@toolsure/base";
import type { ModelEvent, ModelRequest, TokenCounts } from "@toolsure/core";
import { asText, failureOf, HostedActivity, streamReply, WireNames } from "@toolsure/core/adapter";
import type { AnthropicConnection } from "./connect.ts";
import { explainFailure } from "./explain-failure.ts";
import { MessageReader, type OpenBlock } from "./read-reply.ts";
import { saveTurn } from "./turn-state.ts";
import { type Attempt, type Target, writeRequest } from "./write-request.ts";

const MAX_CONTINUATIONS = 10;

/** Gets one reply. That takes more than one request when the API pauses the turn, or refuses a part that can be left out. */
export async function* streamMessage(
  connection: AnthropicConnection,
  target: Target,
  request: ModelRequest,
): AsyncGenerator<ModelEvent> {
  const attempt: Attempt = { replaysThinking: true, thinks: true, paused: [] };
  const send = async (signal: AbortSignal): Promise<Response> => {
    const body = await writeRequest(target, request, attempt);
    try {
      return await connection.send(body, signal);
    } catch (thrown) {
      const failure = failureOf(thrown);
      if (failure?.status !== 400 || !concede(JSON.stringify(failure.error), target, attempt)) throw thrown;
      // Each concession can be made once, so this ends.
      if (JSON.stringify(await writeRequest(target, request, attempt)) === JSON.stringify(body)) throw thrown;
      return send(signal);
    }
  };
  // Tools are never strict here, so beside a response schema a complaint about the grammar is about that schema.
  const asked = request.responseSchema ? { ...request, tools: undefined } : request;

  const names = new WireNames(request);
  const activity = new HostedActivity();
  const parts: MessageReader[] = [];
  for (;;) {
    const reader = new MessageReader(connection.server, names, activity);
    parts.push(reader);
    for await (const event of streamReply(connection.server, asked, { send, reader, explain: explainFailure })) {
      yield event;
      if (event.type === "finish") return;
    }
    const blocks = parts.flatMap((part) => part.blocks);
    const calls = blocks.filter(({ block }) => block.type === "tool_use");
    const paused = reader.stopReason === "pause_turn";
    if (paused && calls.length === 0 && parts.length <= MAX_CONTINUATIONS) {
      attempt.paused = blocks.map(whole);
      continue;
    }
    const reason = paused && calls.length > 0 ? "stop" : reader.finishReason;
    for (const { block, input } of calls) {
      const name = names.realName(asText(block.name));
      yield { type: "tool_call", id: asText(block.id) || undefined, name, args: input || (block.input ?? {}) };
      request.signal.throwIfAborted();
    }
    yield {
      type: "finish",
      reason,
      usage: parts.map(({ usage }) => usage).reduce(addUsage),
      id: reader.id || undefined,
      model: reader.model || undefined,
      opaque: saveTurn(blocks.map(whole), !attempt.replaysThinking),
    };
    return;
  }
}

/** Gives up the part of a request that a refusal names, if the reply can do without it, and says whether there is one. */
function concede(said: string, target: Target, attempt: Attempt): boolean {
  if (/temperature.{0,20}(deprecated|not supported)/i.test(said)) {
    target.takesTemperature = false;
    return true;
  }
  // A signature binds to the system text, tools and messages before it. Only the API knows which edits it minds.
  if (!/thinking.{0,40}block|signature.{0,40}thinking|expected .thinking/i.test(said)) return false;
  attempt.replaysThinking = false;
  // With a thinking budget, a turn that is under way must have begun with thinking. Another model's did not.
  if (/expected .thinking|must start with a thinking/i.test(said)) attempt.thinks = false;
  return true;
}

// The calls of server tools go back to the API, which wants their input parsed.
function whole({ block, input }: OpenBlock): JsonObject {
  const parsed = block.type === "tool_use" ? undefined : parseJson(input);
  return parsed === undefined ? block : { ...block, input: parsed };
}

function addUsage(a: TokenCounts | undefined, b: TokenCounts | undefined): TokenCounts | undefined {
  if (!a || !b) return a ?? b;
  const sum = (kind: keyof TokenCounts): number => (a[kind] ?? 0) + (b[kind] ?? 0);
  return {
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens"),
    cachedInputTokens: sum("cachedInputTokens"),
    cacheWriteTokens: sum("cacheWriteTokens"),
    reasoningTokens: sum("reasoningTokens"),
  };
}
