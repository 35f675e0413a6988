import { ConfigError as BaseConfigError, ToolsureError as BaseError } from "@toolsure/base";
import type { Message } from "./messages.ts";
import { NOT_RUN } from "./not-run.ts";
import type { Usage } from "./usage.ts";

/** The base of every error that toolsure throws. It is the class of `@toolsure/base`, with what a run adds to it. */
export interface ToolsureError extends BaseError {
  /** The run that this error ended. */
  readonly runId?: string;
  /** What that run had spent. */
  readonly usage?: Usage;
  /** That run's conversation so far, in which every call has a result. */
  readonly messages?: Message[];
}
export const ToolsureError: new (code: string, message: string, options?: ErrorOptions) => ToolsureError = BaseError;

/** An option, a tool or an input is wrong. */
export interface ConfigError extends ToolsureError {}
export const ConfigError: {
  readonly code: "invalid_config";
  new (message: string, options?: ErrorOptions): ConfigError;
} = BaseConfigError;

/** The run's signal fired, or its stream was left. `cause` is the signal's reason. */
export class AbortError extends ToolsureError {
  static readonly code = "aborted";
  override name = "AbortError";

  constructor(reason: unknown) {
    super(AbortError.code, "The run was aborted.", { cause: reason });
  }
}

const BUDGETS = {
  tool_calls: ["tool calls", "maxToolCalls"],
  tokens: ["tokens", "tokenBudget"],
  cost: ["in money", "costBudget"],
} as const;

/** Going on would pass `maxToolCalls` or `tokenBudget`. */
export class BudgetExceededError extends ToolsureError {
  static readonly code = "budget_exceeded";
  override name = "BudgetExceededError";
  readonly limitKind: keyof typeof BUDGETS;
  readonly limit: number;
  readonly used: number;
  /** The run whose budget it is. For a sub-agent, that may be a run above it. */
  readonly budgetRunId: string | undefined;

  constructor(limitKind: keyof typeof BUDGETS, limit: number, used: number, budgetRunId?: string) {
    const [unit, option] = BUDGETS[limitKind];
    super(
      BudgetExceededError.code,
      `The run has used ${Number(used.toPrecision(12))} of its ${limit} ${unit}, and going on needs more than are left. Raise ${option}, or ask for less.`,
    );
    this.limitKind = limitKind;
    this.limit = limit;
    this.used = used;
    this.budgetRunId = budgetRunId;
  }
}

/** The model went on making the same call after being warned. */
export class RepeatedToolCallError extends ToolsureError {
  static readonly code = "repeated_tool_call";
  override name = "RepeatedToolCallError";
  readonly toolName: string;
  readonly count: number;

  constructor(toolName: string, count: number) {
    super(
      RepeatedToolCallError.code,
      `The model asked for ${JSON.stringify(toolName)} with the same arguments ${count} times. Check that the tool's result answers its question. If it is meant to be polled, give the tool readOnly: true, or raise maxRepeatedCalls.`,
    );
    this.toolName = toolName;
    this.count = count;
  }
}

/** The model had not answered after `maxSteps` steps. */
export class MaxStepsError extends ToolsureError {
  static readonly code = "max_steps";
  override name = "MaxStepsError";
  readonly maxSteps: number;

  constructor(maxSteps: number) {
    super(MaxStepsError.code, `The model gave no answer within maxSteps (${maxSteps}). Raise it, or ask for less.`);
    this.maxSteps = maxSteps;
  }
}

/** The model's reply stayed unusable through every corrective retry. */
export class ParseError extends ToolsureError {
  static readonly code = "parse_failed";
  override name = "ParseError";
  /** The last reply, as the model wrote it. */
  readonly text: string;

  constructor(problem: string, text: string, attempts: number) {
    super(
      ParseError.code,
      `The model gave no usable reply in ${attempts} ${attempts === 1 ? "try" : "tries"}. ${problem} Raise parseRetries, or use a stronger model.`,
    );
    this.text = text;
  }
}

/** Someone else has the run, or has had it first. Nothing more was done here. */
export class RunConflictError extends ToolsureError {
  static readonly code = "run_conflict";
  override name = "RunConflictError";

  constructor(runId: string, why: string) {
    super(RunConflictError.code, `Run ${JSON.stringify(runId)} can't go on here: ${why}. agent.runs has its status.`);
  }
}

/** The model called a tool that does not exist. It is that call's result, and does not end the run. */
export class ToolNotFoundError extends ToolsureError {
  static readonly code = "tool_not_found";
  override name = "ToolNotFoundError";
  readonly toolName: string;
  readonly suggestion: string | undefined;

  constructor(toolName: string, suggestion?: string) {
    const advice = suggestion ? `Did you mean "${suggestion}"?` : "Use only the tools that you were given.";
    super(ToolNotFoundError.code, `${NOT_RUN.unknownTool} ${JSON.stringify(toolName)}. ${advice}`);
    this.toolName = toolName;
    this.suggestion = suggestion;
  }
}

/** A tool ran out of time. It is that call's result and the reason on the tool's signal, and does not end the run. */
export class ToolTimeoutError extends ToolsureError {
  static readonly code = "tool_timeout";
  override name = "ToolTimeoutError";
  readonly toolName: string;
  readonly timeoutMs: number;

  constructor(toolName: string, timeoutMs: number) {
    super(ToolTimeoutError.code, `"${toolName}" timed out after ${timeoutMs} ms. It may or may not have taken effect.`);
    this.toolName = toolName;
    this.timeoutMs = timeoutMs;
  }
}

/** Why a request failed. The planner steps down a rung on `tools_unsupported` and `schema_unsupported`. */
export type ProviderErrorReason =
  | "tools_unsupported"
  | "schema_unsupported"
  | "context_overflow"
  | "rate_limit"
  | "quota"
  | "auth"
  | "refusal"
  | "unavailable"
  | "unreadable_file"
  | "bad_request";

/** A model request failed. */
export class ProviderError extends ToolsureError {
  static readonly code = "provider_failed";
  override name = "ProviderError";
  readonly reason: ProviderErrorReason;
  /** The HTTP status, where there was one. */
  readonly status: number | undefined;
  /** Whether the same request may work later. */
  readonly retryable: boolean;
  /** How long the provider asked us to wait. */
  readonly retryAfterMs: number | undefined;

  constructor(
    message: string,
    details: {
      reason?: ProviderErrorReason;
      status?: number;
      retryable?: boolean;
      retryAfterMs?: number;
      cause?: unknown;
    } = {},
  ) {
    super(ProviderError.code, message, "cause" in details ? { cause: details.cause } : undefined);
    this.reason = details.reason ?? reasonOfStatus(details.status);
    this.status = details.status;
    this.retryable = details.retryable ?? (this.reason === "rate_limit" || this.reason === "unavailable");
    this.retryAfterMs = details.retryAfterMs;
  }
}

function reasonOfStatus(status: number | undefined): ProviderErrorReason {
  if (status === undefined || status === 408 || status === 409 || status >= 500) return "unavailable";
  if (status === 429) return "rate_limit";
  if (status === 402) return "quota";
  return status === 401 || status === 403 ? "auth" : "bad_request";
}
