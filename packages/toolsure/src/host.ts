// For toolsure's own integrations that run an agent's steps on other machines. It is not for apps, and may change.
export { AgentHost, type HandOver } from "./agent-host.ts";
export { type AgentParts, laidOver, partsOf } from "./agent-parts.ts";
export { text } from "./check-fields.ts";
export { checkResumeOptions, checkRunOptions } from "./check-options.ts";
export { observe, type RunObserver } from "./observe-run.ts";
export { readDecisions } from "./read-decisions.ts";
export { type Fitting, OutputReader } from "./read-output.ts";
export { CANCELLED } from "./run-keeper.ts";
export { appendTurn, conversationOf, loadHistory, storedLabels } from "./run-memory.ts";
export type { ParentCall } from "./run-scope.ts";
export { subAgentOf } from "./sub-agent.ts";
