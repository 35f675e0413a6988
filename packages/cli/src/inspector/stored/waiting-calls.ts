import { addressOf } from "../page/address.ts";
import type { WaitingCall } from "../page-data.ts";
import type { Records } from "./known-runs.ts";
import { readRun, statusOfStored } from "./stored-entries.ts";

const MAX_CALLS = 1000;

/** The newest calls that wait, also those whose run is at work on another call. */
export async function waitingCalls({ agent, secrets }: Records): Promise<WaitingCall[]> {
  const calls: WaitingCall[] = [];
  for (const run of await agent.runs.list({ status: ["paused", "running"], limit: 2 * MAX_CALLS })) {
    if (calls.length >= MAX_CALLS) break;
    if (run.pending.length === 0) continue;
    const redaction = await secrets.at(addressOf(run));
    const stored = redaction && (await agent.runs.load(run.runId));
    if (stored) readRun(stored, redaction);
    const about = { runId: run.runId, address: addressOf(run), blocked: statusOfStored(run) === "running" };
    for (const call of run.pending) {
      const masked = redaction && { args: redaction.apply(call.args), reason: redaction.apply(call.reason) };
      calls.push({ ...call, ...masked, ...about });
    }
  }
  return calls;
}
