import { Context as Activity } from "@temporalio/activity";
import { mergeSettings, toJsonText } from "@toolsure/base";
import { ToolsureError } from "@toolsure/core";
import { type RunState, withPartialRun } from "@toolsure/core/internal";
import {
  type AgentParts,
  appendTurn,
  catchUpOnLabels,
  conversationOf,
  forgetConversations,
  handoffOf,
  loadHistory,
  noteOverrides,
  toolsBelow,
} from "@toolsure/runtime";
import { finite } from "../finite.ts";
import {
  bytesOf,
  checkFileSize,
  MAX_BYTES_WITH_RESULTS,
  MAX_RUN_BYTES,
  tooLarge,
  withoutContent,
} from "../payload-limit.ts";
import type { Clearing, Given, Gives, Place, StepResult, Steps } from "../protocol.ts";
import type { RewindRound } from "../rewind-protocol.ts";
import { failureOf, fromWire, toWire } from "../wire-error.ts";
import { CHANGED, check, execute, pinIn, prepare } from "./call-steps.ts";
import { type ActivityRun, enterRun, type Needs, type WorkerState } from "./enter-run.ts";
import { rewindRound } from "./rewind-round.ts";
import { agentInCharge, agentNamed } from "./roster.ts";

const HEARTBEAT_MS = 250;

/** One activity. Each is one method of the host that runs in process. */
interface Step<Name extends keyof Steps> {
  needs?<Context>(run: Pick<ActivityRun<Context>, "parts" | "state">, given: Given<Name>, place: Place): Needs;
  run<Context>(run: ActivityRun<Context>, given: Given<Name>, worker: WorkerState<Context>): Promise<Gives<Name>>;
}

const STEPS: { [Name in keyof Steps]: Step<Name> } = {
  begin: { run: begin },
  context: { needs: () => ({ context: true }), run: async () => null },
  ask: {
    needs: (run, { output }) => ({
      messages: true,
      secrets: true,
      sources: true,
      context: preparesSteps(run),
      output,
    }),
    run: ask,
  },
  prepare: {
    // After a pause, the step begins anew here.
    needs: (run, _, { handed }) => (preparesSteps(run) && !handed.step ? { messages: true, context: true } : {}),
    run: prepare,
  },
  check: { needs: (_, { sealed }) => ({ secrets: true, sources: true, context: sealed.checksContext }), run: check },
  execute: {
    needs: (_, { sealed }) => ({ secrets: true, sources: true, context: true, messages: sealed.traits?.isBuiltIn }),
    async run(run, given, { storesPayloads }) {
      const whole = await execute(run, given);
      // A run has little room in Temporal alone, and the model can do without what was cut.
      const { rest: _, ...outcome } = whole;
      if (storesPayloads) return whole;
      return bytesOf(outcome) <= MAX_BYTES_WITH_RESULTS ? outcome : withoutContent(outcome);
    },
  },
  shouldStop: {
    // A frame's usage gets its requests with the messages.
    needs: () => ({ messages: true, secrets: true, context: true }),
    run: ({ host, state }, { calls }) => host.shouldStop({ ...state, endedCalls: calls }),
  },
  remember: { run: remember },
  redact: { needs: () => ({ secrets: true }), run: redact },
  secretsIn: {
    needs: () => ({ secrets: true }),
    run: async ({ observer }, given) => observer.redaction.secretsIn(given),
  },
  leave: { run: ({ parts, identity }, _, { turns }) => turns.leave(parts, identity).then(() => null) },
};

function preparesSteps<Context>({ parts, state }: { parts: AgentParts<Context>; state: RunState }): boolean {
  return agentInCharge(parts, state).options.prepareStep !== undefined;
}

/** The activities of a worker, by their names in Temporal. */
export function activitiesOf<Context>(worker: WorkerState<Context>): Record<string, unknown> {
  const activity = (name: keyof Steps) => (place: Place, given: Given<keyof Steps>) =>
    withHeartbeats((stop) => perform(worker, name, place, given, stop), { reportsStop: name === "ask" });
  const names = Object.keys(STEPS).filter((name): name is keyof Steps => name in STEPS);
  return {
    ...Object.fromEntries(names.map((name) => [`toolsure.${name}`, activity(name)])),
    "toolsure.clear": (clearing: Clearing) => clear(worker, clearing),
    "toolsure.rewind": (round: RewindRound) => withHeartbeats(({ signal }) => rewindRound(worker, round, signal)),
  };
}

/**
 * Heartbeats show that the worker lives, and their replies bring a cancel. The SDK thins them out.
 * With `reportsStop`, work that the workflow cancels ends in its own failure, which says what it spent.
 */
async function withHeartbeats<T>(
  work: (stop: AbortController) => Promise<T>,
  { reportsStop = false } = {},
): Promise<T> {
  const activity = Activity.current();
  const { cancellationSignal } = activity;
  cancellationSignal.throwIfAborted();
  const stop = new AbortController();
  cancellationSignal.addEventListener("abort", () => stop.abort(cancellationSignal.reason));
  const timer = setInterval(() => activity.heartbeat(), HEARTBEAT_MS);
  try {
    return await work(stop);
  } catch (error) {
    // Work that a tool has left running stops too.
    stop.abort(error);
    if (reportsStop && activity.cancellationDetails?.cancelRequested) throw error;
    // If the worker is shutting down, the SDK makes of this a failure that another worker may take up.
    cancellationSignal.throwIfAborted();
    throw error;
  } finally {
    clearInterval(timer);
  }
}

async function perform<Context, Name extends keyof Steps>(
  worker: WorkerState<Context>,
  name: Name,
  place: Place,
  given: Given<Name>,
  stop: AbortController,
): Promise<StepResult<Name>> {
  const { needs, run: runStep }: Step<Name> = STEPS[name];
  let run: ActivityRun<Context> | undefined;
  try {
    const entered = await enterRun(
      worker,
      place,
      (parts, state) => needs?.({ parts, state }, given, place) ?? {},
      stop,
    );
    run = entered;
    const step = (): Promise<Gives<Name>> => runStep(entered, given, worker);
    const { identity } = place;
    // The first of these takes the session, and the second gives it back.
    const isOutsideTurn = (name === "begin" && !run.above) || name === "leave";
    const top = agentNamed(worker.roster, identity.agent);
    const value = await (isOutsideTurn ? step() : worker.turns.during(top, identity, step));
    if (name !== "execute" && !worker.storesPayloads && bytesOf(value) > MAX_RUN_BYTES)
      throw tooLarge("The conversation");
    return { value, ...run.effects(), ...((name === "ask" || name === "prepare") && { handed: run.host.handOver() }) };
  } catch (thrown) {
    // The conversation could not be fetched, so nothing has been done: as good as a lost worker.
    if (!run && !(thrown instanceof ToolsureError)) throw thrown;
    const error = withPartialRun(thrown, (run ?? place.frames[0]).state);
    run?.observer.redaction.scrub(error);
    // A model's requests have had the agent's own retries. Memory has none, and takes a turn only once.
    const retry = name === "remember" || error.code === "memory_failed";
    const unbegun = name === "execute" && !run?.started && Activity.current().info.attempt === 1;
    const said = run?.host.interruptedReply() || undefined;
    const failed = { error: toWire(error), effects: run?.effects(), unbegun, said };
    throw failureOf(failed, { retry: retry && name !== "execute" });
  }
}

async function begin<Context>(
  { parts, state, identity, observer, signal, above }: ActivityRun<Context>,
  { load, own, largestFile, pin, turn }: Given<"begin">,
  { storesPayloads, continueAsNewAfter, turns }: WorkerState<Context>,
): Promise<Gives<"begin">> {
  if (above && (await pinIn(above.host, above.toolName)) !== pin) throw new ToolsureError("tool_call_denied", CHANGED);
  const { toolResultChars, keptResultChars, fileBytes } = parts.limits;
  if (load) checkFileSize(largestFile, fileBytes);
  state.bounds = finite(mergeSettings(parts.bounds, own));
  // The run's own budgets take the place of the agent's.
  noteOverrides(state, {});
  const conversation = above ? undefined : conversationOf(parts.options.memory, identity);
  if (turn && !(await turns.enter(parts, identity, turn.within))) return { sessionIsTaken: true };
  try {
    // A summary may take a while.
    if (conversation && load)
      await turns.during(parts, identity, () => loadHistory(parts, conversation, state, signal));
    else if (conversation) await catchUpOnLabels(conversation, state);
  } catch (error) {
    await turns.leave(parts, identity);
    throw error;
  }
  const { fitting, archive, gate, registry } = parts;
  const handoffs = [...registry, ...toolsBelow([...registry])].flatMap((tool) => handoffOf(tool) ?? []);
  const setup = {
    bounds: state.bounds,
    fitting: finite(fitting),
    leaseMs: Math.ceil(archive.leaseMs),
    remembers: conversation !== undefined,
    takesTurns: conversation?.memory.leases !== undefined,
    redacts: observer.redaction.applies,
    hasStopWhen: [parts, ...handoffs].some(({ options }) => options.stopWhen !== undefined),
    reportsStops: true,
    resultLimits: finite({ toolResultChars, keptResultChars, fileBytes }),
    skewMs: Math.round(gate.guard.now() - Date.now()),
    storesPayloads,
    continueAsNewAfter,
  };
  return { setup, history: state.messages };
}

async function ask<Context>(
  { host, state, observer: { redaction } }: ActivityRun<Context>,
  { corrections }: Given<"ask">,
): Promise<Gives<"ask">> {
  const reply = await host.ask(state, corrections);
  const secretsInContent = redaction.applies ? redaction.secretsIn({ content: toJsonText(reply) }) : [];
  return { ...reply, isCounted: true, ...(secretsInContent.length > 0 && { secretsInContent }) };
}

async function remember<Context>(
  { parts, identity }: ActivityRun<Context>,
  { turn, index, createdAt }: Given<"remember">,
): Promise<null> {
  // A lease lapses while no worker is up, so any turn may come after others.
  await appendTurn(parts, conversationOf(parts.options.memory, identity), turn, [identity.runId, createdAt, index]);
  return null;
}

async function clear<Context>(
  { roster, turns }: WorkerState<Context>,
  { agent, which, stopped }: Clearing,
): Promise<void> {
  try {
    const parts = agentNamed(roster, agent);
    await forgetConversations(parts.options.memory, which);
    for (const run of stopped) await turns.leave(parts, run);
  } catch (error) {
    if (!(error instanceof ToolsureError)) throw error;
    throw failureOf({ error: toWire(error) }, { retry: error.code !== "invalid_config" });
  }
}

async function redact<Context>({ observer }: ActivityRun<Context>, given: Given<"redact">): Promise<Gives<"redact">> {
  const error = fromWire(given.error);
  observer.redaction.scrub(error);
  return toWire(error);
}
