import type { PendingCall, RunSummary } from "@toolsure/core";
import { HttpError } from "../http-error.ts";
import type { AgentRouterOptions } from "./router-options.ts";

/** Who sent a request, and what they may do. Without `authenticate`, whoever gets in is the operator, and may do all. */
export interface Caller {
  principal: string | undefined;
  owns(run: { principal?: string | undefined }): boolean;
  mayDecide(run: RunSummary, call: PendingCall): Promise<boolean>;
}

const OPERATOR: Caller = { principal: undefined, owns: () => true, mayDecide: async () => true };

/** Asks `authenticate` who sent a request. */
export async function callerOf(
  request: Request,
  { authenticate, authorize }: Pick<AgentRouterOptions, "authenticate" | "authorize">,
): Promise<Caller> {
  if (!authenticate) return OPERATOR;
  const principal = await authenticate(request);
  if (!principal) throw new HttpError(401, "unauthenticated", "Sign in first.");
  // A user object or a numeric id is the developer's mistake, and theirs to hear of.
  if (typeof principal !== "string") throw new TypeError("authenticate must return a string, or nothing.");
  return {
    principal,
    owns: (run) => run.principal === principal,
    async mayDecide({ runId, principal: owner }, { tool, args }) {
      return (await authorize?.({ principal, owner, runId, tool, args: structuredClone(args) })) === true;
    },
  };
}

/** The same answer for a run that does not exist and for one that is another's. */
export function noSuchRun(): HttpError {
  return new HttpError(404, "run_not_found", "There is no such run.");
}
