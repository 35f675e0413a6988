import { AbortError, type RunEvent, ToolsureError } from "@toolsure/core";
import { parseMessages } from "@toolsure/core/internal";
import type { ServedAgent } from "@toolsure/http";
import { type Redaction, readState, redactorOf, sessionIdOf } from "@toolsure/runtime";
import { EntryWriter } from "./entry-writer.ts";
import type { RunLog } from "./run-log.ts";

type Events = AsyncGenerator<RunEvent, void, undefined>;

/** The run that a stream turned out to be. */
interface Recording {
  runId: string;
  writer: EntryWriter;
}

/** Is given a stream's first event, or what it threw instead, and says whether there is a run to record. */
type Begin = (first: { event: RunEvent } | { thrown: unknown }) => Promise<Recording | undefined>;

const REMEMBERED_SESSIONS = 200;
const RESTORED_RUNS = 100;

/** Writes the runs of an agent into a log, whoever starts them. */
export class Recorder {
  /** The agent, for routers to serve. It behaves as the real one does. */
  readonly agent: ServedAgent;
  readonly #real: ServedAgent;
  readonly #log: RunLog;
  /** The streams that are being read, with their runs once those are known. */
  readonly #live = new Map<Events, string | undefined>();
  /** By session, the latest last. A secret of one turn may well be repeated in the next. */
  readonly #redactors = new Map<string, Redaction>();

  constructor(real: ServedAgent, log: RunLog) {
    this.#real = real;
    this.#log = log;
    const { model, mode, registry, guard, memory, runs } = real;
    this.agent = {
      model,
      mode,
      registry,
      guard,
      memory,
      runs,
      stream: (...call) => this.#stream(...call),
      resumeStream: (...call) => this.#resume(...call),
      steer: (runId, input) => real.steer(runId, input),
      cancel: (runId) => this.#cancel(runId),
      clearMemory: (which) => real.clearMemory(which).then(() => this.#forget(which)),
      reset: (which) => real.reset(which).then(() => this.#forget(which)),
    };
  }

  /** Puts the runs that wait in the agent's store into the log, each with its prompt. */
  async restorePaused(): Promise<void> {
    const paused = await this.#real.runs.list({ status: "paused", limit: RESTORED_RUNS });
    for (const { runId } of paused.toReversed()) await this.#reopen(runId);
  }

  /** What the agent has forgotten must not stay on the page. */
  #forget({ all, sessionId = "default" }: { all?: boolean; sessionId?: string } = {}): void {
    this.#log.forget(all ? { all } : { sessionId });
  }

  #stream(...[input, options]: Parameters<ServedAgent["stream"]>): Events {
    const sessionId = sessionIdOf(options);
    const at = Date.now();
    return this.#tee(this.#real.stream(input, options), async (first) => {
      const known = "event" in first ? first.event : first.thrown instanceof ToolsureError ? first.thrown : undefined;
      const runId = known?.runId ?? crypto.randomUUID();
      const writer = new EntryWriter(this.#redactorOf(sessionId));
      this.#log.open(runId, sessionId);
      this.#log.add(runId, writer.start(parseMessages(input, "input")), at);
      return { runId, writer };
    });
  }

  #resume(...call: Parameters<ServedAgent["resumeStream"]>): Events {
    const [runId] = call;
    return this.#tee(this.#real.resumeStream(...call), async (first) => {
      // A decision that is refused, and a result that is only read again, change nothing in the run.
      const ran = "event" in first ? !["paused", "done"].includes(first.event.type) : hasPartialRun(first.thrown);
      if (!ran) return undefined;
      const writer = await this.#reopen(runId);
      this.#log.add(runId, { type: "resume" });
      return { runId, writer };
    });
  }

  async #cancel(runId: string): Promise<boolean> {
    const isLive = [...this.#live.values()].includes(runId);
    const cancelled = await this.#real.cancel(runId);
    if (cancelled && !isLive) this.#log.add(runId, { type: "stopped" });
    return cancelled;
  }

  /** The writer of a stored run, which knows the secrets in it. The log gets the run's start if it lacks it. */
  async #reopen(runId: string): Promise<EntryWriter> {
    // A store that fails or a state that is damaged is for the run to report, when it is resumed.
    const stored = await this.#real.runs.load(runId).catch(() => undefined);
    const redactor = this.#redactorOf(stored?.sessionId);
    const writer = new EntryWriter(redactor);
    let start = writer.start([]);
    try {
      const state = stored && readState(stored);
      redactor?.learn([state?.messages, state?.calls]);
      if (state) start = writer.start(state.messages.slice(state.turnStart, state.inputEnd));
    } catch {}
    if (this.#log.has(runId)) return writer;
    this.#log.open(runId, stored?.sessionId);
    this.#log.add(runId, start, stored?.createdAt);
    this.#log.add(runId, { type: "restored" }, stored?.createdAt);
    return writer;
  }

  #redactorOf(sessionId: string | undefined): Redaction | undefined {
    const redactor = this.#redactors.get(sessionId ?? "") ?? redactorOf(this.#real);
    if (!redactor || !sessionId) return redactor;
    this.#redactors.delete(sessionId);
    this.#redactors.set(sessionId, redactor);
    const [oldest = ""] = this.#redactors.keys();
    if (this.#redactors.size > REMEMBERED_SESSIONS) this.#redactors.delete(oldest);
    return redactor;
  }

  #tee(events: Events, begin: Begin): Events {
    const teed = this.#record(events, begin);
    // A generator queues `return` behind a pending `next`, but leaving has to abort the run at once.
    const close = teed.return.bind(teed);
    teed.return = async (value) => (await Promise.all([close(value), events.return()]))[0];
    return teed;
  }

  async *#record(events: Events, begin: Begin): Events {
    let begun: Promise<Recording | undefined> | undefined;
    let ending: { thrown: unknown } | undefined = { thrown: new AbortError(undefined) };
    this.#live.set(events, undefined);
    try {
      for await (const event of events) {
        begun ??= begin({ event });
        const run = await begun;
        const entry = run?.writer.event(event);
        if (run && entry) this.#log.add(run.runId, entry);
        this.#live.set(events, run?.runId);
        if (event.type === "done") ending = undefined;
        yield event;
      }
    } catch (thrown) {
      ending = { thrown };
      begun ??= begin(ending);
      throw thrown;
    } finally {
      const run = await begun;
      if (run && ending) this.#log.add(run.runId, run.writer.failure(ending.thrown));
      this.#live.delete(events);
    }
  }
}

function hasPartialRun(thrown: unknown): boolean {
  return thrown instanceof ToolsureError && thrown.usage !== undefined;
}
