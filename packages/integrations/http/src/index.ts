export { createAgentRouter } from "./agent/agent-router.ts";
export type { AgentRouterOptions, ApprovalAttempt, ServedAgent } from "./agent/router-options.ts";
