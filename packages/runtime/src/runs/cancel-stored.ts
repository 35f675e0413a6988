import { AbortError, type Message, type StoredRun } from "@toolsure/core";
import { appendResults, newCallId, queueTurn, type RunState, rememberTurns, STOPPED } from "@toolsure/core/internal";
import type { AgentParts } from "../agent-parts.ts";
import { endInGuards } from "../handoff.ts";
import { observe } from "../observe-run.ts";
import { readState } from "./read-state.ts";
import { CANCELLED } from "./run-keeper.ts";
import { appendTurn, conversationOf } from "./run-memory.ts";

const TURN_DROPPED = { code: "turn_dropped", message: "The run's turn was dropped from its conversation." };

/** Cancels a run in the store, and says whether it had not ended yet. If memory missed an earlier cancel, it is told now. */
export async function cancelStored<Context>(parts: AgentParts<Context>, runId: string): Promise<boolean> {
  const { archive, options } = parts;
  const stored = await archive.load(runId);
  if (!stored || stored.status === "done" || isDropped(stored)) return false;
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
  await announceCancel(parts, stored, state);
  const conversation = conversationOf(options.memory, stored);
  const remember = (turn: Message[], index: number): Promise<void> =>
    appendTurn(parts, conversation, turn, [runId, stored.createdAt, index]);
  await rememberTurns(state, { remember });
  await save(stored.revision + 2);
  return wasOpen;
}

/** Cancels a run whose turn is dropped, so that memory never hears of it again. False if it has been saved since it was loaded. */
export async function cancelDropped<Context>(parts: AgentParts<Context>, stored: StoredRun): Promise<boolean> {
  if (isDropped(stored)) return true;
  const { archive } = parts;
  const state = readState(stored);
  const ended = { status: "cancelled" as const, pending: [], error: TURN_DROPPED, leaseUntil: undefined };
  const isSaved = await archive.save({ ...stored, ...ended, revision: stored.revision + 1, updatedAt: archive.now() });
  if (isSaved) await announceCancel(parts, stored, state);
  return isSaved;
}

function isDropped({ status, error }: StoredRun): boolean {
  return status === "cancelled" && error?.code === TURN_DROPPED.code;
}

async function announceCancel<Context>(parts: AgentParts<Context>, before: StoredRun, state: RunState): Promise<void> {
  await endInGuards(parts, state, before.principal);
  // A live run tells its tracers itself.
  if (before.status === "paused" || before.status === "failed") {
    observe(parts, state, { ...before, resumed: true }, async () => {}).failed(new AbortError(CANCELLED));
  }
}
