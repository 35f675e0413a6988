import type { RunEvent, RunResult, RunSummary } from "@toolsure/core";
import type { Decisions } from "@toolsure/runtime";
import type { Context as HttpContext } from "hono";
import { reportFailure } from "../base-app.ts";
import { eventResponse } from "../event-response.ts";
import { type LiveRun, LiveRuns, resultOf } from "../live-runs.ts";
import { fileLimitOf, refuseUnfitFiles } from "../refuse-files.ts";
import type { Caller } from "./access.ts";
import { DecisionQueue } from "./decision-queue.ts";
import type { AgentRouterOptions, ServedAgent } from "./router-options.ts";
import { type Explained, eventView, resultView } from "./run-view.ts";
import type { RunBody } from "./schemas.ts";

/** Starts and resumes an agent's runs for requests, and answers with what they give. */
export class ServedRuns {
  readonly live: LiveRuns;
  readonly #agent: ServedAgent;
  readonly #options: AgentRouterOptions;
  readonly #queue: DecisionQueue;
  readonly #reading = new Map<string, Promise<RunResult>>();

  constructor(agent: ServedAgent, options: AgentRouterOptions) {
    this.live = new LiveRuns(options);
    this.#queue = new DecisionQueue(this.live);
    this.#agent = agent;
    this.#options = options;
  }

  async start(request: Request, { principal }: Caller, { prompt, session_id }: RunBody): Promise<LiveRun> {
    refuseUnfitFiles([{ role: "user", content: prompt }], fileLimitOf(this.#agent));
    const outlivesClient = this.#options.onDisconnect === "continue";
    const context = await this.#options.context?.({ principal, sessionId: session_id ?? undefined });
    // A run that has an id of ours is stored, so a client that was dropped can fetch its result.
    const runId = outlivesClient ? crypto.randomUUID() : undefined;
    const options = { principal, sessionId: session_id ?? null, context, runId };
    const conversation = this.#conversationOf(principal, session_id ?? undefined);
    const client = {
      request,
      principal,
      sessionId: session_id ?? undefined,
      sender: principal,
      conversation,
      outlivesClient,
    };
    return this.live.start((signal) => this.#agent.stream(prompt, { ...options, signal }), client);
  }

  /** A decision that has been given is carried out, whether or not whoever gave it waits for that. */
  decide(request: Request, decider: Caller, run: RunSummary, id: string, given: Decisions[string]): Promise<LiveRun> {
    return this.#queue.inTurn(run.runId, id, () => this.#resume(request, decider, run, { [id]: given }));
  }

  async #resume(request: Request, decider: Caller, run: RunSummary, decisions: Decisions): Promise<LiveRun> {
    const { runId, principal, sessionId } = run;
    const context = await this.#options.context?.({ principal, sessionId });
    const conversation = this.#conversationOf(principal, sessionId);
    // The slot is the decider's, so an owner who has used up theirs can't hold a decision off.
    const client = { request, principal, sessionId, sender: decider.principal, conversation, outlivesClient: true };
    return this.live.start((signal) => this.#agent.resumeStream(runId, decisions, { context, signal }), client);
  }

  /** Resuming a run that is done only gives its result again. It can be resumed once at a time, so readers share that. */
  async storedResult(runId: string): Promise<object> {
    const result =
      this.#reading.get(runId) ?? resultOf(this.#agent.resumeStream(runId)).finally(() => this.#reading.delete(runId));
    this.#reading.set(runId, result);
    return resultView(await result);
  }

  async sendResult(c: HttpContext, caller: Caller, run: LiveRun): Promise<Response> {
    const result = await resultOf(run.events);
    return c.json(resultView(result, await this.explainedTo(caller, result)));
  }

  sendEvents(c: HttpContext, caller: Caller, { runId, events, leave }: LiveRun): Response {
    const headers = { "X-Run-Id": encodeURIComponent(runId) };
    return eventResponse(this.#lines(events, caller), leave, c.req.raw, this.#options, headers);
  }

  /** The calls that have a reason and that the caller may decide. If that can't be found out, the pause is still reported. */
  async explainedTo(caller: Caller, { runId, pending }: Pick<RunResult, "runId" | "pending">): Promise<Explained> {
    const withReason = new Set(pending.filter(({ reason }) => reason).map(({ id }) => id));
    if (withReason.size === 0 || caller.role === "operator") return withReason;
    const explained = new Set<string>();
    try {
      // A result's arguments are redacted, and `authorize` judges the real ones.
      const run = this.#options.authorize && (await this.#agent.runs.load(runId));
      if (!run) return explained;
      for (const call of run.pending) {
        if (withReason.has(call.id) && (await caller.mayDecide(run, call))) explained.add(call.id);
      }
    } catch (thrown) {
      reportFailure(thrown, this.#options);
    }
    return explained;
  }

  /** Runs take turns only in a conversation that the agent remembers. */
  #conversationOf(principal: string | undefined, sessionId: string | undefined): string | undefined {
    return this.#agent.memory && sessionId !== undefined ? JSON.stringify([principal, sessionId]) : undefined;
  }

  async *#lines(events: AsyncIterable<RunEvent>, caller: Caller): AsyncGenerator<string> {
    try {
      for await (const event of events) {
        const shown = eventView(
          event,
          event.type === "done" ? await this.explainedTo(caller, event.result) : undefined,
        );
        if (shown) yield JSON.stringify(shown);
      }
    } catch (thrown) {
      yield JSON.stringify({ type: "error", ...reportFailure(thrown, this.#options).toJSON() });
    }
  }
}
