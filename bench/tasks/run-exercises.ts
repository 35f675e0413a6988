import { join } from "node:path";
import { messageOf } from "@toolsure/base";
import type { Contender, Entrant } from "../contenders/contender.ts";
import type { Attempt } from "../metering/attempt.ts";
import { type Lane, runInLanes } from "../metering/lanes.ts";
import { BenchFailure } from "../metering/proxy.ts";
import { checkCall } from "./check-call.ts";
import type { Exercise, Sandbox } from "./exercise.ts";
import type { Verdict } from "./judge.ts";
import type { Options } from "./options.ts";

/** How a conversation went. It ends at its first wrong turn. */
interface Progress extends Verdict {
  turnsRight: number;
}

/** One contender's judged attempt at one task. */
export interface Result extends Attempt, Progress {
  contender: string;
  exercise: Exercise;
}

/** Runs every entrant on every exercise. An attempt that `cachedOnly` cut short has `uncached`. */
export async function runExercises(
  exercises: Exercise[],
  options: Options,
  onResult?: (result: Result) => void,
): Promise<Result[]> {
  // One world at a time, so that the server keeps the start of the prompt.
  const inOrder = exercises.toSorted((a, b) =>
    `${a.group} ${a.id}`.localeCompare(`${b.group} ${b.id}`, "en", { numeric: true }),
  );
  const lanes = { ...options, cacheFolder: join(options.out, "replies") };
  const results: Result[] = [];
  // One entrant at a time, so that none is timed while another's requests share the server.
  for (const entrant of options.entrants) {
    const own = await runInLanes(inOrder, lanes, async (exercise, lane) => {
      const result = await runExercise(lane, entrant, exercise, options.maxRequests);
      onResult?.(result);
      return result;
    });
    results.push(...own);
  }
  return results;
}

async function runExercise(lane: Lane, entrant: Entrant, exercise: Exercise, maxRequests: number): Promise<Result> {
  const contender = await lane.contender(entrant);
  let progress: Progress = { turnsRight: 0, wrongWrites: 0 };
  const attempt = await lane.watch(() => {
    const sandbox = exercise.begin();
    return {
      maxRequests: maxRequests * exercise.prompts.length,
      runTool(call) {
        const checked = checkCall(exercise.tools, call);
        return "error" in checked ? checked : sandbox.runTool(checked);
      },
      async contend(attempt) {
        try {
          progress = await converse(contender, exercise, sandbox, attempt);
        } catch (cause) {
          throw new BenchFailure(`${exercise.id}: ${messageOf(cause)}`, { cause });
        } finally {
          sandbox.close?.();
        }
      },
    };
  });
  return { ...attempt, ...progress, contender: entrant.name, exercise };
}

async function converse(
  contender: Contender,
  { system, prompts, tools }: Exercise,
  sandbox: Sandbox,
  attempt: Attempt,
): Promise<Progress> {
  const note = (label: string, text: string): void => void attempt.log.push({ type: "note", label, text });
  for (const [turn, prompt] of prompts.entries()) {
    note("user", prompt);
    const answer = await contender.ask({ system, prompt, tools, followsUp: turn > 0 }, note).catch((error: unknown) => {
      if (error instanceof BenchFailure) throw error;
      attempt.error ??= messageOf(error);
      note("error", attempt.error);
      return undefined;
    });
    if (answer !== undefined) note("answer", answer);
    const verdict = await sandbox.judge(answer);
    if (verdict.wrong) return { ...verdict, turnsRight: turn };
  }
  return { turnsRight: prompts.length, wrongWrites: 0 };
}
