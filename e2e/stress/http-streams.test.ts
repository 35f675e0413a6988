import { fork } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { expect, it, onTestFinished, vi } from "vitest";

const STREAMS = 500;

/** Reads a stream, to its end or to its first text. Gives whether it saw the end. */
function read(port, index, drops) {
  return new Promise((resolve, reject) => {
    const options = { host: "127.0.0.1", port, path: "/stream", method: "POST", agent: false };
    request({ ...options, headers: { "Content-Type": "application/json" } }, (response) => {
      let text = "";
      response.on("data", (chunk) => {
        text += chunk;
        if (drops && text.includes('"delta"')) response.destroy();
      });
      response.on("close", () => resolve(text.includes('"type":"done"')));
    })
      .on("error", reject)
      .end(JSON.stringify({ prompt: "Go.", session_id: index % 3 === 0 ? `session ${index}` : null }));
  });
}

it("500 streams at once, half of them dropped midway, leave no run, socket or memory behind", async () => {
  const server = fork(new URL("test/streaming-server.ts", import.meta.url), {
    execArgv: ["--conditions=toolsure-source", "--expose-gc"],
  });
  onTestFinished(() => void server.kill());
  const [port] = await once(server, "message");
  const state = async () => (server.send("state") && (await once(server, "message")))[0];

  const heaps = [];
  for (let round = 1; round <= 8; round++) {
    const ended = await Promise.all(Array.from({ length: STREAMS }, (_, index) => read(port, index, index % 2 === 1)));
    expect(ended).toEqual(ended.map((_, index) => index % 2 === 0));
    await vi.waitFor(
      async () => expect(await state()).toMatchObject({ sockets: 0, requests: 0, stored: 0, timers: 0, errors: [] }),
      { timeout: 10_000, interval: 200 },
    );
    const { heap, mostAtOnce, aborted } = await state();
    expect([mostAtOnce, aborted]).toEqual([STREAMS, (round * STREAMS) / 2]);
    heaps.push(heap);
  }
  console.log(`Heap after each round, MiB: ${heaps.map((bytes) => (bytes / 2 ** 20).toFixed(1)).join(" ")}`);
  // The first rounds compile code. A run that stayed behind would weigh ten times this.
  expect((heaps.at(-1) - heaps[3]) / (4 * STREAMS)).toBeLessThan(300);
});
