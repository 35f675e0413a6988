import { sleep, untilAborted } from "@toolsure/base";
import type { Session, SessionLeases } from "@toolsure/core";
import { namingFailure } from "./naming-failure.ts";

const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 250;

/** One run's lease on a session. If its process dies, the lease runs out and the next run goes ahead. */
export class SessionLease {
  readonly holder: string;
  readonly #leases: SessionLeases;
  readonly #session: Session;
  readonly #ms: number;
  /** Requests go one at a time, so that a late renewal can't undo the release. */
  #last: Promise<unknown> | undefined;
  #renewal: ReturnType<typeof setInterval> | undefined;
  /** When the lease ends, by `performance.now()`, once it has been taken. */
  #until: number | undefined;
  #hasLapsed = false;

  constructor(leases: SessionLeases, session: Session, holder: string, ms: number) {
    this.holder = holder;
    this.#leases = leases;
    this.#session = session;
    this.#ms = ms;
  }

  /** Whether it has been held from the time that it was taken until now. */
  get isUnbroken(): boolean {
    return !this.#hasLapsed && this.#until !== undefined && performance.now() < this.#until;
  }

  /** Waits until the lease is ours, or is found with one of `within`, who wait for us. Returns who has it. */
  async acquire(signal: AbortSignal, within: readonly string[]): Promise<string> {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      signal.throwIfAborted();
      const holder = await untilAborted(this.take(), signal);
      if (holder === this.holder || within.includes(holder)) return holder;
      await sleep(pause, signal);
    }
  }

  /** Takes or renews the lease, unless another has it. Returns who does. */
  take(): Promise<string> {
    const taken = Promise.resolve(this.#last).then(async () => {
      const askedAt = performance.now();
      const holder = await namingFailure("memory_failed", "take the session", () =>
        this.#leases.take(this.#session, this.holder, this.#ms),
      );
      this.#hasLapsed ||= this.#until !== undefined && (holder !== this.holder || !this.isUnbroken);
      if (holder === this.holder) this.#until = askedAt + this.#ms;
      return holder;
    });
    this.#last = taken.catch(() => {});
    return taken;
  }

  /** Renews the lease until `stopRenewing` or `release`. A renewal that fails is made up for by the next. */
  keepAlive(): void {
    let underWay: Promise<unknown> | undefined;
    const renew = (): void => {
      underWay ??= this.take()
        .catch(() => {})
        .then(() => (underWay = undefined));
    };
    this.#renewal = setInterval(renew, this.#ms / 4).unref();
  }

  /** Resolves when no renewal is under way. */
  async stopRenewing(): Promise<void> {
    clearInterval(this.#renewal);
    await this.#last;
  }

  /** Never fails: a lease that can't be given back runs out. */
  async release(): Promise<void> {
    const wasHeld = this.#until !== undefined;
    const released = this.stopRenewing()
      .then(() => (this.#until === undefined ? undefined : this.#leases.release(this.#session, this.holder)))
      .catch(() => {});
    // A run that is aborted while it asks for the lease does not wait for the answer.
    if (wasHeld) await released;
  }
}
