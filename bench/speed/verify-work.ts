import { isDeepStrictEqual } from "node:util";
import { callAt, deltasOf, type Script } from "./script.ts";

interface Done {
  /** In the order of the scripts. */
  replies: { answer: unknown; deltas?: number }[];
  /** What the tools were called with, in any order. */
  calls: { name: string; args: { ref: unknown } }[];
}

/** Throws unless each script was played out. That covers the history: the mock answers only a request that has it all. */
export function verifyWork({ replies, calls }: Done, scripts: Script[], { streamed }: { streamed?: boolean }): void {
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
