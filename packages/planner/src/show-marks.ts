import type { Message, ModelRequest } from "@toolsure/core";

type Turn = ModelRequest["messages"][number];

// Without these, a model would take half an answer for a whole one, or carry out a request that the user has stopped.
const ENDINGS = {
  stopped: "[This reply was stopped.]",
  failed: "[This reply broke off with an error.]",
  refused: "[This reply broke off with an error.]",
};

/** The turns of a conversation as a model gets them. A mark that concerns it becomes words, and the others are left out. */
export function turnsOf(messages: readonly Message[]): Turn[] {
  const said = messages.filter((message) => message.role !== "system");
  return said.flatMap(({ interrupted, runId, ...message }, at): Turn | Turn[] => {
    // A reply that broke off at the very end is the one that is asked for again.
    const ending = interrupted && said[at + 1]?.role === "user" ? ENDINGS[interrupted] : undefined;
    switch (message.role) {
      case "user": {
        const { id, note, ...turn } = message;
        return ending ? [turn, { role: "assistant", content: ending }] : turn;
      }
      case "tool": {
        const { denied, approval, approvedBelow, waitsIn, settles, secretsInContent, ...turn } = message;
        // After a failure the results say enough, and recordings of such conversations have nothing more.
        return ending && interrupted === "stopped" ? [turn, { role: "assistant", content: ending }] : turn;
      }
      default:
        if (ending) return { ...message, content: `${message.content.trimEnd()}\n${ending}` };
        return interrupted && at === said.length - 1 ? [] : message;
    }
  });
}
