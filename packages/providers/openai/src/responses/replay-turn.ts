import { isRecord, type JsonObject } from "@toolsure/base";
import type { AssistantMessage, Json, ToolCall } from "@toolsure/core";
import type { WireNames } from "@toolsure/core/adapter";
import type { OpenAI } from "openai";

type Item = OpenAI.Responses.ResponseInputItem;

const CALL_ID = /^[\w-]{1,64}$/;

/**
 * The opaque state of a reply: its output items in order, without the text and arguments that the message itself holds.
 * Chat Completions keeps its state under other keys, so neither API is ever sent the other's.
 */
export function outline(output: { item: JsonObject; chars: number }[]): JsonObject | undefined {
  const items = output.map(({ item, chars }): JsonObject => {
    const { type = null, id = null, phase, call_id = null } = item;
    if (type === "message") return { type, id, chars, ...(!!phase && { phase }) };
    if (type === "function_call") return { type, id, call_id };
    // The API writes a status on reasoning, and refuses one.
    const { status: _status, ...withoutStatus } = item;
    return type === "reasoning" ? withoutStatus : item;
  });
  const plain = items.every(({ type, phase }) => type === "function_call" || (type === "message" && !phase));
  return plain ? undefined : { responses: items };
}

/** Writes the assistant turns of one request. */
export class TurnWriter {
  readonly #names: WireNames;
  readonly #withState: boolean;
  readonly #usedIds = new Set<Json>();

  /** Without `withState`, turns hold only their text and calls. */
  constructor(names: WireNames, withState: boolean) {
    this.#names = names;
    this.#withState = withState;
  }

  /** The items of a turn: as the model wrote them, or else its text and calls alone, which the API always takes. */
  write({ content, toolCalls = [], opaque }: AssistantMessage): Item[] {
    const kept = isRecord(opaque?.data) && Array.isArray(opaque.data.responses) ? opaque.data.responses : [];
    const items = kept.filter((item) => isRecord(item));
    const texts = splitText(content, items);
    if (!texts || !sameCalls(toolCalls, items)) {
      return [...(content ? [message(content, {})] : []), ...toolCalls.map((call) => this.#call(call))];
    }

    // The API ties an item's id to the reasoning before it, so ids and reasoning go back together or not at all.
    const whole = this.#withState && items.every((item) => this.#claim(item));
    const calls = toolCalls.values();
    const written = items.flatMap((item): Item[] => {
      const id = whole && typeof item.id === "string" ? item.id : undefined;
      if (item.type === "message") {
        const text = texts.shift();
        return text ? [message(text, item, id)] : [];
      }
      if (item.type !== "function_call") return whole && isItem(item) ? [item] : [];
      const call = calls.next().value;
      return call ? [this.#call(call, id)] : [];
    });
    // The API refuses reasoning that leads to nothing, as in a reply that was cut off.
    while (written.at(-1)?.type === "reasoning") written.pop();
    return written;
  }

  // Nothing is stored at the server, so reasoning without its content would be looked up in vain. An id may come once.
  #claim({ type, id, encrypted_content }: JsonObject): boolean {
    if ((type === "reasoning" && !encrypted_content) || (id && this.#usedIds.has(id))) return false;
    if (id) this.#usedIds.add(id);
    return true;
  }

  #call(call: ToolCall, id?: string): Item {
    const valid = CALL_ID.test(call.providerCallId ?? "") ? call : { ...call, providerCallId: undefined };
    return {
      type: "function_call",
      id,
      call_id: this.#names.callId(valid),
      name: this.#names.name(call.name),
      arguments: JSON.stringify(call.args),
    };
  }
}

function message(text: string, { phase }: JsonObject, id?: string): Item {
  const label = phase === "commentary" || phase === "final_answer" ? phase : undefined;
  if (!id) return { role: "assistant", content: text, phase: label };
  const content = [{ type: "output_text" as const, text, annotations: [] }];
  return { type: "message", id, role: "assistant", status: "completed", content, phase: label };
}

/** What the reader puts between the texts of two messages, or two thoughts, of one reply. */
export const BREAK = "\n\n";

// The text of each message item, or `undefined` if the turn's text no longer divides among them.
function splitText(content: string, items: JsonObject[]): string[] | undefined {
  const lengths = items.filter(({ type }) => type === "message").map(({ chars }) => Number(chars));
  if (lengths.length === 1) return [content];
  let at = 0;
  const texts = lengths.map((length) => {
    const text = content.slice(at, at + length);
    if (length > 0) at += length + BREAK.length;
    return text;
  });
  return texts.filter(Boolean).join(BREAK) === content ? texts : undefined;
}

function sameCalls(calls: ToolCall[], items: JsonObject[]): boolean {
  const made = items.filter(({ type }) => type === "function_call");
  return made.length === calls.length && made.every(({ call_id }, at) => call_id === calls[at]?.providerCallId);
}

// The API wrote the item, and takes back what it writes.
function isItem(item: JsonObject): item is JsonObject & Item {
  return typeof item.type === "string";
}
