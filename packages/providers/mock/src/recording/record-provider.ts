import { toJsonText } from "@toolsure/base";
import { filePath } from "@toolsure/base/node";
import { type Capabilities, ConfigError, type ModelEvent, type ModelRequest, type Provider } from "@toolsure/core";
import { type Exchange, type Lookup, type Recording, readRecording, writeRecording } from "./recording-file.ts";
import { storeError } from "./stored-error.ts";
import { storeEvent } from "./stored-events.ts";
import { storeRequest } from "./stored-request.ts";

/** Passes requests on to `provider`, and records its replies for `replayModel`, in place of what the file held. */
export function recordProvider(provider: Provider, path: string | URL): Provider {
  const file = filePath("A recording", path);
  // Throws if the file is anything but a recording, which is all that may be replaced.
  readRecording(file);
  return new Recorder(provider, file);
}

class Recorder implements Provider {
  readonly specVersion = 1;
  readonly name: string;
  readonly model: string;
  readonly #inner: Provider;
  readonly #path: string;
  readonly #lookups: Lookup[] = [];
  readonly #exchanges = new Set<Exchange>();
  #size: Recording["size"];
  #lastSave: Promise<unknown> = Promise.resolve();
  #nextSave: Promise<void> | undefined;

  constructor(inner: Provider, path: string) {
    this.name = inner.name;
    this.model = inner.model;
    this.#inner = inner;
    this.#path = path;
  }

  get account(): string | undefined {
    return this.#inner.account;
  }

  async capabilities(options: { signal: AbortSignal }): Promise<Capabilities> {
    try {
      const can = await this.#inner.capabilities(options);
      this.#note({ times: 1, can: { ...can } });
      return can;
    } catch (error) {
      if (options.signal.aborted || error instanceof ConfigError) throw error;
      this.#note({ times: 1, error: storeError(error) });
      await this.#save();
      throw error;
    }
  }

  async parameterCount(options: { signal: AbortSignal }): Promise<number | undefined> {
    const parameterCount = await this.#inner.parameterCount?.(options);
    if (parameterCount !== undefined && !this.#size) {
      this.#size = { parameterCount, knownAfter: this.#exchanges.size };
      if (this.#exchanges.size > 0) await this.#save();
    }
    return parameterCount;
  }

  async *stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    // Its place is taken now, so that equal requests in flight keep the order in which they were made.
    const exchange: Exchange = { request: storeRequest(request), events: [], cutShort: true };
    this.#exchanges.add(exchange);
    try {
      for await (const event of this.#inner.stream(request)) {
        storeEvent(exchange.events, event);
        yield event;
      }
      exchange.cutShort = undefined;
    } catch (error) {
      // A missing key or adapter is no reply, and is not worth the recording that the file holds.
      if (error instanceof ConfigError) this.#exchanges.delete(exchange);
      else if (!request.signal.aborted) Object.assign(exchange, { error: storeError(error), cutShort: undefined });
      throw error;
    } finally {
      if (this.#exchanges.has(exchange)) await this.#save();
    }
  }

  #note(lookup: Lookup): void {
    const last = this.#lookups.at(-1);
    if (last && toJsonText({ ...last, times: 1 }) === toJsonText(lookup)) last.times += 1;
    else this.#lookups.push(lookup);
  }

  // Replies that end during one write share the next.
  #save(): Promise<void> {
    this.#nextSave ??= this.#lastSave.then(() => {
      this.#nextSave = undefined;
      const said = { capabilities: this.#lookups, size: this.#size, exchanges: [...this.#exchanges] };
      return writeRecording(this.#path, { provider: this.name, model: this.model, ...said });
    });
    this.#lastSave = this.#nextSave.catch(() => {});
    return this.#nextSave;
  }
}
