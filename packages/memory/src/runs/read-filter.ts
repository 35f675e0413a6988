import { checkOptions, count, must, required, TEXT, TIME } from "@toolsure/base";
import type { RunFilter, RunStatus, RunStore } from "@toolsure/core";

/** What `prune` takes. */
export type PruneOptions = Parameters<RunStore["prune"]>[0];

const STATUSES: readonly RunStatus[] = ["running", "paused", "failed", "done", "cancelled"];

const STATUS = must(`one of ${STATUSES.join(", ")}, or a list of them`, (value) =>
  [value].flat().every((given) => STATUSES.some((status) => status === given)),
);

/** Checks the filter of `list`, and fills in its defaults. */
export function readFilter(filter: RunFilter): RunFilter & { statuses: RunStatus[]; limit: number } {
  checkOptions("list's filter", filter, { status: STATUS, principal: TEXT, sessionId: TEXT, limit: count(0) });
  return { ...filter, statuses: [filter.status ?? STATUSES].flat(), limit: filter.limit ?? 100 };
}

/** Checks the options of `prune`, and gives the statuses that it deletes. */
export function prunedStatuses(options: PruneOptions): RunStatus[] {
  checkOptions("prune's options", options, { before: required(TIME), status: STATUS });
  return options.status === undefined ? ["done", "cancelled"] : [options.status].flat();
}
