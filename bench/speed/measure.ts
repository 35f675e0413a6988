import { execFile } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual, promisify } from "node:util";
import { z } from "zod";
import { type Contender, clientFolder } from "./contenders.ts";
import { callAt, deltasOf, RESULT_TEXT, type Script, SYSTEM } from "./script.ts";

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
type Outcome = z.infer<typeof Outcome>;

/** What the measured runs cost. */
export type Cost = Outcome["cost"];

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
  verify(outcome, scripts, work);
  return outcome.cost;
}

function scriptsOf(batch: Runs | undefined, first: number): Script[] {
  if (!batch) return [];
  const { runs, ...script } = batch;
  return Array.from({ length: runs }, (_, index) => ({ run: first + index, ...script }));
}

/** The history is not checked here: the mock gives the answer only to a request that has all of it. */
function verify({ replies, calls }: Outcome, scripts: Script[], { streamed }: Work): void {
  const ran = new Map(calls.map((call) => [call.args.ref, call]));
  for (const script of scripts) {
    const wrong = (what: string) => new Error(`Wrong work in run ${script.run}: ${what}.`);
    for (let step = 1; step < script.steps; step++) {
      const call = callAt(script, step);
      if (!isDeepStrictEqual(ran.get(call.args.ref), call))
        throw wrong(`${call.name} did not run as step ${step} asked`);
    }
    const reply = replies[script.run];
    if (reply?.answer !== deltasOf(script).join("")) throw wrong("the answer is not the model's");
    if (streamed && reply.deltas !== script.deltas) throw wrong(`${reply.deltas} deltas came of ${script.deltas}`);
  }
  const asked = scripts.reduce((sum, { steps }) => sum + steps - 1, 0);
  if (calls.length !== asked) throw new Error(`Wrong work: tools ran ${calls.length} times for ${asked} calls.`);
}
