import type { CallOutcome, EndedCall } from "./events.ts";
import { labelled } from "./labels.ts";
import { textOf } from "./messages.ts";
import { noteLastWrite, withRepeatWarning } from "./repeats.ts";
import type { CallExecution, RunHost } from "./run-host.ts";
import { decisionsOn, type OpenCall, type RunState, resultAtStop } from "./run-state.ts";

/** Moves the step's results into the conversation, where the model will read them. A call that has none is given one. */
export function appendResults(state: RunState): void {
  if (state.calls.length > 0) noteLastWrite(state);
  const handoff = handoffTaken(state);
  if (handoff) state.handoffs = [...(state.handoffs ?? []), handoff];
  state.messages.push(...state.calls.map((open) => labelled(resultAtStop(open), state)));
  state.calls = [];
}

/** The name of the handoff among the step's calls that has succeeded. It takes effect when the step ends. */
export function handoffTaken({ calls }: RunState): string | undefined {
  return calls.find(({ traits, result }) => traits?.isHandoff && result && !result.isError)?.call.name;
}

/** Notes the step's calls for `stopWhen`, with what came of each, if they have all ended. */
export function noteEndedCalls(state: RunState): void {
  if (!state.calls.every(({ result }) => result)) return;
  state.endedCalls = state.calls.map((open): EndedCall => {
    const { call, judged = call.args, errorCode } = open;
    const { content, isError = false } = resultAtStop(open);
    return {
      id: call.id,
      name: call.name,
      args: judged,
      output: textOf(content),
      isError,
      ...(errorCode && { errorCode }),
    };
  });
}

/** Records and saves each of a step's outcomes at once, and announces them in call order. */
export class StepResults {
  readonly #state: RunState;
  readonly #host: RunHost;
  readonly #unannounced: Set<OpenCall>;
  readonly #outcomes = new Map<OpenCall, CallOutcome | undefined>();

  constructor(calls: readonly OpenCall[], state: RunState, host: RunHost) {
    this.#state = state;
    this.#host = host;
    this.#unannounced = new Set(calls);
  }

  /** Gives a call its result or, with `"waits"`, notes that it has none until the run is resumed. */
  async settle(open: OpenCall, given: CallExecution | "waits"): Promise<void> {
    let outcome: CallOutcome | undefined;
    if (given !== "waits") {
      const { subAgentSources, rest, secretsInContent, ...shown } = given;
      outcome = shown;
      const content = withRepeatWarning(this.#state, open, outcome.content);
      const { id: callId, name: toolName } = open.call;
      open.result = { role: "tool", callId, toolName, content, ...(outcome.errorCode && { isError: true }) };
      if (subAgentSources !== undefined) open.result.subAgentSources = subAgentSources;
      if (outcome.errorCode) open.errorCode = outcome.errorCode;
      if (rest) open.result.rest = rest;
      if (secretsInContent) open.result.secretsInContent = secretsInContent;
      if (outcome.errorCode === "tool_call_denied") open.result.denied = true;
      Object.assign(open.result, decisionsOn(open));
      open.child = undefined;
      if (open.answer) open.answer = undefined;
    }
    try {
      if (outcome) await this.#host.checkpoint();
    } finally {
      this.#outcomes.set(open, outcome);
    }
    for (const next of this.#unannounced) {
      if (!this.#outcomes.has(next)) return;
      await this.#announce(next);
    }
  }

  /** For a step that is cut short: the results that were queued behind a call that never got one. */
  async announceRest(): Promise<void> {
    for (const open of this.#unannounced) await this.#announce(open);
  }

  async #announce(open: OpenCall): Promise<void> {
    this.#unannounced.delete(open);
    if (!open.result) return;
    const { callId, toolName, content, isError = false } = open.result;
    const told = { callId, toolName, content, output: textOf(content), isError };
    await this.#host.emit({ ...this.#outcomes.get(open), type: "tool_result", ...told });
  }
}
