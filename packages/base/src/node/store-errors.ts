import { causeInWords, ToolsureError } from "../errors.ts";

/** How long a write waits for other processes. */
export const LOCK_WAIT_MS = 30_000;

const UNTOUCHED = "It was left as it is.";

/** The file cannot be read as what it should be. */
export function damagedFile(path: string, cause: unknown): ToolsureError {
  const message = `${path} is damaged, or is not a toolsure store (${causeInWords(cause)}). ${UNTOUCHED} Restore it, or use another path.`;
  return new ToolsureError("store_damaged", message, { cause });
}

/** A later toolsure wrote the file. */
export function newerFile(path: string, found: number, known: number): ToolsureError {
  const message = `${path} has format version ${found}, and this toolsure reads up to ${known}. ${UNTOUCHED} Upgrade toolsure.`;
  return new ToolsureError("store_too_new", message);
}

/** Another process kept the file to itself for too long. */
export function lockedFile(path: string): ToolsureError {
  const message = `${path} stayed locked by another process for ${LOCK_WAIT_MS / 1000} seconds. Nothing was changed. Try again.`;
  return new ToolsureError("store_unavailable", message);
}

/** The system refused to read or write the file. An error that is ours already is given back as it is. */
export function unavailableFile(path: string, cause: unknown): ToolsureError {
  if (cause instanceof ToolsureError) return cause;
  const message = `Could not use ${path} (${causeInWords(cause)}). What it held is safe. Check that the disk is not full, and that this is a file that you may write.`;
  return new ToolsureError("store_unavailable", message, { cause });
}
