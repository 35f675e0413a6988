import { checkOptions, FLAG, isRecord, TEXT } from "@toolsure/base";
import { ConfigError, type Memory, type RunSummary, type Session } from "@toolsure/core";
import { EVERY_SESSION, type RunState, startRun } from "@toolsure/core/internal";
import type { AgentParts } from "../agent-parts.ts";
import type { ClearOptions } from "../run-options.ts";
import { namingFailure } from "./naming-failure.ts";
import type { RunArchive } from "./run-archive.ts";
import { CANCELLED, type RunHead } from "./run-keeper.ts";
import { conversationOf } from "./run-memory.ts";
import { isInsideRun } from "./session-lock.ts";

/** Whose conversations are to be forgotten. */
export type Forgotten = { all: true } | { allOf: string } | { session: Session };

/** A run that is going on in this process. */
export interface ActiveRun {
  abort(reason: unknown): void;
  /** Gives the run's result or its error. */
  ended?: Promise<unknown>;
  /** Whose run it is, once that is known. */
  head?: RunHead;
  state?: RunState;
}

/** Reads the argument of `clearMemory` or `reset`. A value that is missing by mistake never widens what goes. */
export function readForgotten(options: ClearOptions = {}, method: string): Forgotten {
  checkOptions(`${method}'s options`, options, { sessionId: TEXT, principal: TEXT, all: FLAG });
  const { sessionId, principal, all } = options;
  const names = ["sessionId", "principal"].filter((key) => isRecord(options) && key in options);
  if (all && names.length > 0) {
    throw new ConfigError(`${method} takes { all: true } for everybody's conversations, or ${names[0]}, but not both.`);
  }
  if (all) return { all };
  if (names.length > 0 && sessionId === undefined && principal === undefined) {
    throw new ConfigError(
      `${method} was given ${names[0]}: undefined. Leave it out to clear the default conversation.`,
    );
  }
  if (principal !== undefined && !names.includes("sessionId")) return { allOf: principal };
  return { session: { sessionId: sessionId ?? "default", ...(principal !== undefined && { principal }) } };
}

/** Clears conversations, and the runs that hold copies of them. */
export async function forget<Context>(
  { archive, options, gate }: AgentParts<Context>,
  activeRuns: ReadonlyMap<string, ActiveRun>,
  which: Forgotten,
): Promise<void> {
  // First, so that no run can load them from here on.
  await forgetConversations(options.memory, which);
  // With no memory, "default" is only the session of runs that named none, and `reset()` is how to empty the cache.
  if (!options.memory && isDefaultOnly(which)) return;
  const stopping: unknown[] = [];
  const goingOn = new Set<string>();
  for (const [runId, { head, abort, ended }] of activeRuns) {
    if (!head || !isForgotten(which, head)) continue;
    // A run that has loaded the conversation would go on sending it. One that asks for this itself may finish.
    if (conversationOf(options.memory, head) && !isInsideRun(runId)) {
      abort(CANCELLED);
      stopping.push(ended);
    } else {
      goingOn.add(runId);
      void ended?.then(() => forgetRun(archive, runId)).catch(() => {});
    }
  }
  await Promise.all(stopping);
  const stored = await runsToForget(archive, which);
  for (const { runId, principal, status } of stored) {
    if (goingOn.has(runId)) continue;
    await forgetRun(archive, runId);
    if (status !== "done") await gate.guard.endRun({ principal, runId });
  }
  // A run that is stopped saves its turn so far.
  if (stopping.length > 0 || stored.some(({ status }) => status === "running")) {
    await forgetConversations(options.memory, which);
  }
}

/** Whether only the default conversation of the user with no principal goes. */
function isDefaultOnly(which: Forgotten): boolean {
  return "session" in which && isForgotten(which, { sessionId: "default" });
}

/** Whether a run is among those that go. */
export function isForgotten(which: Forgotten, { principal, sessionId }: Partial<Session>): boolean {
  if ("all" in which) return true;
  if ("allOf" in which) return principal === which.allOf;
  return principal === which.session.principal && sessionId === which.session.sessionId;
}

/** Clears the conversations from memory. */
export function forgetConversations(memory: Memory | undefined, which: Forgotten): Promise<void> {
  return namingFailure("memory_failed", "clear the conversation", async () => {
    if ("all" in which) return memory && clearAll(memory);
    if ("session" in which) return memory?.clear(which.session);
    if (memory && !memory.sessions) {
      throw new ConfigError(
        "This memory has no sessions() method, so a person's conversations can't be found. Add one, or clear each by its sessionId.",
      );
    }
    const principal = which.allOf;
    for (const sessionId of (await memory?.sessions?.({ principal })) ?? [])
      await memory?.clear({ sessionId, principal });
  });
}

async function clearAll(memory: Memory): Promise<void> {
  try {
    await memory.clear();
  } catch (error) {
    // A memory that wraps one of our stores hands it `undefined`, which the store takes for a mistake.
    if (!(error instanceof ConfigError)) throw error;
    await memory.clear(EVERY_SESSION);
  }
}

/** The stored runs that go. */
async function runsToForget(archive: RunArchive, which: Forgotten): Promise<RunSummary[]> {
  const filter = "all" in which ? {} : "allOf" in which ? { principal: which.allOf } : which.session;
  const runs = await archive.list({ ...filter, limit: Number.MAX_SAFE_INTEGER });
  return runs.filter((run) => isForgotten(which, run));
}

/** Deletes a stored run. If it is live in another process, it stops there at its next save. */
async function forgetRun(archive: RunArchive, runId: string): Promise<void> {
  const { store } = archive;
  if (store.delete) return namingFailure("run_store_failed", "delete the run", async () => store.delete?.(runId));
  const stored = await archive.load(runId);
  if (!stored) return;
  const state = JSON.stringify(startRun({ runId, bounds: { maxSteps: 0, parseRetries: 0, callsPerStep: 0 } }, []));
  const times = { createdAt: stored.createdAt, updatedAt: archive.now() };
  const empty = { runId, status: "cancelled" as const, pending: [], ...times, revision: stored.revision + 1, state };
  if (!(await archive.save(empty))) await forgetRun(archive, runId);
}
