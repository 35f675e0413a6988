import { warn } from "@toolsure/base";
import type { Policy } from "./policy.ts";
import { type PolicyWarning, warningsOf } from "./policy-warnings.ts";
import { Recent } from "./recent.ts";

// For the whole process, since a server may make a guard for each request.
const warned = new Recent<string, true>(1000);

const MAX_HOLES_SHOWN = 10;
/** What a policy says in so many words, and what lets nothing more through. */
const NOT_HOLES: PolicyWarning["code"][] = ["allows_unlisted", "ignored_keys", "label_unused", "source_unreachable"];

/** Prints a warning, unless this process has printed it already. */
export function warnOnce(message: string): void {
  if (warned.get(message)) return;
  warned.set(message, true, message.length);
  warn(message);
}

/** Warns where a parsed policy is likely to allow more than it seems to. */
export function warnOfHoles(policy: Policy): void {
  const holes = warningsOf(policy).filter(({ code }) => !NOT_HOLES.includes(code));
  for (const { code, message } of holes.slice(0, MAX_HOLES_SHOWN)) {
    warnOnce(`in the guard's policy, ${message} (${code})`);
  }
  const more = holes.length - MAX_HOLES_SHOWN;
  if (more > 0) warnOnce(`the guard's policy has more likely holes (${more}). "toolsure policy check" lists them all.`);
}
