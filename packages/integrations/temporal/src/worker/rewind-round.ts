import { ToolsureError } from "@toolsure/core";
import { type Chosen, checkCanRewind, chooseTurns, conversationOf, dropTurns } from "@toolsure/runtime";
import { bytesOf, MAX_RUN_BYTES } from "../payload-limit.ts";
import type { RewindRound, RoundResult } from "../rewind-protocol.ts";
import { failureOf, toWire } from "../wire-error.ts";
import type { WorkerState } from "./enter-run.ts";
import { agentNamed } from "./roster.ts";
import { holderOf } from "./session-turns.ts";

/** Drops the chosen turns if all their runs have ended, and otherwise names those that have not. */
export async function rewindRound<Context>(
  worker: WorkerState<Context>,
  round: RewindRound,
  signal: AbortSignal,
): Promise<RoundResult> {
  try {
    return await dropIfEnded(worker, round, signal);
  } catch (error) {
    throw error instanceof ToolsureError ? failureOf({ error: toWire(error) }) : error;
  }
}

async function dropIfEnded<Context>(
  { roster, turns, storesPayloads }: WorkerState<Context>,
  { agent, session, choice, runs, ended, within }: RewindRound,
  signal: AbortSignal,
): Promise<RoundResult> {
  const parts = agentNamed(roster, agent);
  checkCanRewind(parts.options.memory);
  const conversation = conversationOf(parts.options.memory, session);
  const choose = (): Promise<Chosen> =>
    chooseTurns(conversation, choice, {
      runs: conversation ? runs.filter(({ status }) => status !== "done") : runs,
      stopped: ended,
      isExempt: (runId) => within.includes(holderOf({ agent, runId })),
    });
  const unended = (chosen: Chosen): string[] =>
    chosen.turns.flatMap(({ runId }) => (runId === undefined || ended.includes(runId) ? [] : runId));

  // A live run holds the session, so it has to end before this waits for that.
  const first = unended(await choose());
  if (first.length > 0) return { toEnd: first };
  const holder = { agent, runId: crypto.randomUUID(), ...session };
  while (!(await turns.enter(parts, holder, within))) signal.throwIfAborted();
  try {
    return await turns.during(parts, holder, async () => {
      const chosen = await choose();
      const toEnd = unended(chosen);
      if (toEnd.length > 0) return { toEnd };
      if (conversation) await dropTurns(parts, conversation, chosen);
      // A failed run stays listed after its turn has gone.
      const dropped = chosen.turns.filter(({ isEarlier, messages }) => !isEarlier || messages.length > 0);
      const messages = dropped.flatMap((turn) => turn.messages);
      return { turns: dropped.length, messages: storesPayloads || bytesOf(messages) <= MAX_RUN_BYTES ? messages : [] };
    });
  } finally {
    await turns.leave(parts, holder);
  }
}
