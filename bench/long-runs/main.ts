// Shows that a run of 500 steps fits a 32k window, keeps its prompts' start, and costs about ten times what 50 steps do.
import type { ModelRequest } from "toolsure";
import { toTable } from "../report/markdown.ts";
import { codingRun, isForSummary, type Measured, type Setup, WINDOW } from "./coding-run.ts";

const SETUPS: Record<string, Setup> = {
  "native tools": { native: true },
  "emulated tools": { native: false },
  "native tools, `compact`": { native: true, compact: true },
  "native tools, a read and a write in each step": { native: true, both: true },
};
const ROUNDS = 3;
const SHORT_RUNS = 5;

/** A prompt in the order in which providers cache it. */
function promptOf({ tools = [], system = "", messages }: ModelRequest): string {
  const turns = messages.map((message) => {
    const calls = message.role === "assistant" && message.toolCalls ? JSON.stringify(message.toolCalls) : "";
    return `${message.role}: ${message.content}${calls}`;
  });
  return [JSON.stringify(tools), system, ...turns].join("\n");
}

/** The share of all prompt text that the request before began with too. A summary's request counts as all new. */
function prefixShare(requests: ModelRequest[]): number {
  let [before, shared, total] = ["", 0, 0];
  for (const request of requests) {
    const prompt = promptOf(request);
    total += prompt.length;
    if (isForSummary(request)) continue;
    let length = 0;
    while (length < prompt.length && prompt[length] === before[length]) length++;
    shared += length;
    before = prompt;
  }
  return shared / total;
}

function medianCpu(runs: Measured[]): number {
  return runs.map(({ cpuMs }) => cpuMs).sort((a, b) => a - b)[Math.floor(runs.length / 2)] ?? Number.NaN;
}

async function rowOf(setup: Setup): Promise<string[]> {
  // Otherwise the short run would pay for the compiler, and flatter the ratio.
  await codingRun(100, setup);
  const [short, long]: [Measured[], Measured[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    // One short run is over too soon to be timed well.
    for (let run = 0; run < SHORT_RUNS; run++) short.push(await codingRun(50, setup));
    long.push(await codingRun(500, setup));
  }
  const { requests = [], storedBytes = 0 } = long[0] ?? {};
  const largest = Math.ceil(Math.max(...requests.map((request) => promptOf(request).length)) / 4);
  if (largest > WINDOW) throw new Error(`A request had ${largest} tokens.`);
  return [
    largest.toLocaleString("en"),
    `${(prefixShare(requests) * 100).toFixed(1)}%`,
    `${(medianCpu(long) / medianCpu(short)).toFixed(1)}× (${Math.round(medianCpu(long))} ms)`,
    `${(storedBytes / (short[0]?.storedBytes ?? 0)).toFixed(1)}× (${(storedBytes / 1e6).toFixed(1)} MB)`,
  ];
}

const rows: string[][] = [];
for (const [name, setup] of Object.entries(SETUPS)) rows.push([name, ...(await rowOf(setup))]);
console.log(
  toTable(
    ["500 steps", "largest request, tokens", "same prefix", "CPU against 50 steps", "stored against 50 steps"],
    rows,
  ),
);
