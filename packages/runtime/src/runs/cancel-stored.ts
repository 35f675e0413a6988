import { AbortError, type Message } from "@toolsure/core";
import { appendResults, newCallId, queueTurn, rememberTurns, STOPPED } from "@toolsure/core/internal";
import type { AgentParts } from "../agent-parts.ts";
import { endInGuards } from "../handoff.ts";
import { observe } from "../observe-run.ts";
import { readState } from "./read-state.ts";
import { CANCELLED } from "./run-keeper.ts";
import { appendTurn, conversationOf } from "./run-memory.ts";

/** Cancels a run in the store, and says whether it had not ended yet. If memory missed an earlier cancel, it is told now. */
export async function cancelStored<Context>(parts: AgentParts<Context>, runId: string): Promise<boolean> {
  const { archive, options } = parts;
  const stored = await archive.load(runId);
  if (!stored || stored.status === "done") return false;
  const state = readState(stored);
  appendResults(state);
  // A run that was cancelled before it began has no turn.
  queueTurn(state, { newCallId }, stored.status === "cancelled" && !state.reply ? undefined : STOPPED);
  const wasOpen = stored.status !== "cancelled";
  if (!wasOpen && !state.outbox) return false;

  const cancelled = { ...stored, status: "cancelled" as const, pending: [], error: undefined, leaseUntil: undefined };
  const save = (revision: number): Promise<boolean> =>
    archive.save({ ...cancelled, revision, updatedAt: archive.now(), state: JSON.stringify(state) });
  if (!(await save(stored.revision + 1))) return cancelStored(parts, runId);
  await endInGuards(parts, state, stored.principal);
  // A live run tells its tracers itself.
  if (wasOpen && stored.status !== "running") {
    observe(parts, state, { ...stored, resumed: true }, async () => {}).failed(new AbortError(CANCELLED));
  }
  const conversation = conversationOf(options.memory, stored);
  const remember = (turn: Message[], index: number): Promise<void> =>
    appendTurn(parts, conversation, turn, [runId, stored.createdAt, index]);
  await rememberTurns(state, { remember });
  await save(stored.revision + 2);
  return wasOpen;
}
