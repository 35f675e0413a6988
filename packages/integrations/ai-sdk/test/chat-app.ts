import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { AbstractChat, DefaultChatTransport, lastAssistantMessageIsCompleteWithApprovalResponses } from "ai";
import { onTestFinished } from "vitest";
import { readChatTurn, toUIMessageStreamResponse } from "../src/index.ts";

/** The route handler of the docs on a loopback port. The `x-user` header stands in for a login. */
export async function serveChat(agent, { allowRemember, ...streamOptions } = {}): Promise<string> {
  const handle = async (body, principal) => {
    const turn = await readChatTurn(body, { runs: agent.runs, principal, allowRemember });
    return toUIMessageStreamResponse(
      turn.type === "message"
        ? agent.stream(turn.input, { principal, sessionId: turn.sessionId })
        : agent.resumeStream(turn.runId, turn.decisions),
      streamOptions,
    );
  };
  const server = createServer(async (incoming, outgoing) => {
    const response = await handle(await json(incoming), incoming.headers["x-user"]).catch(
      (error) => new Response(error.message, { status: 400 }),
    );
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    await pipeline(Readable.fromWeb(response.body), outgoing).catch(() => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** The class under `useChat`, with plain state in place of React's. */
export class Chat extends AbstractChat {
  constructor(api, { user = "user-1", messages = [], ...init } = {}) {
    const state = {
      status: "ready",
      messages: structuredClone(messages),
      pushMessage: (message) => state.messages.push(structuredClone(message)),
      popMessage: () => state.messages.pop(),
      replaceMessage: (at, message) => state.messages.splice(at, 1, structuredClone(message)),
      snapshot: (value) => structuredClone(value),
    };
    const transport = new DefaultChatTransport({ api, headers: { "x-user": user } });
    const sendAutomaticallyWhen = lastAssistantMessageIsCompleteWithApprovalResponses;
    super({ id: "chat-1", state, transport, sendAutomaticallyWhen, ...init });
  }
}

/** A message's parts in a few words each. */
export function outline({ parts }): string[] {
  return parts.map(({ type, text, state }) => (text ? `${type}: ${text}` : state ? `${type} ${state}` : type));
}
