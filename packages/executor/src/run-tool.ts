import { LONGEST_TIMER_MS, messageOf, toJsonText, untilAborted } from "@toolsure/base";
import { type AnyTool, type ToolContext, ToolTimeoutError } from "@toolsure/core";
import {
  type CallOutcome,
  cutContent,
  DEFAULT_LIMITS,
  isContentPart,
  isToolResult,
  withFitFiles,
} from "@toolsure/core/internal";

const DEFAULT_TIMEOUT_MS = 600_000;

/** Runs a tool. Whatever it returns or throws becomes an outcome; only an abort of the run rejects. */
export async function runTool<Context>(
  tool: AnyTool<Context>,
  args: unknown,
  context: ToolContext<Context>,
  options: { timeoutMs: number | undefined; maxChars: number; fileBytes?: number },
): Promise<CallOutcome> {
  const chosen = tool.timeoutMs ?? options.timeoutMs;
  const timeoutMs = chosen ?? DEFAULT_TIMEOUT_MS;
  const timeout = new AbortController();
  let timedOut: ToolTimeoutError | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<never>((_, reject) => {
    if (timeoutMs > LONGEST_TIMER_MS) return;
    timer = setTimeout(() => {
      timedOut = new ToolTimeoutError(tool.name, timeoutMs);
      reject(timedOut);
      timeout.abort(timedOut);
    }, timeoutMs);
    // If nothing else keeps the process alive, nothing can end the tool either, and there is no use in waiting.
    if (chosen === undefined) timer.unref();
  });

  let signal: AbortSignal | undefined;
  let running = true;
  const given: ToolContext<Context> = {
    ...context,
    // Joining signals is slow, and most tools never look at theirs.
    get signal() {
      signal ??= AbortSignal.any([context.signal, timeout.signal]);
      return signal;
    },
    set signal(replaced) {
      signal = replaced;
    },
    progress(update) {
      if (running) context.progress(update);
    },
  };
  const startedAt = performance.now();
  let outcome: CallOutcome;
  try {
    // This calls tool.execute(args, given). The tool's own schema made `args`, so they are of the type that it declares.
    const returned: unknown = Reflect.apply(tool.execute, tool, [args, given]);
    outcome = describeReturn(await untilAborted(Promise.race([returned, deadline]), context.signal), options.fileBytes);
  } catch (error) {
    context.signal.throwIfAborted();
    outcome = timedOut
      ? { content: timedOut.message, errorCode: timedOut.code, error: timedOut }
      : { content: `"${tool.name}" failed: ${messageOf(error)}`, errorCode: "tool_failed", error };
  } finally {
    running = false;
    clearTimeout(timer);
  }
  return {
    ...outcome,
    content: cutContent(outcome.content, options.maxChars),
    durationMs: performance.now() - startedAt,
  };
}

/** What comes of a value that a tool has given. */
export function describeReturn(returned: unknown, fileBytes: number = DEFAULT_LIMITS.fileBytes): CallOutcome {
  try {
    if (!isToolResult(returned)) return { content: toText(returned) };
    // Only `toolResult()` may give parts. Elsewhere, a list of look-alikes is just data.
    const { content, data } = returned;
    const isParts = Array.isArray(content) && content.every(isContentPart);
    return {
      content: isParts
        ? withFitFiles(
            content.map((part) => ({ ...part })),
            fileBytes,
          )
        : toText(content),
      data,
    };
  } catch (error) {
    // The tool had its effect, and the model must not think otherwise.
    return {
      content: `The tool ran, but its result could not be read: ${messageOf(error)}`,
      errorCode: "unreadable_result",
      error,
    };
  }
}

/** What the model is shown of any value. */
function toText(value: unknown): string {
  if (value === undefined) return "Done. The tool returned nothing.";
  if (typeof value === "function") return "[function]";
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return `[${value.byteLength} bytes of binary data]`;
  return typeof value === "object" ? toJsonText(value) : String(value);
}
