import type { FeedLine } from "../log-entry.ts";
import type { Thread, WaitingCall } from "../page-data.ts";
import { arrange } from "./dom.ts";
import { RunView } from "./run-view.ts";
import { WaitingCard } from "./waiting-card.ts";

/** What the page knows: the runs in the server's log, what the stores hold of the open conversation, and the calls that wait. */
export class Conversations {
  /** The open conversation's. */
  address = "";
  /** Undefined until the server has told of the open conversation. */
  thread: Thread | undefined;
  /** By the ids of their calls. */
  cards = new Map<string, WaitingCard>();
  readonly #onChange: () => void;
  readonly #logged = new Map<string, { address: string; seen: number; view: RunView }>();
  #stored = new Map<string, { version: string; view: RunView }>();
  #logId: string | undefined;

  /** `onChange` is called after the reader has done something to a run. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  open(address: string): void {
    this.address = address;
    this.thread = undefined;
    this.#stored.clear();
  }

  /** The runs of the open conversation, oldest first, each with its cards. */
  shown(): RunView[] {
    const runs = new Map<string, RunView>();
    for (const { id, resumable = false, forgotten = false } of this.thread?.runs ?? []) {
      const view = this.#logged.get(id)?.view ?? this.#stored.get(id)?.view;
      if (view) runs.set(id, Object.assign(view, { resumable, forgotten }));
    }
    for (const [id, { address, view }] of this.#logged) if (address === this.address) runs.set(id, view);
    for (const [id, view] of runs) {
      const own = [...this.cards.values()].filter(({ call }) => call.runId === id);
      for (const card of own) if (card.element.parentElement !== view.cards) card.settle();
      arrange(view.cards, own);
      for (const card of own) card.update(view.status === "running");
    }
    return [...runs.values()];
  }

  /** Takes in a line of the feed, and says whether the stores may have changed with it. */
  read(line: FeedLine): boolean {
    if (line.type === "dropped") this.#logged.delete(line.runId);
    if (line.type === "hello") {
      const kept = new Set(line.logId === this.#logId ? line.runIds : []);
      for (const runId of this.#logged.keys()) if (!kept.has(runId)) this.#logged.delete(runId);
      this.#logId = line.logId;
    }
    if (line.type !== "entry") return line.type === "ready" || line.type === "dropped";
    const { runId, address, seq, entry, at } = line;
    const run = this.#logged.get(runId) ?? { address, seen: 0, view: new RunView(runId, this.#onChange) };
    this.#logged.set(runId, run);
    // After a lost connection, the feed starts from the beginning.
    if (seq <= run.seen) return false;
    const { status } = run.view;
    run.seen = seq;
    run.view.add(entry, at);
    return entry.type === "start" || run.view.status !== status;
  }

  /** A stored run that has not changed keeps its view, and so what is open or selected in it. */
  setThread(thread: Thread): void {
    const before = this.#stored;
    this.thread = thread;
    this.#stored = new Map();
    for (const { id, stored } of thread.runs) {
      const kept = before.get(id);
      if (kept && (!stored || kept.version === stored.version)) this.#stored.set(id, kept);
      else if (stored) {
        const view = new RunView(stored.runId, this.#onChange);
        for (const entry of stored.entries) view.add(entry, stored.at);
        this.#stored.set(id, { version: stored.version, view });
      }
    }
  }

  /** A call that still waits keeps its card, and so what has been typed there. */
  setWaiting(calls: readonly WaitingCall[]): void {
    const before = this.cards;
    this.cards = new Map();
    for (const call of calls) {
      const kept = before.get(call.id);
      const card = kept && kept.call.kind === call.kind ? kept : new WaitingCard(call, this.#onChange);
      this.cards.set(call.id, Object.assign(card, { call }));
    }
    const moved = before.size !== this.cards.size || [...this.cards].some(([id, card]) => before.get(id) !== card);
    if (moved) for (const card of this.cards.values()) card.settle();
  }
}
