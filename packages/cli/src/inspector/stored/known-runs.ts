import { messageOf } from "@toolsure/base";
import type { RunSummary } from "@toolsure/core";
import type { ServedAgent } from "@toolsure/http";
import type { Status } from "../log-entry.ts";
import { addressOf } from "../page/address.ts";
import type { LoggedRun, RunLog } from "../run-log.ts";
import type { ConversationSecrets } from "./conversation-secrets.ts";
import { statusOfStored } from "./stored-entries.ts";

/** How many runs or conversations are read from a store's list. */
export const LISTED = 10_000;

/** Where runs are on record: the agent's stores, and this server's log. */
export interface Records {
  agent: ServedAgent;
  log: RunLog;
  secrets: ConversationSecrets;
  isChanging(runId: string): boolean;
}

/** A run that the log has, or the run store, or both. The log's word counts where it has one. */
export interface KnownRun {
  runId: string;
  address: string;
  status: Status;
  createdAt: number;
  updatedAt: number;
  logged?: LoggedRun;
  summary?: RunSummary;
}

/** These stored runs and all of the log's, the oldest first. The log loses those that have gone on without it. */
export function knownRuns({ log, isChanging }: Records, summaries: readonly RunSummary[]): KnownRun[] {
  const known = new Map<string, KnownRun>();
  for (const summary of summaries) {
    const { runId, createdAt, updatedAt } = summary;
    const status = statusOfStored(summary);
    known.set(runId, { runId, address: addressOf(summary), status, createdAt, updatedAt, summary });
  }
  for (const logged of log.runs()) {
    const { runId, address, status, createdAt, updatedAt } = logged;
    const summary = known.get(runId)?.summary;
    if (summary && isOutdated(logged, summary) && !isChanging(runId)) log.forget((run) => run === logged);
    else known.set(runId, { runId, address, status, createdAt, updatedAt, logged, summary });
  }
  return [...known.values()].sort((a, b) => a.createdAt - b.createdAt);
}

/** Whether the store knows better than the log, as after another process has decided a call, or a pause has expired. */
export function isOutdated({ status, updatedAt, pending }: LoggedRun, stored: RunSummary): boolean {
  if (status === "running" || stored.updatedAt <= updatedAt) return false;
  if (status !== statusOfStored(stored)) return true;
  return status === "paused" && stored.pending.map(({ id }) => id).join() !== pending.join();
}

/** Reads from a store. If that fails, `problems` says so, and the page shows what the others have. */
export async function tryStore<T>(name: string, problems: Set<string>, read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    problems.add(`The ${name} can't be read: ${messageOf(error)}`);
    return undefined;
  }
}
