export { type AgentParts, type ModelList, PARTS, partsOf } from "./agent-parts.ts";
export { checkRunOptions, RESUME_OPTIONS, readDecisions, SETTINGS } from "./check-run-options.ts";
export { notify, observe, type RunObserver, withListeners } from "./observe-run.ts";
export { Redaction } from "./redaction.ts";
export type {
  ClearOptions,
  Decisions,
  ResumeArguments,
  ResumeOptions,
  RunArguments,
  RunOptions,
  StepChanges,
  StepInfo,
} from "./run-options.ts";
export type { Invocation } from "./runs/drive-run.ts";
export { type Forgotten, forgetConversations, isForgotten, readForgotten } from "./runs/forget.ts";
export { RunArchive } from "./runs/run-archive.ts";
export { CANCELLED } from "./runs/run-keeper.ts";
export { appendTurn, conversationOf, loadHistory, storedLabels } from "./runs/run-memory.ts";
export { Runner } from "./runs/runner.ts";
export { SessionLease } from "./runs/session-lease.ts";
export { asHolder, enclosingLeases } from "./runs/session-lock.ts";
export { AgentHost, type HandOver } from "./steps/agent-host.ts";
export type { AgentGate } from "./steps/check-gates.ts";
export { checkPolicyNames } from "./steps/check-names.ts";
export { type Fitting, OutputReader } from "./steps/read-output.ts";
export { type ParentCall, subAgentOf } from "./steps/run-scope.ts";
export { subAgentTool } from "./sub-agent.ts";
