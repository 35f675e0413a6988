import type { Entry, FeedLine, Logged, Status } from "./log-entry.ts";

/** How much a log holds. */
export interface LogLimits {
  runs: number;
  bytes: number;
  bytesPerRun: number;
}

/** What a log holds by default. */
export const LOG_LIMITS: LogLimits = { runs: 200, bytes: 32 * 2 ** 20, bytesPerRun: 8 * 2 ** 20 };
const HEARTBEAT_MS = 10_000;
const STOPS = ["paused", "done", "incomplete", "stopped", "failed", "crashed"] as const;
const MARKS: readonly Entry["type"][] = ["start", "restored", "resume", "overflow"];

interface Line {
  seq: number;
  bytes: Buffer;
  isPiece: boolean;
}

/** What the log knows of a run, besides its entries. */
export interface LoggedRun {
  runId: string;
  address: string;
  status: Status;
  createdAt: number;
  updatedAt: number;
  /** The ids of the calls that it last paused for. */
  pending: string[];
  /** Finds the run's turn in memory. */
  turnKey?: string;
}

interface KeptRun extends LoggedRun {
  lines: Line[];
  size: number;
  full: boolean;
}

/** The latest runs. A reader holds only its place in each, so one that is slow costs no memory. */
export class RunLog {
  readonly #id = crypto.randomUUID();
  readonly #limits: LogLimits;
  readonly #runs = new Map<string, KeptRun>();
  readonly #waiting = new Set<() => void>();
  #size = 0;
  #seq = 0;
  #closed = false;

  constructor(limits: Partial<LogLimits> = {}) {
    this.#limits = { ...LOG_LIMITS, ...limits };
  }

  has(runId: string): boolean {
    return this.#runs.has(runId);
  }

  /** The runs that are kept, the oldest first. */
  runs(): Readonly<LoggedRun>[] {
    return [...this.#runs.values()];
  }

  /** A run's entries so far, one at a time. */
  *entriesOf(runId: string): Generator<Entry, void, undefined> {
    for (const { bytes, isPiece } of this.#runs.get(runId)?.lines ?? []) {
      if (!isPiece) yield JSON.parse(bytes.toString()).entry;
    }
  }

  /** Makes room for a run, unless it is there. */
  open(runId: string, address: string, createdAt: number = Date.now()): void {
    if (this.#runs.has(runId)) return;
    const times = { createdAt, updatedAt: createdAt };
    this.#runs.set(runId, {
      runId,
      address,
      status: "running",
      ...times,
      pending: [],
      lines: [],
      size: 0,
      full: false,
    });
  }

  /** Notes by which key a run's turn is found in memory. */
  setTurnKey(runId: string, turnKey: string): void {
    const run = this.#runs.get(runId);
    if (run) run.turnKey = turnKey;
  }

  /** Adds to a run that is open, and has not been dropped since. */
  add(runId: string, entry: Entry, at: number = Date.now()): void {
    const run = this.#runs.get(runId);
    if (!run) return;
    const stop = STOPS.find((type) => type === entry.type);
    const essential = stop || MARKS.includes(entry.type);
    if (run.full && !essential) return;
    if (stop || (!entry.under && (entry.type === "reply" || entry.type === "retry"))) this.#dropPieces(run);

    const logged: Logged = { type: "entry", runId, address: run.address, seq: ++this.#seq, at, entry };
    const bytes = lineOf(logged);
    if (!essential && run.size + bytes.length > this.#limits.bytesPerRun) {
      // The whole reply will take the place of its pieces, and is much smaller than they are.
      if (entry.type === "piece") return;
      run.full = true;
      this.add(runId, { type: "overflow" }, at);
      return;
    }
    run.lines.push({ seq: logged.seq, bytes, isPiece: entry.type === "piece" });
    run.status = stop ?? "running";
    run.updatedAt = at;
    if (entry.type === "paused") run.pending = entry.pending.map(({ id }) => id);
    this.#grow(run, bytes.length);
    this.#dropOldest(runId);
    this.#wakeReaders();
  }

  /** Drops the runs that match, such as those of a conversation that has been cleared. */
  forget(matches: (run: LoggedRun) => boolean): void {
    for (const [runId, run] of this.#runs) if (matches(run)) this.#drop(runId, run);
    this.#seq += 1;
    this.#wakeReaders();
  }

  /** Ends each reader's feed, once it has had all that is kept. */
  close(): void {
    this.#closed = true;
    this.#wakeReaders();
  }

  /** The lines of the feed: all that is kept, and then whatever comes, until `signal` fires or the log is closed. */
  async *follow(signal: AbortSignal): AsyncGenerator<Uint8Array, void, undefined> {
    const places = new Map(Array.from(this.#runs.keys(), (runId) => [runId, 0]));
    yield lineOf({ type: "hello", logId: this.#id, runIds: [...places.keys()] });
    for (let ready = false; !signal.aborted; ready = true) {
      const seen = this.#seq;
      for (const runId of new Set([...places.keys(), ...this.#runs.keys()])) {
        for (let line = this.#next(runId, places); line; line = this.#next(runId, places)) yield line;
      }
      if (!ready) yield lineOf({ type: "ready" });
      if (seen !== this.#seq) continue;
      if (this.#closed) return yield lineOf({ type: "closed" });
      await this.#change(signal);
      if (seen === this.#seq && !this.#closed) yield lineOf({ type: "heartbeat" });
    }
  }

  /** What a reader is to hear next of a run. It moves the reader's place. */
  #next(runId: string, places: Map<string, number>): Buffer | undefined {
    const lines = this.#runs.get(runId)?.lines;
    if (!lines) return places.delete(runId) ? lineOf({ type: "dropped", runId }) : undefined;
    const line = lines[firstAfter(lines, places.get(runId) ?? 0)];
    if (line) places.set(runId, line.seq);
    return line?.bytes;
  }

  #wakeReaders(): void {
    for (const wake of this.#waiting) wake();
  }

  #change(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", wake);
        this.#waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, HEARTBEAT_MS).unref();
      signal.addEventListener("abort", wake);
      this.#waiting.add(wake);
      if (signal.aborted) wake();
    });
  }

  #dropPieces(run: KeptRun): void {
    for (const { bytes, isPiece } of run.lines) if (isPiece) this.#grow(run, -bytes.length);
    run.lines = run.lines.filter(({ isPiece }) => !isPiece);
  }

  /** Runs that have ended go before those that go on or wait. */
  #dropOldest(spared: string): void {
    const fits = (): boolean => this.#runs.size <= this.#limits.runs && this.#size <= this.#limits.bytes;
    for (const endedOnly of [true, false]) {
      for (const [runId, run] of this.#runs) {
        if (fits()) return;
        const hasEnded = run.status !== "running" && run.status !== "paused";
        if (runId !== spared && (hasEnded || !endedOnly)) this.#drop(runId, run);
      }
    }
  }

  #drop(runId: string, run: KeptRun): void {
    this.#runs.delete(runId);
    this.#size -= run.size;
  }

  #grow(run: KeptRun, bytes: number): void {
    run.size += bytes;
    this.#size += bytes;
  }
}

function lineOf(line: FeedLine): Buffer {
  return Buffer.from(`${JSON.stringify(line)}\n`);
}

/** The index of the first line past `seq`. */
function firstAfter(lines: readonly Line[], seq: number): number {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lines[middle]?.seq ?? 0) > seq) high = middle;
    else low = middle + 1;
  }
  return low;
}
