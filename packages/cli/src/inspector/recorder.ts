import { AbortError, type RunEvent, type StoredRun, ToolsureError } from "@toolsure/core";
import { parseMessages } from "@toolsure/core/internal";
import type { ServedAgent } from "@toolsure/http";
import { sessionIdOf } from "@toolsure/runtime";
import { EntryWriter } from "./entry-writer.ts";
import { addressOf } from "./page/address.ts";
import type { RunLog } from "./run-log.ts";
import { ConversationSecrets } from "./stored/conversation-secrets.ts";
import { isOutdated } from "./stored/known-runs.ts";
import { readRun, runEntries } from "./stored/stored-entries.ts";
import { keyOfTurn, lastTurnIn } from "./stored/turns.ts";

type Events = AsyncGenerator<RunEvent, void, undefined>;

/** The run that a stream turned out to be. */
interface Recording {
  runId: string;
  writer: EntryWriter;
}

/** Is given a stream's first event, or what it threw instead, and says whether there is a run to record. */
type Begin = (first: { event: RunEvent } | { thrown: unknown }) => Promise<Recording | undefined>;

/** Writes the runs of an agent into a log, whoever starts them. */
export class Recorder {
  /** The agent, for routers to serve. It behaves as the real one does. */
  readonly agent: ServedAgent;
  readonly secrets: ConversationSecrets;
  readonly #real: ServedAgent;
  readonly #log: RunLog;
  /** The runs that are being resumed or cancelled here. Their store may be ahead of the log for a moment. */
  readonly #changing = new Set<{ runId: string }>();

  constructor(real: ServedAgent, log: RunLog) {
    this.#real = real;
    this.#log = log;
    this.secrets = new ConversationSecrets(real);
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

  /** Whether this process is resuming or cancelling a run. */
  isChanging(runId: string): boolean {
    return [...this.#changing].some((change) => change.runId === runId);
  }

  /** What the agent has forgotten must not stay on the page. */
  #forget({ all, sessionId = "default" }: { all?: boolean; sessionId?: string } = {}): void {
    this.#log.forget(({ address }) => all === true || address === addressOf({ sessionId }));
  }

  #stream(...[input, options]: Parameters<ServedAgent["stream"]>): Events {
    const at = Date.now();
    const events = this.#real.stream(input, options);
    const recorded = this.#record(events, async (first) => {
      const known = "event" in first ? first.event : first.thrown instanceof ToolsureError ? first.thrown : undefined;
      const runId = known?.runId ?? crypto.randomUUID();
      const address = addressOf({ runId, sessionId: sessionIdOf(options), principal: options?.principal });
      const writer = new EntryWriter(await this.secrets.at(address));
      this.#log.open(runId, address, at);
      this.#log.add(runId, writer.start(parseMessages(input, "input")), at);
      return { runId, writer };
    });
    return closingBoth(recorded, events);
  }

  #resume(...call: Parameters<ServedAgent["resumeStream"]>): Events {
    const events = this.#real.resumeStream(...call);
    return closingBoth(this.#recordResumed(call[0], events), events);
  }

  async *#recordResumed(runId: string, events: Events): Events {
    const change = { runId };
    const isFirst = !this.isChanging(runId);
    this.#changing.add(change);
    try {
      // A store that fails is for the run to report.
      const before = await this.#real.runs.load(runId).catch(() => undefined);
      yield* this.#record(events, async (first) => {
        // A decision that is refused, and a result that is only read again, change nothing in the run.
        const ran = "event" in first ? !["paused", "done"].includes(first.event.type) : hasPartialRun(first.thrown);
        if (!ran) return undefined;
        if (before && isFirst) this.#log.forget((run) => run.runId === runId && isOutdated(run, before));
        const writer = await this.#reopen(runId, before);
        this.#log.add(runId, { type: "resume" });
        return { runId, writer };
      });
    } finally {
      this.#changing.delete(change);
    }
  }

  async #cancel(runId: string): Promise<boolean> {
    const change = { runId };
    const isLive = this.#log.runs().some((run) => run.runId === runId && run.status === "running");
    this.#changing.add(change);
    try {
      const cancelled = await this.#real.cancel(runId);
      if (cancelled && !isLive) this.#log.add(runId, { type: "stopped" });
      return cancelled;
    } finally {
      this.#changing.delete(change);
    }
  }

  /** The writer of a stored run, which knows the secrets in it. The log gets the run's earlier steps if it lacks them. */
  async #reopen(runId: string, stored: StoredRun | undefined): Promise<EntryWriter> {
    const address = addressOf(stored ?? { runId });
    const redactor = await this.secrets.at(address);
    const writer = new EntryWriter(redactor);
    const run = stored && readRun(stored, redactor);
    if (this.#log.has(runId)) return writer;
    this.#log.open(runId, address, stored?.createdAt);
    for (const entry of run ? runEntries(writer, run) : []) this.#log.add(runId, entry, stored?.createdAt);
    if (run?.turn) this.#log.setTurnKey(runId, keyOfTurn(run.turn));
    return writer;
  }

  async *#record(events: Events, begin: Begin): Events {
    let begun: Promise<Recording | undefined> | undefined;
    let ending: { thrown: unknown } | undefined = { thrown: new AbortError(undefined) };
    try {
      for await (const event of events) {
        begun ??= begin({ event });
        const run = await begun;
        const entry = run?.writer.event(event);
        if (run && entry) this.#log.add(run.runId, entry);
        if (event.type === "done") {
          ending = undefined;
          this.#log.setTurnKey(event.runId, keyOfTurn(lastTurnIn(event.result.messages)));
        }
        yield event;
      }
    } catch (thrown) {
      ending = { thrown };
      begun ??= begin(ending);
      throw thrown;
    } finally {
      const run = await begun;
      if (run && ending) this.#log.add(run.runId, run.writer.failure(run.runId, ending.thrown));
    }
  }
}

/** A generator queues `return` behind a pending `next`, but leaving has to abort the run at once. */
function closingBoth(recorded: Events, events: Events): Events {
  const close = recorded.return.bind(recorded);
  recorded.return = async (value) => (await Promise.all([close(value), events.return()]))[0];
  return recorded;
}

function hasPartialRun(thrown: unknown): boolean {
  return thrown instanceof ToolsureError && thrown.usage !== undefined;
}
