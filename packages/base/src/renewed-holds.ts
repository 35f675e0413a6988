import { ToolsureError } from "./errors.ts";

/** The holds on quota that one guard store has taken. It renews them until they end, or until its process does. */
export class RenewedHolds extends Set<string> {
  /** How long a hold lasts without renewal. */
  readonly ms: number;
  readonly #renew: () => unknown;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** A renewal that fails shows later, when the commit finds its hold gone. */
  constructor(holdMs: number | undefined, renew: () => unknown) {
    super();
    this.ms = holdMs ?? 30_000;
    this.#renew = renew;
  }

  override add(id: string): this {
    this.#renewLater();
    return super.add(id);
  }

  /** The error for a commit that finds its hold gone. */
  lapsed(): ToolsureError {
    const message = `the quota is not held; a hold lapses after holdMs (${this.ms}) without word from its process`;
    return new ToolsureError("store_unavailable", message);
  }

  #renewLater(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (this.size === 0) return;
      this.#renewLater();
      new Promise((resolve) => resolve(this.#renew())).catch(() => {});
    }, this.ms / 3).unref();
  }
}
