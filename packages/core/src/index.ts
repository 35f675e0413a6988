export type { Json, JsonObject, JsonSchema } from "@toolsure/base";
export { CallSignatureCounter } from "./call-signature-counter.ts";
export type { ChatMessage } from "./chat-message.ts";
export {
  AbortError,
  BudgetExceededError,
  ConfigError,
  MaxStepsError,
  ParseError,
  ProviderError,
  type ProviderErrorReason,
  RepeatedToolCallError,
  RunConflictError,
  ToolNotFoundError,
  ToolsureError,
  ToolTimeoutError,
} from "./errors.ts";
export type {
  AssistReason,
  CallOutcome,
  EndedCall,
  GuardDecision,
  LeftOut,
  OutputResult,
  PendingCall,
  Repair,
  RunEvent,
  RunResult,
  Strategy,
  WrittenCall,
} from "./events.ts";
export type { InferSchema, Schema } from "./infer-schema.ts";
export type { Limits } from "./limits.ts";
export type { IdentifiedTurn, LoadOptions, Memory, Session, SessionLeases, StoredTurn } from "./memory.ts";
export type {
  ConversationSummary,
  MemoryStore,
  MemoryStoreOptions,
  RecentTurns,
  SearchHit,
  SearchOptions,
} from "./memory-store.ts";
export {
  type Approval,
  type AssistantMessage,
  type Citation,
  type Content,
  type ContentPart,
  type DatedApproval,
  type FilePart,
  type ImagePart,
  type Message,
  type OpaqueState,
  type SystemMessage,
  type TextPart,
  type ToolCall,
  type ToolMessage,
  textOf,
  type UserMessage,
} from "./messages.ts";
export type { RunInput } from "./parse-messages.ts";
export type {
  Capabilities,
  FileInput,
  FinishReason,
  HostedToolUse,
  ModelEvent,
  ModelRequest,
  ModelSettings,
  Provider,
  ProviderOptions,
  ReasoningEffort,
  TokenCounts,
  ToolSpec,
} from "./provider.ts";
export type { RunFilter, RunStatus, RunStore, RunSummary, StoredRun } from "./run-store.ts";
export {
  type AnyTool,
  type NamedTool,
  type Tool,
  type ToolContext,
  type ToolResult,
  tool,
  toolResult,
} from "./tool.ts";
export type { CacheKey, CacheStats, ToolCache } from "./tool-cache.ts";
export type { RunStart, RunTrace, TracedWork, Tracer } from "./tracer.ts";
export type { ToolName, TypedEvent } from "./typed-events.ts";
export { approxTokens, type RequestUsage, type Usage } from "./usage.ts";
export { UsageTracker } from "./usage-tracker.ts";
