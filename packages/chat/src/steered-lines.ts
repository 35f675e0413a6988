type Steer = (runId: string, line: string) => Promise<boolean>;

/** The lines that are entered during a turn. Each steers its run, in order, or is left for the next turn. */
export class SteeredLines {
  readonly #steer: Steer;
  #waiting: string[] = [];
  #runId: string | undefined;
  #sending: Promise<void> = Promise.resolve();
  #taken = 0;

  constructor(steer: Steer) {
    this.#steer = steer;
  }

  add(line: string): void {
    this.#waiting.push(line);
    this.#send();
  }

  /** Names the turn's run, which is known from its first event on. */
  follow(runId: string): void {
    if (this.#runId !== undefined) return;
    this.#runId = runId;
    this.#send();
  }

  /** Forgets the lines that no run has taken. */
  drop(): void {
    this.#waiting = [];
  }

  /** Gives the number of lines that the turn's run took. */
  async endTurn(): Promise<number> {
    this.#runId = undefined;
    await this.#sending;
    const taken = this.#taken;
    this.#taken = 0;
    return taken;
  }

  /** The first line that no run has taken, to be the next turn. */
  next(): string | undefined {
    return this.#waiting.shift();
  }

  #send(): void {
    this.#sending = this.#sending.then(async () => {
      for (let [line] = this.#waiting; line !== undefined && this.#runId !== undefined; [line] = this.#waiting) {
        const waiting = this.#waiting;
        // Whatever keeps a line from this run, such as a full inbox, the next turn has it.
        if (!(await this.#steer(this.#runId, line).catch(() => false))) return;
        // After a `drop`, the first line is another.
        waiting.shift();
        this.#taken += 1;
      }
    });
  }
}
