import { stripVTControlCharacters } from "node:util";
import { SdkHttpError } from "@modelcontextprotocol/client";
import { messageOf } from "@toolsure/base";
import { ToolsureError } from "@toolsure/core";

/** A server could not be started or reached, or has ended. `what` goes on from its name, as in "has ended". */
export function serverError(name: string, what: string, cause?: unknown): ToolsureError {
  const message = printable(`The MCP server ${JSON.stringify(name)} ${what}`);
  return new ToolsureError("mcp_server_failed", message, cause === undefined ? undefined : { cause });
}

/** A server's text, without what a terminal would obey. Line breaks stay. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, " ");
}

/** Why a message could not be delivered, and what to do. */
export function reasonOf(error: unknown): string {
  if (error instanceof SdkHttpError) {
    const { status } = error;
    if (status === 401 || status === 403) return `HTTP ${status}. Give it a valid key in its headers.`;
    if (status === 404 || status === 405) {
      return `HTTP ${status}. Check the URL's path (often /mcp), and give an older server the type "sse". If it has restarted, connect again.`;
    }
    return `HTTP ${status}. ${error.message.slice(0, 300)}`;
  }
  // Of a network's fault, fetch says only "fetch failed".
  let root = error;
  for (let depth = 0; depth < 5 && root instanceof Error && root.cause instanceof Error; depth++) root = root.cause;
  return messageOf(root instanceof AggregateError ? root.errors[0] : root).slice(0, 1000);
}
