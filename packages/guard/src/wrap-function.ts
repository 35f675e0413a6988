import { CALLBACK, fields, toJson } from "@toolsure/base";
import type { Decision } from "./decision.ts";
import { ToolCallDenied } from "./errors.ts";
import { type CheckOptions, EFFECT } from "./options.ts";
import { checkGuardValue, mistake } from "./read-fields.ts";
import { isPlainObject, snapshotIfReadable } from "./snapshot.ts";
import { inBackground, isThenable } from "./steps.ts";
import { takesOneParameter } from "./takes-one-parameter.ts";

const MAX_LIST_DEPTH = 8;

/** Any function. */
export type AnyFunction = (...params: never[]) => unknown;

/** How a wrapped function's calls are put to the guard. */
export interface WrapOptions<Params extends unknown[] = never[]> {
  /** Makes the arguments that are judged from the function's parameters, such as `(to, amount) => ({ to, amount })`. */
  args?: (...params: Params) => unknown;
  /** What the function does, for `careful: true`. Default `"writes"`. */
  effect?: CheckOptions["effect"];
}

/** `positional` says that `args` is a list of several parameters, which no policy was written for. */
type Check = (args: unknown, positional: boolean) => Promise<Decision>;

/** An async function that calls `fn` if `check` allows it, and rejects with `ToolCallDenied` if not. `tell` gets its results. */
export function wrapFunction(
  fn: AnyFunction,
  options: WrapOptions,
  check: Check,
  tell?: (args: unknown, result: unknown) => Promise<void>,
): AnyFunction {
  checkGuardValue(["options"], options, fields<WrapOptions>({ args: CALLBACK, effect: EFFECT }));
  const { args } = options;
  const takesOne = !args && takesOneParameter(fn);

  return async function (this: unknown, ...given: unknown[]) {
    const params = (takesOne ? given.slice(0, 1) : given).map((param, at) =>
      at === 0 || args ? privateCopy(param) : param,
    );
    const count = params.findLastIndex((param) => param !== undefined) + 1;
    let decision: Decision;
    if (args) decision = await check(argumentsFrom(args, params), false);
    else if (count <= 1) decision = await check(params[0], false);
    else decision = await check([params[0], ...params.slice(1, count).map(forTheRecord)], true);
    if (!decision.allowed) throw new ToolCallDenied(decision);
    if (!tell) return Reflect.apply(fn, this, params);
    // The function may change its arguments.
    const called = toJson(params);
    const result: unknown = await Reflect.apply(fn, this, params);
    await tell(called, result);
    return result;
  };
}

function argumentsFrom(make: AnyFunction, params: unknown[]): unknown {
  const args: unknown = Reflect.apply(make, undefined, params);
  if (!isThenable(args)) return args;
  // An async function's rejection must not end the process.
  inBackground(() => args);
  throw mistake(["options", "args"], "must return the arguments, not a promise.");
}

/** A copy that the caller can't reach. Where no true copy exists, the guard watches the original for changes. */
function privateCopy(param: unknown): unknown {
  const snapshot = snapshotIfReadable(param);
  return snapshot?.opaque.length === 0 ? snapshot.value : param;
}

// A later parameter is often a framework's context, whose clients and keys don't belong in an audit log.
function forTheRecord(param: unknown): unknown {
  const snapshot = snapshotIfReadable(param);
  return snapshot?.opaque.length === 0 ? withoutBareText(snapshot.value) : "[not plain data]";
}

// Secrets are masked by their keys, and the password of `login(user, password)` has none.
function withoutBareText(value: unknown, above: unknown[] = []): unknown {
  if (typeof value === "string") return "[text]";
  if (Object(value) !== value || isPlainObject(value) || value instanceof Date) return value;
  if (!Array.isArray(value) || above.includes(value) || above.length > MAX_LIST_DEPTH) return "[not plain data]";
  return value.map((item) => withoutBareText(item, [...above, value]));
}
