import { type AgentParts, asHolder, conversationOf, SessionLease } from "@toolsure/runtime";
import { LRUCache } from "lru-cache";
import type { RunIdentity } from "../protocol.ts";

/** How long an activity waits for a session. After that the workflow waits, which holds no worker. */
const PATIENCE_MS = 1000;

/** A lease has to outlast the loss of a worker, which Temporal notices after one `runLeaseMs`. */
const LEASES_OF_A_RUN = 3;

/** Lets the runs of one session take turns. A run's lease is renewed by whichever workers do its activities. */
export class SessionTurns {
  /** The runs whose lease this worker has renewed lately. */
  readonly #fresh = new LRUCache<string, true>({ max: 10_000 });

  /** False if another run still has the session. `within` are the holders that wait for this run, and so must not block it. */
  async enter<Context>(parts: AgentParts<Context>, run: RunIdentity, within: readonly string[] = []): Promise<boolean> {
    const patience = AbortSignal.timeout(PATIENCE_MS);
    try {
      await leaseOf(parts, run)?.acquire(patience, within);
      return true;
    } catch (error) {
      if (error === patience.reason) return false;
      throw error;
    }
  }

  /** Does an activity's work, and keeps the run's lease alive meanwhile. */
  async during<Context, T>(parts: AgentParts<Context>, run: RunIdentity, work: () => Promise<T>): Promise<T> {
    const lease = leaseOf(parts, run);
    if (!lease) return work();
    if (!this.#fresh.has(run.runId)) {
      this.#fresh.set(run.runId, true, { ttl: Math.ceil(parts.archive.leaseMs / 2) });
      lease.take().catch(() => {});
    }
    lease.keepAlive();
    try {
      return await asHolder(run.runId, lease, work);
    } finally {
      await lease.stopRenewing();
    }
  }

  /** Never fails: a lease that can't be given back runs out. */
  async leave<Context>({ options }: AgentParts<Context>, run: RunIdentity): Promise<void> {
    const conversation = conversationOf(options.memory, run);
    await conversation?.memory.leases?.release(conversation.session, holderOf(run)).catch(() => {});
  }
}

function leaseOf<Context>({ options, archive }: AgentParts<Context>, run: RunIdentity): SessionLease | undefined {
  const { memory, session } = conversationOf(options.memory, run) ?? {};
  const ms = Math.min(LEASES_OF_A_RUN * Math.max(archive.leaseMs, 1000), 2e9);
  return memory?.leases && session && new SessionLease(memory.leases, session, holderOf(run), ms);
}

/** Who has a session's lease while this run does. */
export function holderOf({ runId }: RunIdentity): string {
  return `temporal:${runId}`;
}
