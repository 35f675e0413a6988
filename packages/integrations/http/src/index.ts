export { redactorOf } from "@toolsure/runtime";
export { createAgentRouter } from "./agent/agent-router.ts";
export type { AgentRouterOptions, ApprovalAttempt, ResultAttempt, ServedAgent } from "./agent/router-options.ts";
export { createProxyRouter, type ProxiedModel } from "./proxy/proxy-router.ts";
export type { CloseOptions, Router } from "./router.ts";
export type { ServerOptions } from "./server-options.ts";
