import { type Client, WorkflowExecutionAlreadyStartedError, WorkflowFailedError } from "@temporalio/client";
import type { Session } from "@toolsure/core";
import { enclosingLeases, isForgotten, type Rewound, type TurnChoice } from "@toolsure/runtime";
import { DROPPED, REWIND, type RewindRound, type RoundResult } from "../rewind-protocol.ts";
import { failedIn, fromWire } from "../wire-error.ts";
import { type RunDriver, restartIdOf } from "./run-driver.ts";
import type { Found, RunFinder } from "./temporal-runs.ts";

/** Where one agent's runs are. */
interface AgentRuns {
  client: Client;
  taskQueue: string;
  agent: string;
  finder: RunFinder;
  driver: RunDriver;
}

/** Rewinds one agent's conversations: it ends the runs that a worker names, until the worker can drop their turns. */
export class Rewinder {
  readonly #runs: AgentRuns;

  constructor(runs: AgentRuns) {
    this.#runs = runs;
  }

  async rewind({ session, choice }: { session: Session; choice: TurnChoice }): Promise<Rewound> {
    const { agent, finder } = this.#runs;
    const listed = await finder.list({ ...session, limit: Number.MAX_SAFE_INTEGER });
    const runs = listed
      .filter((run) => run.status !== "cancelled" && isForgotten({ session }, run))
      .map(({ runId, status, createdAt }) => ({ runId, status, createdAt }));
    const round: RewindRound = { agent, session, choice, runs, ended: [], within: enclosingLeases() };
    const cancelled: string[] = [];
    for (;;) {
      const result = await this.#ask(round);
      if (!("toEnd" in result)) return { ...result, cancelled };
      for (const runId of result.toEnd) if (await this.#end(runId, session)) cancelled.push(runId);
      round.ended.push(...result.toEnd);
    }
  }

  async #ask(round: RewindRound): Promise<RoundResult> {
    const { client, taskQueue } = this.#runs;
    const workflowId = `${REWIND}-${crypto.randomUUID()}`;
    const result: RoundResult = await client.workflow
      .execute(REWIND, { workflowId, taskQueue, args: [round] })
      .catch((error: unknown) => {
        const failed = error instanceof WorkflowFailedError && failedIn(error.cause);
        throw failed ? fromWire(failed.error) : error;
      });
    if ("toEnd" in result) return result;
    // Its history has the messages, and `clearMemory` would not find it. If this fails, the retention removes it.
    const deletion = { namespace: client.options.namespace, workflowExecution: { workflowId } };
    await client.workflowService.deleteWorkflowExecution(deletion).catch(() => {});
    return result;
  }

  /** Whether the run could still go on. Now it can't. */
  async #end(runId: string, session: Session): Promise<boolean> {
    const { finder, driver } = this.#runs;
    const found = await finder.find(runId);
    if (!found || !isForgotten({ session }, found.memo)) return false;
    if (found.status === "done" || found.status === "cancelled") return false;
    if (found.status === "failed" ? await this.#barRestart(found) : await driver.cancel(runId)) return true;
    // It has failed or been started again meanwhile, unless an earlier rewind has barred that.
    const now = await finder.find(runId);
    return (now?.status !== found.status || now.info.runId !== found.info.runId) && this.#end(runId, session);
  }

  /** Temporal takes a restart's id once. False if it has been taken, by a workflow that has now ended. */
  async #barRestart(found: Found): Promise<boolean> {
    const { client, taskQueue } = this.#runs;
    const workflowId = restartIdOf(found);
    const options = { workflowId, taskQueue, workflowIdReusePolicy: "REJECT_DUPLICATE" } as const;
    try {
      await client.workflow.start(DROPPED, { ...options, args: [found.memo.runId] });
      return true;
    } catch (error) {
      if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
    }
    const restart = client.workflow.getHandle(workflowId);
    await restart.result().catch((error: unknown) => {
      if (!(error instanceof WorkflowFailedError)) throw error;
    });
    return false;
  }
}
