import {
  ActivityCancellationType,
  CancellationScope,
  condition,
  scheduleActivity,
  workflowInfo,
} from "@temporalio/workflow";
import {
  bytesOf,
  type KeptOutcome,
  MAX_BYTES_WITH_RESULTS,
  MAX_RUN_BYTES,
  tooLarge,
  withoutContent,
} from "../payload-limit.ts";
import type { Given, Notes, Place, SavedRun, Setup, StepResult, Steps } from "../protocol.ts";

/** The agent's default `runLeaseMs`, for the one activity that comes before its own is known. */
const FIRST_LEASE_MS = 10_000;
const SHORTEST_LEASE_MS = 1000;

/** Temporal tries an activity again only if its worker was lost, or memory failed. Work that kills workers stops here. */
const MAX_ATTEMPTS = 5;

/** One history of a run: starts its activities, and knows when the run must move to a new one. */
export class Execution {
  readonly run: SavedRun;
  notes: Notes;
  /** As much as had come of the run's reply when it failed. Undefined if its turn has no mark of that. */
  said: string | undefined;
  readonly #scope = CancellationScope.current();
  #inFlight = 0;
  #parked = 0;
  #hasAsked = false;
  /** The run's size when a step last began, and all that has come since. */
  #bytes = 0;

  constructor({ notes = { runs: {}, admitted: {} }, outbox, ...run }: SavedRun) {
    run.state.outbox = outbox?.map(({ index, turn }) => ({
      index,
      turn: turn.flatMap((item) => (typeof item === "number" ? (run.state.messages[item] ?? []) : item)),
    }));
    this.run = run;
    this.notes = notes;
  }

  /** The run as it travels. A turn that memory lacks would otherwise be in it twice, and might not fit. */
  get saved(): SavedRun {
    const { outbox, ...state } = this.run.state;
    const places = new Map(state.messages.map((message, at) => [message, at]));
    const short = outbox?.map(({ index, turn }) => ({ index, turn: turn.map((item) => places.get(item) ?? item) }));
    return { ...this.run, state, outbox: short };
  }

  /** That of the run's own agent, once it has begun. */
  get setup(): Setup | undefined {
    return this.notes.runs[this.run.state.runId]?.setup;
  }

  get isCancelled(): boolean {
    return this.#scope.consideredCancelled;
  }

  /** Some loop waits to go on in a new history, and nothing is under way that would be lost: a cancel would be. */
  get isReadyToMove(): boolean {
    return this.#parked > 0 && this.#inFlight === 0 && !this.isCancelled;
  }

  async perform<Name extends keyof Steps>(
    name: Name,
    place: Place,
    given: Given<Name>,
    { once = false, summary }: { once?: boolean; summary?: string } = {},
  ): Promise<StepResult<Name>> {
    this.#hasAsked ||= name === "ask";
    this.#inFlight += 1;
    // A cancelled run can't be resumed, so it keeps trying until its turn is saved.
    const attempts = this.isCancelled ? undefined : MAX_ATTEMPTS;
    const { TRY_CANCEL, WAIT_CANCELLATION_COMPLETED } = ActivityCancellationType;
    try {
      return await scheduleActivity<StepResult<Name>>(`toolsure.${name}`, [place, given], {
        summary,
        // The agent has its own timeouts, and an approver may take days. Heartbeats tell whether the worker lives.
        startToCloseTimeout: "365 days",
        heartbeatTimeout: Math.max(this.setup?.leaseMs ?? FIRST_LEASE_MS, SHORTEST_LEASE_MS),
        retry: { maximumAttempts: once ? 1 : attempts },
        cancellationType: name === "ask" && this.setup?.reportsStops ? WAIT_CANCELLATION_COMPLETED : TRY_CANCEL,
      });
    } finally {
      this.#inFlight -= 1;
    }
  }

  /** Throws unless the run can take this in, and still fit in one payload. */
  makeRoomFor(value: unknown): void {
    if (this.run.storesPayloads) return;
    if (this.#bytes === 0) this.#bytes = bytesOf(this.run);
    const added = bytesOf(value);
    if (this.#bytes + added > MAX_RUN_BYTES) throw tooLarge("The conversation");
    this.#bytes += added;
  }

  /** As much of an outcome as fits. It never throws, since that would cancel the calls beside this one. */
  keep(outcome: KeptOutcome): KeptOutcome {
    if (this.run.storesPayloads) return outcome;
    if (this.#bytes === 0) this.#bytes = bytesOf(this.run);
    const added = bytesOf(outcome);
    // This close to Temporal's limit, the copies that the step has made count too.
    const held = this.#bytes + added > MAX_RUN_BYTES ? Math.max(this.#bytes, bytesOf([this.run, this.notes])) : 0;
    const fits = held + added <= MAX_BYTES_WITH_RESULTS;
    const kept = fits ? outcome : withoutContent(outcome);
    this.#bytes += fits ? added : bytesOf(kept);
    return kept;
  }

  /** Throws if the run has no room for another step. */
  checkSize(): void {
    if (this.run.storesPayloads) return;
    this.#bytes = bytesOf(this.run);
    if (this.#bytes > MAX_RUN_BYTES) throw tooLarge("The conversation");
  }

  /** Before each step of each loop. If the history is long, it never returns: the step is taken in the next. */
  async beforeStep(): Promise<void> {
    const { continueAsNewSuggested, historyLength } = workflowInfo();
    const isLong = continueAsNewSuggested || historyLength >= (this.setup?.continueAsNewAfter ?? Infinity);
    if (!isLong || !this.#hasAsked) return;
    this.#parked += 1;
    try {
      await condition(() => false);
    } finally {
      this.#parked -= 1;
    }
  }
}
