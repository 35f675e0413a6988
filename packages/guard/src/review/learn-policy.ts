import type { Policy, Rule } from "../policy.ts";
import { isApprovalLabel, READ_OUTSIDE } from "../sources/doubt.ts";
import { type AuditLog, callOn, type LoggedCall, MAX_DISORDER_MS, readLines } from "./read-log.ts";
import { whyNoRule } from "./rule-name.ts";
import { type Choices, Shape, withChoices } from "./shape.ts";

/** A draft of a policy. */
export interface Learned {
  policy: Policy;
  /** How many calls it rests on. */
  calls: number;
  /** What it leaves out or leaves open, for whoever reviews it. */
  notes: string[];
}

const MAX_PINS = 8;

/** What the log shows of one tool. */
class Usage {
  shape: Shape | undefined = new Shape();
  pins: Choices = new Set();
  alwaysApproved = true;
  neededApproval = false;
  busiestMinute = 0;
  readonly #lastMinute: number[] = [];
  #first = 0;

  add({ args, pin, outcome, dryRun, tightened, doubted }: LoggedCall, time: number): void {
    if (args === undefined) this.shape = undefined;
    this.shape?.add(args ?? {});
    this.pins = withChoices(this.pins, pin && /^sha256:[0-9a-f]{64}$/.test(pin) ? [pin] : undefined, MAX_PINS);
    this.alwaysApproved &&= outcome === "approve" && !dryRun && !tightened && !doubted;
    this.neededApproval ||= outcome === "approve";

    const times = this.#lastMinute;
    times.push(time);
    while ((times[this.#first] ?? time) <= time - 60_000) this.#first++;
    this.busiestMinute = Math.max(this.busiestMinute, times.length - this.#first);
    if (this.#first * 2 > times.length) {
      times.splice(0, this.#first);
      this.#first = 0;
    }
  }
}

/**
 * Drafts the tightest policy that allows every call that ran in a log; in a dry run, all did. It knows only what it
 * was shown, so review it: an attack in the log is allowed too.
 */
export async function learnPolicy(log: AuditLog): Promise<Learned> {
  const usages = new Map<string, Usage>();
  const unread: number[] = [];
  let unreadCount = 0;
  let calls = 0;
  let now = -Infinity;
  let inOrder = true;
  let labelled = false;
  let sourced = false;

  for await (const read of readLines(log)) {
    const call = callOn(read);
    if (!call && ++unreadCount <= 5) unread.push(read.line);
    if (!call) continue;
    now = Math.max(now, call.time);
    inOrder &&= now - call.time <= MAX_DISORDER_MS;
    labelled ||= call.tightened || call.earned.some((label) => label !== READ_OUTSIDE && !isApprovalLabel(label));
    sourced ||= call.doubted || call.earned.includes(READ_OUTSIDE);
    // An entry for a built-in tool would only limit it, and would allow a tool of the user's with that name.
    if (!call.ran || call.caller.builtIn) continue;
    const usage = usages.get(call.tool) ?? new Usage();
    usages.set(call.tool, usage);
    usage.add(call, now);
    calls++;
  }

  const notes: string[] = [];
  if (unreadCount > 0) {
    notes.push(`Lines that are not audit events were skipped (${unreadCount} in all): ${unread.join(", ")}.`);
  }
  if (calls === 0) notes.push("No call ran in this log, so the policy denies everything.");
  if (!inOrder) notes.push("The log is not in order of time, so no rate is set. Sort it to get maxCallsPerMinute.");
  if (labelled) notes.push("The log's policy has labels or rules, which can't be learned. Copy them over.");
  if (sourced) {
    notes.push(
      "The log's policy has sources or careful, which can't be learned. Add them to each rule, or nobody is asked.",
    );
  }

  const tools: [string, Rule][] = [];
  for (const [name, usage] of [...usages].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const note = (text: string): number => notes.push(`${JSON.stringify(name.slice(0, 200))} ${text}`);
    const fault = whyNoRule(name);
    if (fault) {
      note(`is left out: ${fault}.`);
      continue;
    }
    const { shape, pins, alwaysApproved, neededApproval, busiestMinute } = usage;
    if (!shape) note("may take any arguments, since the log leaves them out.");
    if (neededApproval && !alwaysApproved)
      note('needed approval, and is now allowed. To keep asking, add "action": "approve".');
    const rule: Rule = {
      ...(alwaysApproved && { action: "approve" }),
      ...(pins && { pin: pins.size > 1 ? [...pins].sort() : [...pins][0] }),
      ...(shape && { args: shape.schema() }),
      ...(inOrder && { maxCallsPerMinute: busiestMinute }),
    };
    tools.push([name, rule]);
  }
  return { policy: { defaultAction: "deny", tools: Object.fromEntries(tools) }, calls, notes };
}
