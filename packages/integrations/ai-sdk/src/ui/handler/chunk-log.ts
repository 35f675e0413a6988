import type { UIMessageChunk } from "ai";

/** How much of a reply is kept for those who reconnect, and how far one reader may fall behind. */
const MAX_CHARS = 4_000_000;

/** Hands one reply's chunks to any number of readers, none of whom holds the run up. */
export class ChunkLog {
  readonly #readers = new Set<ReadableStreamDefaultController<UIMessageChunk>>();
  /** Undefined once the reply has outgrown it. */
  #kept: UIMessageChunk[] | undefined = [];
  #chars = 0;
  #isClosed = false;

  write(chunk: UIMessageChunk): void {
    this.#keep(chunk);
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
    return this.#kept && this.follow(this.#kept);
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

  #keep(chunk: UIMessageChunk): void {
    if (!this.#kept || ("transient" in chunk && chunk.transient)) return;
    // Only the latest of these counts, and each has all of the answer so far.
    const outdated = chunk.type === "data-output" ? this.#kept.findLastIndex(({ type }) => type === chunk.type) : -1;
    for (const gone of outdated < 0 ? [] : this.#kept.splice(outdated, 1)) this.#chars -= sizeOf(gone);
    const last = this.#kept.at(-1);
    const whole = last && joined(last, chunk);
    if (whole) this.#kept.pop();
    this.#kept.push(whole ?? chunk);
    this.#chars += whole ? pieceOf(chunk).length : sizeOf(chunk);
    if (this.#chars > MAX_CHARS) this.#kept = undefined;
  }
}

/** Two pieces of one part as one. A client draws the page again for each chunk of a replay. */
function joined(last: UIMessageChunk, next: UIMessageChunk): UIMessageChunk | undefined {
  if (last.type === "tool-input-delta" && next.type === last.type && next.toolCallId === last.toolCallId) {
    return { ...last, inputTextDelta: last.inputTextDelta + next.inputTextDelta };
  }
  if ("delta" in last && "delta" in next && next.id === last.id) return { ...last, delta: last.delta + next.delta };
  return undefined;
}

function pieceOf(chunk: UIMessageChunk): string {
  return "delta" in chunk ? chunk.delta : "inputTextDelta" in chunk ? chunk.inputTextDelta : "";
}

function sizeOf(chunk: UIMessageChunk): number {
  return JSON.stringify(chunk).length;
}
