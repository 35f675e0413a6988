import type { Message } from "@toolsure/core";

/** Messages without the guard's record of sources, which is up to 60 kB of hashes of what the conversation has read. */
export function printedMessages(messages: readonly Message[]): Message[] {
  return messages.map(({ sources: _, ...message }) =>
    // Left empty, it still tells a guard that is given these messages that a model wrote the result.
    message.role === "tool" && message.subAgentSources ? { ...message, subAgentSources: "" } : message,
  );
}
