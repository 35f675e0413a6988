import { Context as Activity } from "@temporalio/activity";
import { mergeSettings } from "@toolsure/base";
import { ToolsureError } from "@toolsure/core";
import { withPartialRun } from "@toolsure/core/internal";
import {
  type AgentParts,
  appendTurn,
  catchUpOnLabels,
  conversationOf,
  forgetConversations,
  loadHistory,
} from "@toolsure/runtime";
import { finite } from "../finite.ts";
import { bytesOf, MAX_BYTES_WITH_RESULTS, MAX_RUN_BYTES, tooLarge, withoutContent } from "../payload-limit.ts";
import type { Clearing, Given, Gives, Place, StepResult, Steps } from "../protocol.ts";
import { failureOf, fromWire, toWire } from "../wire-error.ts";
import { CHANGED, check, execute, pinIn, prepare } from "./call-steps.ts";
import { type Entered, enterRun, type Needs, type Station } from "./enter-run.ts";
import { agentNamed } from "./roster.ts";

const HEARTBEAT_MS = 250;

type Step<Context, Name extends keyof Steps> = (run: Entered<Context>, given: Given<Name>) => Promise<Gives<Name>>;
type NeedsOf<Context, Name extends keyof Steps> = (
  parts: AgentParts<Context>,
  given: Given<Name>,
  place: Place,
) => Needs;

/** The activities of a worker, by their names in Temporal. Each is one method of the host that runs in process. */
export function activitiesOf<Context>(station: Station<Context>): Record<string, unknown> {
  const activity = <Name extends keyof Steps>(
    name: Name,
    needs: NeedsOf<Context, Name>,
    step: Step<Context, Name>,
  ) => ({
    [`toolsure.${name}`]: (place: Place, given: Given<Name>) =>
      withHeartbeats((stop) =>
        perform(
          station,
          name,
          place,
          (parts) => needs(parts, given, place),
          stop,
          (run) => step(run, given),
        ),
      ),
  });
  return {
    ...activity(
      "begin",
      () => ({}),
      (run, given) => begin(station, run, given),
    ),
    ...activity(
      "context",
      () => ({ context: true }),
      async () => null,
    ),
    ...activity(
      "ask",
      ({ options }, { output }) => ({ messages: true, secrets: true, context: Boolean(options.prepareStep), output }),
      ({ host, state }, { corrections }) => host.ask(state, corrections),
    ),
    ...activity(
      "prepare",
      // After a pause, the step begins anew here.
      ({ options }, _, { handed }) => (options.prepareStep && !handed.step ? { messages: true, context: true } : {}),
      prepare,
    ),
    ...activity("check", () => ({ secrets: true }), check),
    ...activity(
      "execute",
      () => ({ secrets: true, context: true }),
      async (run, given) => {
        const outcome = await execute(run, given);
        return station.storesPayloads || bytesOf(outcome) <= MAX_BYTES_WITH_RESULTS ? outcome : withoutContent(outcome);
      },
    ),
    ...activity("remember", () => ({}), remember),
    ...activity("redact", () => ({ secrets: true }), redact),
    ...activity(
      "leave",
      () => ({}),
      ({ parts, identity }) => station.turns.leave(parts, identity).then(() => null),
    ),
    "toolsure.clear": (clearing: Clearing) => clear(station, clearing),
  };
}

/** Heartbeats show that the worker lives, and their replies bring a cancel. The SDK thins them out. */
async function withHeartbeats<T>(work: (stop: AbortController) => Promise<T>): Promise<T> {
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
    // If the worker is shutting down, the SDK makes of this a failure that another worker may take up.
    cancellationSignal.throwIfAborted();
    throw error;
  } finally {
    clearInterval(timer);
  }
}

async function perform<Context, Name extends keyof Steps>(
  station: Station<Context>,
  name: Name,
  place: Place,
  needs: (parts: AgentParts<Context>) => Needs,
  stop: AbortController,
  step: (run: Entered<Context>) => Promise<Gives<Name>>,
): Promise<StepResult<Name>> {
  let run: Entered<Context> | undefined;
  try {
    const entered = await enterRun(station, place, needs, stop);
    run = entered;
    const { identity } = place;
    // The first of these takes the session, and the second gives it back.
    const isOutsideTurn = (name === "begin" && !run.above) || name === "leave";
    const top = agentNamed(station.roster, identity.agent);
    const value = await (isOutsideTurn ? step(run) : station.turns.during(top, identity, () => step(entered)));
    if (name !== "execute" && !station.storesPayloads && bytesOf(value) > MAX_RUN_BYTES)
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
    throw failureOf({ error: toWire(error), effects: run?.effects(), unbegun }, { retry: retry && name !== "execute" });
  }
}

async function begin<Context>(
  { storesPayloads, continueAsNewAfter, turns }: Station<Context>,
  { parts, state, identity, observer, signal, above }: Entered<Context>,
  { load, own, pin, turn }: Given<"begin">,
): Promise<Gives<"begin">> {
  if (above && (await pinIn(above.host, above.toolName)) !== pin) throw new ToolsureError("tool_call_denied", CHANGED);
  state.bounds = finite(mergeSettings(parts.bounds, own));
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
  const { fitting, archive, gate } = parts;
  const setup = {
    bounds: state.bounds,
    fitting: finite(fitting),
    leaseMs: Math.ceil(archive.leaseMs),
    remembers: conversation !== undefined,
    takesTurns: conversation?.memory.leases !== undefined,
    redacts: observer.redaction.applies,
    skewMs: Math.round(gate.guard.now() - Date.now()),
    storesPayloads,
    continueAsNewAfter,
  };
  return { setup, history: state.messages };
}

async function remember<Context>(
  { parts, identity }: Entered<Context>,
  { turn, index, createdAt }: Given<"remember">,
): Promise<null> {
  // A lease lapses while no worker is up, so any turn may come after others.
  await appendTurn(conversationOf(parts.options.memory, identity), turn, [identity.runId, createdAt, index], {
    late: true,
  });
  return null;
}

async function clear<Context>({ roster, turns }: Station<Context>, { agent, which, stopped }: Clearing): Promise<void> {
  try {
    const parts = agentNamed(roster, agent);
    await forgetConversations(parts.options.memory, which);
    for (const run of stopped) await turns.leave(parts, run);
  } catch (error) {
    if (!(error instanceof ToolsureError)) throw error;
    throw failureOf({ error: toWire(error) }, { retry: error.code !== "invalid_config" });
  }
}

async function redact<Context>({ observer }: Entered<Context>, given: Given<"redact">): Promise<Gives<"redact">> {
  const error = fromWire(given.error);
  observer.redaction.scrub(error);
  return toWire(error);
}
