import { setImmediate } from "node:timers/promises";
import type { Session } from "@toolsure/core";
import { foldText } from "@toolsure/memory/store";
import type { Status } from "../log-entry.ts";
import { addressOf, placeAt } from "../page/address.ts";
import type { ConversationList, ConversationSummary } from "../page-data.ts";
import { type Digest, Digests } from "./digests.ts";
import { type KnownRun, knownRuns, LISTED, type Records, tryStore } from "./known-runs.ts";
import { listMemory } from "./read-memory.ts";

/** Which conversations to list. An empty `search` or `statuses` does not narrow them. */
export interface ListQuery {
  search: string;
  /** A conversation is listed if any of its runs has one of them. */
  statuses: string[];
  limit: number;
}

/** A conversation before any of its content has been read. */
interface Candidate {
  address: string;
  /** The oldest first. */
  runs: KnownRun[];
  /** Set if memory lists it. */
  session?: Session;
  at?: number;
  rank: number;
}

/** These say more of a conversation than the status of its latest run does. */
const TELLING: Status[] = ["running", "crashed", "paused"];

/** Lists the conversations of the log and of both stores. It reads the content only of those that it has to look at. */
export class ConversationLister {
  readonly #records: Records;
  readonly #digests: Digests;

  constructor(records: Records) {
    this.#records = records;
    this.#digests = new Digests(records);
  }

  async list({ search, statuses, limit }: ListQuery): Promise<ConversationList> {
    const problems = new Set<string>();
    const conversations: ConversationSummary[] = [];
    const wanted = foldText(search.trim());
    for (const [index, candidate] of (await this.#candidates(problems)).entries()) {
      // SQLite answers at once, so a long search would otherwise hold up the runs.
      if (index % 64 === 63) await setImmediate();
      const { address, runs, session, at } = candidate;
      const remembered = session && (await tryStore("memory", problems, () => this.#digests.ofMemory(session)));
      const all = statusesOf(runs, remembered);
      if (statuses.length > 0 && !all.some((status) => statuses.includes(status))) continue;
      if (wanted && !(await this.#mentions(wanted, candidate, remembered, problems))) continue;
      if (conversations.length === limit) return { conversations, more: true, problems: [...problems] };
      const title = await this.#titleOf(runs, remembered, problems);
      const counts: ConversationSummary["counts"] = {};
      for (const status of all) counts[status] = (counts[status] ?? 0) + 1;
      const status = TELLING.find((each) => counts[each]) ?? all.at(-1) ?? "done";
      conversations.push({ address, title, status, counts, at: at ?? remembered?.turns.at(-1)?.createdAt });
    }
    return { conversations, more: false, problems: [...problems] };
  }

  /** The latest first. One that only memory has takes its place from its neighbours there. */
  async #candidates(problems: Set<string>): Promise<Candidate[]> {
    const { runs: store, memory } = this.#records.agent;
    const summaries = await tryStore("run store", problems, async () => {
      const latest = await store.list({ limit: LISTED });
      if (latest.length < LISTED) return latest;
      return latest.concat(await store.list({ status: ["running", "paused", "failed"], limit: LISTED }));
    });
    const found = new Map<string, Candidate>();
    const candidateAt = (address: string): Candidate => {
      const candidate = found.get(address) ?? { address, runs: [], rank: 0 };
      found.set(address, candidate);
      return candidate;
    };
    const runs = knownRuns(this.#records, summaries ?? []);
    const principals = runs.map(({ summary }) => summary?.principal);
    const sessions = memory && (await tryStore("memory", problems, () => listMemory(memory, principals, LISTED)));
    const remembered = (sessions ?? []).map((session) => Object.assign(candidateAt(addressOf(session)), { session }));
    for (const run of runs) {
      const candidate = candidateAt(run.address);
      candidate.runs.push(run);
      candidate.rank = candidate.at = Math.max(candidate.rank, run.updatedAt);
    }
    let older = 0;
    for (const candidate of remembered.reverse()) {
      if (candidate.at === undefined) candidate.rank = older;
      else older = candidate.at;
    }
    return [...found.values()].sort((a, b) => b.rank - a.rank);
  }

  /** The first prompt. Memory has it, unless more runs are done than it has turns. */
  async #titleOf(runs: KnownRun[], remembered: Digest | undefined, problems: Set<string>): Promise<string> {
    const done = runs.filter(({ status }) => status === "done").length;
    if (remembered?.title && remembered.turns.length >= done) return remembered.title;
    return (runs[0] && (await this.#digestOf(runs[0], problems))?.title) || remembered?.title || "";
  }

  async #mentions(
    wanted: string,
    { address, runs }: Candidate,
    remembered: Digest | undefined,
    problems: Set<string>,
  ): Promise<boolean> {
    const names = [
      ...Object.values(placeAt(address)),
      ...[...runs, ...(remembered?.turns ?? [])].map(({ runId }) => runId),
    ];
    if (remembered?.text.includes(wanted) || names.some((name) => name && foldText(name) === wanted)) return true;
    // Memory has the words of the runs that are done, unless it has fewer turns than there are runs.
    const isWhole = (remembered?.turns.length ?? 0) >= runs.length;
    for (const run of runs.filter(({ status }) => !isWhole || status !== "done")) {
      if ((await this.#digestOf(run, problems))?.text.includes(wanted)) return true;
    }
    return false;
  }

  #digestOf(run: KnownRun, problems: Set<string>): Promise<Digest | undefined> {
    return tryStore("run store", problems, () => this.#digests.ofRun(run));
  }
}

/** The statuses of the turns that only memory has, and then those of the runs. */
function statusesOf(runs: KnownRun[], remembered: Digest | undefined): Status[] {
  const known = new Set(runs.map(({ runId }) => runId));
  const unknown = (remembered?.turns ?? []).filter(({ runId }) => (runId ? !known.has(runId) : runs.length === 0));
  return [...unknown, ...runs].map(({ status }) => status);
}
