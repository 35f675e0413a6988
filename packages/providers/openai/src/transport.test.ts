import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { promisify } from "node:util";
import { brotliCompressSync, createGzip, deflateSync, gzipSync } from "node:zlib";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { ask, chunk, failure, hello, requestWith, serve, sse } from "../test/chat-server.ts";
import { OpenAIProvider } from "./index.ts";

const HELLO = { type: "text", text: "Hello" };
const BODY = sse(chunk({ content: "Hello" }, "stop"), "[DONE]");

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

describe.each([
  ["a compatible server", (baseUrl) => new OpenAIProvider({ model: "m", baseUrl, apiKey: "sesame" })],
  [
    "OpenAI, through its SDK",
    (url) => vi.stubEnv("OPENAI_BASE_URL", url) && new OpenAIProvider({ model: "m", apiKey: "sesame" }),
  ],
])("a request to %s", (_, providerAt) => {
  it("leaves its connection for the next", async () => {
    const ports = new Set();
    const { url } = await serve((response) => ports.add(response.socket.remotePort) && hello(response));
    const provider = providerAt(url);
    for (let count = 0; count < 3; count++) {
      expect(await ask(provider)).toContainEqual(HELLO);
      // Node's fetch takes a turn of the event loop to free a connection.
      await new Promise(setImmediate);
    }
    expect(ports.size).toBe(1);
  });

  it.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
  ])("reads an answer, and an error, in %s", async (encoding, compress) => {
    const headers = { "content-encoding": encoding };
    const good = await serve((response) => response.writeHead(200, headers).end(compress(BODY)));
    expect(await ask(providerAt(good.url))).toContainEqual(HELLO);
    const bad = await serve((response) => response.writeHead(400, headers).end(compress('{"error":"No such thing"}')));
    expect((await failure(providerAt(bad.url))).message).toContain("No such thing");
  });

  it("reads the reason that a gateway puts beside its error's label", async () => {
    const body = JSON.stringify({ error: "Bad Request", message: "The maximum context length is 10 tokens" });
    const { url } = await serve((response) =>
      response.writeHead(400, { "content-type": "application/json" }).end(body),
    );
    expect(await failure(providerAt(url))).toMatchObject({ reason: "context_overflow" });
  });

  it("gives compressed text as it comes, and closes the socket when its reader leaves", async () => {
    const { url, requests } = await serve((response) => {
      const gzip = createGzip();
      gzip.pipe(response.writeHead(200, { "content-encoding": "gzip" }));
      gzip.write(sse(chunk({ content: "Hello" })), () => gzip.flush());
    });
    for await (const event of providerAt(url).stream(requestWith())) {
      expect(event).toEqual(HELLO);
      break;
    }
    await requests[0].closed;
  });

  it("fails in a way that is worth another try if the compression is damaged", async () => {
    const { url } = await serve((response) => response.writeHead(200, { "content-encoding": "gzip" }).end(BODY));
    expect(await failure(providerAt(url))).toMatchObject({ retryable: true });
  });

  it("gives the words of an error that comes in a list", async () => {
    const { url } = await serve((response) => response.writeHead(400).end('[{"error": {"message": "No such thing"}}]'));
    expect((await failure(providerAt(url))).message).toMatch(/answered 400: No such thing\./);
  });

  it("follows a redirect, and keeps its key from another origin", async () => {
    const other = await serve(hello);
    const { url } = await serve((response) => response.writeHead(307, { location: `${other.url}/moved` }).end());
    expect(await ask(providerAt(url))).toContainEqual(HELLO);
    expect(other.requests).toMatchObject([{ path: "/moved", body: { model: "m" } }]);
    expect(other.requests[0].headers).not.toHaveProperty("authorization");
  });

  it("follows a 303 with one GET, and keeps its key within the origin", async () => {
    const { url, requests } = await serve((response, { path }) =>
      path === "/result" ? hello(response) : response.writeHead(303, { location: "/result" }).end(),
    );
    expect(await ask(providerAt(url))).toContainEqual(HELLO);
    expect(requests).toMatchObject([
      { body: { model: "m" } },
      { body: undefined, headers: { authorization: "Bearer sesame" } },
    ]);
  });

  it("gives up on redirects that go in a circle", async () => {
    const { url } = await serve((response) => response.writeHead(307, { location: "/again" }).end());
    expect(await failure(providerAt(url))).toMatchObject({
      retryable: false,
      message: expect.stringContaining("redirected"),
    });
  });

  it("goes through a global fetch that has been replaced, even later", async () => {
    const provider = providerAt((await serve(hello)).url);
    await ask(provider);
    vi.stubGlobal("fetch", async () => new Response(sse(chunk({ content: "Replaced" }, "stop"))));
    expect(await ask(provider)).toContainEqual({ type: "text", text: "Replaced" });
  });
});

it.each([
  [undefined, undefined],
  [600_000, 0],
])(
  "with stallTimeoutMs %s, passes the global dispatcher with %s in place of its limits",
  async (stallTimeoutMs, limit) => {
    const { url } = await serve(hello);
    await (await fetch(url)).text();
    const seen = [];
    for (const slot of [1, 2].map((version) => Symbol.for(`undici.globalDispatcher.${version}`))) {
      const dispatcher = globalThis[slot];
      if (!dispatcher) continue;
      globalThis[slot] = dispatcher.compose(
        (dispatch) => (options, handler) => seen.push(options) && dispatch(options, handler),
      );
      onTestFinished(() => {
        globalThis[slot] = dispatcher;
      });
    }
    expect(await ask(new OpenAIProvider({ model: "m", baseUrl: url, stallTimeoutMs }))).toContainEqual(HELLO);
    expect(seen.map(({ headersTimeout, bodyTimeout }) => [headersTimeout, bodyTimeout])).toEqual([[limit, limit]]);
  },
);

describe("a new process", () => {
  async function askIn(baseUrl, env = {}) {
    const program = `
      const { registerHooks } = await import("node:module");
      registerHooks({ resolve: (name, context, next) => (name === "openai" && console.log("SDK"), next(name, context)) });
      const { OpenAIProvider } = await import(process.argv[1]);
      const request = { messages: [{ role: "user", content: "Hi" }], settings: {}, signal: new AbortController().signal };
      for await (const { text } of new OpenAIProvider({ model: "m", baseUrl: process.argv[2] }).stream(request)) if (text) console.log(text);`;
    const args = ["--conditions=toolsure-source", "--input-type=module", "--eval", program];
    const index = new URL("index.ts", import.meta.url).href;
    return (await promisify(execFile)(process.execPath, [...args, index, baseUrl], { env })).stdout;
  }

  it("loads no SDK for a compatible server, and ends by itself", async () => {
    expect(await askIn((await serve(hello)).url)).toBe("Hello\n");
  });

  it("uses the proxy of its environment", async () => {
    const { url } = await serve(hello);
    const asked = [];
    const proxy = createServer((request, response) => asked.push(request.url) && hello(response));
    proxy.on("connect", (request, socket) => {
      asked.push(request.url);
      const onward = connect(new URL(url).port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
      socket
        .on("error", () => {})
        .pipe(onward)
        .pipe(socket);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    const env = { NODE_USE_ENV_PROXY: "1", HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}` };
    expect(await askIn(url, env)).toBe("Hello\n");
    expect(asked).toEqual([expect.stringContaining(new URL(url).host)]);
  });
});
