/** Work may take up this share of the time, at most. */
const SHARE = 1 / 3;

/** Does some work whenever it is asked for, but one round at a time, and with a rest after each that grows with its length. */
export class Refresher {
  readonly #work: () => unknown;
  #wanted = false;
  #busy = false;

  constructor(work: () => unknown) {
    this.#work = work;
  }

  async request(): Promise<void> {
    this.#wanted = true;
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (this.#wanted) {
        this.#wanted = false;
        const began = performance.now();
        await this.#work();
        const rest = Math.min((performance.now() - began) * (1 / SHARE - 1), 1000);
        await new Promise((resolve) => setTimeout(resolve, rest));
      }
    } finally {
      this.#busy = false;
    }
  }
}
