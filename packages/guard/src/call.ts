import type { ReadyRule } from "./combine-rules.ts";
import type { ReadySessionRule } from "./compile-policy.ts";
import type { Approval } from "./decision.ts";
import type { CheckOptions } from "./options.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Doubt } from "./sources/doubt.ts";

/** One call, on its way through the guard. */
export interface Call {
  tool: string;
  rule: ReadyRule;
  /** The entries of `rules` that name the tool. */
  sessionRules: ReadySessionRule[];
  /** The caller's own, which may change while we wait. */
  args: unknown;
  /** What is judged. Absent if nothing needs it, or the arguments can't be read. */
  snapshot: Snapshot | undefined;
  /** The hash of the tool's definition, if one was given. */
  pin: string | undefined;
  options: CheckOptions;
  /** Whether `args` lists a function's several parameters, which a policy's checks were not written for. */
  positional: boolean;
  /** The entry of `rules` that was found to make the rule stricter. */
  tightenedBy?: ReadySessionRule | undefined;
  /** What `sources` and `careful` hold against it. */
  doubts?: Doubt[];
  /** What the approver said, if it named a person or a reason. */
  answer?: Approval;
  /** In a dry run: its tool wants a person asked, and none has said yes. */
  isHeld?: boolean;
  /** The labels that record the values which a person has approved for the session. */
  remembered?: string[];
}

/** Whether the answer may rest on the arguments. */
export function readsArgs({ rule, sessionRules }: Pick<Call, "rule" | "sessionRules">): boolean {
  return rule.readsArgs || sessionRules.length > 0;
}
