export { type GatewayOptions, runGateway } from "./gateway/run-gateway.ts";
export { MCPToolset } from "./mcp-toolset.ts";
export type { MCPServer } from "./server-entry.ts";
export type { MCPToolsetOptions } from "./toolset-options.ts";
