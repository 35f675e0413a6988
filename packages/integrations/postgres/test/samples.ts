import { randomUUID } from "node:crypto";
import type { Message, StoredRun } from "@toolsure/core";
import type { GuardStore, Quota } from "@toolsure/guard";

export const user = (content: string): Message => ({ role: "user", content });

export function runOf(runId: string, changes: Partial<StoredRun> = {}): StoredRun {
  return { runId, status: "done", pending: [], createdAt: 1, updatedAt: 1, revision: 1, state: "{}", ...changes };
}

/** A state that is stored in pieces: the messages `from` up to `to` of one conversation. */
export function longState(from: number, to: number): string {
  return JSON.stringify({
    messages: Array.from({ length: to - from }, (_, n) => user(`Text ${from + n}. `.repeat(70))),
  });
}

/** Reserves and commits. False if there is no room. */
export async function spend(store: GuardStore, ...quotas: Quota[]): Promise<boolean> {
  const id = randomUUID();
  const { ok } = await store.reserve(id, quotas, 0);
  if (ok) await store.commit(id, 0);
  return ok;
}
