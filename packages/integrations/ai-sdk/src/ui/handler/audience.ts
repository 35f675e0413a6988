/** How long a reply waits for a client that may only be reloading. */
const GRACE_MS = 10_000;

/**
 * The clients of a reply. To the AI SDK's own transport, Stop is the same as a reload: it hangs up. So a reply that
 * has lost its clients stands still, and is ended unless one comes back.
 */
export class Audience {
  readonly #onGone: () => void;
  #clients = 0;
  #graceMs = GRACE_MS;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #absence: Promise<void> | undefined;
  #onBack = (): void => {};
  #isDismissed = false;

  constructor(onGone: () => void) {
    this.#onGone = onGone;
  }

  /** Settles when there is a client again. Undefined while there is one. */
  get back(): Promise<void> | undefined {
    return this.#absence;
  }

  /** Counts a client until its signal fires. */
  join(left: AbortSignal): void {
    this.#clients++;
    this.#endAbsence();
    if (left.aborted) this.#leave();
    else left.addEventListener("abort", () => this.#leave(), { once: true });
  }

  /** The user has written again, so a client that has hung up was not reloading. */
  expectNoReturn(): void {
    this.#graceMs = 0;
    if (this.#absence) this.#onGone();
  }

  /** From now on it does not matter who is there. */
  dismiss(): void {
    this.#isDismissed = true;
    this.#endAbsence();
  }

  #leave(): void {
    if (--this.#clients > 0 || this.#isDismissed) return;
    this.#absence = new Promise((resolve) => {
      this.#onBack = resolve;
    });
    this.#timer = setTimeout(this.#onGone, this.#graceMs);
  }

  #endAbsence(): void {
    clearTimeout(this.#timer);
    this.#onBack();
    this.#absence = undefined;
  }
}
