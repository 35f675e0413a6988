import { setTimeout as sleep } from "node:timers/promises";
import {
  INTERNAL_ERROR,
  isJSONRPCRequest,
  type JSONRPCMessage,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
  type TransportSendOptions,
} from "@modelcontextprotocol/client";
import { ProgramTransport } from "./program-transport.ts";
import type { ServerEntry } from "./server-entry.ts";

const GOODBYE_MS = 1000;

/** The way to a server, not yet started. */
export function openTransport(entry: ServerEntry): Transport {
  if (entry.type === "stdio") return new ProgramTransport(entry);
  const options = { requestInit: { headers: entry.headers } };
  return entry.type === "sse" ? new SSEClientTransport(entry.url, options) : new HttpTransport(entry.url, options);
}

class HttpTransport extends StreamableHTTPClientTransport {
  // The SDK leaves a request whose stream has broken to its timeout. After a real answer, this one is ignored.
  override send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (!isJSONRPCRequest(message)) return super.send(message, options);
    const error = { code: INTERNAL_ERROR, message: "The connection to the MCP server broke before it answered." };
    const fail = (): void => this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd: options?.onRequestStreamEnd ?? fail });
  }

  override async close(): Promise<void> {
    await Promise.race([this.terminateSession().catch(() => {}), sleep(GOODBYE_MS, undefined, { ref: false })]);
    await super.close();
  }
}
