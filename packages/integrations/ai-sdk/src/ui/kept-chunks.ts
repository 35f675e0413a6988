import type { UIMessageChunk } from "ai";

/** Chunks that may have to be sent again, as few as will do. A client draws the page anew for each. */
export class KeptChunks {
  readonly all: UIMessageChunk[] = [];
  /** About how long they are as JSON. */
  chars = 0;

  add(chunk: UIMessageChunk): void {
    if ("transient" in chunk && chunk.transient) return;
    const { all } = this;
    // Only the latest of these counts, and each has all of the answer so far.
    const outdated = chunk.type === "data-output" ? all.findLastIndex(({ type }) => type === chunk.type) : -1;
    for (const gone of outdated < 0 ? [] : all.splice(outdated, 1)) this.chars -= sizeOf(gone);
    const last = all.at(-1);
    const whole = last && joined(last, chunk);
    if (whole) all.pop();
    all.push(whole ?? chunk);
    this.chars += whole ? pieceOf(chunk).length : sizeOf(chunk);
  }
}

/** A chunk's length as JSON. */
export function sizeOf(chunk: UIMessageChunk): number {
  return JSON.stringify(chunk).length;
}

/** Two pieces of one part as one. */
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
