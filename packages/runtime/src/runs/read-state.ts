import { isRecord } from "@toolsure/base";
import { type StoredRun, ToolsureError } from "@toolsure/core";
import type { RunState } from "@toolsure/core/internal";

/** The one reader of a stored run's state. It refuses a state that is damaged, or is from a newer toolsure. */
export function readState({ runId, state: text }: StoredRun): RunState {
  const unreadable = (why: string, cause?: unknown): ToolsureError =>
    new ToolsureError("run_store_failed", `The stored run ${JSON.stringify(runId)} ${why}.`, { cause });
  let state: RunState;
  try {
    state = JSON.parse(text);
  } catch (cause) {
    throw unreadable("is damaged", cause);
  }
  if (isRecord(state) && state.version > 1) throw unreadable("is from a newer toolsure. Update this one");
  if (state?.version !== 1 || !Array.isArray(state.messages) || !Array.isArray(state.calls))
    throw unreadable("is damaged");
  restoreInfinity(state);
  return state;
}

// JSON writes a bound of `Infinity` as `null`, which would allow nothing.
function restoreInfinity({ bounds, calls }: RunState): void {
  for (const [name, value] of Object.entries(bounds ?? {})) if (value === null) Reflect.set(bounds, name, Infinity);
  for (const { child } of calls) if (child) restoreInfinity(child);
}
