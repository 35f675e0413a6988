export type { AgentGate } from "./agent-parts.ts";
export { type AgentParts, type ModelList, PARTS, partsOf } from "./agent-parts.ts";
export { COST_BUDGET, checkRunOptions, RESUME_OPTIONS, SETTINGS } from "./check-run-options.ts";
export { agentsInCharge, handoffTool, isHandoff } from "./handoff.ts";
export type { BilledRun } from "./models/prices.ts";
export { type ModelPrice, PRICES, type Prices } from "./models/prices.ts";
export { notify, observe, type RunObserver } from "./observe-run.ts";
export { readDecisions } from "./read-decisions.ts";
export { readSteered, type SteerInput } from "./read-steered.ts";
export { type Redaction, redactedEvent, redactionOf, redactorOf } from "./redaction.ts";
export type {
  CallAnswer,
  ClearOptions,
  Decisions,
  EndedStep,
  ResumeArguments,
  ResumeOptions,
  RunArguments,
  RunOptions,
  StepChanges,
  StepInfo,
  StopWhen,
} from "./run-options.ts";
export { Runner } from "./runner.ts";
export { type Forgotten, forgetConversations, isForgotten, readForgotten } from "./runs/forget.ts";
export { readState } from "./runs/read-state.ts";
export { type ChatMark, markChatInput, readInput } from "./runs/rewind/chat-mark.ts";
export { type Chosen, checkCanRewind, chooseTurns, type TurnChoice } from "./runs/rewind/choose-turns.ts";
export { dropTurns } from "./runs/rewind/drop-turns.ts";
export { type RewindOptions, type Rewound, readRewind } from "./runs/rewind/read-rewind.ts";
export { RunArchive } from "./runs/run-archive.ts";
export { CANCELLED } from "./runs/run-keeper.ts";
export { appendTurn, catchUpOnLabels, conversationOf, loadHistory, sessionIdOf } from "./runs/run-memory.ts";
export { namesOf, noteOverrides, type Overrides, withOverrides } from "./runs/run-overrides.ts";
export { SessionLease } from "./runs/session-lease.ts";
export { asHolder, enclosingLeases } from "./runs/session-lock.ts";
export { AgentHost, type HandOver } from "./steps/agent-host.ts";
export { asksForApproval, effectOf } from "./steps/call-traits.ts";
export { usesSources } from "./steps/conversation-reader.ts";
export { type Fitting, foreignOutput, OutputReader } from "./steps/read-output.ts";
export type { ParentCall } from "./steps/run-scope.ts";
export { checkPolicyNames } from "./steps/step-tools.ts";
export { subAgentTool } from "./sub-agent.ts";
export { handoffOf, SUB_AGENT, subAgentOf, toolsBelow } from "./sub-agent-tools.ts";
export { TOOL_SEARCH, type ToolSearchOption } from "./tool-search/search-options.ts";
export { isQuestion, type SessionRun } from "./turns/group-turns.ts";
export { callsIn, isBrokenReply, isPlaceholder } from "./turns/join-parts.ts";
export { type WholeTurn, wholeTurns } from "./turns/whole-turns.ts";
export { COMPACT, type CompactOptions } from "./window/compact-options.ts";
