import { toJsonText } from "@toolsure/base";
import type { Budgeted } from "./budgets.ts";
import { RepeatedToolCallError } from "./errors.ts";
import { type Content, type ToolCall, type ToolMessage, textOf } from "./messages.ts";
import { NOT_RUN } from "./not-run.ts";
import type { OpenCall, RunState } from "./run-state.ts";

const WARNING =
  "Warning: calling this tool again with the same arguments will stop the run. Use the results that you have, or try something else.";
const SAME_RESULT_WARNING =
  "Warning: this call gave the same result before. Do not repeat it: use the results that you have, or try something else.";

/** What the model is told of a write that is not made twice. */
export const ALREADY_DONE: string = `${NOT_RUN.skipped}, because the same call has just succeeded. Go on with that call's result.`;

/** An earlier call that is the same as the one in question, with no other between. */
interface Repeat {
  result: ToolMessage | undefined;
  inThisStep: boolean;
}

/**
 * Counts one call, as the model wrote it: defaults and transforms can make equal calls differ, or different ones equal.
 * The last repeat that may run carries a warning, and the next stops the run.
 * Repeats within one step come before the model can read a warning, so those are only refused.
 */
export function countRepeat(
  state: Budgeted & Pick<RunState, "repeats">,
  name: string,
  args: unknown,
): { warning?: string; tooMany?: boolean } {
  if (state.bounds.maxRepeatedCalls === undefined) return {};
  const limit = Math.max(state.bounds.maxRepeatedCalls, 2);
  const signature = signatureOf({ name, args });
  const seen = state.repeats[signature] ?? { count: 0 };
  state.repeats[signature] = seen;
  seen.count += 1;
  if (seen.count < limit - 1) return {};

  seen.warnedAtStep ??= state.usage.steps;
  if (seen.warnedAtStep < state.usage.steps) throw new RepeatedToolCallError(name, seen.count);
  return { warning: WARNING, tooMany: seen.count >= limit };
}

/** Whether a declared write is the same as the call before it in its step, whose result decides whether it runs. */
export function repeatsPreviousWrite({ calls }: RunState, open: OpenCall): boolean {
  if (!open.traits?.declaredWrite) return false;
  const previous = calls[calls.indexOf(open) - 1];
  return previous?.call.name === open.call.name && isSameWrite(open, writeSignatures(previous));
}

/** Whether a declared write has just been made, and has succeeded. */
export function hasJustSucceeded(state: RunState, open: OpenCall): boolean {
  if (!open.traits?.declaredWrite || open.started) return false;
  const previous = state.calls[state.calls.indexOf(open) - 1];
  return isSameWrite(open, previous ? succeededAs(previous) : state.lastWrite);
}

/** Notes the write that a step ends with, for the next step's first call to be compared with. */
export function noteLastWrite(state: RunState): void {
  const last = state.calls.at(-1);
  state.lastWrite = last && succeededAs(last);
}

/** The signatures of a declared write that has succeeded, or that repeats one which has. */
function succeededAs(open: OpenCall): string[] | undefined {
  const { result } = open;
  const succeeded = result && (!result.isError || textOf(result.content).startsWith(ALREADY_DONE));
  return succeeded && open.traits?.declaredWrite ? writeSignatures(open) : undefined;
}

function isSameWrite(open: OpenCall, signatures: readonly string[] = []): boolean {
  return writeSignatures(open).some((one, at) => one === signatures[at]);
}

/** A write is the same if the model wrote the same, whatever its defaults, or if the tool would get the same. */
function writeSignatures({ call, judged, traits }: OpenCall): string[] {
  return [signatureOf(call), ...(traits?.plainArgs ? [signatureOf({ name: call.name, args: judged })] : [])];
}

/** A call's result as the model gets it: with a warning, if one more repeat would stop the run. */
export function withRepeatWarning(state: RunState, open: OpenCall, content: Content): Content {
  const isStuck = sameResults(state, open, content).some(({ inThisStep }) => !inThisStep);
  return withWarning(content, open.repeat?.warning ?? (isStuck ? SAME_RESULT_WARNING : undefined));
}

/** Throws if one call has now given the same result `maxSameResults` times in a row, over more than one step. */
export function checkSameResults(state: RunState): void {
  const last = state.calls.at(-1);
  if (!last?.result) return;
  const same = sameResults(state, last, last.result.content);
  if (same.length + 1 >= (state.bounds.maxSameResults ?? Infinity) && same.some(({ inThisStep }) => !inThisStep)) {
    throw new RepeatedToolCallError(last.call.name, same.length + 1);
  }
}

function sameResults(state: RunState, open: OpenCall, content: Content): Repeat[] {
  const { maxSameResults, maxRepeatedCalls } = state.bounds;
  if (maxSameResults === undefined || maxRepeatedCalls !== undefined || open.traits?.access === "reads") return [];
  const same: Repeat[] = [];
  for (const repeat of repeatsBefore(state, open)) {
    if (!repeat.result || withoutWarning(repeat.result.content) !== withoutWarning(content)) break;
    same.push(repeat);
  }
  return same;
}

/** The latest first. Those of earlier runs don't count, since the user has spoken since. */
function* repeatsBefore(state: RunState, open: OpenCall): Generator<Repeat, undefined> {
  let signature: string | undefined;
  for (const { call, ...repeat } of callsBefore(state, open)) {
    if (call.name !== open.call.name) return;
    signature ??= signatureOf(open.call);
    if (signatureOf(call) !== signature) return;
    yield repeat;
  }
}

function* callsBefore({ calls, messages, inputEnd }: RunState, open: OpenCall): Generator<Repeat & { call: ToolCall }> {
  for (const { call, result } of calls.slice(0, calls.indexOf(open)).reverse())
    yield { call, result, inThisStep: true };
  // The last message made this step's calls. Before it, each result follows its call in the same order.
  for (let at = messages.length - 2; at >= inputEnd; at--) {
    const message = messages[at];
    if (message?.role !== "assistant") continue;
    for (const [index, call] of [...(message.toolCalls ?? []).entries()].reverse()) {
      const result = messages[at + 1 + index];
      yield { call, result: result?.role === "tool" ? result : undefined, inThisStep: false };
    }
  }
}

function signatureOf({ name, args }: { name: string; args: unknown }): string {
  return toJsonText([name, args], { sortKeys: true });
}

function withWarning(content: Content, warning: string | undefined): Content {
  if (!warning) return content;
  return typeof content === "string" ? `${content}\n\n${warning}` : [...content, { type: "text", text: warning }];
}

function withoutWarning(content: Content): string {
  if (typeof content === "string") return content.replace(`\n\n${SAME_RESULT_WARNING}`, "");
  return toJsonText(content.filter((part) => textOf([part]) !== SAME_RESULT_WARNING));
}
