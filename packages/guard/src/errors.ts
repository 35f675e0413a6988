import { ConfigError, ToolsureError } from "@toolsure/base";
import type { Decision } from "./decision.ts";

/** A policy, its file or an option of the guard is wrong. */
export class PolicyError extends ConfigError {
  static readonly errorName = "PolicyError";
  override name = "PolicyError";
  declare readonly code: "invalid_config";
  /** The keys that lead to the mistake, such as `["tools", "deploy", "action"]`. */
  readonly path: readonly (string | number)[];

  constructor(message: string, options: ErrorOptions & { path?: readonly (string | number)[] } = {}) {
    super(message, options);
    this.path = options.path ?? [];
  }
}

/** A wrapped function was called, and the guard said no. */
export class ToolCallDenied extends ToolsureError {
  static readonly code = "tool_call_denied";
  override name = "ToolCallDenied";
  declare readonly code: "tool_call_denied";
  readonly decision: Decision;

  constructor(decision: Decision) {
    super(ToolCallDenied.code, `The call to ${JSON.stringify(decision.tool)} was denied: ${decision.reason}`);
    this.decision = decision;
  }
}
