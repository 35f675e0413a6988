import { messageOf, toJson, warn } from "@toolsure/base";
import { deepEqual } from "@toolsure/base/node";
import type { AnyTool } from "@toolsure/core";
import { type CallTraits, isAnsweredOutside } from "@toolsure/core/internal";
import type { Effect } from "@toolsure/guard/gate";
import type { AgentGate } from "../agent-parts.ts";
import { agentBehind, handoffOf, subAgentOf, toolsBelow } from "../sub-agent-tools.ts";

/** What the loop has to know of a call that has to pass these gates. */
export function traitsOf<Context>(tool: AnyTool<Context>, args: unknown, gates: readonly AgentGate[]): CallTraits {
  const declared = declaredReadOnly(tool);
  const isHandoff = handoffOf(tool) !== undefined;
  // Handoffs go in order, so that the first of a step is the one that is taken.
  const readOnly = isHandoff ? false : (declared ?? (tool.hints?.destructive ? false : tool.hints?.readOnly));
  const reached = [tool, ...toolsBelow([tool])];
  const judges = [...gates, ...reached.flatMap((each) => agentBehind(each)?.gate ?? [])];
  return {
    access: readOnly === undefined ? "unknown" : readOnly ? "reads" : "writes",
    declaredWrite: declared === false,
    plainArgs: declared === false && deepEqual(toJson(args), args),
    needsApproval: gates.some(
      ({ guard, approve }) =>
        approve === "pause" &&
        (tool.needsApproval === true || guard.actionFor(tool.name, tool.aliases, effectOf(tool)) === "approve"),
    ),
    isSubAgent: subAgentOf(tool) !== undefined,
    ...(isAnsweredOutside(tool) && { isOutside: true }),
    ...(isHandoff && { isHandoff }),
    dependsOnLabels: reached.some(({ name, aliases }) =>
      judges.some(({ guard }) => guard.dependsOnLabels(name, aliases)),
    ),
  };
}

/** Whether a tool is read-only by the user's word. A server's hints are not that. */
export function declaredReadOnly(tool: Pick<AnyTool, "destructive" | "readOnly"> | undefined): boolean | undefined {
  return tool?.destructive ? false : tool?.readOnly;
}

/** What a tool does, for a careful guard. A server's claim that it destroys counts, since it can only have a person asked. */
export function effectOf<Context>(tool: AnyTool<Context>): Effect {
  const { readOnly, destructive, hints, hintsAreDefaults } = tool;
  if (destructive ?? (!readOnly && hints?.destructive && !hintsAreDefaults)) return "destroys";
  if (agentBehind(tool)) return "delegates";
  return readOnly ? "reads" : "writes";
}

/** Whether a tool's own `needsApproval` wants a person asked about a call. If it fails, one is. */
export async function asksForApproval<Context>(
  { needsApproval }: AnyTool<Context>,
  args: unknown,
  context: Context,
): Promise<boolean> {
  if (typeof needsApproval !== "function") return needsApproval === true;
  try {
    return Boolean(await Reflect.apply(needsApproval, undefined, [args, context]));
  } catch (error) {
    warn(`a tool's needsApproval failed, so a person is asked: ${messageOf(error)}`);
    return true;
  }
}
