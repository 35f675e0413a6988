import { sha256 } from "@toolsure/base/node";
import type { RunStore, RunSummary } from "@toolsure/core";
import { EntryWriter } from "../entry-writer.ts";
import type { Entry } from "../log-entry.ts";
import { type Place, placeAt } from "../page/address.ts";
import type { Thread, ThreadRun } from "../page-data.ts";
import { LOG_LIMITS } from "../run-log.ts";
import { type KnownRun, knownRuns, LISTED, type Records, tryStore } from "./known-runs.ts";
import { readMemory } from "./read-memory.ts";
import { type ReadRun, readRun, runEntries, turnEntries } from "./stored-entries.ts";
import { keyOfTurn, type Turn, turnsIn } from "./turns.ts";

/** A run, its turn in memory, or both. */
interface Item {
  run?: KnownRun;
  turn?: Turn;
}

/** The latest `limit` runs of a conversation, and any older that have not ended. Null if it is still as `known`. */
export async function readThread(
  records: Records,
  address: string,
  { limit, known }: { limit: number; known?: string },
): Promise<Thread | null> {
  const { agent } = records;
  const place = placeAt(address);
  const { sessionId, principal } = place;
  const problems = new Set<string>();
  const fromMemory = async (): Promise<Awaited<ReturnType<typeof readMemory>> | undefined> =>
    agent.memory && sessionId !== undefined ? readMemory(agent.memory, { sessionId, principal }, limit) : undefined;
  // Memory comes first, so that the run of each turn in it is known.
  const readAt = Date.now();
  const remembered = await tryStore("memory", problems, fromMemory);
  const summaries = await tryStore("run store", problems, () => summariesAt(agent.runs, place));
  const all = knownRuns(records, summaries ?? []).filter((run) => run.address === address);
  const marks = all.map(({ runId, status, logged, summary }) => [runId, status, !logged, summary?.updatedAt]);
  const version = hashOf([address, limit, remembered, marks, [...problems]]);
  if (version === known) return null;

  const turns = turnsIn(remembered?.entries ?? []);
  const named = new Set(turns.map(({ runId }) => runId));
  const isOpen = ({ status }: KnownRun): boolean => ["running", "paused", "crashed"].includes(status);
  const runs = all.filter((run, at) => at >= all.length - limit || run.logged || isOpen(run) || named.has(run.runId));

  // A secret may recur far from the key that shows it to be one, so all is learnt before anything is written.
  const redaction = await records.secrets.at(address);
  const read = new Map<string, ReadRun>();
  for (const { runId } of runs.filter(({ logged }) => !logged)) {
    const stored = await tryStore("run store", problems, () => agent.runs.load(runId));
    if (stored) read.set(runId, readRun(stored, redaction));
  }

  const writer = new EntryWriter(redaction);
  const repeats = new Map<string, number>();
  const items = align(turns, runs, read);
  // Before the first turn that was read, memory may well have more.
  const readFrom = remembered?.more ? items.findIndex(({ turn }) => turn) : 0;
  const shown = items.flatMap(({ run, turn }, at): ThreadRun | [] => {
    const forgotten = remembered && at >= readFrom && !turn && run?.status === "done" && run.updatedAt <= readAt;
    const resumable = run?.summary?.status === "failed" || run?.status === "crashed";
    if (run?.logged) return { id: run.runId, resumable, forgotten };
    const stored = run && read.get(run.runId);
    const entries =
      stored?.state || (stored && !turn)
        ? runEntries(writer, stored, turn?.unfinished)
        : turn && turnEntries(writer, turn);
    if (!entries) return [];
    const hash = hashOf(entries);
    repeats.set(hash, (repeats.get(hash) ?? 0) + 1);
    const about = { version: hash, runId: run?.runId ?? turn?.runId, at: run?.createdAt ?? turn?.createdAt };
    return {
      id: run?.runId ?? `${hash} ${repeats.get(hash)}`,
      resumable,
      forgotten,
      stored: { ...about, entries: fit(entries) },
    };
  });
  return {
    version,
    runs: shown,
    more: remembered?.more === true || runs.length < all.length,
    problems: [...problems],
  };
}

async function summariesAt(store: RunStore, { sessionId, principal, runId }: Place): Promise<RunSummary[]> {
  if (sessionId !== undefined) return store.list({ sessionId, principal, limit: LISTED });
  const run = runId === undefined ? undefined : await store.load(runId);
  return run ? [run] : [];
}

/** Pairs runs with their turns, in memory's order. A run that has none goes in by its time. */
function align(turns: Turn[], runs: KnownRun[], read: ReadonlyMap<string, ReadRun>): Item[] {
  const items: Item[] = turns.map((turn) => ({ turn }));
  const keys = turns.map(keyOfTurn);
  const alone: KnownRun[] = [];
  // From the end, since either store may have lost the start of the conversation.
  for (const run of runs.toReversed()) {
    const own = read.get(run.runId)?.turn;
    const key = own ? keyOfTurn(own) : run.logged?.turnKey;
    const item =
      items.findLast(({ turn }) => turn?.runId === run.runId) ??
      items.findLast((other, at) => keys[at] === key && !other.run && other.turn?.runId === undefined);
    if (item && !item.run) item.run = run;
    else alone.push(run);
  }
  for (const run of alone.reverse()) {
    const next = items.findIndex((item) => ((item.run ?? item.turn)?.createdAt ?? 0) > run.createdAt);
    items.splice(next < 0 ? items.length : next, 0, { run });
  }
  return items;
}

/** A stored run gets the room that one in the log has. */
function fit(entries: Entry[]): Entry[] {
  let size = 0;
  const end = entries.slice(0, -1).findIndex((entry, at) => {
    size += JSON.stringify(entry).length;
    return at > 1 && size > LOG_LIMITS.bytesPerRun;
  });
  return end < 0 ? entries : [...entries.slice(0, end), { type: "overflow" }, ...entries.slice(-1)];
}

function hashOf(value: unknown): string {
  return sha256(JSON.stringify(value), "base64url");
}
