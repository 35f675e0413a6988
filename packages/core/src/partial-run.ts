import { messageOf } from "@toolsure/base";
import { ToolsureError } from "./errors.ts";
import { interruptionOf, withInterruption } from "./interruption.ts";
import { messagesSoFar } from "./pause.ts";
import type { RunState } from "./run-state.ts";

/** Whatever ended a run, as a `ToolsureError` that carries what the run had done. `said` is the reply that it cut short. */
export function withPartialRun(thrown: unknown, state: RunState, said?: string): ToolsureError {
  const error =
    thrown instanceof ToolsureError
      ? ownedByThisRun(thrown)
      : new ToolsureError("run_failed", `The run failed: ${messageOf(thrown)}`, { cause: thrown });
  const messages = [...messagesSoFar(state), ...(state.inbox ?? [])];
  // Not enumerable, so that logging the error does not log the conversation.
  return Object.defineProperties(error, {
    runId: { value: state.runId, enumerable: true, configurable: true },
    usage: { value: state.usage, configurable: true },
    messages: { value: withInterruption(messages, state, interruptionOf(thrown, state, said)), configurable: true },
  });
}

// One error object can end many runs, and none of them may see another's messages.
function ownedByThisRun(error: ToolsureError): ToolsureError {
  if (error.runId === undefined && Object.isExtensible(error)) return error;
  const copy = Object.setPrototypeOf(new Error(), Object.getPrototypeOf(error));
  for (const key of Reflect.ownKeys(error)) {
    const { enumerable } = Object.getOwnPropertyDescriptor(error, key) ?? {};
    const value: unknown = Reflect.get(error, key);
    Object.defineProperty(copy, key, { value, enumerable, configurable: true, writable: true });
  }
  return copy;
}
