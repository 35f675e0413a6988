import { getToolName, isDataUIPart, isToolUIPart, type ToolUIPart, type UIMessage, type UIMessageChunk } from "ai";
import { type Part, waitsForBrowser } from "../protocol.ts";

/** The chunks from which a client builds this message anew. Without its `finish`, more can follow. */
export function chunksOf({ id, metadata, parts }: UIMessage): UIMessageChunk[] {
  return [{ type: "start", messageId: id, messageMetadata: metadata }, ...parts.flatMap(partChunks)];
}

function partChunks(part: Part): UIMessageChunk[] {
  if (isToolUIPart(part)) return part.type === "dynamic-tool" ? [] : callChunks(part);
  if (isDataUIPart(part) || part.type === "source-url" || part.type === "steering-message") return [part];
  if (part.type === "step-start") return [{ type: "start-step" }];
  if (part.type !== "text") return [];
  const id = "stored";
  return [
    { type: "text-start", id },
    { type: "text-delta", id, delta: part.text },
    { type: "text-end", id },
  ];
}

function callChunks(part: ToolUIPart): UIMessageChunk[] {
  const { toolCallId, input, toolMetadata, approval } = part;
  const providerExecuted = !waitsForBrowser(part);
  const chunks: UIMessageChunk[] = [
    { type: "tool-input-available", toolCallId, toolName: getToolName(part), input, toolMetadata, providerExecuted },
  ];
  if (approval) {
    const { id: approvalId, descriptor: approvalDescriptor, requestReason, isAutomatic, approved, reason } = approval;
    const request = { approvalId, toolCallId, approvalDescriptor, reason: requestReason, isAutomatic };
    chunks.push({ type: "tool-approval-request", ...request });
    if (approved !== undefined) chunks.push({ type: "tool-approval-response", approvalId, approved, reason });
  }
  if (part.state === "output-available")
    chunks.push({ type: "tool-output-available", toolCallId, output: part.output });
  if (part.state === "output-error") chunks.push({ type: "tool-output-error", toolCallId, errorText: part.errorText });
  if (part.state === "output-denied") chunks.push({ type: "tool-output-denied", toolCallId });
  return chunks;
}
