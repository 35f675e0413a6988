// An agent behind a router, in a process of its own so that its heap can be read. It answers any message with its state.
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { serve } from "@hono/node-server";
import { createAgentRouter } from "@toolsure/http";
import { ConversationBuffer, Guard, tool, UniversalAgent } from "toolsure";

const STREAMS = 500;
const counts = { requests: 0, mostAtOnce: 0, aborted: 0, errors: [] };
let everyone = Promise.withResolvers();
let arrived = 0;

const model = {
  specVersion: 1,
  name: "mock",
  model: "slow",
  capabilities: () => ({ nativeTools: true, constrainedDecoding: false }),
  async *stream({ messages, signal }) {
    counts.mostAtOnce = Math.max(counts.mostAtOnce, ++counts.requests);
    try {
      if (messages.at(-1).role === "user") {
        // No run goes on until all are open.
        const { promise, resolve } = everyone;
        if (++arrived % STREAMS === 0) {
          everyone = Promise.withResolvers();
          resolve();
        }
        await promise;
        yield { type: "tool_call", name: "look", args: {} };
      } else {
        for (let words = 0; words < 20; words++)
          yield { type: "text", text: await setTimeout(100, "word ", { signal }) };
      }
      yield { type: "finish", reason: "stop" };
    } finally {
      counts.requests -= 1;
      if (signal.aborted) counts.aborted += 1;
    }
  },
};

const agent = new UniversalAgent({
  model,
  tools: [tool({ name: "look", execute: () => "x".repeat(2000) })],
  guard: new Guard({ tools: { look: {} } }),
  memory: new ConversationBuffer({ maxMessages: 4 }),
});
// A run that kept its place would make the next round too many.
const router = createAgentRouter(agent, { maxConcurrentRuns: STREAMS, onError: (e) => counts.errors.push(String(e)) });
const server = serve({ fetch: router.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => process.send(port));

process.on("disconnect", () => process.exit());
process.on("message", async () => {
  globalThis.gc();
  await setTimeout(20);
  globalThis.gc();
  process.send({
    ...counts,
    sockets: await promisify(server.getConnections).call(server),
    stored: (await agent.runs.list()).length,
    timers: process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length,
    heap: process.memoryUsage().heapUsed,
  });
});
