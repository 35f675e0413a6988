import {
  INTERNAL_ERROR,
  type JSONRPCMessage,
  type JSONRPCNotification,
  type JSONRPCRequest,
  ProtocolError,
  type RequestId,
} from "@modelcontextprotocol/client";
import { messageOf, untilAborted } from "@toolsure/base";

/** The parameters or the result of a request. */
export type Fields = Record<string, unknown>;

// A request that its sender has cancelled gets no answer.
const CANCELLED = new Error("The request was cancelled.");

/**
 * One side of the gateway. Unlike the SDK's client and server, it leaves what it carries as it is. Every message to
 * that side is built here, under ids of its own, so neither side can answer or cancel a request that isn't its own.
 */
export class Peer {
  /** Gives the result of this side's request, or throws the error. `signal` fires if the request is cancelled. */
  onRequest: (method: string, params: Fields | undefined, signal: AbortSignal) => Promise<Fields> = async () => ({});
  onNotification: (method: string, params: Fields | undefined) => void = () => {};
  readonly #send: (message: JSONRPCMessage) => Promise<void>;
  readonly #timeoutMs: number | undefined;
  readonly #asked = new Map<unknown, { resolve(result: Fields): void; reject(error: Error): void }>();
  readonly #answering = new Map<AbortController, { id: RequestId; done: Promise<void> }>();
  #nextId = 1;
  #ended: Error | undefined;

  /** This side has `timeoutMs` to answer a request, and by default as long as it takes. */
  constructor(send: (message: JSONRPCMessage) => Promise<void>, timeoutMs?: number) {
    this.#send = send;
    this.#timeoutMs = timeoutMs;
  }

  /** Takes a message from this side. */
  receive(message: JSONRPCMessage): void {
    if (this.#ended) return;
    if ("method" in message) {
      if ("id" in message) this.#answer(message);
      else this.#hear(message);
    } else if ("result" in message) {
      this.#asked.get(message.id)?.resolve(message.result);
    } else {
      const { code, message: text, data } = message.error;
      this.#asked.get(message.id)?.reject(new ProtocolError(code, text, data));
    }
  }

  /** Asks this side. Its error is thrown as a `ProtocolError`. */
  async request(method: string, params: Fields | undefined, signal: AbortSignal): Promise<Fields> {
    signal.throwIfAborted();
    if (this.#ended) throw this.#ended;
    const id = this.#nextId++;
    const answer = new Promise<Fields>((resolve, reject) => {
      this.#asked.set(id, { resolve, reject });
      this.#send({ jsonrpc: "2.0", id, method, params }).catch(reject);
    });
    const timeoutMs = this.#timeoutMs;
    const late = new AbortController();
    const timer = timeoutMs === undefined ? undefined : setTimeout(() => late.abort(tooLate(timeoutMs)), timeoutMs);
    try {
      return await untilAborted(untilAborted(answer, signal), late.signal);
    } catch (error) {
      if (signal.aborted || late.signal.aborted) void this.notify("notifications/cancelled", { requestId: id });
      throw error;
    } finally {
      clearTimeout(timer);
      this.#asked.delete(id);
    }
  }

  /** Tells this side something. It never rejects. */
  async notify(method: string, params?: Fields): Promise<void> {
    await this.#send({ jsonrpc: "2.0", method, params }).catch(() => {});
  }

  /** Settles when the requests that this side has made so far are answered. */
  async answered(): Promise<void> {
    await Promise.all(Array.from(this.#answering.values(), ({ done }) => done));
  }

  /** This side will say no more, so whatever waits for its answer fails. */
  end(reason: Error): void {
    this.#ended ??= reason;
    for (const { reject } of this.#asked.values()) reject(reason);
  }

  /** Gives up the requests that this side has made, and answers each that is still open with this error. */
  failAll(error: Error): void {
    for (const controller of this.#answering.keys()) controller.abort(error);
  }

  #hear({ method, params }: JSONRPCNotification): void {
    if (method === "notifications/cancelled") {
      for (const [controller, { id }] of this.#answering) if (id === params?.requestId) controller.abort(CANCELLED);
    } else this.onNotification(method, params);
  }

  #answer({ id, method, params }: JSONRPCRequest): void {
    const controller = new AbortController();
    const { signal } = controller;
    const done = untilAborted(this.onRequest(method, params, signal), signal)
      .then(
        (result): JSONRPCMessage => ({ jsonrpc: "2.0", id, result }),
        (error: unknown): JSONRPCMessage => {
          const { code, data } = error instanceof ProtocolError ? error : { code: INTERNAL_ERROR, data: undefined };
          return { jsonrpc: "2.0", id, error: { code, message: messageOf(error), data } };
        },
      )
      .then((answer) => (signal.reason === CANCELLED ? undefined : this.#send(answer)))
      .catch(() => {})
      .finally(() => this.#answering.delete(controller));
    this.#answering.set(controller, { id, done });
  }
}

function tooLate(timeoutMs: number): Error {
  return new Error(`No answer came within ${timeoutMs} ms. The request may or may not have taken effect.`);
}
