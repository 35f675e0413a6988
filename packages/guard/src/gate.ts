// The one gate. The agent, the adapters, the LangChain bridge and the MCP gateway all put their calls through it.
import { warn } from "@toolsure/base";
import type { Decision } from "./decision.ts";
import type { Guard } from "./guard.ts";
import type { CheckOptions } from "./options.ts";
import { mistake } from "./read-fields.ts";

export { isUserWords, tellNewWords, USER_WORDS, type UserWords } from "./new-words.ts";
export type { Effect } from "./sources/careful.ts";
export { narrowSources } from "./sources/facts.ts";
export { SessionSources } from "./sources/session-sources.ts";
export { tellResult } from "./sources/tell-result.ts";
export { textOnly } from "./text-only.ts";

/** A guard, and what a model is told of its denials. */
export interface Gate {
  guard: Guard;
  /** Whether the model is told the guard's reason. By default it learns nothing of the policy. */
  explainDenials?: boolean;
  /** The refusal that comes with the call is a program's, so its reason is not passed on as a person's. */
  refusesItself?: boolean;
  /** Gives the reason, where the caller knows more than the guard. */
  reasonFor?(decision: Decision): string;
}

/** The gate's word on a call. */
export interface Ruling {
  decision: Decision;
  /** What the model is told if the call is not allowed. */
  denial: string;
}

const REASON_GIVEN = " The reason given for refusing it: ";

/** Has the guard judge a call. The tool may run only if `decision.allowed`. */
export async function passGate(gate: Gate, tool: string, args: unknown, options: CheckOptions): Promise<Ruling> {
  const inStep = options.step === undefined ? { ...options, step: newStep() } : options;
  const decision = await gate.guard.check(tool, args, inStep);
  // It would pass for a denial by the policy, and a store's wrong password would go unnoticed.
  if (isStoreFailure(decision)) warn(`${JSON.stringify(tool)} could not be checked: ${decision.reason}`);
  const reason = gate.explainDenials ? (gate.reasonFor?.(decision) ?? decision.reason) : undefined;
  const said = decision.code === "approval_declined" && !gate.refusesItself && decision.approval?.reason?.trim();
  return { decision, denial: denialText(tool, reason) + (said ? `${REASON_GIVEN}${said}` : "") };
}

/** The words that tell a model of a denial. */
export function denialText(tool: string, reason?: string): string {
  return `The call to ${JSON.stringify(tool)} was denied${reason ? ` (${reason})` : ""}, and did not run. Go on without it.`;
}

/** Whether a result's text is those words, so that its call did not run. */
export function isDenialText(tool: string, text: string): boolean {
  return text.startsWith(`The call to ${JSON.stringify(tool)} was denied`);
}

/** A denial without the reason that a person gave, which is for the model and not for the run's user. */
export function withoutPersonsReason(denial: string): string {
  const at = denial.indexOf(REASON_GIVEN);
  return at < 0 ? denial : denial.slice(0, at);
}

/** Whether a call was denied only because the guard's store or its required audit sink failed. */
export function isStoreFailure({ code }: Decision): boolean {
  return code === "quota_store_failed" || code === "audit_failed";
}

/** Throws if the policy needs a session's id and there is none. `advice` says how to give one. */
export function requireSession(guard: Guard, sessionId: unknown, advice: string): void {
  if (sessionId || !guard.awaitsLabels) return;
  const why = guard.usesSources
    ? "The policy has sources or careful, and without an id one user's words would be a source for everybody."
    : "The policy has rules with after, and without an id one user's labels would limit everybody.";
  throw mistake(["options", "sessionId"], `is missing. ${why} ${advice}`);
}

let steps = 0;

/**
 * A step that no other check has. Models reuse their call ids, and within one step the guard takes a repeated id for
 * a call that it has already charged and had approved.
 */
export function newStep(): number {
  return ++steps;
}
