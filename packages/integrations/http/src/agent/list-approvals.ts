import type { PendingCall, RunSummary } from "@toolsure/core";
import type { Caller } from "./access.ts";
import type { ServedAgent } from "./router-options.ts";
import { storedPendingView } from "./run-view.ts";

/** The newest `limit` waiting calls that are the caller's own, or theirs to decide. */
export async function listApprovals(
  agent: ServedAgent,
  caller: Caller,
  { limit, ownOnly }: { limit: number; ownOnly: boolean },
): Promise<object[]> {
  const approvals: object[] = [];
  const seen = new Set<string>();
  const principal = ownOnly ? caller.principal : undefined;
  // Others' runs may fill the top of the store's list, so this reads ever further down it.
  for (let depth = limit; ; depth *= 4) {
    const runs = await agent.runs.list({ status: "paused", principal, limit: depth });
    for (const run of runs.filter(({ runId }) => !seen.has(runId))) {
      seen.add(run.runId);
      approvals.push(...(await visibleCalls(agent, caller, run)));
      if (approvals.length >= limit) return approvals.slice(0, limit);
    }
    if (runs.length < depth) return approvals;
  }
}

async function visibleCalls(agent: ServedAgent, caller: Caller, run: RunSummary): Promise<object[]> {
  const about = { run_id: run.runId, principal: run.principal, session_id: run.sessionId };
  const calls: object[] = [];
  let view: ((call: PendingCall) => object) | undefined;
  for (const call of run.pending) {
    const canDecide = await caller.mayDecide(run, call);
    if (!canDecide && !caller.owns(run)) continue;
    view ??= await storedPendingView(agent, () => agent.runs.load(run.runId));
    calls.push({ ...view(call), ...about, can_decide: canDecide });
  }
  return calls;
}
