import type { InjectedSinks } from "@temporalio/worker";
import { ToolsureError } from "@toolsure/core";
import { type RunState, withPartialRun } from "@toolsure/core/internal";
import { type AgentParts, observe, type RunObserver, withOverrides } from "@toolsure/runtime";
import { LRUCache } from "lru-cache";
import type { Place, TraceSinks } from "../protocol.ts";
import { fromWire } from "../wire-error.ts";
import { agentsAt, type Roster } from "./roster.ts";

/** Shows the agents' tracers the runs whose workflows are on this worker. */
export class Traces<Context> {
  readonly #roster: Roster<Context>;
  // Nothing tells a worker that a run has moved to another.
  readonly #open = new LRUCache<string, RunObserver>({ max: 10_000 });

  constructor(roster: Roster<Context>) {
    this.#roster = roster;
  }

  /** The observer of a run that this worker traces. */
  of(runId: string): RunObserver | undefined {
    return this.#open.get(runId);
  }

  get sinks(): InjectedSinks<TraceSinks> {
    return {
      toolsure: {
        follow: { fn: (_, place, states, resumed) => this.#follow(place, states, resumed) },
        learn: { fn: (_, runId, value) => this.of(runId)?.redaction.learn(value) },
        event: {
          fn: (_, event) => {
            const observer = this.of(event.runId);
            if (event.type === "done") this.#open.delete(event.runId);
            return observer?.send(event);
          },
        },
        failed: {
          fn: (_, state, error) => {
            this.of(state.runId)?.failed(withPartialRun(fromWire(error), state));
            this.#open.delete(state.runId);
          },
        },
      },
    };
  }

  #follow(place: Place, states: RunState[], resumed: boolean): void {
    const { principal, sessionId } = place.identity;
    const frame = place.frames.at(-1);
    const parts = this.#agentAt(place);
    const [state, above] = states.toReversed();
    if (!state || !parts) return;
    const known = resumed && this.of(state.runId);
    if (known) {
      known.redaction.learn([state.messages, state.calls, state.inbox]);
      return;
    }
    const observer = above && this.of(above.runId);
    const parent = observer && frame?.via && { observer, runId: above.runId, callId: frame.via.callId };
    this.#open.set(
      state.runId,
      observe(parts, state, { principal, sessionId, resumed, parent }, async () => {}),
    );
  }

  #agentAt(place: Place): AgentParts<Context> | undefined {
    try {
      const last = agentsAt(this.#roster, place).at(-1);
      return last && withOverrides(last.parts, last.frame.state);
    } catch (error) {
      // This worker lacks the agent or the model. The run fails with a better error than could be logged here.
      if (error instanceof ToolsureError) return undefined;
      throw error;
    }
  }
}
