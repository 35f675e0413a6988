// A worker in a process of its own, for a test to kill. Each tool writes a line to the ledger as it begins and ends.
import { appendFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { DefaultLogger, NativeConnection, Runtime, Worker } from "@temporalio/worker";
import { withAgents } from "@toolsure/temporal";
import { tool, UniversalAgent } from "toolsure";
import { calls, scripted } from "./script.ts";

const [taskQueue = "", ledger = "", codePath = "", role = ""] = process.argv.slice(2);

function recorded(name: string, idempotent: boolean) {
  return tool({
    name,
    idempotent,
    async execute(_, { callId, principal }) {
      const note = (what: string) =>
        appendFileSync(ledger, `${JSON.stringify({ what, name, callId, run: principal, role })}\n`);
      note("began");
      // The doomed worker never ends its later tools, so that some are in flight whenever it is killed.
      await setTimeout(role === "doomed" && name !== "reserve" ? 600_000 : 20);
      note("ended");
      return `${name} ran`;
    },
  });
}

const agent = new UniversalAgent({
  model: scripted(calls("reserve"), calls("charge", "lookup")),
  tools: [recorded("reserve", false), recorded("charge", false), recorded("lookup", true)],
  runLeaseMs: 8000,
});

Runtime.install({ logger: new DefaultLogger("ERROR"), telemetryOptions: { logging: { filter: { core: "ERROR" } } } });
const connection = await NativeConnection.connect({ address: process.env.TOOLSURE_TEMPORAL_ADDRESS });
const options = { connection, taskQueue, workflowBundle: { codePath }, stickyQueueScheduleToStartTimeout: 2000 };
const worker = await Worker.create(withAgents({ ...options, agents: { shop: agent } }));
console.log("ready");
await worker.run();
