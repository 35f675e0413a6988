import { formatDuration, toJsonText } from "@toolsure/base";
import type { GuardDecision, RunEvent } from "@toolsure/core";
import type { Status } from "./screen.ts";

const NOBODY_ASKED =
  'it needs approval, and nobody was asked. That takes a terminal and, for a sub-agent, approve: "pause".';

/** The rows that tell what has become of a call. Other events have none. */
export function indicatorsOf(event: RunEvent): Status[] {
  switch (event.type) {
    case "tool_call":
      return [
        { color: "cyan", text: `→ ${event.toolName} ${toJsonText(event.args)}` },
        ...(event.repairs ?? []).map(({ message }): Status => ({ color: "dim", text: `  repaired: ${message}` })),
      ];
    case "decision":
      return ofDecision(event.toolName, event.decision);
    case "tool_result": {
      const { toolName, output, isError, errorCode, cached, durationMs } = event;
      if (errorCode === "tool_call_denied") return [];
      const how = cached ? " (cached)" : durationMs === undefined ? "" : ` (${formatDuration(durationMs)})`;
      if (isError) return [{ color: "red", text: `✗ ${toolName} failed${how}: ${output}` }];
      return [{ color: "green", text: `✓ ${toolName}${how}${output && `: ${output}`}` }];
    }
    default:
      event.type satisfies
        | "step"
        | "delta"
        | "reasoning"
        | "model_output"
        | "retry"
        | "tool_progress"
        | "paused"
        | "done";
      return [];
  }
}

function ofDecision(tool: string, { allowed, wouldAllow, code, reason }: GuardDecision): Status[] {
  if (wouldAllow === false) return [{ color: "yellow", text: `! ${tool} would be denied:`, why: reason }];
  if (allowed || code === "approval_pending") return [];
  const why = code === "no_approver" ? NOBODY_ASKED : reason;
  return [{ color: "red", text: `✗ ${tool} denied:`, why }];
}
