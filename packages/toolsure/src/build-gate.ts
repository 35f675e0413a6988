import {
  ANYTHING,
  checkOptions,
  checkValue,
  isRecord,
  NAMES,
  type Rule as OptionRule,
  oneOf,
  required,
} from "@toolsure/base";
import type { AnyTool } from "@toolsure/core";
import { ConfigError } from "@toolsure/core";
import { Guard, type Policy, type Rule } from "@toolsure/guard";
import { type AgentGate, toolsBelow } from "@toolsure/runtime";
import type { AgentOptions, ExecutionPolicy } from "./agent-options.ts";

/** Makes the gate from either form of the options. With neither, a guard that allows all still judges each call. */
export function buildGate(
  options: Pick<AgentOptions, "guard" | "approve" | "executionPolicy" | "confirm" | "explainDenials" | "now">,
  tools: readonly AnyTool<never>[] = [],
): AgentGate {
  const { guard, approve, executionPolicy, confirm, explainDenials, now } = options;
  if ((guard || approve) && (executionPolicy !== undefined || confirm)) {
    throw new ConfigError("Give guard and approve, or their short forms executionPolicy and confirm, but not both.");
  }
  // Whoever gives an approver expects to be asked, and with no policy they never would be.
  if (approve && !guard && ![...tools, ...toolsBelow(tools)].some(({ needsApproval }) => needsApproval)) {
    throw new ConfigError(
      'approve needs a guard that says what to ask about: { tools: { name: { action: "approve" } } }.',
    );
  }
  if (confirm && executionPolicy === undefined) {
    throw new ConfigError('confirm needs executionPolicy: { mode: "confirm_before", confirmTools: [name] }.');
  }
  if (guard) return { guard: guard instanceof Guard ? guard : new Guard(guard, { now }), approve, explainDenials };
  return {
    guard: new Guard(policyOf(executionPolicy === undefined ? { mode: "allow_all" } : executionPolicy), { now }),
    approve: confirm ? ({ tool, args }) => confirm(tool, args) : approve,
    explainDenials,
  };
}

const RULES_BY_MODE: Record<ExecutionPolicy["mode"], Record<string, OptionRule>> = {
  allow_all: { mode: ANYTHING },
  allow_only: { mode: ANYTHING, allowedTools: required(NAMES), confirmTools: NAMES },
  confirm_before: { mode: ANYTHING, confirmTools: required(NAMES) },
};

function policyOf(short: ExecutionPolicy): Policy {
  checkValue("options.executionPolicy.mode", isRecord(short) && short.mode, oneOf(Object.keys(RULES_BY_MODE)));
  checkOptions<object>(`options.executionPolicy (${short.mode})`, short, RULES_BY_MODE[short.mode]);
  if (short.mode === "allow_all") return { defaultAction: "allow" };

  const { confirmTools = [] } = short;
  const listed = short.mode === "allow_only" ? short.allowedTools : confirmTools;
  const stray = confirmTools.find((name) => !listed.includes(name));
  if (stray !== undefined)
    throw new ConfigError(`${JSON.stringify(stray)} is in confirmTools but not in allowedTools.`);
  const ruleOf = (name: string): Rule => ({ action: confirmTools.includes(name) ? "approve" : "allow" });
  return {
    defaultAction: short.mode === "allow_only" ? "deny" : "allow",
    tools: Object.fromEntries(listed.map((name) => [name, ruleOf(name)])),
  };
}
