import { logError } from "@toolsure/base";
import { AbortError, RunConflictError, type RunEvent, type UserMessage } from "@toolsure/core";
import type { UIMessageChunk } from "ai";
import { toUIMessageStream } from "../to-ui-message-stream.ts";
import { Audience } from "./audience.ts";
import { ChunkLog } from "./chunk-log.ts";
import { approvalForOwner } from "./decide-calls.ts";
import type { ChatSession, Served } from "./handler-options.ts";
import { watchForStop } from "./stop-requests.ts";

/** What a reply is to, and how its run begins. */
export interface ReplyPlan {
  session: ChatSession;
  runId: string;
  /** The id of the assistant's message. */
  messageId: string;
  /** A new turn's question, which memory gets only when the run ends. */
  question?: UserMessage & { id: string };
  /** For a run that goes on: what its message has so far. */
  earlier?: UIMessageChunk[];
  /** Somebody else than the chat's owner has decided the calls with which it goes on. */
  byStaff?: boolean;
  /** Fires when the client hangs up. Without it, the run goes on whoever is there. */
  left?: AbortSignal;
  begin(signal: AbortSignal): AsyncIterable<RunEvent>;
}

/** A run in this process, which does not wait for anybody to read its chunks. */
export class LiveReply<Context> {
  readonly plan: ReplyPlan;
  readonly log: ChunkLog = new ChunkLog();
  readonly audience: Audience = new Audience(() => void this.stop());
  /** The chunks for the client whose request began it, and which has the earlier ones. Read them, or cancel. */
  readonly chunks: ReadableStream<UIMessageChunk>;
  /** Never rejects. */
  readonly ended: Promise<void>;
  /** Settles at the run's first event, or when it has ended. */
  readonly begun: Promise<void>;
  /** Settles when the calls with which the run was resumed have been carried out, or it has ended. */
  readonly carriedOut: Promise<void>;
  /** What the run threw. */
  failure: unknown;
  /** Another process took the run first. */
  isTaken = false;
  readonly #served: Served<Context>;
  readonly #stopper = new AbortController();
  #onBegun = (): void => {};
  #onCarriedOut = (): void => {};

  constructor(served: Served<Context>, plan: ReplyPlan) {
    this.#served = served;
    this.plan = plan;
    const events = plan.begin(this.#stopper.signal);
    this.begun = new Promise((resolve) => {
      this.#onBegun = resolve;
    });
    this.carriedOut = new Promise((resolve) => {
      this.#onCarriedOut = resolve;
    });
    for (const chunk of plan.earlier ?? []) this.log.write(chunk);
    this.chunks = this.log.follow();
    if (plan.left) this.audience.join(plan.left);
    else this.audience.dismiss();
    const endWatch = watchForStop(served, plan, () => this.stop());
    this.ended = this.#pump(events)
      .catch((error: unknown) => logError("a reply could not be ended:", error))
      .finally(() => {
        this.#onBegun();
        this.#onCarriedOut();
        this.audience.dismiss();
        endWatch();
        this.log.close();
      });
  }

  /** Ends the run for good. What staff have decided is carried out first, since a refund cut off midway helps nobody. */
  async stop(): Promise<void> {
    if (this.plan.byStaff) await this.carriedOut;
    this.#stopper.abort();
    this.audience.dismiss();
    await this.ended;
  }

  async #pump(events: AsyncIterable<RunEvent>): Promise<void> {
    const { agent, options, parts } = this.#served;
    const { onError, toolOutput, sendReasoning } = options;
    const { messageId, runId } = this.plan;
    const shown = { onError, toolOutput, sendReasoning, messageId };
    for await (const chunk of toUIMessageStream(this.#watched(events), shown)) {
      this.log.write(await this.#forOwner(chunk));
    }
    // An abort alone keeps the question even of a run that had not begun, but would let the run be resumed.
    if (!(this.#stopper.signal.aborted && this.failure instanceof AbortError)) return;
    // One that still runs is another process's, behind which this reply has only waited.
    if ((await parts.archive.load(runId))?.status !== "running") await agent.cancel(runId);
  }

  async *#watched(events: AsyncIterable<RunEvent>): AsyncGenerator<RunEvent> {
    let hasBegun = false;
    try {
      for await (const event of events) {
        hasBegun = true;
        this.#onBegun();
        if (event.type === "step" && !event.parentCallId) this.#onCarriedOut();
        yield event;
        // The run waits until its next event is asked for, so it begins no call and no request meanwhile.
        if (event.type !== "paused" && event.type !== "done") await this.audience.back;
      }
    } catch (error) {
      this.failure = error;
      this.isTaken = error instanceof RunConflictError && !hasBegun;
      if (!this.isTaken) throw error;
    }
  }

  async #forOwner(chunk: UIMessageChunk): Promise<UIMessageChunk> {
    if (chunk.type !== "tool-approval-request" || chunk.isAutomatic) return chunk;
    const request = { id: chunk.approvalId, requestReason: chunk.reason, descriptor: chunk.approvalDescriptor };
    const { requestReason, descriptor } = await approvalForOwner(this.#served, request);
    return { ...chunk, reason: requestReason, approvalDescriptor: descriptor };
  }
}
