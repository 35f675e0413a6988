import { execFile } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { z } from "zod";
import { type Contender, clientFolder } from "./contenders.ts";
import { RESULT_TEXT, type Script, SYSTEM } from "./script.ts";
import { verifyWork } from "./verify-work.ts";

type Runs = Omit<Script, "run"> & { runs: number };

/** What one process does. */
export interface Work {
  warmUp?: Runs;
  measured: Runs;
  /** The contender hands over each delta. Otherwise it gives only the answer, in whichever way it likes. */
  streamed?: boolean;
  /** The measured runs all start together. */
  atOnce?: boolean;
}

/** How a contender's process is started. */
export interface Launch {
  baseUrl: string;
  /** Where to write a CPU profile of the measured part. */
  profile?: string;
  nodeFlags?: string[];
  /** The URL of a module that stands in for the contender's own. */
  module?: string;
}

const Outcome = z.object({
  cost: z.object({ cpuMs: z.number(), wallMs: z.number(), sinceStartMs: z.number(), peakMiB: z.number() }),
  replies: z.array(z.object({ answer: z.unknown(), deltas: z.number().optional() })),
  calls: z.array(z.object({ name: z.string(), args: z.looseObject({ ref: z.unknown() }) })),
});

/** What the measured runs cost. */
export type Cost = z.infer<typeof Outcome>["cost"];

// All of a contender's environment, so the user's keys, proxies and tracing settings stay out of it.
const ENV = { NODE_ENV: "production", MASTRA_TELEMETRY_DISABLED: "1", LANGSMITH_TRACING: "false" };

/** Has a contender do the work in a fresh process. It throws unless every run, warm-up included, was done right. */
export async function measure(contender: Contender, work: Work, launch: Launch): Promise<Cost> {
  const folder = clientFolder(contender);
  const warmUp = scriptsOf(work.warmUp, 0);
  const measured = scriptsOf(work.measured, warmUp.length);
  const scripts = [...warmUp, ...measured];
  const job = {
    contender: launch.module ?? pathToFileURL(join(folder, "contenders", `${contender.name}.mjs`)),
    baseUrl: launch.baseUrl,
    profile: launch.profile,
    system: SYSTEM,
    resultText: RESULT_TEXT,
    maxSteps: Math.max(...scripts.map(({ steps }) => steps)) + 1,
    streamed: work.streamed,
    atOnce: work.atOnce,
    warmUp: warmUp.map((script) => JSON.stringify(script)),
    measured: measured.map((script) => JSON.stringify(script)),
  };
  const running = promisify(execFile)(process.execPath, [...(launch.nodeFlags ?? []), join(folder, "main.mjs")], {
    env: ENV,
    timeout: 300_000,
    maxBuffer: 64 * 2 ** 20,
  });
  running.child.stdin?.end(JSON.stringify(job));
  const { stdout, stderr } = await running;
  // A warning may mean that a peer is used wrongly, and is paying for it.
  if (stderr) console.error(`${contender.label} wrote: ${stderr.slice(0, 500)}`);
  const outcome = Outcome.parse(JSON.parse(stdout));
  verifyWork(outcome, scripts, work);
  return outcome.cost;
}

function scriptsOf(batch: Runs | undefined, first: number): Script[] {
  if (!batch) return [];
  const { runs, ...script } = batch;
  return Array.from({ length: runs }, (_, index) => ({ run: first + index, ...script }));
}
