import { untilAborted } from "@toolsure/base";
import { RequestWatch } from "./request-watch.ts";
import type { Server } from "./server.ts";

interface Attempt<T> {
  result: Promise<T>;
  controller: AbortController;
  waiting: number;
}

/** A question that a server is asked once, for every run. A failure is not kept, and one run's abort fails no other. */
export class SharedLookup<T> {
  readonly #server: Server;
  readonly #ask: (watch: RequestWatch) => Promise<T>;
  #attempt: Attempt<T> | undefined;
  #known: T | undefined;

  constructor(server: Server, ask: (watch: RequestWatch) => Promise<T>) {
    this.#server = server;
    this.#ask = ask;
  }

  /** The answer, if it has come. */
  get known(): T | undefined {
    return this.#known;
  }

  /** The answer. The request is dropped once nobody waits for it. */
  async get(signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    if (this.#known !== undefined) return this.#known;
    this.#attempt ??= this.#start();
    const attempt = this.#attempt;
    attempt.waiting += 1;
    try {
      this.#known = await untilAborted(attempt.result, signal);
      return this.#known;
    } finally {
      attempt.waiting -= 1;
      if (attempt.waiting === 0) {
        this.#attempt = undefined;
        attempt.controller.abort();
      }
    }
  }

  #start(): Attempt<T> {
    const controller = new AbortController();
    const watch = new RequestWatch(controller.signal, this.#server);
    return { result: this.#ask(watch).finally(() => watch.close()), controller, waiting: 0 };
  }
}
