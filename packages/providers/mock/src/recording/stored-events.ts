import { isRecord } from "@toolsure/base";
import type { ModelEvent } from "@toolsure/core";

type TextEvent = Extract<ModelEvent, { text: string }>;

/** An event in the file. A run of text is joined, to be readable, and `pieces` has the lengths in which it came. */
export type StoredEvent = Exclude<ModelEvent, TextEvent> | (TextEvent & { pieces?: string });

/** Adds a copy of an event to those of a reply. */
export function storeEvent(stored: StoredEvent[], event: ModelEvent): void {
  const last = stored.at(-1);
  if ("text" in event && last?.type === event.type) {
    last.pieces = `${last.pieces ?? last.text.length} ${event.text.length}`;
    last.text += event.text;
  } else stored.push(structuredClone(event));
}

/** The events as the model gave them. The last piece takes what is left, so a text may be edited in the file. */
export function* playEvents(stored: readonly StoredEvent[]): Generator<ModelEvent> {
  for (const event of stored) {
    switch (event.type) {
      case "text":
      case "reasoning":
        yield* inPieces(event);
        break;
      case "tool_call":
      case "finish":
        yield structuredClone(event);
        break;
      default:
        event satisfies never;
    }
  }
}

function* inPieces({ type, text, pieces = "" }: TextEvent & { pieces?: string }): Generator<ModelEvent> {
  let at = 0;
  for (const length of pieces.split(" ").slice(0, -1).map(Number)) {
    yield { type, text: text.slice(at, at + length) };
    at += length;
  }
  yield { type, text: text.slice(at) };
}

/** Whether a value from a file is an event. */
export function isStoredEvent(value: unknown): value is StoredEvent {
  if (!isRecord(value)) return false;
  const { type, text, pieces = "0", name, args, reason, usage } = value;
  if (type === "text" || type === "reasoning") {
    return typeof text === "string" && typeof pieces === "string" && /^[\d ]+$/.test(pieces);
  }
  if (type === "tool_call") return typeof name === "string" && args !== undefined;
  const isCounted = isRecord(usage) && Number.isFinite(usage.inputTokens) && Number.isFinite(usage.outputTokens);
  return type === "finish" && typeof reason === "string" && (usage === undefined || isCounted);
}
