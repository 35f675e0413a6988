import { isRecord, messageOf, toJson, toJsonText, untilAborted, warn } from "@toolsure/base";
import { hashesOf } from "@toolsure/cache/store";
import type { AnyTool, CacheKey, ToolCache } from "@toolsure/core";
import type { CallOutcome, OpenCall } from "@toolsure/core/internal";
import type { RunScope } from "./run-scope.ts";

/** A tool's outcome, and whether another call may be given it. */
export interface Executed {
  outcome: CallOutcome;
  shareable: boolean;
}

/** A call that the guard has allowed. */
interface AllowedCall<Context> {
  tool: AnyTool<Context>;
  args: unknown;
  open: OpenCall;
}

const flights = new WeakMap<ToolCache, Map<string, Promise<Executed>>>();
// What has been warned of, or needs no warning.
const settled = new WeakSet<ToolCache | AnyTool<never>>();
const WITH_CONTEXT = "toolsure-context:";

/** Executes a call, unless it may be cached and the cache or an identical call in flight has its result. */
export async function cachedCall<Context>(
  cache: ToolCache,
  call: AllowedCall<Context>,
  scope: RunScope<Context>,
  execute: () => Promise<Executed>,
): Promise<CallOutcome> {
  const key = isCached(cache, call.tool) && keyOf(call, scope);
  return key ? shareOrExecute(cache, key, scope.signal, execute) : (await execute()).outcome;
}

/** Warns, once for each cache, if the first tools that it is used with are all left out of it. */
export function warnIfCacheCoversNothing(cache: ToolCache | undefined, registry: Iterable<AnyTool<never>>): void {
  if (!cache || settled.has(cache)) return;
  const tools = [...registry];
  if (tools.length === 0) return;
  settled.add(cache);
  if (tools.some((tool) => isCached(cache, tool))) return;
  warn(
    "the cache covers none of the agent's tools, so nothing is cached. Name the tools in the cache's `tools`, or give them `cache: true`.",
  );
}

function isCached(cache: ToolCache, { name, cache: asked, readOnly, destructive, hints }: AnyTool<never>): boolean {
  if (asked !== undefined) return asked;
  // Hints are a server's claims. Whatever they say, only the user's word lets a pattern take the tool in.
  const mayWrite = destructive || readOnly === false || (hints !== undefined && !readOnly);
  return mayWrite ? (cache.names?.(name) ?? false) : cache.covers(name);
}

function keyOf<Context>({ tool, args, open }: AllowedCall<Context>, scope: RunScope<Context>): CacheKey | undefined {
  const { context, principal, extraTools } = scope;
  if (open.approval || extraTools?.some(({ name }) => name === tool.name) || !isPlain(args)) return undefined;
  const key = { toolName: tool.name, args: toJson(args), principal };
  // Such a principal could pass for somebody's context.
  if (context === undefined) return principal?.startsWith(WITH_CONTEXT) ? undefined : key;
  const part = contextPart(tool, context);
  if (part === undefined) return undefined;
  // Every cache keeps principals apart, and `invalidate` reaches them all. So the context goes there.
  return { ...key, principal: WITH_CONTEXT + hashesOf({ ...key, args: part }).key };
}

/** What the tool's `cacheKey` gives, if that can tell one context from another. */
function contextPart<Context>(tool: AnyTool<Context>, context: Context): unknown {
  if (!tool.cacheKey) return undefined;
  let problem = "must return plain data at once, with nothing undefined in it";
  try {
    const part = tool.cacheKey(context);
    // A misspelt field is undefined for every tenant.
    if (isPlain(part, (value) => value !== undefined)) return part;
    // Its failure must not end the process.
    if (part instanceof Promise) part.catch(() => {});
  } catch (error) {
    problem = `failed: ${messageOf(error)}`;
  }
  if (!settled.has(tool)) {
    warn(`a call of ${JSON.stringify(tool.name)} is not cached, because its cacheKey ${problem}`);
  }
  settled.add(tool);
  return undefined;
}

/** Whether JSON can tell a value from every other, and all that it holds is `allowed`. */
function isPlain(value: unknown, allowed = (_: unknown): boolean => true, depth = 0): boolean {
  if (!allowed(value) || typeof value === "function" || typeof value === "symbol" || depth > 200) return false;
  if (typeof value === "number" || value instanceof Date) return Number.isFinite(Number(value));
  if (typeof value !== "object" || value === null) return true;
  const plain =
    Array.isArray(value) || (isRecord(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value)));
  return plain && Object.values(value).every((item) => isPlain(item, allowed, depth + 1));
}

async function shareOrExecute(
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
    warn(`the cache failed, and is bypassed: ${messageOf(error)}`);
    return undefined;
  }
}
