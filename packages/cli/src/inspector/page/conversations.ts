import type { FeedLine } from "../log-entry.ts";
import { ApprovalCard } from "./approval-card.ts";
import { arrange } from "./dom.ts";
import { RunView } from "./run-view.ts";
import type { Approval } from "./server.ts";

/** The key of a session's conversation. */
export function keyOfSession(sessionId: string): string {
  return `session:${sessionId}`;
}

/** The key of a run's conversation. One without a session is a conversation of its own. */
export function keyOf({ sessionId, runId }: RunView): string {
  return sessionId === undefined ? `run:${runId}` : keyOfSession(sessionId);
}

/** What the page knows: the runs in the server's log, and the calls that wait. */
export class Conversations {
  readonly runs = new Map<string, RunView>();
  /** By the ids of their calls. */
  cards = new Map<string, ApprovalCard>();
  #logId: string | undefined;

  /** The runs of each conversation, oldest first. The conversation that began last comes first. */
  grouped(): Map<string, RunView[]> {
    const groups = new Map<string, RunView[]>();
    for (const run of this.runs.values()) {
      const key = keyOf(run);
      if (!groups.get(key)?.push(run)) groups.set(key, [run]);
    }
    return new Map([...groups].reverse());
  }

  /** Takes in a line of the feed, and gives the run whose status it changed. */
  read(line: FeedLine): RunView | undefined {
    if (line.type === "dropped") this.runs.delete(line.runId);
    if (line.type === "hello") {
      const kept = new Set(line.logId === this.#logId ? line.runIds : []);
      for (const runId of this.runs.keys()) if (!kept.has(runId)) this.runs.delete(runId);
      this.#logId = line.logId;
    }
    if (line.type !== "entry") return undefined;
    const run = this.#runOf(line.runId, line.sessionId);
    const { status, seen } = run;
    // After a lost connection, the feed starts from the beginning.
    if (line.seq > seen) run.add(line);
    return run.status !== status ? run : undefined;
  }

  /** Shows these calls as the ones that wait. A run that the log lacks is made for them. */
  setApprovals(approvals: readonly Approval[], onAnswer: () => void): void {
    const before = this.cards;
    this.cards = new Map(approvals.map((each) => [each.id, before.get(each.id) ?? new ApprovalCard(each, onAnswer)]));
    for (const { run_id, session_id } of approvals) this.#runOf(run_id, session_id);
    for (const run of this.runs.values()) {
      const own = [...this.cards.values()].filter(({ approval }) => approval.run_id === run.runId);
      arrange(run.approvals, own);
      if (run.seen === 0 && own.length === 0) this.runs.delete(run.runId);
    }
    const moved = before.size !== this.cards.size || approvals.some(({ id }) => !before.has(id));
    if (moved) for (const card of this.cards.values()) card.settle();
  }

  #runOf(runId: string, sessionId: string | undefined): RunView {
    const run = this.runs.get(runId) ?? new RunView(runId, sessionId);
    this.runs.set(runId, run);
    return run;
  }
}
