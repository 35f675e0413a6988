import { constants } from "node:os";
import { codeOf, messageOf, ToolsureError } from "@toolsure/base";
import type { MCPServer, MCPToolset, MCPToolsetOptions } from "@toolsure/mcp";
import type { ToolRegistry } from "toolsure";
import { CommandError } from "../command-error.ts";

/** The signals on which MCP servers have to be ended too. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Starts the servers of an `mcpServers` file, or one server, adds their tools to a registry, and gives the way to stop them. */
export async function connectServers(
  from: string | { server: MCPServer },
  registry: ToolRegistry,
  options?: MCPToolsetOptions,
): Promise<() => Promise<void>> {
  const { MCPToolset } = await import("@toolsure/mcp");
  let toolset: MCPToolset | undefined;
  const close = async (): Promise<void> => {
    await toolset?.close();
    for (const signal of STOP_SIGNALS) process.off(signal, exitUnlessHandled);
  };
  // First in line, since a `once` listener is gone by the time that later ones run.
  for (const signal of STOP_SIGNALS) process.prependListener(signal, exitUnlessHandled);
  try {
    const isFile = typeof from === "string";
    toolset = await (isFile ? MCPToolset.fromConfig(from, options) : MCPToolset.fromServer(from.server, options));
    const taken = toolset.tools.find(({ name }) => registry.has(name));
    const owner = isFile ? `A server in ${from}` : "The server";
    if (taken) throw new CommandError("usage", `${owner} has a tool "${taken.name}" too. Rename your own.`);
    toolset.registerInto(registry);
    return close;
  } catch (error) {
    await close();
    if (codeOf(error) !== "mcp_server_failed") throw error;
    // It ends with the server's last lines, and the command's errors take one.
    throw new ToolsureError("mcp_server_failed", messageOf(error).replace(/\s*\n\s*/g, " "), { cause: error });
  }
}

/** A signal doesn't reach the servers' process groups, and would end us with no `exit` event, on which they are ended. */
function exitUnlessHandled(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
}
