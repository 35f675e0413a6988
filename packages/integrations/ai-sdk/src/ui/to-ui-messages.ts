import { ANYTHING, CALLBACK, checkOptions, FLAG, must } from "@toolsure/base";
import { type AnyTool, ConfigError, type Content, type Message, type RunSummary } from "@toolsure/core";
import { imageUrl } from "@toolsure/core/adapter";
import type { Guard } from "@toolsure/guard";
import { redactorOf } from "@toolsure/runtime";
import type { FileUIPart, TextUIPart, UIMessage } from "ai";
import type { ChatMetadata, Part } from "./protocol.ts";
import { readTurns, replyIdOf, type Turn } from "./read-turns.ts";
import { StoredCallParts } from "./stored-call-parts.ts";
import { isWebLink, type UIStreamOptions } from "./stream-options.ts";

/** What the browser is shown of a stored conversation. A result that `toolOutput` gets has no `data`, which is not stored. */
export interface UIMessagesOptions extends Pick<UIStreamOptions, "toolOutput" | "explainApprovals"> {
  /** The agent whose conversation it is. What its policies' `audit.redact` names is then masked, and its handoffs are shown. */
  agent?: { guard: Guard; registry: Iterable<AnyTool<never>> };
  /** The conversation's paused and running runs. A call that was stored as waiting is then shown as it is now. */
  runs?: readonly RunSummary[];
}

/** A stored conversation as the `messages` of `useChat`: each question, and one assistant's message for all that came of it. */
export function toUIMessages(messages: readonly Message[], options: UIMessagesOptions = {}): UIMessage<ChatMetadata>[] {
  if (!Array.isArray(messages)) throw new ConfigError("toUIMessages takes a list of messages, as memory.load() gives.");
  checkOptions("toUIMessages's options", options, {
    agent: ANYTHING,
    runs: must("a list of runs", Array.isArray),
    toolOutput: CALLBACK,
    explainApprovals: FLAG,
  });
  const redaction = options.agent && redactorOf(options.agent);
  redaction?.learn(messages);
  redaction?.learn(options.runs?.map(({ pending }) => pending));
  return writeTurns(readTurns(messages), new StoredCallParts(options, redaction));
}

/** Some turns as UI messages. */
export function writeTurns(turns: readonly Turn[], calls: StoredCallParts): UIMessage<ChatMetadata>[] {
  return turns.flatMap((turn): UIMessage<ChatMetadata>[] => {
    const { id, question, entries, interrupted } = turn;
    const asked = question ? [{ id, role: "user" as const, parts: contentParts(question.content) }] : [];
    if (entries.length === 0 && !interrupted) return asked;
    const parts = entries.flatMap((entry, at): Part[] => {
      if ("role" in entry) return [{ type: "steering-message", id: `${id}-${at}`, parts: contentParts(entry.content) }];
      const { content, citations = [] } = entry.reply;
      const sources = citations.map((citation) => calls.masked(citation)).filter(({ url }) => isWebLink(url));
      return [
        { type: "step-start" },
        ...(content ? [{ type: "text", text: content, state: "done" } as const] : []),
        ...sources.map((source) => ({ type: "source-url" as const, sourceId: source.url, ...source })),
        ...calls.partsOf(entry.calls, turn),
      ];
    });
    const metadata: ChatMetadata | undefined = interrupted && {
      interrupted: interrupted === "stopped" ? "stopped" : "failed",
    };
    if (parts.length === 0) parts.push({ type: "step-start" });
    return [...asked, { id: replyIdOf(id), role: "assistant", ...(metadata && { metadata }), parts }];
  });
}

function contentParts(content: Content): (TextUIPart | FileUIPart)[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return content.map((part): TextUIPart | FileUIPart => {
    if (part.type === "text") return { type: "text", text: part.text };
    const url = imageUrl({ ...part, type: "image" });
    const mediaType = "mediaType" in part ? part.mediaType : "image/*";
    return { type: "file", mediaType, url, ...(part.type === "file" && part.name && { filename: part.name }) };
  });
}
