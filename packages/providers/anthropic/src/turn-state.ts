import type { Anthropic } from "@anthropic-ai/sdk";
import { isRecord, type JsonObject } from "@toolsure/base";
import type { AssistantMessage, Json } from "@toolsure/core";
import { asRecords, asText, countIn } from "@toolsure/core/adapter";

type Block = Anthropic.ContentBlockParam;

/**
 * A reply's opaque state: the blocks that must return unchanged, and the places of text and calls among them. Those two
 * are not copied, so an edit to the message holds. `restarted` marks a reply made without the thinking before it.
 */
export function saveTurn(blocks: JsonObject[], restarted: boolean): Json | undefined {
  const layout = blocks.flatMap((block): JsonObject[] => {
    if (block.type === "text") return [{ type: "text", length: asText(block.text).length }];
    if (block.type === "tool_use") return [{ type: "tool_use" }];
    // Some gateways sign nothing, and the API refuses unsigned thinking.
    return block.type === "thinking" && !block.signature ? [] : [block];
  });
  if (!layout.some(isKept)) return restarted ? { restarted } : undefined;
  return { blocks: layout, ...(restarted && { restarted }) };
}

/** Whether a turn was made without the thinking before it. Its own signatures hold only if that stays left out. */
export function wasRestarted({ opaque }: AssistantMessage): boolean {
  return isRecord(opaque?.data) && opaque.data.restarted === true;
}

/** A turn's blocks in the order in which the model wrote them. After an edit, the kept blocks come first. */
export function restoreTurn({ content, opaque }: AssistantMessage, calls: Block[], withThinking: boolean): Block[] {
  const saved = asRecords(isRecord(opaque?.data) ? opaque.data.blocks : undefined);
  const layout = saved.filter(({ type }) => withThinking || (type !== "thinking" && type !== "redacted_thinking"));
  const lengthOf = (block: JsonObject): number => (block.type === "text" && countIn(block, "length")) || 0;
  const unedited =
    layout.reduce((sum, block) => sum + lengthOf(block), 0) === content.length &&
    layout.filter(({ type }) => type === "tool_use").length === calls.length;
  if (!unedited) return [...asBlocks(layout.filter(isKept)), ...writeText(content), ...calls];

  let textAt = 0;
  let callAt = 0;
  return layout.flatMap((block) => {
    if (isKept(block)) return asBlocks([block]);
    if (block.type === "tool_use") return calls[callAt++] ?? [];
    textAt += lengthOf(block);
    return writeText(content.slice(textAt - lengthOf(block), textAt));
  });
}

/** Blocks that the API wrote, for sending back. It adds new kinds, so only their outline is checked. */
export function asBlocks(blocks: unknown[]): Block[] {
  return blocks.filter((block): block is Block => isRecord(block) && typeof block.type === "string");
}

/** A text block, or none: the API refuses blank text, and half of a surrogate pair. */
export function writeText(text: string): Anthropic.TextBlockParam[] {
  return text.trim() === "" ? [] : [{ type: "text", text: text.toWellFormed() }];
}

function isKept({ type }: JsonObject): boolean {
  return type !== "text" && type !== "tool_use";
}
