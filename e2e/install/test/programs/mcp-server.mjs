// An MCP server with one tool, on standard input and output.
import { createInterface } from "node:readline";

const RESULTS = {
  initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "one", version: "1" } },
  "tools/list": { tools: [{ name: "greet", description: "Greets.", inputSchema: { type: "object" } }] },
  "tools/call": { content: [{ type: "text", text: "Hello from the server." }] },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method } = JSON.parse(line);
  const answer =
    method in RESULTS ? { result: RESULTS[method] } : { error: { code: -32601, message: "No such method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
