import {
  ApplicationFailure,
  type Client,
  isGrpcServiceError,
  WorkflowExecutionAlreadyStartedError,
  WorkflowFailedError,
  WorkflowNotFoundError,
  WorkflowUpdateFailedError,
} from "@temporalio/client";
import { mergeSettings, messageOf, toJsonText, untilAborted } from "@toolsure/base";
import { sha256 } from "@toolsure/base/node";
import { AbortError, ConfigError, RunConflictError, ToolsureError } from "@toolsure/core";
import { applyDecisions, type SteeredMessage, withPartialRun } from "@toolsure/core/internal";
import { CANCELLED, type Decisions, isForgotten, noteOverrides } from "@toolsure/runtime";
import { bytesOf, MAX_RUN_BYTES, tooLarge } from "../payload-limit.ts";
import {
  type ChangedOptions,
  CLEAR,
  type Clearing,
  DECIDE,
  type Decided,
  type Failed,
  type Finished,
  RESTART,
  type RunMemo,
  type SavedRun,
  STEER,
  WAIT,
  WORKFLOW,
} from "../protocol.ts";
import { failedIn, fromWire } from "../wire-error.ts";
import { largestFileIn } from "./largest-file.ts";
import { readDecided } from "./read-decided.ts";
import type { Found, RunFinder } from "./temporal-runs.ts";

/** gRPC's status for a request that is wrong in itself, such as an id over a limit that this server has lowered. */
const INVALID_ARGUMENT = 3;
/** gRPC's status for a workflow that is not there. */
const NOT_FOUND = 5;

/** The options with which a run goes on. */
type OwnOptions = Pick<SavedRun, "own"> & Pick<SavedRun["state"], "overrides">;

/** Starts one agent's workflows, hands them decisions and messages, waits for them and deletes them. */
export class RunDriver {
  readonly #client: Client;
  readonly #taskQueue: string;
  readonly #finder: RunFinder;

  constructor(client: Client, taskQueue: string, finder: RunFinder) {
    this.#client = client;
    this.#taskQueue = taskQueue;
    this.#finder = finder;
  }

  /** Starts a run, or goes on with the one that has its id. After an abort, this and `goOn` wait for no worker. */
  async start(run: SavedRun, signal?: AbortSignal): Promise<void> {
    const { identity, createdAt, state, own } = run;
    const storesPayloads = this.#storesPayloads;
    if (!storesPayloads && bytesOf(run) > MAX_RUN_BYTES) throw tooLarge("The input");
    const asked = toJsonText([identity.principal, identity.sessionId, state.messages], { sortKeys: true });
    const input = sha256(asked, "base64url");
    const memo = { toolsure: { ...identity, createdAt, input } };
    if (await this.#launch(WORKFLOW, identity.runId, { args: [{ ...run, storesPayloads }], memo })) return;
    if ((await this.#finder.find(identity.runId))?.memo.input !== input) {
      throw new ConfigError(
        `runId ${JSON.stringify(identity.runId)} belongs to a run with another agent, input, principal or session.`,
      );
    }
    await this.goOn(identity.runId, {}, { own, overrides: state.overrides }, signal);
  }

  /** Hands a paused run its decisions, or starts a failed one again from where it stopped. */
  async goOn(runId: string, decisions: Decisions, options: OwnOptions, signal?: AbortSignal): Promise<void> {
    const found = await this.#found(runId);
    if (found.status === "cancelled") throw new RunConflictError(runId, "it has been cancelled");
    const decided = readDecided(decisions, found.memo, this.#storesPayloads);
    if (found.status === "failed") return this.#restart(found, decided, options, signal);
    if (decided.length === 0 || signal?.aborted) return;
    try {
      const workflow = this.#client.workflow.getHandle(runId);
      const args: [Decided, ChangedOptions?] = options.overrides ? [decided, options.overrides] : [decided];
      await doneOrAborted(workflow.executeUpdate<void, typeof args>(DECIDE, { args }), signal);
    } catch (error) {
      if (hasClosed(error)) throw new RunConflictError(runId, "it has ended, and takes no more decisions");
      const refused = failedIn(error);
      throw refused ? fromWire(refused.error) : error;
    }
  }

  /** Whether the run took the message. A worker answers. */
  async steer(runId: string, message: SteeredMessage): Promise<boolean> {
    if (!this.#storesPayloads && bytesOf(message) > MAX_RUN_BYTES) throw tooLarge("The message");
    if (!(await this.#isOpen(runId))) return false;
    try {
      return await this.#client.workflow
        .getHandle(runId)
        .executeUpdate<boolean, [SteeredMessage, number]>(STEER, { args: [message, largestFileIn([message]) ?? 0] });
    } catch (error) {
      if (hasClosed(error)) return false;
      const refused = failedIn(error);
      throw refused ? fromWire(refused.error) : error;
    }
  }

  /** Waits until the run has paused or ended, through any number of histories. */
  async settled(runId: string): Promise<Finished> {
    for (;;) {
      const found = await this.#found(runId);
      if (found.status === "cancelled") throw new AbortError(CANCELLED);
      if (found.status === "done" || found.status === "failed") {
        const ending = await this.#endingOf(found);
        if ("error" in ending) throw errorOf(ending);
        return ending;
      }
      const result = found.status === "paused" && (await this.#finder.pauseOf(runId));
      if (result) return { result };
      // All who wait share one update, since a workflow takes only ten at a time.
      const updateId = `wait-${found.info.runId}-${found.memo.pauses ?? 0}`;
      const cancelled = await this.#client.workflow
        .getHandle(runId)
        .executeUpdate<Failed | null, []>(WAIT, { updateId })
        .catch(unlessClosed);
      if (cancelled?.error.code === AbortError.code) throw errorOf(cancelled, new AbortError(CANCELLED));
      if (cancelled) throw errorOf(cancelled);
    }
  }

  /** Whether the run was open, and has now ended as cancelled. */
  async cancel(runId: string): Promise<boolean> {
    if (!(await this.#isOpen(runId))) return false;
    const workflow = this.#client.workflow.getHandle(runId);
    await workflow.cancel();
    await workflow.result().catch((error: unknown) => {
      if (!(error instanceof WorkflowFailedError)) throw error;
    });
    return (await this.#finder.find(runId))?.status === "cancelled";
  }

  /** Returns when the server has the cancel, for which no worker need be up. */
  async requestCancel(runId: string): Promise<void> {
    const request = (id: string): Promise<unknown> => this.#client.workflow.getHandle(id).cancel().catch(unlessClosed);
    const found = await this.#finder.find(runId);
    // A restart that is still open hands the cancel on. One that has closed has started the run, so it comes first.
    if (found?.status === "failed") await request(restartIdOf(found));
    if (found) await request(runId);
  }

  /** Deletes the histories of these conversations' runs, and then has a worker clear its memory. */
  async clearMemory(clearing: Omit<Clearing, "stopped">): Promise<void> {
    const doomed = [];
    for await (const found of this.#finder.histories()) if (isForgotten(clearing.which, found.memo)) doomed.push(found);

    const stopped: Clearing["stopped"] = [];
    for (const found of doomed) {
      const { workflowId, runId } = found.info;
      if (found.status === "running") stopped.push(found.memo);
      // The server deletes in its own time, and a run that is open must stop now.
      const handle = this.#client.workflow.getHandle(workflowId, runId);
      await handle.terminate("Its conversation was cleared.").catch(unlessGone);
      // A restart has the failed run's state as its argument.
      const restarts = found.status === "failed" ? [{ workflowId: restartIdOf(found) }] : [];
      for (const workflowExecution of [{ workflowId, runId }, ...restarts]) {
        const { namespace } = this.#client.options;
        await this.#client.workflowService.deleteWorkflowExecution({ namespace, workflowExecution }).catch(unlessGone);
      }
    }

    const workflowId = `${CLEAR}-${crypto.randomUUID()}`;
    const args = [{ ...clearing, stopped: stopped.map(({ metadata: _, ...identity }) => identity) }];
    await this.#client.workflow
      .execute(CLEAR, { workflowId, taskQueue: this.#taskQueue, args })
      .catch((error: unknown) => {
        const failed = error instanceof WorkflowFailedError && failedIn(error.cause);
        throw failed ? fromWire(failed.error) : error;
      });
  }

  get #storesPayloads(): boolean {
    return this.#client.options.dataConverter.externalStorage !== undefined;
  }

  async #isOpen(runId: string): Promise<boolean> {
    const { status } = (await this.#finder.find(runId)) ?? {};
    return status === "running" || status === "paused";
  }

  async #restart(
    found: Found,
    decided: Decided,
    { own, overrides = {} }: OwnOptions,
    signal?: AbortSignal,
  ): Promise<void> {
    const ending = await this.#endingOf(found);
    if (!("error" in ending) || signal?.aborted) return;
    const { run } = ending;
    // Starting afresh would run its tools again.
    if (!run) throw new RunConflictError(found.memo.runId, `it ended without its state (${ending.error.message})`);
    applyDecisions(run.state, new Map(decided), { now: Date.now(), interrupted: true });
    noteOverrides(run.state, overrides);
    const id = restartIdOf(found);
    const args = [
      { ...run, own: mergeSettings(run.own, own) },
      { ...found.memo, pausedAt: undefined },
    ];
    // If another caller is first, this one waits for the same run, unless that would drop its decisions.
    if (!(await this.#launch(RESTART, id, { args })) && decided.length > 0) {
      throw new RunConflictError(found.memo.runId, "another caller has resumed it, so these decisions were not taken");
    }
    await doneOrAborted(this.#client.workflow.getHandle(id).result(), signal).catch((error: unknown) => {
      const refused = failedIn(error);
      throw refused ? fromWire(refused.error) : error;
    });
  }

  /** False if the id has been used. */
  async #launch(
    type: string,
    workflowId: string,
    given: { args: unknown[]; memo?: { toolsure: RunMemo } },
  ): Promise<boolean> {
    const options = { workflowId, taskQueue: this.#taskQueue, workflowIdReusePolicy: "REJECT_DUPLICATE" } as const;
    try {
      await this.#client.workflow.start(type, { ...options, ...given });
      return true;
    } catch (error) {
      if (error instanceof WorkflowExecutionAlreadyStartedError) return false;
      const cause = error instanceof Error && error.cause;
      if (isGrpcServiceError(cause) && cause.code === INVALID_ARGUMENT) {
        throw new ConfigError(`Temporal refused to start the run: ${cause.details}`, { cause: error });
      }
      throw error;
    }
  }

  async #endingOf({ info }: Found): Promise<Finished | Failed> {
    try {
      return await this.#client.workflow.getHandle(info.workflowId, info.runId).result();
    } catch (error) {
      if (!(error instanceof WorkflowFailedError)) throw error;
      const message = `The workflow ended as ${info.status.name}: ${messageOf(error.cause ?? error)}`;
      return failedIn(error) ?? { error: { code: "run_failed", message, fields: {} } };
    }
  }

  async #found(runId: string): Promise<Found> {
    const found = await this.#finder.find(runId);
    if (found) return found;
    throw new ToolsureError(
      "run_not_found",
      `There is no run ${JSON.stringify(runId)} of this agent and task queue. Temporal forgets a run when the namespace's retention has passed.`,
    );
  }
}

/** The id of the workflow that starts a failed run again. */
export function restartIdOf({ info }: Found): string {
  return `${RESTART}-${info.runId}`;
}

async function doneOrAborted(work: Promise<unknown>, signal: AbortSignal | undefined): Promise<void> {
  await (signal ? untilAborted(work, signal) : work).catch((error: unknown) => {
    if (!signal?.aborted) throw error;
  });
}

function errorOf({ error, run, said }: Failed, revived: ToolsureError = fromWire(error)): ToolsureError {
  return run ? withPartialRun(revived, run.state, said) : revived;
}

/** Whether a request failed because its workflow had closed, or closed under it. */
function hasClosed(error: unknown): boolean {
  if (error instanceof WorkflowNotFoundError) return true;
  const cause = error instanceof WorkflowUpdateFailedError && error.cause;
  return cause instanceof ApplicationFailure && cause.type === "AcceptedUpdateCompletedWorkflow";
}

function unlessClosed(error: unknown): undefined {
  if (!hasClosed(error)) throw error;
}

function unlessGone(error: unknown): void {
  if (!(error instanceof WorkflowNotFoundError || (isGrpcServiceError(error) && error.code === NOT_FOUND))) throw error;
}
