import type { UIMessageChunk } from "ai";
import { KeptChunks, sizeOf } from "../kept-chunks.ts";

/** How much of a reply is kept for those who reconnect, and how far one reader may fall behind. */
const MAX_CHARS = 4_000_000;

/** Hands one reply's chunks to any number of readers, none of whom holds the run up. */
export class ChunkLog {
  readonly #readers = new Set<ReadableStreamDefaultController<UIMessageChunk>>();
  /** Undefined once the reply has outgrown it. */
  #kept: KeptChunks | undefined = new KeptChunks();
  #isClosed = false;

  write(chunk: UIMessageChunk): void {
    this.#kept?.add(chunk);
    if (this.#kept && this.#kept.chars > MAX_CHARS) this.#kept = undefined;
    for (const reader of this.#readers) {
      if ((reader.desiredSize ?? 0) > 0) reader.enqueue(chunk);
      else {
        this.#readers.delete(reader);
        reader.error(new Error("The client was too slow to read its stream."));
      }
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const reader of this.#readers) reader.close();
    this.#readers.clear();
  }

  /** The chunks from the first on. Undefined if they are no longer kept. */
  replay(): ReadableStream<UIMessageChunk> | undefined {
    return this.#kept && this.follow(this.#kept.all);
  }

  /** These chunks, and then all that are written from now on. */
  follow(first: readonly UIMessageChunk[] = []): ReadableStream<UIMessageChunk> {
    let own: ReadableStreamDefaultController<UIMessageChunk>;
    return new ReadableStream<UIMessageChunk>(
      {
        start: (controller) => {
          own = controller;
          for (const chunk of first) controller.enqueue(chunk);
          if (this.#isClosed) controller.close();
          else this.#readers.add(controller);
        },
        cancel: () => void this.#readers.delete(own),
      },
      { highWaterMark: 2 * MAX_CHARS, size: sizeOf },
    );
  }
}
