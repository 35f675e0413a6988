import type { Approval } from "@toolsure/core";
import { labelsOf, type OpenCall, type ReadyCall, type RunState } from "@toolsure/core/internal";
import type { CheckOptions } from "@toolsure/guard";
import { type Gate, passGate, type Ruling } from "@toolsure/guard/gate";
import type { AgentGate } from "../agent-parts.ts";

/** A gate at work. `runId` is the topmost run that has it, so a limit `per` run covers that run's sub-agents. */
export interface RunGate extends AgentGate {
  runId: string;
  runStartedAt: number | undefined;
}

/** The ruling on a call, and the guard that made it. */
type GatesRuling = Ruling & Pick<Gate, "guard">;

/** A run's own gate, and then those of the agents before it. A guard that several of them share judges a call once. */
export function gatesOf(
  own: AgentGate,
  { runId, startedAt }: RunState,
  parent: { gates: readonly RunGate[]; canPause: boolean } | undefined,
): [RunGate, ...RunGate[]] {
  const run = { runId, runStartedAt: startedAt };
  if (!parent) return [{ ...own, ...run }];
  const shared = parent.gates.find(({ guard }) => guard === own.guard);
  const first = { ...run, ...shared, ...own, approve: own.approve ?? shared?.approve };
  // With nowhere to keep a paused run, there is nobody to ask.
  const usable = (gate: RunGate): RunGate =>
    gate.approve === "pause" && !parent.canPause ? { ...gate, approve: () => false } : gate;
  return [usable(first), ...parent.gates.filter((gate) => gate !== shared).map(usable)];
}

/**
 * Takes a call through a run's own gate and then each ancestor's. Each holds its quota until those after it have
 * answered, so a call that one of them stops spends nothing at any.
 */
export async function askEachGate(
  gates: readonly [RunGate, ...RunGate[]],
  { name, args }: ReadyCall,
  { approval: kept, asked, allowed, started, labels = [] }: OpenCall,
  about: CheckOptions,
): Promise<GatesRuling> {
  const approval = kept && wordOf(kept);
  // Its quota has been spent already.
  const paid = started || allowed;
  const check = async (gate: RunGate, [next, ...rest]: readonly RunGate[]): Promise<GatesRuling> => {
    let further: Promise<GatesRuling> | undefined;
    // One agent's pause is no answer for another that has an approver of its own, or none.
    const asksItself = gates.length > 1 && gate.approve !== "pause" && approval?.approved && !paid;
    const passOn = next && ((): Promise<GatesRuling> => (further ??= check(next, rest)));
    const { decision, denial } = await passGate({ ...gate, refusesItself: kept?.automatic }, name, args, {
      ...about,
      // One person is enough for the tool's own request.
      needsApproval: about.needsApproval && gate === (gates.find(({ approve }) => approve) ?? gates[0]),
      runId: gate.runId,
      runStartedAt: gate.runStartedAt,
      approve: gate.approve,
      approval: asksItself ? undefined : approval,
      // A request that was made without an expiry never gains one.
      askedAt: asked?.expiresAt === undefined ? undefined : asked.at,
      paid,
      labels,
      alsoAllowed: passOn && (async () => (await passOn()).decision.allowed),
    });
    // In a dry run, a call that the gate would have denied gets here without having been passed on.
    const ruling = await (decision.allowed ? passOn?.() : further);
    const ancestorDecides =
      ruling && (!ruling.decision.allowed || (decision.allowed && ruling.decision.code === "approved"));
    const chosen = ancestorDecides ? ruling : { decision, denial, guard: gate.guard };
    if (!ruling || !chosen.decision.allowed) return chosen;
    const earned = labelsOf([decision, ruling.decision]);
    return earned.length > 0 ? { ...chosen, decision: { ...chosen.decision, labels: earned } } : chosen;
  };
  return check(gates[0], gates.slice(1));
}

function wordOf({ at, automatic, ...approval }: NonNullable<OpenCall["approval"]>): Approval {
  return approval;
}
