export type { TemporalResumeOptions, TemporalRunOptions } from "./client/read-options.ts";
export { TemporalAgent, type TemporalAgentOptions } from "./client/temporal-agent.ts";
export type { TemporalRuns } from "./client/temporal-runs.ts";
export { payloadsIn } from "./payloads-in.ts";
export type { RunIdentity } from "./protocol.ts";
export { type AgentWorkerOptions, withAgents } from "./with-agents.ts";
