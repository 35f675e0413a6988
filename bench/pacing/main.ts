// Runs 200 runs, 50 at once and with default settings, against servers that take 15 requests a second.
// `--no-peer` leaves out the AI SDK, which is installed on first use.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { UniversalAgent } from "toolsure";
import { clientFolder, preparePeers } from "../speed/contenders.ts";
import { startLimitedServer } from "./limited-server.ts";
import { LIMITERS, refusingAtRandom } from "./limiters.ts";
import { runBatch } from "./run-batch.ts";

const REPLY_MS = 200;

// Each run has a new agent, as in an app that makes one for each request.
const contenders: Record<string, (url: string) => Promise<unknown>> = {
  "toolsure, Chat Completions": (url) =>
    new UniversalAgent({ model: "m", baseUrl: `${url}/v1`, apiKey: "none" }).run("Go."),
  "toolsure, Anthropic": (baseUrl) => new UniversalAgent({ model: "anthropic/m", baseUrl, apiKey: "none" }).run("Go."),
};

if (!process.argv.includes("--no-peer")) {
  await preparePeers();
  const folder = clientFolder({ name: "ai-sdk", label: "AI SDK", role: "peer" });
  const { createContender } = await import(pathToFileURL(join(folder, "contenders/ai-sdk.mjs")).href);
  contenders["AI SDK"] = (url) => createContender({ baseUrl: `${url}/v1`, maxSteps: 1, tools: [] }).run("Go.");
}

for (const [name, run] of Object.entries(contenders)) {
  const rows = [];
  for (const retryAfter of [false, true]) {
    const batches = Object.entries({ ...LIMITERS, "a tenth at random": () => refusingAtRandom(0.1) }).map(
      async ([limiter, make]) => {
        const server = await startLimitedServer(make(15, 1000, REPLY_MS), { replyMs: REPLY_MS, retryAfter });
        const { failed, totalMs, slowestMs } = await runBatch(() => run(server.url), { runs: 200, atOnce: 50 });
        server.close();
        const [seconds, slowest] = [totalMs, slowestMs].map((ms) => Math.round(ms / 100) / 10);
        return { limiter, retryAfter, failed, refused: server.refused(), seconds, "slowest run": slowest };
      },
    );
    rows.push(...(await Promise.all(batches)));
  }
  console.log(name);
  console.table(rows);
}
