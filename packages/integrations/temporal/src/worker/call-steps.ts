import { activityInfo } from "@temporalio/activity";
import { toJsonText } from "@toolsure/base";
import { sha256 } from "@toolsure/base/node";
import type { AnyTool } from "@toolsure/core";
import {
  type CallExecution,
  type CallOutcome,
  type GuardAnswer,
  isAnsweredOutside,
  type OpenCall,
  OUTCOME_UNKNOWN,
  type ReadyCall,
} from "@toolsure/core/internal";
import { type AgentHost, handoffOf, subAgentOf } from "@toolsure/runtime";
import type { Given, Gives, SealedCall } from "../protocol.ts";
import type { ActivityRun } from "./enter-run.ts";
import { agentInCharge } from "./roster.ts";
import { sealArgs, unsealArgs } from "./seal-args.ts";

/** Parses a call's arguments, once for the guard and the tool. */
export async function prepare<Context>(
  { host, parts, state }: ActivityRun<Context>,
  { call, judged }: Given<"prepare">,
): Promise<Gives<"prepare">> {
  const prepared = await host.prepare(call, judged);
  const { repairs } = prepared;
  if ("refused" in prepared) return { refused: stored(prepared.refused), repairs };
  const { id, name, args, repeatable, traits } = prepared.ready;
  const tool = (await host.tools()).runnable.get(name);
  const { options, limits } = agentInCharge(parts, state);
  const timeoutMs = tool?.timeoutMs ?? options.toolTimeoutMs;
  const subAgent = tool &&
    subAgentOf(tool) && {
      // JSON has no Infinity.
      timeoutMs: timeoutMs === Infinity ? undefined : timeoutMs,
      maxChars: Math.min(limits.toolResultChars, Number.MAX_SAFE_INTEGER),
    };
  const pin = await pinIn(host, name);
  const checksContext = tool && asksWithContext(tool);
  return {
    sealed: { id, name, ...sealArgs(args, call.args), pin, repeatable, traits, checksContext, subAgent },
    repairs,
  };
}

/** Takes a call through the guards. One that is not what was prepared goes as refused, so the audit trail shows why. */
export async function check<Context>(
  { host }: ActivityRun<Context>,
  { sealed, standing }: Given<"check">,
): Promise<GuardAnswer> {
  const open: OpenCall = { call: sealed, ...standing };
  const opened = await unseal(host, sealed);
  if ("ready" in opened) return host.check(opened.ready, open);
  const isRefused = standing.approval?.approved === false;
  const approval = isRefused
    ? standing.approval
    : { ...standing.approval, approved: false, reason: opened.reason, automatic: true as const };
  return host.check(sealed, { ...open, approval });
}

/** Runs a tool with the arguments that the guard judged, or not at all. */
export async function execute<Context>(
  run: ActivityRun<Context>,
  { sealed, standing }: Given<"execute">,
): Promise<CallExecution> {
  const { host } = run;
  const open: OpenCall = { call: sealed, ...standing };
  const notRun = (why: string): CallOutcome =>
    activityInfo().attempt > 1
      ? { content: OUTCOME_UNKNOWN, errorCode: "outcome_unknown" }
      : { content: why, errorCode: "tool_call_denied" };
  const opened = sealed.pin === undefined ? { reason: CHANGED } : await unseal(host, sealed);
  if ("reason" in opened) return notRun(`The call to "${sealed.name}" did not run: ${opened.reason}.`);
  if (sealed.source !== undefined) {
    // These arguments hold objects that were made here, which may differ where JSON can't see.
    const { decision, denial } = await host.check(opened.ready, open);
    if (!decision.allowed) return notRun(denial);
  }
  run.started = true;
  // No call that can pause gets here: the workflow runs sub-agents, and holds the calls that wait for a result.
  return stored((await host.execute(opened.ready, open)) ?? notRun(`The call to "${sealed.name}" did not end.`));
}

/** Why a call does not run on a worker whose tool is not the one that it was prepared for. */
export const CHANGED = "its tool has changed since the call was made";

/** Stands for the tool that would run under a name here, if any would. */
export async function pinIn<Context>(host: AgentHost<Context>, name: string): Promise<string | undefined> {
  const { known } = await host.tools();
  const tool = await host.toolNamed(name);
  if (!tool) return undefined;
  const definition = [known.find((spec) => spec.name === name), tool.idempotent === true, Boolean(subAgentOf(tool))];
  // Other tools add nothing here, so that the pins in stored histories still fit them.
  const kinds = [isAnsweredOutside(tool) && "outside", handoffOf(tool) && "handoff", asksWithContext(tool) && "asks"];
  return sha256(toJsonText([...definition, ...kinds.filter(Boolean)], { sortKeys: true }), "base64url");
}

function asksWithContext<Context>({ needsApproval }: AnyTool<Context>): boolean {
  return typeof needsApproval === "function";
}

async function unseal<Context>(
  host: AgentHost<Context>,
  sealed: SealedCall,
): Promise<{ ready: ReadyCall } | { reason: string }> {
  const { id, name } = sealed;
  if ((await pinIn(host, name)) !== sealed.pin) return { reason: CHANGED };
  const opened = await unsealArgs(sealed, async (args) => {
    const prepared = await host.prepare({ id, name, args });
    return "ready" in prepared ? prepared.ready.args : undefined;
  });
  return opened ? { ready: { id, name, ...opened } } : { reason: "its arguments now parse to something else" };
}

/** A tool's `data` and what it threw are never stored, and the history is a store. */
function stored({ data: _data, error: _error, ...outcome }: CallExecution): CallExecution {
  return outcome;
}
