import { ToolsureError } from "@toolsure/core";
import type { CallExecution, CallOutcome } from "@toolsure/core/internal";

/** How large a run may grow with no external storage. Temporal takes 2 MiB, and a step may copy some of what it adds. */
export const MAX_RUN_BYTES = 1_500_000;

/** How far the results of its last step may take a run. A tool has had its effect, so its result is worth the room. */
export const MAX_BYTES_WITH_RESULTS = 1_800_000;

/** The most that is put in one payload with no external storage. */
export const MAX_PAYLOAD_BYTES = 2_000_000;

/** An outcome, marked if there was no room for its content. */
export type KeptOutcome = CallExecution & { notKept?: true };

/** The same success or failure, without its bulk. */
export function withoutContent(outcome: CallOutcome): KeptOutcome {
  return { ...outcome, content: "This call ran to its end, but its result was too large to keep.", notKept: true };
}

/** The size of a value as JSON. */
export function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** Throws if the largest file of a run's input or of a steered message is over the agent's limit. */
export function checkFileSize(largestFile: number | undefined, fileBytes: number): void {
  if (largestFile === undefined || largestFile <= fileBytes) return;
  const problem = `A file has ${largestFile} bytes, more than limits.fileBytes (${fileBytes}).`;
  throw new ToolsureError("limit_exceeded", `${problem} Send a smaller file, or raise that limit.`);
}

/** The error for something that Temporal alone can't hold. */
export function tooLarge(what: string): ToolsureError {
  return new ToolsureError(
    "limit_exceeded",
    `${what} is over the 1.5 MB that a run may hold in Temporal alone. Give the client and every worker dataConverter: { externalStorage: payloadsIn(store) }.`,
  );
}
