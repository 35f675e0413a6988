// Runs a second through one and two HTTP replicas against a slow model, and where the CPU goes. See docs/scaling.md.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { cpus } from "node:os";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres } from "../../scripts/servers/services.ts";
import { ANSWER, startSlowModel } from "./slow-model.ts";

const MODEL_MS = 500;
const WARM_UP_MS = 8000;
const MEASURED_MS = 12_000;

interface Setup {
  store: "memory" | "PostgreSQL" | "PostgreSQL, but for runs";
  replicas: number;
  /** For each replica. Each has a conversation, and starts its next run when the last has ended. */
  clients: number;
}

const SETUPS: Setup[] = [
  { store: "PostgreSQL", replicas: 1, clients: 25 },
  { store: "PostgreSQL", replicas: 2, clients: 25 },
  { store: "PostgreSQL", replicas: 1, clients: 150 },
  { store: "PostgreSQL", replicas: 2, clients: 150 },
  { store: "PostgreSQL, but for runs", replicas: 2, clients: 150 },
  { store: "memory", replicas: 1, clients: 400 },
];

const postgres = await startPostgres();
const model = await startSlowModel(MODEL_MS);
const address = model.address();
const baseUrl = `http://127.0.0.1:${typeof address === "object" ? address?.port : ""}/v1`;

console.log(
  `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}. A run is two requests of ${MODEL_MS} ms.\n`,
);
console.log(
  "| store | replicas | clients each | runs a second | median run | CPU busy | CPU a run: replicas, database |",
);
console.log("|---|---|---|---|---|---|---|");
try {
  for (const setup of SETUPS) console.log(`| ${[...Object.values(setup), ...(await measure(setup))].join(" | ")} |`);
} finally {
  model.close();
  await postgres.close();
}

async function measure({ store, replicas, clients }: Setup): Promise<string[]> {
  const shared = [store === "memory" ? "" : postgres.url, store === "PostgreSQL" ? postgres.url : ""];
  const schema = `bench_${Date.now()}`;
  const children = Array.from({ length: replicas }, () =>
    fork(new URL("replica.ts", import.meta.url), [baseUrl, schema, ...shared]),
  );
  const ports = await Promise.all(children.map(nextNumber));
  const agent = new Agent({ keepAlive: true, timeout: 2000 });
  let durations: number[] = [];
  let going = true;
  const working = Promise.all(
    Array.from({ length: replicas * clients }, async (_, client) => {
      await sleep((client / (replicas * clients)) * (WARM_UP_MS / 2));
      // A conversation moves from replica to replica.
      for (let turn = client; going; turn++) {
        const start = performance.now();
        await run(agent, ports[turn % replicas], `client ${client}`);
        durations.push(performance.now() - start);
      }
    }),
  );

  await Promise.race([working, sleep(WARM_UP_MS)]);
  const before = await clocks(children);
  durations = [];
  await Promise.race([working, sleep(MEASURED_MS)]);
  const after = await clocks(children);
  const ended = durations.toSorted((a, b) => a - b);
  going = false;
  await working;
  agent.destroy();
  for (const child of children) child.disconnect();

  const spent = (clock: keyof typeof after): number => after[clock] - before[clock];
  const aRun = (ms: number): string => `${(ms / ended.length).toFixed(1)} ms`;
  const database = store === "memory" ? "none" : aRun(spent("machine") - spent("replicas") - spent("own"));
  return [
    ((ended.length / spent("wall")) * 1000).toFixed(0),
    `${((ended[ended.length >> 1] ?? 0) / 1000).toFixed(2)} s`,
    `${((spent("machine") / spent("wall") / cpus().length) * 100).toFixed(0)}%`,
    `${aRun(spent("replicas"))}, ${database}`,
  ];
}

async function run(agent: Agent, port: number | undefined, session: string): Promise<void> {
  const headers = { "Content-Type": "application/json" };
  const sent = request({ host: "127.0.0.1", port, path: "/run", method: "POST", agent, headers });
  const [response] = await once(
    sent.end(JSON.stringify({ prompt: "Where is order 7?", session_id: session })),
    "response",
  );
  const body = await text(response);
  const { content, usage } = JSON.parse(body);
  if (content !== ANSWER || usage.tool_calls !== 1) throw new Error(`A run went wrong: ${body}`);
}

/** In milliseconds. The database's share is what is left of the machine's, so nothing else should be running. */
async function clocks(children: ChildProcess[]): Promise<Record<"wall" | "machine" | "own" | "replicas", number>> {
  for (const child of children) child.send("cpu");
  const replicas = await Promise.all(children.map(nextNumber));
  const { user, system } = process.cpuUsage();
  return {
    wall: performance.now(),
    machine: cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0),
    own: (user + system) / 1000,
    replicas: replicas.reduce((sum, each) => sum + each, 0) / 1000,
  };
}

async function nextNumber(child: ChildProcess): Promise<number> {
  return Number((await once(child, "message"))[0]);
}
