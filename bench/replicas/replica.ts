// One replica: an agent with a guarded tool behind the router. It answers any message with the CPU time that it has used.
import { serve } from "@hono/node-server";
import { createAgentRouter } from "@toolsure/http";
import { PostgresGuardStore, PostgresMemory, PostgresRunStore } from "@toolsure/postgres";
import { ConversationBuffer, Guard, SlidingWindowMemory, tool, UniversalAgent } from "toolsure";
import { z } from "zod";

const [baseUrl, schema, url, runsUrl] = process.argv.slice(2);

const agent = new UniversalAgent({
  model: "slow",
  baseUrl,
  tools: [tool({ name: "find_order", parameters: z.object({ order: z.number() }), execute: () => "On its way." })],
  guard: new Guard(
    { tools: { find_order: { limits: [{ per: "session", window: "1d", max: 1000 }] } } },
    { quotas: url ? new PostgresGuardStore(url, { schema }) : undefined },
  ),
  memory: new SlidingWindowMemory({
    maxMessages: 8,
    store: url ? new PostgresMemory(url, { schema }) : new ConversationBuffer(),
  }),
  runs: runsUrl ? new PostgresRunStore(runsUrl, { schema }) : undefined,
});

serve({ fetch: createAgentRouter(agent).fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => process.send?.(port));
process.on("message", () => process.send?.(process.cpuUsage().user + process.cpuUsage().system));
process.on("disconnect", () => process.exit());
