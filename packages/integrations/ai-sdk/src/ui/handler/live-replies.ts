import { EventEmitter, once } from "node:events";
import type { ChatSession, Served } from "./handler-options.ts";
import { LiveReply, type ReplyPlan } from "./live-reply.ts";
import { Refusal } from "./refusal.ts";

/** The replies that one handler has going, by chat. */
export class LiveReplies<Context> {
  readonly #served: Served<Context>;
  readonly #byUser = new Map<string, Set<LiveReply<Context>>>();
  readonly #queues = new Map<string, Promise<unknown>>();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #isClosed = false;

  constructor(served: Served<Context>) {
    this.#served = served;
  }

  /** A chat's replies, the oldest first. Each but the first waits for its turn. */
  of({ principal, sessionId }: ChatSession): LiveReply<Context>[] {
    return [...(this.#byUser.get(principal) ?? [])].filter(({ plan }) => plan.session.sessionId === sessionId);
  }

  /** Does some work once the earlier work on the same chat has ended, so that two requests can't both find nothing running. */
  inTurn<T>(session: ChatSession, work: () => Promise<T>): Promise<T> {
    const key = keyOf(session);
    const done = (this.#queues.get(key) ?? Promise.resolve()).then(work);
    const last: Promise<unknown> = done
      .catch(() => {})
      .then(() => this.#queues.get(key) === last && this.#queues.delete(key));
    this.#queues.set(key, last);
    return done;
  }

  /** Throws if this user may start no reply now. */
  checkRoom({ principal }: ChatSession): void {
    if ((this.#byUser.get(principal)?.size ?? 0) < (this.#served.options.maxRunsPerUser ?? 10)) return;
    throw new Refusal(429, "Too many of your replies are being written. Try again soon.");
  }

  start(plan: ReplyPlan): LiveReply<Context> {
    const { session } = plan;
    if (this.#isClosed) throw new Refusal(503, "The server is shutting down. Send that again.");
    // A user who has used up their runs can't hold a decision off.
    if (!plan.byStaff) this.checkRoom(session);
    if (plan.question) for (const { audience } of this.of(session)) audience.expectNoReturn();
    const reply = new LiveReply(this.#served, plan);
    const own = this.#byUser.get(session.principal) ?? new Set();
    this.#byUser.set(session.principal, own.add(reply));
    void reply.ended.then(() => {
      own.delete(reply);
      if (own.size === 0) this.#byUser.delete(session.principal);
      this.#changes.emit(keyOf(session));
    });
    this.#changes.emit(keyOf(session));
    this.#served.options.waitUntil?.(reply.ended);
    return reply;
  }

  /** Settles when one of a chat's replies begins or ends, or the signal fires. */
  async nextChange(session: ChatSession, signal: AbortSignal): Promise<void> {
    await once(this.#changes, keyOf(session), { signal }).catch(() => {});
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#byUser.values()].flatMap((own) => [...own].map((reply) => reply.stop())));
  }
}

/** Text that stands for a chat. */
export function keyOf({ principal, sessionId }: ChatSession): string {
  return JSON.stringify([principal, sessionId]);
}
