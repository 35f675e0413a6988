import type { RunStatus, RunSummary, Session } from "@toolsure/core";
import type { SessionRun } from "../../turns/group-turns.ts";
import { hasExpired } from "../expired-pauses.ts";
import { type ActiveRun, isForgotten } from "../forget.ts";
import { readState } from "../read-state.ts";
import type { RunArchive } from "../run-archive.ts";
import type { TurnChoice } from "./choose-turns.ts";

/** The statuses of a run that can go on. */
export const OPEN: readonly RunStatus[] = ["running", "paused", "failed"];

/** The runs of a session that are going on, or waiting to, in this process. */
export function liveRuns(active: ReadonlyMap<string, ActiveRun>, session: Session): (SessionRun & ActiveRun)[] {
  return [...active].flatMap(([runId, run]) =>
    run.head && isForgotten({ session }, run.head)
      ? { ...run, runId, status: "running" as const, createdAt: run.head.createdAt }
      : [],
  );
}

/** A session's stored runs that can go on. */
export async function openRuns(archive: RunArchive, session: Session): Promise<SessionRun[]> {
  return loadRuns(archive, await listRuns(archive, session, OPEN));
}

/** With no memory, a session's runs are all that there is of its turns. These are the ones that a choice can reach. */
export async function runsAsTurns(archive: RunArchive, session: Session, choice: TurnChoice): Promise<SessionRun[]> {
  const all = (await listRuns(archive, session)).filter((run) => run.status !== "cancelled" || hasExpired(run));
  return loadRuns(archive, "turns" in choice ? all.slice(Math.max(0, all.length - choice.turns)) : all);
}

/** These runs as they are stored now. */
export async function loadRuns(archive: RunArchive, runs: readonly { runId: string }[]): Promise<SessionRun[]> {
  const loaded: SessionRun[] = [];
  for (const { runId } of runs) {
    const stored = await archive.load(runId);
    if (stored) loaded.push({ runId, status: stored.status, createdAt: stored.createdAt, state: readState(stored) });
  }
  return loaded;
}

/** Oldest first. */
async function listRuns(archive: RunArchive, session: Session, status?: readonly RunStatus[]): Promise<RunSummary[]> {
  const runs = await archive.list({ ...session, status, limit: Number.MAX_SAFE_INTEGER });
  return runs.filter((run) => isForgotten({ session }, run)).sort((a, b) => a.createdAt - b.createdAt);
}
