import { isRecord } from "@toolsure/base";
import type { ModelEvent } from "@toolsure/core";

type TextEvent = Extract<ModelEvent, { type: "text" | "reasoning" | "tool_call_delta" }>;

/** An event in the file. A run of text is joined, to be readable, and `pieces` has the lengths in which it came. */
export type StoredEvent = Exclude<ModelEvent, TextEvent> | (TextEvent & { pieces?: string });

// Any other kind is stored and played as it came.
const isTextEvent = (event: ModelEvent): event is TextEvent =>
  event.type === "text" || event.type === "reasoning" || event.type === "tool_call_delta";

const callOf = (event: ModelEvent): number | undefined => (event.type === "tool_call_delta" ? event.index : undefined);

/** Adds a copy of an event to those of a reply. */
export function storeEvent(stored: StoredEvent[], event: ModelEvent): void {
  const last = stored.at(-1);
  if (isTextEvent(event) && last?.type === event.type && callOf(last) === callOf(event)) {
    last.pieces = `${last.pieces ?? last.text.length} ${event.text.length}`;
    last.text += event.text;
  } else stored.push(structuredClone(event));
}

/** The events as the model gave them. The last piece takes what is left, so a text may be edited in the file. */
export function* playEvents(stored: readonly StoredEvent[]): Generator<ModelEvent> {
  for (const event of stored) {
    if (isTextEvent(event)) yield* inPieces(event);
    else yield structuredClone(event);
  }
}

function* inPieces({ text, pieces = "", ...event }: TextEvent & { pieces?: string }): Generator<ModelEvent> {
  let at = 0;
  for (const length of pieces.split(" ").slice(0, -1).map(Number)) {
    yield { ...event, text: text.slice(at, at + length) };
    at += length;
  }
  yield { ...event, text: text.slice(at) };
}

type Fields = Record<string, unknown>;

const hasText = ({ text, pieces = "0" }: Fields): boolean =>
  typeof text === "string" && typeof pieces === "string" && /^[\d ]+$/.test(pieces);
const isUsage = (usage: unknown): boolean =>
  isRecord(usage) && Number.isFinite(usage.inputTokens) && Number.isFinite(usage.outputTokens);

const HAS_ITS_FIELDS: Record<ModelEvent["type"], (event: Fields) => boolean> = {
  text: hasText,
  reasoning: hasText,
  tool_call_delta: (event) => Number.isInteger(event.index) && typeof event.name === "string" && hasText(event),
  source: ({ url }) => typeof url === "string",
  hosted_tool: ({ id, name, status }) => [id, name, status].every((field) => typeof field === "string"),
  tool_call: ({ name, args }) => typeof name === "string" && args !== undefined,
  finish: ({ reason, usage }) => typeof reason === "string" && (usage === undefined || isUsage(usage)),
};

/** Whether a value from a file is an event. */
export function isStoredEvent(value: unknown): value is StoredEvent {
  return isRecord(value) && Object.entries(HAS_ITS_FIELDS).some(([type, test]) => value.type === type && test(value));
}
