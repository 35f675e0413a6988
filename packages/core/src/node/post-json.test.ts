import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createTcpServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { postJson } from "../adapter/index.ts";

async function postTo(server, { signal, protocol = "http" } = {}) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return postJson(new URL(`${protocol}://127.0.0.1:${server.address().port}`), { headers: {}, body: "{}", signal });
}

const sending = (encoding, body) =>
  createServer((_, response) => response.writeHead(429, { "content-encoding": encoding }).end(body));

test.each([
  ["gzip", "", ""],
  ["br", "", ""],
  ["gzip", "Wait.", gzipSync("Wait.").subarray(0, -8)],
  ["deflate", "Wait.", deflateSync("Wait.").subarray(0, -4)],
  ["br", "Wait.", brotliCompressSync("Wait.")],
])("a %s body gives the %j that it has, however it ends", async (encoding, text, body) => {
  const reply = await postTo(sending(encoding, body));
  await sleep(20);
  expect([reply.status, await reply.text()]).toEqual([429, text]);
});

test("a body that can't be decoded fails its reader, however late that comes", async () => {
  const reply = await postTo(sending("gzip", "This is no gzip."));
  await sleep(20);
  await expect(reply.text()).rejects.toThrow("incorrect header check");
});

test("an abort rejects with its reason, and closes the socket", async () => {
  const stop = new AbortController();
  const reason = new Error("Enough.");
  let closed: Promise<unknown>;
  const server = createServer((_, response) => {
    closed = once(response, "close");
    stop.abort(reason);
  });
  await expect(postTo(server, { signal: stop.signal })).rejects.toBe(reason);
  await closed;
});

test("a TLS handshake that is never answered counts as a failure to connect", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const server = createTcpServer((socket) => socket.once("data", () => vi.advanceTimersByTime(10_000)));
  await expect(postTo(server, { protocol: "https" })).rejects.toMatchObject({ code: "CONNECT_TIMEOUT" });
});
