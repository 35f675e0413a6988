import type { RunEvent } from "@toolsure/core";
import type { RunState, Send } from "@toolsure/core/internal";
import {
  AgentHost,
  type AgentParts,
  conversationOf,
  observe,
  type ParentCall,
  type RunObserver,
  redactorOf,
  usesSources,
  withOverrides,
} from "@toolsure/runtime";
import type { Effects, Place, RunIdentity } from "../protocol.ts";
import { agentsAt, type Roster } from "./roster.ts";
import type { SessionTurns } from "./session-turns.ts";
import type { Traces } from "./traces.ts";
import type { Transcripts } from "./transcripts.ts";

/** What all the activities of one worker share. */
export interface WorkerState<Context> {
  roster: Roster<Context>;
  contextOf(run: RunIdentity): Context | Promise<Context>;
  transcripts: Transcripts;
  traces: Traces<Context>;
  turns: SessionTurns;
  storesPayloads: boolean;
  continueAsNewAfter: number | undefined;
}

/** A run or a sub-agent's run as it would be in process, for the length of one activity. */
export interface ActivityRun<Context> {
  identity: RunIdentity;
  /** The agent that the run began with, under the run's own options. */
  parts: AgentParts<Context>;
  state: RunState;
  host: AgentHost<Context>;
  observer: RunObserver;
  signal: AbortSignal;
  /** For a sub-agent: the host of the run above, and the tool that it is there. */
  above?: { host: AgentHost<Context>; toolName: string };
  /** A tool has been entered, so it may have had its effect. */
  started?: boolean;
  /** What has been added to `state` here. */
  effects(): Effects;
}

/** What an activity has to fetch first. */
export interface Needs {
  messages?: boolean;
  context?: boolean;
  /** It may show what was said, so redaction has to know the conversation's secrets. */
  secrets?: boolean;
  /** It may ask where values came from, which the messages of every frame tell. */
  sources?: boolean;
  output?: RunState["output"];
}

/** Builds the host of each frame, so that the last has its ancestors' guards, budgets and tracers. */
export async function enterRun<Context>(
  { roster, contextOf, transcripts, traces }: WorkerState<Context>,
  place: Place,
  needsOf: (parts: AgentParts<Context>, state: RunState) => Needs,
  stop: AbortController,
): Promise<ActivityRun<Context>> {
  const { identity } = place;
  const { principal, sessionId } = identity;
  const agents = agentsAt(roster, place);
  const redacts = agents.some(({ parts }) => redactorOf({ guard: parts.gate.guard, registry: parts.registry }));
  const tracesValues = agents.some(({ parts }) => usesSources(parts));
  const { signal } = stop;
  const retries: (RunEvent & { type: "retry" })[] = [];
  let entered: ActivityRun<Context> | undefined;

  for (const [depth, { frame, parts: agent }] of agents.entries()) {
    const isLast = depth === agents.length - 1;
    const { messages, context: needsContext, secrets, sources, output } = needsOf(agent, frame.state);
    const state: RunState = { ...frame.state, metadata: depth === 0 ? identity.metadata : undefined, output };
    if ((isLast && messages) || (redacts && secrets) || (tracesValues && sources)) {
      const transcript = await transcripts.of(frame, isLast ? place.transcript : undefined);
      state.messages = transcript.messages;
      state.usage.requests = transcript.requests;
      state.overrides &&= { ...state.overrides, system: transcript.system };
    }
    const parts = withOverrides(agent, state);
    const { via } = frame;
    // The workflow keeps a sub-agent's state. The gates only ask whether anyone does.
    const parent: ParentCall | undefined =
      via && entered?.host.parentCallFor(via.callId, { call: { id: via.callId, name: via.toolName, args: null } });
    const keepRetries: Send = async (event) => {
      if (event.type === "retry" && event.runId === state.runId) retries.push(event);
    };
    const circumstances = { principal, sessionId, parent, resumed: true, untraced: true };
    const observer = traces.of(state.runId) ?? observe(parts, state, circumstances, keepRetries);
    if (redacts) observer.redaction.learn(state.messages);
    // Only tools, their `needsApproval`, `prepareStep` and `stopWhen` are given the context, and their activities ask for it.
    const context = (isLast && needsContext ? await contextOf(identity) : undefined) as Context;
    const memory = via ? undefined : conversationOf(parts.options.memory, identity)?.memory;
    const abort = (reason: unknown): void => stop.abort(reason);
    // The storage has nothing to do, since the workflow keeps the run.
    const scope = { signal, abort, observer, storage: {}, context, principal, sessionId, memory, output, parent };
    const host = new AgentHost(parts, scope, state, isLast ? place.handed : { step: {} });
    const above = via && entered && { host: entered.host, toolName: via.toolName };
    entered = { identity, parts, state, host, observer, signal, above, effects: effectsOn(state, retries) };
  }
  if (!entered) throw new Error("An activity was given no run.");
  return entered;
}

function effectsOn(state: RunState, retries: NonNullable<Effects["retries"]>): () => Effects {
  const { toolCalls, requests } = state.usage;
  const known = requests.length;
  return () => ({
    labels: state.labels,
    ...(requests.length > known && { requests: requests.slice(known) }),
    ...(state.usage.toolCalls > toolCalls && { toolCalls: state.usage.toolCalls - toolCalls }),
    ...(retries.length > 0 && { retries }),
  });
}
