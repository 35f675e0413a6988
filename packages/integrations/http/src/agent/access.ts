import type { PendingCall, RunSummary } from "@toolsure/core";
import { HttpError } from "../http-error.ts";
import type { AgentRouterOptions, ApprovalAttempt, ResultAttempt } from "./router-options.ts";

/** Who sent a request, and what they may do. */
export interface Caller {
  /** The operator may do all, and a user acts as their principal. A stranger has shown nothing, and may only chat. */
  role: "operator" | "user" | "stranger";
  principal: string | undefined;
  owns(run: { principal?: string | undefined }): boolean;
  /** Whether they may give what the call waits for: an approval, or its result. */
  mayDecide(run: RunSummary, call: PendingCall, wish?: Pick<ApprovalAttempt, "remember">): Promise<boolean>;
}

const OPERATOR: Caller = { role: "operator", principal: undefined, owns: () => true, mayDecide: async () => true };

// Another router, or the app itself, may keep its users' runs in the same store.
const STRANGER: Caller = {
  role: "stranger",
  principal: undefined,
  owns: (run) => run.principal === undefined,
  // Only the client that started the run has been told the call's id.
  mayDecide: async (run, { kind }) => kind === "result" && run.principal === undefined,
};

/** Who sent a request that has passed the check of the key. */
export async function callerOf(
  request: Request,
  { apiKey, authenticate, authorize, authorizeResult = isOwner, trustAllCallers }: AgentRouterOptions,
): Promise<Caller> {
  if (!authenticate) return apiKey !== undefined || trustAllCallers ? OPERATOR : STRANGER;
  const principal = await authenticate(request);
  if (!principal) throw new HttpError(401, "unauthenticated", "Sign in first.");
  // A user object or a numeric id is the developer's mistake, and theirs to hear of.
  if (typeof principal !== "string") throw new TypeError("authenticate must return a string, or nothing.");
  return {
    role: "user",
    principal,
    owns: (run) => run.principal === principal,
    async mayDecide({ runId, principal: owner }, { kind, tool, args }, wish) {
      const admits = kind === "result" ? authorizeResult : authorize;
      return (await admits?.({ principal, owner, runId, tool, args: structuredClone(args), ...wish })) === true;
    },
  };
}

function isOwner({ principal, owner }: ResultAttempt): boolean {
  return principal === owner;
}

/** Throws a 403 for a stranger. `action` ends the sentence "Nobody may …". */
export function refuseStranger({ role }: Caller, action: string): void {
  if (role !== "stranger") return;
  throw new HttpError(403, "forbidden", `Nobody may ${action} here, since the router has no apiKey or authenticate.`);
}

/** The same answer for a run that does not exist and for one that is another's. */
export function noSuchRun(): HttpError {
  return new HttpError(404, "run_not_found", "There is no such run.");
}
