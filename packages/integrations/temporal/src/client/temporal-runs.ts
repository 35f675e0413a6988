import { type Client, type WorkflowExecutionInfo, WorkflowNotFoundError } from "@temporalio/client";
import { isRecord } from "@toolsure/base";
import type { RunFilter, RunResult, RunStatus, RunSummary } from "@toolsure/core";
import { readFilter } from "@toolsure/memory/store";
import { checkName } from "../check-name.ts";
import { PAUSED, type RunMemo, WORKFLOW } from "../protocol.ts";
import { failedIn } from "../wire-error.ts";

type Info = Omit<WorkflowExecutionInfo, "raw">;

/** A run as the server knows it, without asking a worker. */
export interface Found {
  memo: RunMemo;
  status: RunStatus;
  info: Info;
}

/** The runs of one agent that Temporal still retains. */
export interface TemporalRuns {
  load(runId: string): Promise<RunSummary | undefined>;
  /** The newest first, open runs before closed ones. Temporal's index lags a moment behind. */
  list(filter?: RunFilter): Promise<RunSummary[]>;
}

/** Looks up one agent's workflows. Others in the namespace are never taken for its runs. */
export class RunFinder implements TemporalRuns {
  readonly #client: Client;
  readonly #agent: string;
  readonly #taskQueue: string;

  constructor(client: Client, agent: string, taskQueue: string) {
    this.#client = client;
    this.#agent = agent;
    this.#taskQueue = taskQueue;
  }

  async find(runId: string): Promise<Found | undefined> {
    try {
      return this.#read(await this.#client.workflow.getHandle(runId).describe());
    } catch (error) {
      if (error instanceof WorkflowNotFoundError) return undefined;
      throw error;
    }
  }

  /** The run's result, if it is still paused. A worker answers. */
  pauseOf(runId: string): Promise<RunResult | null> {
    return this.#client.workflow.getHandle(runId).query<RunResult | null>(PAUSED);
  }

  async load(runId: string): Promise<RunSummary | undefined> {
    checkName(runId, "runId");
    const found = await this.find(runId);
    return found && this.#summaryOf(found);
  }

  async list(filter: RunFilter = {}): Promise<RunSummary[]> {
    const { statuses, principal, sessionId, limit } = readFilter(filter);
    const onlyOpen = statuses.every((status) => status === "running" || status === "paused");
    const query = this.#query(onlyOpen ? 'ExecutionStatus = "Running"' : 'ExecutionStatus != "ContinuedAsNew"');
    const seen = new Set<string>();
    const runs: RunSummary[] = [];
    for await (const info of this.#client.workflow.list({ query })) {
      if (runs.length >= limit) break;
      // A run that failed and went on is there once for each time, the latest first.
      const found = seen.has(info.workflowId) ? undefined : this.#read(info);
      seen.add(info.workflowId);
      if (!found || !statuses.includes(found.status)) continue;
      if (principal !== undefined && found.memo.principal !== principal) continue;
      if (sessionId !== undefined && found.memo.sessionId !== sessionId) continue;
      const summary = await this.#summaryOf(found);
      if (statuses.includes(summary.status)) runs.push(summary);
    }
    return runs;
  }

  /** Every history of every run, those that have failed or moved on included. */
  async *histories(): AsyncGenerator<Found> {
    for await (const info of this.#client.workflow.list({ query: this.#query() })) {
      const found = this.#read(info);
      if (found) yield found;
    }
  }

  #query(...conditions: string[]): string {
    return [`WorkflowType = "${WORKFLOW}"`, ...narrowedTo(this.#taskQueue), ...conditions].join(" AND ");
  }

  #read(info: Info): Found | undefined {
    const memo = info.memo?.toolsure;
    if (info.type !== WORKFLOW || info.taskQueue !== this.#taskQueue || !isMemoOf(this.#agent, memo)) return undefined;
    return { memo, info, status: statusOf(info, memo) };
  }

  async #summaryOf({ memo, status, info }: Found): Promise<RunSummary> {
    const { runId, principal, sessionId, metadata, createdAt, pausedAt } = memo;
    const pause = status === "paused" ? await this.pauseOf(runId) : undefined;
    return {
      runId,
      status: pause === null ? "running" : status,
      principal,
      sessionId,
      metadata,
      pending: pause?.pending ?? [],
      ...(status === "failed" && { error: await this.#errorOf(info) }),
      createdAt,
      updatedAt: info.closeTime?.getTime() ?? pausedAt ?? info.startTime.getTime(),
    };
  }

  async #errorOf({ workflowId, runId, status }: Info): Promise<RunSummary["error"]> {
    const closed = this.#client.workflow.getHandle(workflowId, runId).result();
    const failed = await closed.then(() => undefined, failedIn);
    const { code = "run_failed", message = `The workflow ended as ${status.name}.` } = failed?.error ?? {};
    return { code, message };
  }
}

/** The server finds nothing for a name that needs escapes, so only what comes before the first is asked for. */
function narrowedTo(taskQueue: string): string[] {
  const [plain] = taskQueue.split(/["\\\p{Cc}]/u);
  return plain ? [`TaskQueue ${plain === taskQueue ? "=" : "STARTS_WITH"} "${plain}"`] : [];
}

function isMemoOf(agent: string, memo: unknown): memo is RunMemo {
  return isRecord(memo) && memo.agent === agent;
}

function statusOf({ status }: Info, { pausedAt }: RunMemo): RunStatus {
  if (status.name === "COMPLETED") return "done";
  if (status.name === "CANCELLED") return "cancelled";
  if (["FAILED", "TERMINATED", "TIMED_OUT"].includes(status.name)) return "failed";
  return pausedAt === undefined ? "running" : "paused";
}
