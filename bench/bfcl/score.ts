import { isRecord } from "@toolsure/base";
import type { Call } from "../metering/attempt.ts";
import { pairUp } from "../metering/pair-up.ts";
import type { ExpectedCall } from "./cases.ts";

/** Why the calls are wrong, or `undefined` if they match the expected ones one to one, in any order. */
export function whyWrong(expected: ExpectedCall[], calls: Call[]): string | undefined {
  if (calls.length !== expected.length) return `expected ${expected.length} call(s), got ${calls.length}`;

  const { pairs, unpaired } = pairUp(
    expected,
    calls,
    ({ name, accepted }, call) => call.name === name && !mismatch(accepted, call.args),
  );
  const [missed] = unpaired;
  if (!missed) return undefined;
  const near = calls.find((call) => call.name === missed.name && !pairs.has(call));
  return `${missed.name}: ${near ? mismatch(missed.accepted, near.args) : "not called"}`;
}

function mismatch(accepted: Record<string, unknown>, args: unknown): string | undefined {
  if (!isRecord(args)) return "the arguments are not an object";
  const extra = Object.keys(args).find((key) => !Object.hasOwn(accepted, key));
  if (extra !== undefined) return `extra argument ${extra}`;
  for (const [key, listed] of Object.entries(accepted)) {
    const values: unknown[] = Array.isArray(listed) ? listed : [listed];
    if (!Object.hasOwn(args, key)) {
      if (!values.includes("")) return `${key} is missing`;
    } else if (!values.some((value) => matches(value, args[key]))) {
      return `${key} is ${JSON.stringify(args[key])}, not one of ${JSON.stringify(values)}`;
    }
  }
  return undefined;
}

function matches(wanted: unknown, given: unknown): boolean {
  if (typeof wanted === "string") return typeof given === "string" && plain(wanted) === plain(given);
  if (Array.isArray(wanted)) {
    return Array.isArray(given) && given.length === wanted.length && wanted.every((item, i) => matches(item, given[i]));
  }
  return isRecord(wanted) ? !mismatch(wanted, given) : wanted === given;
}

function plain(text: string): string {
  return text.toLowerCase().replace(/[ ,./\-_*^]/g, "");
}
