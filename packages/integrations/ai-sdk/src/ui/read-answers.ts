import { isRecord } from "@toolsure/base";
import { type Approval, type PendingCall, type RunStore, ToolsureError } from "@toolsure/core";
import type { CallAnswer } from "@toolsure/runtime";
import { approvalId, readApprovalId } from "./approval-id.ts";
import { type ChatBody, type Fields, invalid } from "./read-chat-body.ts";

/** The user's word on a call, or a browser tool's result. */
export type ChatDecision = Approval | (CallAnswer & Partial<Record<keyof Approval, never>>);

/** The answers to one run's pause. */
export interface Answers {
  runId: string;
  decisions: Record<string, ChatDecision>;
  /** The calls that are being decided or answered, as the server stored them. */
  pending: PendingCall[];
}

/** Whose answers they are, and where their paused runs are. */
export interface AnswerOptions {
  /** The agent's `runs`. */
  runs: Pick<RunStore, "load">;
  /** The signed-in user, from your own authentication. With `undefined`, whoever knows a chat's id has that chat. */
  principal: string | undefined;
  /** Whether the body's `remember`, a list of approval ids, approves those calls' values for the rest of the chat. Default false. */
  allowRemember?: boolean;
}

interface Answer {
  runId: string;
  callId: string;
  decision: ChatDecision;
}

const MAX_REASON_CHARS = 1000;

/** The request is sound, but what it answers no longer waits. */
export class SpentAnswerError extends ToolsureError {
  constructor() {
    const message = "That call is not waiting for approval or a result. It may have been answered already.";
    super("invalid_chat_request", message);
  }
}

/** The approvals and the browser tools' results in an assistant's message, as far as its run waits for them. */
export async function readAnswers(body: ChatBody, { runs, principal, allowRemember }: AnswerOptions): Promise<Answers> {
  const answers = body.role === "assistant" ? body.parts.flatMap(answerIn) : [];
  const runId = answers[0]?.runId;
  if (runId === undefined) {
    throw invalid("The last message must be the user's, or hold their answer to an approval or a tool's result.");
  }
  // `resume` acts as the run's own principal, whoever asks. Another's run and no run at all look the same.
  const run = await runs.load(runId);
  const isTheirs = run && run.principal === principal && run.sessionId === body.sessionId;
  if (!isTheirs || answers.some((one) => one.runId !== runId)) throw invalid("This chat has no such approval.");
  // A result is no approval, and must not stand in for one.
  const callOf = ({ callId, decision }: Answer): PendingCall | undefined =>
    run.pending.find(({ id, kind }) => id === callId && (kind === "result") === (decision.approved === undefined));
  // A client that lost its connection sends all its answers again, some of them spent. Those are left out, or a call
  // could be decided that the handler was never shown, if the run came to wait for it meanwhile.
  const counted = answers.filter((answer) => run.status === "failed" || callOf(answer));
  if (counted.length === 0) throw new SpentAnswerError();
  const decide = (answer: Answer): [string, ChatDecision] => {
    const { callId, decision } = answer;
    if (decision.approved === undefined) return [callId, decision];
    const isListed = allowRemember && body.remember.includes(approvalId(runId, callId));
    const remember = isListed && decision.approved && callOf(answer)?.unsourced !== undefined;
    return [callId, { ...decision, ...(remember && { remember }), ...(principal && { by: principal }) }];
  };
  const answered = new Set(counted.map(callOf));
  const pending = run.pending.filter((call) => answered.has(call));
  return { runId, decisions: Object.fromEntries(counted.map(decide)), pending };
}

function answerIn({ state, approval, toolCallId: callId, toolMetadata, output, errorText }: Fields): Answer[] {
  if (state === "approval-responded") return [readApproval(approval)];
  const runId = isRecord(toolMetadata) && toolMetadata.waitsIn;
  if (typeof runId !== "string" || typeof callId !== "string") return [];
  if (state === "output-available") return [{ runId, callId, decision: { output } }];
  const error = typeof errorText === "string" ? errorText : "no reason was given";
  return state === "output-error" ? [{ runId, callId, decision: { error } }] : [];
}

/** Reads `{ id, approved, reason }`. */
export function readApproval(approval: unknown): Answer & { decision: Approval } {
  const { id, approved, reason } = isRecord(approval) ? approval : {};
  const ids = readApprovalId(id);
  if (!ids || typeof approved !== "boolean") throw invalid("An approval needs its id, and approved as true or false.");
  const why = typeof reason === "string" && reason.trim() !== "" && { reason: reason.slice(0, MAX_REASON_CHARS) };
  return { ...ids, decision: { approved, ...why } };
}
