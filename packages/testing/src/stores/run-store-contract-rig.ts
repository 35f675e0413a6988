import assert from "node:assert/strict";
import type { RunStore, StoredRun } from "@toolsure/core";

/** When the contract's runs were made. */
export const NOW = 1_800_000_000_000;

/** A running run at its first revision. */
export function runOf(runId: string, changes: Partial<StoredRun> = {}): StoredRun {
  return {
    runId,
    status: "running",
    pending: [],
    createdAt: NOW,
    updatedAt: NOW,
    revision: 1,
    state: "{}",
    ...changes,
  };
}

/** Saves runs in turn. Each save must succeed. */
export async function saveAll(store: RunStore, runs: StoredRun[]): Promise<void> {
  for (const run of runs) assert.equal(await store.save(run), true);
}
