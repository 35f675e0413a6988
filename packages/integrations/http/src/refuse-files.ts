import { ConfigError, type Message, ToolsureError } from "@toolsure/core";
import { checkFiles, DEFAULT_LIMITS } from "@toolsure/core/internal";
import { partsOf } from "@toolsure/runtime";
import { HttpError } from "./http-error.ts";
import { invalidRequest } from "./read-body.ts";

/** How large a file an agent takes. */
export function fileLimitOf(agent: object): number {
  return (partsOf(agent)?.limits ?? DEFAULT_LIMITS).fileBytes;
}

/** Refuses a file that is too large or can't be read, as the client's mistake. From a run, those errors would be the server's. */
export function refuseUnfitFiles(messages: readonly Message[], maxBytes: number): void {
  try {
    checkFiles(messages, maxBytes);
  } catch (error) {
    if (error instanceof ConfigError) throw invalidRequest(error.message);
    if (error instanceof ToolsureError) throw new HttpError(413, "file_too_large", `A file is over ${maxBytes} bytes.`);
    throw error;
  }
}
