import { ToolsureError } from "@toolsure/core";

/** How large a run may grow with no external storage. Temporal takes 2 MiB, and a step may copy some of what it adds. */
export const MAX_RUN_BYTES = 1_500_000;

/** The most that is put in one payload with no external storage. */
export const MAX_PAYLOAD_BYTES = 2_000_000;

export function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** The error for something that Temporal alone can't hold. */
export function tooLarge(what: string): ToolsureError {
  return new ToolsureError(
    "limit_exceeded",
    `${what} is over the 1.5 MB that a run may hold in Temporal alone. Give the client and every worker dataConverter: { externalStorage: payloadsIn(store) }.`,
  );
}
