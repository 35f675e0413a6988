import type { SteeredMessage } from "@toolsure/core/internal";

/** A run that can take messages. */
interface Receiver {
  /** Fetches the messages that other processes have sent. They came first, and so must stand first. Absent if none can send. */
  catchUp?: () => Promise<void>;
  post(message: SteeredMessage): Promise<boolean>;
}

/** The way into a run that is going on in this process. It holds messages while the run is being loaded or put away. */
export class LiveInbox {
  #receiver: Receiver | undefined;
  #hasLeft = false;
  /** The latest message. Each waits for the one before it. */
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #wake: (() => void) | undefined;

  /** Whether the run took the message. Undefined if the run has left this process, and so its store has to be asked. */
  post(message: SteeredMessage): Promise<boolean | undefined> {
    if (this.#receiver && !this.#receiver.catchUp && this.#waiting === 0) return this.#receiver.post(message);
    this.#waiting += 1;
    const posted = this.#last.then(() => this.#deliver(message)).finally(() => (this.#waiting -= 1));
    this.#last = posted.catch(() => {});
    return posted;
  }

  /** Hands messages to `receiver` from now on. It resolves when those that were held have been handed over. */
  async open(receiver: Receiver): Promise<void> {
    this.#receiver = receiver;
    this.#wake?.();
    await this.#last;
  }

  /** The messages that are on their way into the run, if there are any. */
  get arriving(): Promise<unknown> | undefined {
    return this.#receiver && this.#waiting > 0 ? this.#last : undefined;
  }

  /** Holds the messages that come from now on. */
  hold(): void {
    this.#receiver = undefined;
  }

  /** Says that the run has left this process. */
  leave(): void {
    this.#hasLeft = true;
    this.hold();
    this.#wake?.();
  }

  async #deliver(message: SteeredMessage): Promise<boolean | undefined> {
    while (!this.#hasLeft) {
      if (!this.#receiver) await new Promise<void>((resolve) => (this.#wake = resolve));
      await this.#receiver?.catchUp?.();
      if (this.#receiver) return this.#receiver.post(message);
    }
    return undefined;
  }
}
