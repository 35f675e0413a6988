import type { ClientRequest, IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import { type HttpReply, standingFor } from "../adapter/http-reply.ts";

/** A request whose body is JSON text. The headers' names are in lower case. */
export interface JsonPost {
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal | undefined;
}

// As in Node's fetch. The system's own limit is minutes, for which a list of models would not fall back.
const CONNECT_TIMEOUT_MS = 10_000;
const DECODERS = {
  gzip: ["createGunzip", "Z_SYNC_FLUSH"],
  deflate: ["createInflate", "Z_SYNC_FLUSH"],
  br: ["createBrotliDecompress", "BROTLI_OPERATION_FLUSH"],
} as const;
const DISPATCHERS = [1, 2].map((version) => Symbol.for(`undici.globalDispatcher.${version}`));

/** Posts as `fetch` would. Where nothing has changed how `fetch` connects, `node:http` does it at a fraction of the cost. */
export async function postJson(url: URL, post: JsonPost): Promise<HttpReply> {
  return (isStockNode() && (await postByNode(url, post))) || fetch(url, { method: "POST", ...post });
}

/** `postJson` as the `fetch` of an SDK. The response to a post that succeeds must go to `streamReply` unread. */
export const leanFetch: typeof fetch = async (input, init = {}) => {
  const { method, body } = init;
  if (method !== "POST" || typeof body !== "string" || input instanceof Request || !isStockNode()) {
    return fetch(input, init);
  }
  const headers = Object.fromEntries(init.headers instanceof Headers ? init.headers : new Headers(init.headers));
  const reply = await postByNode(new URL(input), { headers, body, signal: init.signal ?? undefined });
  if (!reply) return fetch(input, init);
  // A web stream would cost more than the rest of the request.
  if (reply.ok) return standingFor(reply);
  return new Response(await reply.text(), { status: reply.status, headers: reply.allHeaders() });
};

/**
 * Whether `fetch` is Node's own, and connects in the usual way. A proxy (`NODE_USE_ENV_PROXY`), `setGlobalDispatcher`, a
 * mock, a framework and another runtime each change one or the other. So might a later Node, which would only be slower.
 */
function isStockNode(): boolean {
  return (
    String(fetch).includes("internal/deps/undici") &&
    DISPATCHERS.every((key) => {
      const dispatcher: object | undefined = Reflect.get(globalThis, key);
      return !dispatcher || String(dispatcher.constructor).slice(0, 120).includes('__name(this, "Agent")');
    })
  );
}

/** Gives nothing for a redirect: the server has then done nothing else, and `fetch` knows which headers may follow it. */
function postByNode(url: URL, { headers, body, signal }: JsonPost): Promise<NodeReply | undefined> {
  signal?.throwIfAborted();
  const { request } = process.getBuiltinModule(url.protocol === "https:" ? "node:https" : "node:http");
  const options = {
    method: "POST",
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: url.port,
    path: url.pathname + url.search,
    headers: { "accept-encoding": "gzip, deflate", "user-agent": "node", ...headers },
  };
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      reject(signal?.reason);
      sent.destroy();
    };
    const sent = request(options, (message) => {
      const reply = new NodeReply(message);
      const redirects = reply.status >= 300 && reply.status < 400;
      if (redirects) message.destroy();
      resolve(redirects ? undefined : reply);
    });
    signal?.addEventListener("abort", abort);
    sent.on("error", reject).on("close", () => signal?.removeEventListener("abort", abort));
    if (!sent.reusedSocket) limitConnecting(sent);
    sent.end(Buffer.from(body));
  });
}

function limitConnecting(sent: ClientRequest): void {
  sent.once("socket", (socket) => {
    if (!socket.connecting) return;
    const late = (): Error => Object.assign(new Error("It took too long to connect"), { code: "CONNECT_TIMEOUT" });
    const timer = setTimeout(() => sent.destroy(late()), CONNECT_TIMEOUT_MS);
    const connected = sent.protocol === "https:" ? "secureConnect" : "connect";
    for (const event of [connected, "close"]) socket.once(event, () => clearTimeout(timer));
  });
}

class NodeReply implements HttpReply {
  readonly status: number;
  readonly ok: boolean;
  readonly body: Readable;
  readonly headers: HttpReply["headers"];
  readonly #message: IncomingMessage;

  constructor(message: IncomingMessage) {
    this.#message = message;
    this.status = message.statusCode ?? 0;
    this.ok = this.status < 300;
    this.headers = { get: (name) => message.headers[name.toLowerCase()]?.toString() ?? null };
    this.body = decoded(message);
  }

  allHeaders(): [string, string][] {
    return Object.entries(this.#message.headers).map(([name, value]) => [name, String(value)]);
  }

  text(): Promise<string> {
    return process.getBuiltinModule("node:stream/consumers").text(this.body);
  }
}

function decoded(message: IncomingMessage): Readable {
  const encoding = message.headers["content-encoding"]?.toLowerCase().replace(/^x-/, "");
  if (encoding !== "gzip" && encoding !== "deflate" && encoding !== "br") return message;
  const zlib = process.getBuiltinModule("node:zlib");
  const [create, flush] = DECODERS[encoding];
  // As in `fetch`, a body that is empty or lacks its trailer gives what it has.
  const decoder = zlib[create]({ finishFlush: zlib.constants[flush] });
  // A failure can come after `pipeline` has let go and before anyone reads. The reader still gets it.
  decoder.on("error", () => {});
  return process.getBuiltinModule("node:stream").pipeline(message, decoder, () => {});
}
