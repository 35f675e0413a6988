import type { Json } from "@toolsure/base";
import type { PendingCall } from "./events.ts";

/** `"running"` is also the status of a run whose process has died. All but `"done"` and `"cancelled"` can be resumed. */
export type RunStatus = "running" | "paused" | "failed" | "done" | "cancelled";

/** A run as a list shows it. Times are in milliseconds since 1970. */
export interface RunSummary {
  runId: string;
  status: RunStatus;
  principal?: string;
  /** Absent if the run was given `null`. */
  sessionId?: string;
  metadata?: Json;
  /** The calls that wait for a person. */
  pending: PendingCall[];
  /** What a failed run ended with. */
  error?: { code: string; message: string };
  createdAt: number;
  updatedAt: number;
  /** While running: after this time, its process counts as dead. */
  leaseUntil?: number;
}

/** A run as it is stored. */
export interface StoredRun extends RunSummary {
  /** 1 for the first save, and one more for each after it. */
  revision: number;
  /** Versioned JSON, which a store need not read. It is always the whole state, however a store keeps it. */
  state: string;
}

/** Which runs to list. Whatever is left out does not narrow the list. */
export interface RunFilter {
  status?: RunStatus | readonly RunStatus[];
  principal?: string;
  sessionId?: string;
  /** Default 100. */
  limit?: number;
}

/** Where runs are kept, so that they can go on later and elsewhere. */
export interface RunStore {
  load(runId: string): Promise<StoredRun | undefined>;
  /** Writes the run if the stored revision is the one before its own (or none, for 1), atomically. False if it is not. */
  save(run: StoredRun): Promise<boolean>;
  /** The latest `updatedAt` first. */
  list(filter?: RunFilter): Promise<RunSummary[]>;
  /** Deletes a run, whatever its status. Without it, a run that is cleared is overwritten with an empty, cancelled one. */
  delete?(runId: string): Promise<void>;
  /** Deletes the runs last updated before a time, by default only those that are done or cancelled. Returns how many. */
  prune(options: { before: number; status?: RunStatus | readonly RunStatus[] }): Promise<number>;
}
