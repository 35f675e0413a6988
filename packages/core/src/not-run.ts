// What a model is told of a call whose tool was never entered. A stored conversation has no other sign of that.
import { type ToolMessage, textOf } from "./messages.ts";

/** How each such result begins. Stored conversations have these words, so a change must leave the old ones known. */
export const NOT_RUN = {
  skipped: "This call did not run",
  stopped: "The run stopped before this call began",
  invalid: "Invalid arguments for",
  unknownTool: "There is no tool named",
  waits: "This call is waiting for a person",
} as const;

/** Whether a result says that its call has not run. The guard has its own words for a denial. */
export function saysNotRun({ content, isError }: Pick<ToolMessage, "content" | "isError">): boolean {
  const text = textOf(content);
  return isError ? Object.values(NOT_RUN).some((words) => text.startsWith(words)) : text.startsWith(NOT_RUN.waits);
}
