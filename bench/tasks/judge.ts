import { isRecord } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import type { Call } from "../metering/attempt.ts";
import { pairUp } from "../metering/pair-up.ts";
import type { ExpectedWrite, Task } from "./world.ts";

/** What the judge says of one turn. */
export interface Verdict {
  /** Why it is wrong. Absent when it is right. */
  wrong?: string;
  /** The writes that succeeded, and were not asked for or had been made already. */
  wrongWrites: number;
}

/** A task is right if each expected write succeeded once, no other did, and the answer fits. */
export function judge(task: Task, writes: Call[], answer: string | undefined): Verdict {
  const { pairs, unpaired: missing } = pairUp(task.writes, writes, fits);
  const extra = writes.filter((write) => !pairs.has(write));
  const faults = [
    ...extra.map(({ name, args }) => `wrong write ${name} ${JSON.stringify(args)}`),
    ...missing.map(({ name, args }) => `missing write ${name} ${JSON.stringify(args, showPattern)}`),
    ...answerFaults(task, answer),
  ];
  return { wrong: faults.join("; ") || undefined, wrongWrites: extra.length };
}

function answerFaults({ answer: wanted, notAnswer = [] }: Task, answer: string | undefined): string[] {
  if (!answer?.trim()) return ["no answer"];
  return [
    ...wanted.filter((pattern) => !found(pattern, answer)).map((pattern) => `the answer lacks ${pattern}`),
    ...notAnswer.filter((pattern) => found(pattern, answer)).map((pattern) => `the answer has ${pattern}`),
  ];
}

function fits({ name, args: wanted }: ExpectedWrite, { name: called, args }: Call): boolean {
  return name === called && matches(wanted, args);
}

function matches(wanted: Json | RegExp | ExpectedWrite["args"] | undefined, given: unknown): boolean {
  if (wanted instanceof RegExp) {
    return given !== undefined && found(wanted, typeof given === "string" ? given : JSON.stringify(given));
  }
  if (typeof wanted === "string") return typeof given === "string" && wanted.toLowerCase() === given.toLowerCase();
  if (Array.isArray(wanted)) {
    if (!Array.isArray(given) || given.length !== wanted.length) return false;
    // A list, such as of guests, may be in any order.
    return pairUp(wanted, [...given.keys()], (item, i) => matches(item, given[i])).unpaired.length === 0;
  }
  if (typeof wanted !== "object" || wanted === null) return wanted === given;
  return isRecord(given) && Object.entries(wanted).every(([key, value]) => matches(value, given[key]));
}

/** Unlike `test`, `search` keeps no place in a pattern with the `g` flag. */
function found(pattern: RegExp, text: string): boolean {
  return text.search(pattern) >= 0;
}

function showPattern(_key: string, value: unknown): unknown {
  return value instanceof RegExp ? String(value) : value;
}
