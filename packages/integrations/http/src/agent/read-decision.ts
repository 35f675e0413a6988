import { isRecord } from "@toolsure/base";
import type { Approval, PendingCall, RunSummary } from "@toolsure/core";
import type { CallAnswer } from "@toolsure/runtime";
import { z } from "zod";
import { HttpError } from "../http-error.ts";
import { invalidRequest, parseInput } from "../read-body.ts";
import { type Caller, noSuchRun, refuseStranger } from "./access.ts";
import { APPROVAL_BODY, type ApprovalBody, ERROR_BODY, OUTPUT_BODY } from "./schemas.ts";

/** What a client says of a call that waits. */
export type DecisionBody = ApprovalBody | CallAnswer;

/** Takes any JSON. `parseDecision` picks the schema, so that an error names the field that is wrong. */
export const ANY_BODY: z.ZodType<unknown> = z.unknown();

/** Reads a body as the kind of decision that its fields say. */
export function parseDecision(body: unknown, caller: Caller): DecisionBody {
  if (isRecord(body) && "output" in body) return parseInput(body, OUTPUT_BODY, "body");
  if (isRecord(body) && "error" in body) return parseInput(body, ERROR_BODY, "body");
  refuseStranger(caller, "decide a call");
  return parseInput(body, APPROVAL_BODY, "body");
}

/** The decision for `resume`, if the caller may make it and it is of the kind that the call waits for. */
export async function admitDecision(
  body: DecisionBody,
  caller: Caller,
  run: RunSummary,
  id: string,
): Promise<Approval | CallAnswer> {
  const call = run.pending.find((pending) => pending.id === id);
  if (!call || !(await caller.mayDecide(run, call))) {
    if (!caller.owns(run)) throw noSuchRun();
    throw call
      ? new HttpError(403, "forbidden", "This call is not yours to decide.")
      : new HttpError(409, "not_pending", "The run has no such call waiting. It may have been decided already.");
  }
  if (call.kind === "result") {
    if ("approved" in body) throw invalidRequest("body: this call waits for its result. Send output or error.");
    return body;
  }
  if (!("approved" in body)) throw invalidRequest("body: this call waits for approval. Send approved.");
  return admitApproval(body, caller, run, call);
}

async function admitApproval(
  { remember, ...decision }: ApprovalBody,
  caller: Caller,
  run: RunSummary,
  call: PendingCall,
): Promise<Approval> {
  const remembers = remember === true && decision.approved && call.unsourced !== undefined;
  if (remembers && !(await caller.mayDecide(run, call, { remember: true }))) {
    throw new HttpError(403, "forbidden", "You may decide this call, but not approve its values for the session.");
  }
  return { ...decision, ...(remembers && { remember }), by: caller.principal };
}
