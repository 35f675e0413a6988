import {
  type CacheKey,
  type CallOutcome,
  isRecord,
  messageOf,
  type ToolCache,
  toJson,
  toJsonText,
  untilAborted,
} from "@toolsure/core";

/** A tool's outcome, and whether another call may be given it. */
export interface Executed {
  outcome: CallOutcome;
  shareable: boolean;
}

const flights = new WeakMap<ToolCache, Map<string, Promise<Executed>>>();

/** The cache's key for a call, unless its arguments hold something that JSON can't tell from another. */
export function cacheKeyOf(toolName: string, args: unknown, principal: string | undefined): CacheKey | undefined {
  return isPlain(args, 0) ? { toolName, args: toJson(args), principal } : undefined;
}

function isPlain(value: unknown, depth: number): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value === "function" || typeof value === "symbol" || depth > 200) return false;
  if (typeof value !== "object" || value === null || value instanceof Date) return true;
  const plain =
    Array.isArray(value) || (isRecord(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value)));
  return plain && Object.values(value).every((item) => isPlain(item, depth + 1));
}

/** Answers a call from the cache, or from an identical call in flight, or else executes it and keeps its result. */
export async function cachedCall(
  cache: ToolCache,
  key: CacheKey,
  signal: AbortSignal,
  execute: () => Promise<Executed>,
): Promise<CallOutcome> {
  const inFlight = flights.get(cache) ?? new Map<string, Promise<Executed>>();
  flights.set(cache, inFlight);
  const id = toJsonText(key, { sortKeys: true });
  for (let other = inFlight.get(id); other; other = inFlight.get(id)) {
    // If the other call's run is aborted, this one takes its place.
    const shared = await untilAborted(
      other.catch(() => undefined),
      signal,
    );
    if (!shared) continue;
    if (!shared.shareable) return (await execute()).outcome;
    return { ...shared.outcome, content: structuredClone(shared.outcome.content), durationMs: undefined, cached: true };
  }
  const flight = lookUpOrExecute(cache, key, signal, execute).finally(() => inFlight.delete(id));
  inFlight.set(id, flight);
  return (await flight).outcome;
}

async function lookUpOrExecute(
  cache: ToolCache,
  key: CacheKey,
  signal: AbortSignal,
  execute: () => Promise<Executed>,
): Promise<Executed> {
  const content = await untilAborted(
    orBypass(() => cache.get(key)),
    signal,
  );
  if (content !== undefined) return { outcome: { content, cached: true }, shareable: true };
  const executed = await execute();
  const { errorCode, data, content: result } = executed.outcome;
  // `data` is never stored, and a hit without it would break the app that expects it.
  if (executed.shareable && !errorCode && data === undefined) await orBypass(() => cache.set(key, result));
  return executed;
}

async function orBypass<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch (error) {
    console.warn(`toolsure: the cache failed, and is bypassed: ${messageOf(error)}`);
    return undefined;
  }
}
