export { type Logger, setLogger } from "@toolsure/base";
export { FileToolCache, InMemoryToolCache, type ToolCacheOptions } from "@toolsure/cache";
export type { ChatOptions } from "@toolsure/chat";
export {
  AbortError,
  type AnyTool,
  type Approval,
  type AssistantMessage,
  approxTokens,
  BudgetExceededError,
  type CacheKey,
  type CacheStats,
  CallSignatureCounter,
  type Capabilities,
  type ChatMessage,
  ConfigError,
  type Content,
  type ContentPart,
  type EndedCall,
  type Json,
  type JsonSchema,
  type Limits,
  type LoadOptions,
  MaxStepsError,
  type Memory,
  type MemoryStore,
  type MemoryStoreOptions,
  type Message,
  type ModelEvent,
  type ModelRequest,
  type ModelSettings,
  type OutputResult,
  ParseError,
  type PendingCall,
  type Provider,
  ProviderError,
  type ProviderErrorReason,
  type Repair,
  RepeatedToolCallError,
  type RequestUsage,
  RunConflictError,
  type RunEvent,
  type RunFilter,
  type RunInput,
  type RunResult,
  type RunStart,
  type RunStatus,
  type RunStore,
  type RunSummary,
  type RunTrace,
  type Schema,
  type SearchHit,
  type SearchOptions,
  type Session,
  type SessionLeases,
  type StoredRun,
  type Strategy,
  type Tool,
  type ToolCache,
  type ToolCall,
  type ToolContext,
  type ToolMessage,
  ToolNotFoundError,
  type ToolResult,
  type ToolSpec,
  ToolsureError,
  ToolTimeoutError,
  type Tracer,
  tool,
  toolResult,
  type Usage,
  UsageTracker,
} from "@toolsure/core";
export { repairArguments, ToolRegistry } from "@toolsure/executor";
export {
  type ApprovalRequest,
  type Approver,
  type AuditEvent,
  type Decision,
  Guard,
  type GuardOptions,
  jsonlAudit,
  loadPolicy,
  type Policy,
  PolicyError,
  pinOf,
  type Rule,
  ToolCallDenied,
} from "@toolsure/guard";
export {
  ConversationBuffer,
  InMemoryRunStore,
  JsonFileMemory,
  SlidingWindowMemory,
  SqliteMemory,
  SqliteRunStore,
  type SummaryRequest,
  SummaryWindowMemory,
  TokenWindowMemory,
} from "@toolsure/memory";
export { type MockOptions, MockProvider, type MockReply, replayModel } from "@toolsure/mock";
export type { CustomDialect, Mode, ToolSupport } from "@toolsure/planner";
export { HTTP_RETRY_CONFIG, type RetryConfig, type RetryOptions, withRetry } from "@toolsure/retry";
export type {
  ClearOptions,
  CompactOptions,
  Decisions,
  EndedStep,
  ResumeOptions,
  RunOptions,
  SteerInput,
  StepChanges,
  StepInfo,
  StopWhen,
  ToolSearchOption,
} from "@toolsure/runtime";
export type { AgentOptions, ExecutionPolicy, ModelEntry, SubAgentOptions } from "./agent-options.ts";
export { probeToolSupport } from "./models/probe-tool-support.ts";
export { recordModel } from "./models/record-model.ts";
export { type Middleware, wrapProvider } from "./models/wrap-provider.ts";
export { StructuredOutputAgent, type StructuredOutputOptions } from "./structured-output-agent.ts";
export { BaseTracer } from "./tracers/base-tracer.ts";
export type { TracedRun } from "./tracers/collect-runs.ts";
export { FileTracer, type FileTracerOptions } from "./tracers/file-tracer.ts";
export { PrintTracer, type PrintTracerOptions } from "./tracers/print-tracer.ts";
export type { TracedEvent } from "./tracers/trace-line.ts";
export { UniversalAgent } from "./universal-agent.ts";
