import { isRecord, parseJson } from "@toolsure/base";
import { type StoredRun, ToolsureError } from "@toolsure/core";
import type { RunState } from "@toolsure/core/internal";

/** The one reader of a stored run's state. It refuses a state that is damaged, or is from a newer toolsure. */
export function readState({ runId, state: text }: StoredRun): RunState {
  const unreadable = (why: string): ToolsureError =>
    new ToolsureError("run_store_failed", `The stored run ${JSON.stringify(runId)} ${why}.`);
  const state: unknown = parseJson(text);
  if (isRecord(state) && Number(state.version) > 1) throw unreadable("is from a newer toolsure. Update this one");
  if (!isState(state)) throw unreadable("is damaged");
  restoreInfinity(state);
  return state;
}

/** Whether all that has happened to a run since it was known is that messages were sent to it, which take a revision each. */
export function wasOnlySteered(known: Pick<StoredRun, "revision">, state: RunState, stored: StoredRun): boolean {
  const sent = (readState(stored).postedToStore ?? 0) - (state.postedToStore ?? 0);
  return sent > 0 && stored.revision === known.revision + sent;
}

function isState(value: unknown): value is RunState {
  return isRecord(value) && value.version === 1 && Array.isArray(value.messages) && Array.isArray(value.calls);
}

// JSON writes a bound of `Infinity` as `null`, which would allow nothing.
function restoreInfinity({ bounds, calls }: RunState): void {
  for (const [name, value] of Object.entries(bounds ?? {})) if (value === null) Reflect.set(bounds, name, Infinity);
  for (const { child } of calls) if (child) restoreInfinity(child);
}
