import { logError } from "@toolsure/base";
import type { PendingCall, RunSummary } from "@toolsure/core";
import { approvalId, readApprovalId } from "../approval-id.ts";
import type { WaitingCall } from "../protocol.ts";
import type { ChatApprovalAttempt, Served } from "./handler-options.ts";
import { redactionFor } from "./redaction-for.ts";

const MAX_LISTED = 200;

/** A request for approval, as a tool part has it. */
interface ApprovalRequest {
  id: string;
  requestReason?: string;
  descriptor?: unknown;
}

/** Whether `authorize` lets somebody decide a call. It judges the real arguments. */
export async function mayDecide<Context>(
  { options }: Served<Context>,
  who: Pick<ChatApprovalAttempt, "principal" | "remember">,
  { runId, principal: owner, sessionId }: Pick<RunSummary, "runId" | "principal" | "sessionId">,
  { tool, args, kind }: PendingCall,
): Promise<boolean> {
  if (owner === undefined || sessionId === undefined || kind === "result") return false;
  return (await options.authorize?.({ ...who, owner, runId, tool, args: structuredClone(args) })) === true;
}

/** A request as the chat's owner sees it. It says whether they may decide it, and only then why the guard asks. */
export async function approvalForOwner<Context>(
  served: Served<Context>,
  request: ApprovalRequest,
): Promise<ApprovalRequest> {
  const ids = served.options.authorize && readApprovalId(request.id);
  try {
    const run = ids && (await served.parts.archive.load(ids.runId));
    const call = run?.pending.find(({ id }) => id === ids?.callId);
    if (run?.principal && call && (await mayDecide(served, { principal: run.principal }, run, call))) {
      return { ...request, descriptor: { ...Object(request.descriptor), canDecide: true } };
    }
  } catch (error) {
    logError("it could not be found out who may decide a call:", error);
  }
  return { id: request.id, descriptor: { canDecide: false } };
}

/** The calls that this person may decide, those that have waited longest first. */
export async function listWaiting<Context>(served: Served<Context>, decider: string): Promise<WaitingCall[]> {
  const { archive, gate } = served.parts;
  if (!served.options.authorize) return [];
  const listed: WaitingCall[] = [];
  const paused = await archive.list({ status: "paused", limit: Number.MAX_SAFE_INTEGER });
  for (const run of paused.toReversed()) {
    const { runId, principal, sessionId: chatId } = run;
    const calls: PendingCall[] = [];
    for (const call of run.pending.filter(({ expiresAt = Infinity }) => gate.guard.now() < expiresAt)) {
      if (await mayDecide(served, { principal: decider }, run, call)) calls.push(call);
    }
    if (calls.length === 0 || principal === undefined || chatId === undefined) continue;
    const { redaction } = await redactionFor(served, { principal, sessionId: chatId }, [run]);
    for (const { id, tool, args, reason, expiresAt } of calls) {
      const shown = redaction ? { args: redaction.apply(args), reason: redaction.apply(reason) } : { args, reason };
      listed.push({ id: approvalId(runId, id), principal, chatId, tool, ...shown, expiresAt });
    }
    if (listed.length >= MAX_LISTED) break;
  }
  return listed;
}
