import { CancellationScope, condition, patched, sleep } from "@temporalio/workflow";
import { toJson } from "@toolsure/base";
import { AbortError, type Json, type Message, type RunResult, type ToolCall, ToolsureError } from "@toolsure/core";
import {
  addRequest,
  type CallOutcome,
  type Correction,
  type EventBody,
  type GuardAnswer,
  type OpenCall,
  OUTCOME_UNKNOWN,
  type Preparation,
  prependHistory,
  queueTurn,
  type ReadyCall,
  type Reply,
  type RunHost,
  type RunState,
  rememberTurns,
  runLoop,
  STOPPED,
  withPartialRun,
} from "@toolsure/core/internal";
import { type KeptOutcome, tooLarge } from "../payload-limit.ts";
import type { Given, Gives, SealedCall, Setup, Standing } from "../protocol.ts";
import { fromWire, toWire } from "../wire-error.ts";
import { type RunChannel, WORKER_LOST } from "./run-channel.ts";
import { runSubAgent } from "./run-sub-agent.ts";

const UNBEGUN = "This call did not run: its worker failed before starting it.";

/** Connects the loop to activities, from a start or a resume until it stops. */
export class WorkflowHost implements RunHost {
  readonly ancestors: readonly RunState[];
  readonly #channel: RunChannel;
  readonly #beginning: Given<"begin">;
  /** What an `AbortSignal` is in process. It is cancelled with the scope in which the host was made. */
  readonly #scope = new CancellationScope();
  readonly #sealed = new WeakMap<ReadyCall, SealedCall>();
  /** Ends the run before its next step, so that the calls of this one end first. */
  #failure: ToolsureError | undefined;
  #toolsRunning = 0;

  constructor(channel: RunChannel, beginning: Given<"begin">) {
    this.#channel = channel;
    this.#beginning = beginning;
    this.ancestors = channel.budgetedRuns.slice(0, -1);
  }

  /** Runs the loop in this host's scope, and then gives the session back. */
  async run(): Promise<RunResult> {
    const { state, execution } = this.#channel;
    try {
      return await this.#scope.run(async () => runLoop(state, this));
    } finally {
      if (this.ancestors.length === 0 && execution.setup?.takesTurns) {
        await CancellationScope.nonCancellable(() => this.#channel.perform("leave", null)).catch(() => {});
      }
    }
  }

  /** Does nothing if an earlier history has begun the run. */
  async begin(): Promise<void> {
    const { state, execution } = this.#channel;
    if (execution.notes.runs[state.runId]) return;
    const { setup, history } = await this.#beginInTurn(this.#beginning);
    if (!state.reply) state.startedAt ??= Date.now() + setup.skewMs;
    execution.notes.runs[state.runId] = { setup, handed: {} };
    execution.run.storesPayloads = setup.storesPayloads;
    state.bounds = setup.bounds;
    if (this.#beginning.load) {
      execution.makeRoomFor(history);
      prependHistory(state, history);
      execution.run.loaded = true;
    }
    if (this.ancestors.length === 0 && hasApprovedCall(state)) await this.#tryContext();
  }

  async ask({ output }: RunState, corrections: Correction[]): Promise<Reply> {
    const { isCounted, secretsInContent, ...reply } = await this.#channel.perform("ask", { corrections, output });
    if (!isCounted) for (const { usage } of this.#channel.budgetedRuns) addRequest(usage, reply.usage);
    this.#channel.execution.makeRoomFor(reply);
    if (reply.kind === "calls") this.#channel.learn(reply.calls);
    if (secretsInContent) this.#channel.learn({ secretsInContent });
    return reply;
  }

  interruptedReply(): string | undefined {
    return patched("mark-interrupted-turn") ? this.#channel.said : undefined;
  }

  async prepare(call: ToolCall, judged?: Json): Promise<Preparation> {
    const { execution } = this.#channel;
    const admitted = execution.notes.admitted[call.id];
    const prepared = admitted
      ? { sealed: admitted.sealed, repairs: undefined }
      : await this.#channel.perform("prepare", { call, judged }, { summary: call.name.slice(0, 200) });
    if (!admitted) execution.makeRoomFor(prepared);
    if (!("sealed" in prepared)) return prepared;
    const { id, name, args, repeatable, traits } = prepared.sealed;
    const ready = { id, name, args, repeatable, traits };
    this.#sealed.set(ready, prepared.sealed);
    return { ready, repairs: prepared.repairs };
  }

  async check(call: ReadyCall, open: OpenCall): Promise<GuardAnswer> {
    const { admitted } = this.#channel.execution.notes;
    // A call that was allowed in an earlier history has spent its quota there.
    const earlier = admitted[call.id];
    const isNews = (label: string): boolean => !earlier?.labels?.includes(label);
    if (earlier && !(call.traits?.dependsOnLabels && open.labels?.some(isNews))) return earlier.verdict;
    const sealed = this.#sealedOf(call);
    const given = { sealed, standing: standingOf(open) };
    const verdict = await this.#channel.perform("check", given, { summary: call.name });
    if (verdict.decision.allowed) admitted[call.id] = { sealed, verdict, labels: open.labels };
    return verdict;
  }

  async execute(call: ReadyCall, open: OpenCall): Promise<CallOutcome | undefined> {
    const sealed = this.#sealedOf(call);
    const { execution } = this.#channel;
    try {
      const outcome = sealed.subAgent
        ? await runSubAgent(this.#channel, sealed, open, (below) => new WorkflowHost(below, { pin: sealed.pin }).run())
        : await this.#runTool(sealed, open);
      if (!outcome) return undefined;
      const { notKept, ...kept } = execution.keep(outcome);
      if (notKept) this.#failure ??= tooLarge("The conversation");
      // The tool may have run on another worker, and its `data`, which showed them to be secret, has stayed there.
      const { secretsInContent } = kept;
      if (secretsInContent) this.#channel.learn({ secretsInContent });
      return kept;
    } finally {
      delete execution.notes.admitted[call.id];
    }
  }

  /** Absent without a `stopWhen`, so that the loop waits for nothing that an old history does not have. */
  get shouldStop(): RunHost["shouldStop"] {
    const { state, execution } = this.#channel;
    if (!execution.notes.runs[state.runId]?.setup.hasStopWhen) return undefined;
    return async ({ endedCalls: calls }) => {
      if (this.#failure) throw this.#failure;
      return this.#channel.perform("shouldStop", { calls });
    };
  }

  /** The client makes the data. */
  async dataOf(): Promise<undefined> {}

  /** The history is the save. */
  async checkpoint(): Promise<void> {}

  async remember(turn: Message[], index: number): Promise<void> {
    const { setup, run } = this.#channel.execution;
    if (this.ancestors.length > 0 || setup?.remembers === false) return;
    const given = { turn, index, createdAt: run.createdAt };
    await CancellationScope.nonCancellable(() => this.#channel.perform("remember", given));
  }

  async stop(): Promise<void> {}

  async fail(error: ToolsureError): Promise<ToolsureError> {
    const { state, execution } = this.#channel;
    const said = this.interruptedReply();
    if (this.ancestors.length === 0) execution.said = said;
    if (state.inbox && execution.isCancelled) {
      // It took a message while it waited for its session, and can't be resumed.
      queueTurn(state, this, said === undefined ? undefined : STOPPED);
      await rememberTurns(state, this);
    }
    const shown = await this.#redacted(error);
    this.#channel.failed(shown);
    return shown;
  }

  async emit(event: EventBody): Promise<void> {
    if (event.type === "step") {
      if (this.#failure) throw this.#failure;
      this.#channel.execution.checkSize();
      await this.#channel.execution.beforeStep().catch(() => this.throwIfAborted());
    }
    if (event.type === "handoff") {
      // The next agent has models and tools of its own.
      const notes = this.#channel.execution.notes.runs[this.#channel.state.runId];
      if (notes) notes.handed = {};
    }
    this.#channel.emit(event);
  }

  /** A workflow's `Math.random` gives the same in each replay. */
  newCallId(): string {
    return Array.from({ length: 9 }, () => Math.floor(Math.random() * 36).toString(36)).join("");
  }

  abort(): void {
    this.#scope.cancel();
  }

  throwIfAborted(): void {
    if (this.#scope.consideredCancelled) throw new AbortError(undefined);
  }

  keepsRequests(): boolean {
    return !this.#channel.execution.isCancelled && patched("keep-requests");
  }

  async #beginInTurn(given: Given<"begin">): Promise<{ setup: Setup; history: Message[] }> {
    const { state, execution } = this.#channel;
    const since = Date.now();
    for (;;) {
      const turn = this.ancestors.length > 0 || execution.isCancelled ? undefined : { within: execution.run.within };
      const begin = (): Promise<Gives<"begin">> => this.#channel.perform("begin", { ...given, turn });
      // A run that has been cancelled in a pause still has to reach the loop, which closes its calls and saves its turn.
      const begun = await (state.reply ? CancellationScope.nonCancellable(begin) : begin());
      if ("setup" in begun) return begun;
      // Each pause is longer, so that a long wait adds little to the history. A cancel is for the next try to find.
      await sleep(Math.ceil((Date.now() - since) / 8) + 1).catch(() => {});
    }
  }

  /** Finds a `context` that fails before the guard has spent anything on an approved call. */
  async #tryContext(): Promise<void> {
    await this.#channel.perform("context", null).catch((error: unknown) => {
      // A cancel is for the loop to find.
      if (!this.#scope.consideredCancelled) throw error;
    });
  }

  async #runTool(sealed: SealedCall, open: OpenCall): Promise<KeptOutcome> {
    const given = { sealed, standing: standingOf(open) };
    let unbegun: ToolsureError | undefined;
    const ifUnbegun = (error: ToolsureError): CallOutcome => {
      unbegun = error;
      this.#failure ??= error;
      for (const { usage } of this.#channel.budgetedRuns) usage.toolCalls -= 1;
      return { content: UNBEGUN, errorCode: error.code };
    };
    this.#toolsRunning += 1;
    let outcome: KeptOutcome;
    try {
      const options = { once: !sealed.repeatable, summary: sealed.name, ifUnbegun };
      outcome = await this.#channel.perform("execute", given, options);
    } catch (error) {
      if (!(error instanceof ToolsureError && error.code === WORKER_LOST)) throw error;
      return { content: OUTCOME_UNKNOWN, errorCode: "outcome_unknown" };
    } finally {
      this.#toolsRunning -= 1;
    }
    if (!unbegun || !open.asked || !this.keepsRequests()) return outcome;
    // An outcome would spend the approval. The run fails instead, once the calls beside this one have ended.
    open.started = false;
    await condition(() => this.#toolsRunning === 0).catch(() => {});
    throw unbegun;
  }

  /** The loop makes a call of its own only to have it denied on the record. That has no pin, so it can't run. */
  #sealedOf(call: ReadyCall): SealedCall {
    return this.#sealed.get(call) ?? { id: call.id, name: call.name, args: toJson(call.args) };
  }

  /** Only a worker has the policy, which says what an error must not show. */
  async #redacted(error: ToolsureError): Promise<ToolsureError> {
    const { state, execution } = this.#channel;
    if (!execution.notes.runs[state.runId]?.setup.redacts || error instanceof AbortError) return error;
    const withheld = { code: error.code, message: `The run failed with "${error.code}".`, fields: {} };
    const redact = (): Promise<Gives<"redact">> => this.#channel.perform("redact", { error: toWire(error) });
    return withPartialRun(fromWire(await CancellationScope.nonCancellable(redact).catch(() => withheld)), state);
  }
}

function hasApprovedCall({ calls }: RunState): boolean {
  return calls.some(({ result, approval, child }) => !result && (child ? hasApprovedCall(child) : approval?.approved));
}

function standingOf({ approval, decided, asked, allowed, started, labels }: OpenCall): Standing {
  return { approval, decided, asked, allowed, started, labels };
}
