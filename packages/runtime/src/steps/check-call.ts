import { type GuardDecision, ToolsureError } from "@toolsure/core";
import { type GuardAnswer, isAnsweredOutside, type OpenCall, type ReadyCall } from "@toolsure/core/internal";
import type { Decision } from "@toolsure/guard";
import { isStoreFailure } from "@toolsure/guard/gate";
import type { ActingAgent } from "./acting-agent.ts";
import { type StepSetup, toolNamed } from "./begin-step.ts";
import { asksForApproval, effectOf } from "./call-traits.ts";
import { askEachGate } from "./gates.ts";
import type { RunScope } from "./run-scope.ts";

/** How long a call waits for a result from outside, unless its tool has a `timeoutMs`. */
const RESULT_WAIT_MS = 7 * 24 * 60 * 60 * 1000;

/** Where in a run a call is made. */
interface CallSite<Context> {
  agent: ActingAgent<Context>;
  scope: RunScope<Context>;
  step: StepSetup<Context> | undefined;
  stepNumber: number;
}

/** Tells a run's guards all that they need to know of a call, and gives their word as the loop reads it. */
export async function checkCall<Context>(
  { agent: { gates, sources }, scope, step, stepNumber }: CallSite<Context>,
  call: ReadyCall,
  open: OpenCall,
): Promise<GuardAnswer> {
  const { principal, sessionId, signal, context } = scope;
  const { redaction } = scope.observer;
  const definition = step?.tools.known.find(({ name }) => name === call.name);
  const aliases = step?.tools.aliases.get(call.name);
  const tool = step?.tools.runnable.get(call.name);
  const builtIn = step && !tool && toolNamed(step, call.name) !== undefined;
  const about = {
    builtIn,
    principal,
    sessionId,
    callId: call.id,
    step: stepNumber,
    signal,
    definition,
    trustDefaults: true,
    aliases,
    effect: tool && effectOf(tool),
    needsApproval: tool?.needsApproval && (await asksForApproval(tool, call.args, context)),
    sources: gates.some(({ guard }) => guard.usesSources) ? sources.current() : undefined,
    redactor: redaction.applies ? redaction : undefined,
    auditRedactor: redaction.forRecords,
  };
  // A gate that denies the tool outright goes first, so that nobody is asked in vain.
  const barring = !builtIn && gates.find(({ guard }) => guard.alwaysDenies(call.name, definition, aliases));
  const { decision: made, denial, guard } = await askEachGate(barring ? [barring] : gates, call, open, about);
  if (isStoreFailure(made) && open.asked && open.approval?.approved && !open.started) {
    const problem = `${JSON.stringify(call.name)} could not be checked: ${made.reason}`;
    throw new ToolsureError("store_unavailable", `${problem}. Its approval is kept: resume the run again.`);
  }
  const decision = withApproval(made, open, () => guard.now());
  if (made.allowed && tool && isAnsweredOutside(tool)) {
    const { timeoutMs = RESULT_WAIT_MS } = tool;
    // The topmost agent resumes the run, and reads this time on its own clock.
    const now = (gates.at(-1) ?? gates[0]).guard.now();
    return { decision, denial, ...(timeoutMs < Infinity && { resultDue: now + timeoutMs }) };
  }
  const { code, expiresAt, why: reason, unsourced } = made;
  if (code !== "approval_pending") return { decision, denial };
  const shown = { ...(expiresAt !== undefined && { expiresAt }), ...(reason && { reason, unsourced }) };
  return { decision, denial, asked: { at: guard.now(), ...shown } };
}

/** The decision as events show it: with the person's word and its time, if a person decided. */
function withApproval({ approval, ...decision }: Decision, open: OpenCall, now: () => number): GuardDecision {
  const { code } = decision;
  if ((code !== "approved" && code !== "approval_declined") || open.approval?.automatic) return decision;
  // An approver's word comes only with the first check of a call.
  const earlier = open.approval?.at === undefined ? open.decided : undefined;
  const given = { ...open.approval, ...approval, approved: code === "approved" };
  return { ...decision, approval: earlier ?? { ...given, at: given.at ?? now() } };
}
