import { needsSources } from "../combine-rules.ts";
import { compilePolicy, type ReadyPolicy } from "../compile-policy.ts";
import type { Decision } from "../decision.ts";
import { Judge } from "../judge.ts";
import { type CheckOptions, checkGuardOptions, type GuardOptions } from "../options.ts";
import { parsePolicy } from "../parse-policy.ts";
import type { Policy } from "../policy.ts";
import { rulesInForce } from "../session-labels.ts";
import { ownValue } from "../snapshot.ts";
import { runAsync } from "../steps.ts";
import { InMemoryGuardStore } from "../stores/in-memory-guard-store.ts";
import { storeKey } from "../stores/store-key.ts";
import { isMasked, readsMasked } from "./masked-args.ts";
import { type AuditLog, callOn, type LoggedCall, MAX_DISORDER_MS, type Outcome, readLines } from "./read-log.ts";

/** What a policy makes of one line of a log. */
export type Replayed =
  | {
      status: "same" | "changed";
      /** From 1. */
      line: number;
      tool: string;
      before: Outcome;
      after: Outcome;
      /** The new policy's, with the answer that the log shows a person gave. */
      decision: Decision;
    }
  | { status: "unjudged"; line: number; tool?: string; why: string };

/**
 * Takes each logged call through a policy, at the log's times and in its sessions. Where the policy asks a person who
 * was not asked at the time, later calls are judged as if the answer had been yes for a call that was allowed then.
 */
export async function* replayLog(
  policy: Policy | "careful",
  log: AuditLog,
  { cwd }: Pick<GuardOptions, "cwd"> = {},
): AsyncGenerator<Replayed> {
  checkGuardOptions({ cwd });
  const ready = compilePolicy({ ...parsePolicy(policy), audit: {} }, cwd);
  const quotas = new ReplayStore({ maxEntries: Number.MAX_SAFE_INTEGER });
  let now = -Infinity;
  const judge = new Judge(ready, { quotas, now: () => now, maxAuditEvents: 0, auditArgs: false });
  const sessions = new Sessions();

  for await (const read of readLines(log)) {
    const { line } = read;
    const call = callOn(read);
    if (!call) {
      yield { status: "unjudged", line, why: "the line is not an audit event" };
      continue;
    }
    const { tool, outcome: before } = call;
    now = Math.max(now, call.time);
    const labels = sessions.labelsAt(call);
    const why = before && whatIsMissing(ready, call, labels, now);

    let runs = call.ran;
    if (!before) yield { status: "unjudged", line, tool, why: `the policy did not decide the call (${call.code})` };
    else if (why) yield { status: "unjudged", line, tool, why };
    else {
      quotas.charges = !isPaused(call);
      const { after, decision } = await judgeAgain(judge, call, labels);
      // In a rehearsal every call runs, whatever the policy.
      runs = decision.allowed || (call.dryRun && call.ran);
      yield { status: after === before ? "same" : "changed", line, tool, before, after, decision };
    }
    sessions.mark(call, runs ? ready.ruleFor(tool, call.caller.aliases, call.caller.builtIn).labels : []);
  }
}

// A paused call has a second line, once it is answered. It is charged there.
function isPaused({ code }: LoggedCall): boolean {
  return code === "approval_pending";
}

class ReplayStore extends InMemoryGuardStore {
  charges = true;

  override commit(id: string, now: number): void {
    if (this.charges) super.commit(id, now);
    else this.release(id);
  }
}

async function judgeAgain(
  judge: Judge,
  call: LoggedCall,
  labels: string[],
): Promise<{ after: Outcome; decision: Decision }> {
  let asked = false;
  const approve = (): boolean => {
    asked = true;
    return call.outcome === "allow" || (call.ran && !call.dryRun);
  };
  const options: CheckOptions = { ...call.caller, labels, approve, ...(isPaused(call) && { callId: undefined }) };
  const decision = await runAsync(judge.decide(call.tool, call.args ?? undefined, options, { pin: call.pin }));
  return { after: asked ? "approve" : decision.allowed ? "allow" : "deny", decision };
}

/** What the policy needs to know of a call that the log doesn't say. */
function whatIsMissing(policy: ReadyPolicy, call: LoggedCall, labels: string[], now: number): string | undefined {
  const { tool, args, pin, time } = call;
  const { aliases, builtIn } = call.caller;
  const rule = policy.ruleFor(tool, aliases, builtIn);
  const { action, pins, schemas: own, validators, budgets } = rule;
  if (action === "deny") return undefined;
  // A rule that asks about every call does so wherever its values came from.
  if (needsSources(rule) && action !== "approve") {
    return "the policy asks where values came from, and a log has no words or results";
  }
  if (pins.length > 0 && !pin) return "the tool is pinned, and the log has no hash of its definition";
  if (pin && aliases?.length && !pins.every((accepted) => accepted.includes(pin))) {
    return "the tool is pinned, and the log has no hash of its definition under its earlier name";
  }
  if (now - time > MAX_DISORDER_MS && budgets.some(({ hasWindow }) => hasWindow)) {
    return "a limit has a window, and the line is out of order; sort the log by time";
  }

  const applying = rulesInForce(policy.sessionRulesFor(tool, aliases, builtIn), labels);
  const schemas = [...own.map(({ written }) => written), ...applying.map(({ unless }) => unless)].filter(Boolean);
  const sums = budgets.flatMap(({ sum }) => (sum ? [sum] : []));
  if (args === undefined) {
    const needed = schemas.length > 0 || sums.length > 0 || validators.length > 0;
    return needed ? "the policy reads the arguments, and the log leaves them out" : undefined;
  }
  const untilText = (value: unknown, key: string): unknown =>
    typeof value === "string" ? value : ownValue(value, key);
  const masked =
    schemas.some((schema) => readsMasked(schema, args)) ||
    sums.some((keys) => isMasked(keys.reduce(untilText, args))) ||
    (validators.length > 0 && isMasked(args));
  return masked ? "the policy reads arguments that are redacted in the log" : undefined;
}

/** For each session, the labels that its calls earned then, and those that they would earn now. */
class Sessions {
  readonly #labels = new Map<string, { old: Set<string>; new: Set<string> }>();

  labelsAt(call: LoggedCall): string[] {
    const key = keyOf(call);
    const { sessionLabels } = call;
    // An agent hands in fewer labels than the session has earned once its conversation has been cleared.
    const earned = this.#labels.get(key)?.old ?? [];
    if (sessionLabels && [...earned].some((label) => !sessionLabels.includes(label))) this.#labels.delete(key);
    const session = this.#labels.get(key);
    // These came from before the log's start, or from another agent's guard.
    const foreign = sessionLabels?.filter((label) => !session?.old.has(label)) ?? [];
    return [...foreign, ...(session?.new ?? [])];
  }

  mark(call: LoggedCall, labels: readonly string[]): void {
    if (labels.length + call.earned.length === 0) return;
    const key = keyOf(call);
    const session = this.#labels.get(key) ?? { old: new Set(), new: new Set() };
    this.#labels.set(key, session);
    for (const label of call.earned) session.old.add(label);
    for (const label of labels) session.new.add(label);
  }
}

// An agent's run without a session is a conversation of its own.
function keyOf({ caller: { principal, sessionId, runId }, sessionLabels }: LoggedCall): string {
  return storeKey("session", principal, sessionId, sessionId === undefined && sessionLabels ? runId : undefined);
}
