import type { Message } from "@toolsure/core";
import { fileBytes, filesOf } from "@toolsure/core/adapter";

/** The size of the largest file in some messages, if they have any. Only a worker knows the agent's limit. */
export function largestFileIn(messages: readonly Pick<Message, "content">[]): number | undefined {
  const sizes = messages.flatMap(({ content }) => filesOf(content).map(fileBytes));
  return sizes.length > 0 ? Math.max(...sizes) : undefined;
}
