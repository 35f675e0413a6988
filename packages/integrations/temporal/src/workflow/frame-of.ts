import type { RunState } from "@toolsure/core/internal";
import type { Frame, Length, Transcript } from "../protocol.ts";

// A conversation goes with a request only while it is this short, so the history grows with the steps and no faster.
const INLINE_CHARS = 8000;
const INLINE_MESSAGES = 32;

/** A run without its bulk. */
export function frameOf(state: RunState, via: Frame["via"]): Frame {
  const { version, runId, startedAt, bounds, turnStart, inputEnd, labels, handoffs, usage, messages } = state;
  const overrides = state.overrides && { ...state.overrides, system: undefined };
  const calls = state.calls.slice(0, 1).map(({ call: { id, name } }) => ({ call: { id, name, args: null } }));
  const kept = { version, runId, startedAt, bounds, turnStart, inputEnd, labels, handoffs, overrides, calls };
  return {
    state: { ...kept, messages: [], repeats: {}, usage: { ...usage, requests: [] } },
    length: { messages: messages.length, requests: usage.requests.length },
    via,
  };
}

/** The whole transcript, if it is short enough to go with a request. */
export function shortTranscript({ messages, overrides, usage: { requests } }: RunState): Transcript | undefined {
  if (messages.length > INLINE_MESSAGES) return undefined;
  const transcript = { system: overrides?.system, messages, requests };
  return JSON.stringify(transcript).length <= INLINE_CHARS ? transcript : undefined;
}

/** A part of the transcript of a run, or of the sub-agent below it that has this id. */
export function transcriptOf(root: RunState, runId: string, from: Length, to: Length): Transcript | undefined {
  const state = withSubAgents(root).find((candidate) => candidate.runId === runId);
  return (
    state && {
      system: from.messages === 0 ? state.overrides?.system : undefined,
      messages: state.messages.slice(from.messages, to.messages),
      requests: state.usage.requests.slice(from.requests, to.requests),
    }
  );
}

function withSubAgents(state: RunState): RunState[] {
  return [state, ...state.calls.flatMap(({ child }) => (child ? withSubAgents(child) : []))];
}
