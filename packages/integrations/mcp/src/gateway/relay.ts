import {
  INVALID_REQUEST,
  type JSONRPCMessage,
  METHOD_NOT_FOUND,
  ProtocolError,
  type Transport,
} from "@modelcontextprotocol/client";
import { isRecord } from "@toolsure/base";
import { askPerson } from "./ask-person.ts";
import { GuardedTools, type Judging } from "./guarded-tools.ts";
import { type Features, fromClient, fromServer, narrowed, type Passage } from "./passage.ts";
import { type Fields, Peer } from "./peer.ts";

interface Ends {
  toClient(message: JSONRPCMessage): Promise<void>;
  toServer(message: JSONRPCMessage): Promise<void>;
  setProtocolVersion: NonNullable<Transport["setProtocolVersion"]>;
  /** How long the server has to answer a request. */
  timeoutMs: number;
}

/** Joins a client to a server: tools go by way of the guard, what is listed as passing passes, and the rest is refused. */
export function relay(ends: Ends, judging: Judging, features: Features): { client: Peer; server: Peer } {
  const [up, down] = [fromClient(features), fromServer(features)];
  let handshake: Promise<unknown> | undefined;

  const client: Peer = new Peer({
    send: ends.toClient,
    async onRequest(method, params, signal) {
      judging.stopping.throwIfAborted();
      if (method === "initialize") return initialize(params ?? {}, AbortSignal.any([signal, judging.stopping]));
      const isTools = method === "tools/list" || method === "tools/call";
      if (!isTools) assertPasses(method, params, up);
      if (!handshake && method !== "ping") throw new ProtocolError(INVALID_REQUEST, "Send initialize first.");
      await handshake;
      if (!isTools) return server.request(method, params, signal);
      return method === "tools/list" ? tools.list() : tools.call(params ?? {}, signal);
    },
    onNotification(method, params) {
      if (!handshake || !up.notifications.includes(method)) return;
      const sent = handshake.then(() => server.notify(method, params));
      // Over HTTP a request could overtake this one, and meet a server that isn't ready.
      if (method === "notifications/initialized") handshake = sent;
    },
  });

  const server: Peer = new Peer({
    send: ends.toServer,
    timeoutMs: ends.timeoutMs,
    async onRequest(method, params, signal) {
      assertPasses(method, params, down);
      return client.request(method, params, signal);
    },
    onNotification(method, params) {
      if (method === "notifications/tools/list_changed") tools.forget();
      if (down.notifications.includes(method)) void client.notify(method, params);
    },
  });
  const tools = new GuardedTools(server, judging);

  async function initialize(params: Fields, signal: AbortSignal): Promise<Fields> {
    tools.approver = askPerson(client, params.capabilities);
    const answered = server.request("initialize", narrowed(params, up), signal).then((result) => {
      if (typeof result.protocolVersion === "string") ends.setProtocolVersion(result.protocolVersion);
      return narrowed(result, down);
    });
    handshake = answered.catch(() => {});
    return answered;
  }

  function assertPasses(method: string, params: Fields | undefined, { requests }: Passage): void {
    // Completing a resource's address would list what is there.
    const listsResources =
      method === "completion/complete" && !(isRecord(params?.ref) && params.ref.type === "ref/prompt");
    if (requests.includes(method) && (features.resources || !listsResources)) return;
    // Newer clients ask this first, and take the refusal as the word to send `initialize`.
    if (method !== "server/discover")
      judging.log(`toolsure: refused ${JSON.stringify(method)}, which no policy covers`);
    throw new ProtocolError(METHOD_NOT_FOUND, `The toolsure gateway does not pass on ${JSON.stringify(method)}.`);
  }

  return { client, server };
}
