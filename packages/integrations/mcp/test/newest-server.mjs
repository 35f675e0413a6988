// A server on the 2.x SDK that refuses the `initialize` handshake. Run as a program, it serves stdio.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

export function newestServer(names = ["hello"]) {
  const server = new McpServer({ name: "newest", version: "1" });
  for (const name of names) server.registerTool(name, {}, () => ({ content: [{ type: "text", text: name }] }));
  return server;
}

if (process.argv[2] === "stdio") serveStdio(() => newestServer(), { legacy: "reject" });
