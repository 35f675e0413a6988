import { isRecord, type JsonObject } from "@toolsure/base";
import type { AssistantMessage, Json } from "@toolsure/core";
import { asRecords, asText } from "@toolsure/core/adapter";

const isOurCall = (part: JsonObject): boolean => part.type === "tool-call" && !part.providerExecuted;

/**
 * The parts of a reply in order, if they hold more than its message does: reasoning, the provider's metadata (which
 * goes back as `providerOptions`), or the calls that the provider ran itself.
 */
export function saveTurn(all: JsonObject[]): Json | undefined {
  const answered = new Set(all.flatMap(({ type, toolCallId }) => (type === "tool-result" ? [toolCallId] : [])));
  const parts = all
    .filter((part) => !part.providerExecuted || answered.has(part.toolCallId))
    .filter((part) => part.type !== "text" || part.text !== "" || part.providerOptions);
  const saysMore = parts.some((part) => part.providerOptions || !(part.type === "text" || isOurCall(part)));
  return saysMore ? { parts } : undefined;
}

/** A turn as the model wrote it. Where the message has been edited since, its own `text` and `calls` win. */
export function restoreTurn(message: AssistantMessage, text: JsonObject[], calls: JsonObject[]): JsonObject[] {
  // A turn of nothing but reasoning is refused.
  if (text.length + calls.length === 0) return [];
  const { data } = message.opaque ?? {};
  const saved = structuredClone(asRecords(isRecord(data) ? data.parts : undefined));
  const written = saved.map((part) => (part.type === "text" ? asText(part.text) : "")).join("");
  const sameText = written.trim() === message.content.trim();
  const unplaced = new Map(calls.map((call) => [call.toolCallId, call]));
  const newText = sameText ? [] : [...text];

  const parts = saved.flatMap((part): JsonObject[] => {
    // Blank text is refused, unless it is there to carry a signature.
    if (part.type === "text" && sameText) return asText(part.text).trim() || part.providerOptions ? [part] : [];
    if (part.type === "text") return newText.splice(0);
    if (!isOurCall(part)) return [part];
    const call = unplaced.get(part.toolCallId);
    unplaced.delete(part.toolCallId);
    return call ? [...newText.splice(0), { ...part, ...call }] : [];
  });
  return [...parts, ...newText, ...unplaced.values()];
}
