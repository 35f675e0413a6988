import type { SteeredMessage } from "@toolsure/core/internal";

type Post = (message: SteeredMessage) => Promise<boolean>;

/** The way into a run that is going on in this process. It holds messages while the run is being loaded or put away. */
export class LiveInbox {
  readonly #held: (() => void)[] = [];
  #post: Post | undefined;
  #hasLeft = false;

  /** Whether the run took the message. Undefined if the run has left this process, and so its store has to be asked. */
  async post(message: SteeredMessage): Promise<boolean | undefined> {
    if (this.#hasLeft) return undefined;
    if (this.#post) return this.#post(message);
    return new Promise((resolve) => this.#held.push(() => resolve(this.post(message))));
  }

  /** Hands the held messages, and those to come, to `post`. */
  open(post: Post): void {
    this.#post = post;
    this.#retryHeld();
  }

  /** Holds the messages that come from now on. */
  hold(): void {
    this.#post = undefined;
  }

  /** Says that the run has left this process. */
  leave(): void {
    this.#hasLeft = true;
    this.#retryHeld();
  }

  #retryHeld(): void {
    for (const retry of this.#held.splice(0)) retry();
  }
}
