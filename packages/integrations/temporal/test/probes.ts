import { type RunEvent, type ToolContext, type ToolsureError, tool } from "toolsure";
import { expect, vi } from "vitest";

export const id = () => crypto.randomUUID();
/** What a promise rejects with. */
export const failure = (work: Promise<unknown>) =>
  work.then(
    () => expect.unreachable(),
    (error) => error,
  );
export const soon = <T>(check: () => T) => vi.waitFor(check, { timeout: 20_000, interval: 25 });
/** A copy in which the ids and the approvals' times, which differ from run to run, are blank. */
export const withoutIds = (value: unknown) =>
  JSON.parse(JSON.stringify(value).replace(/"(id|callId|runId|at)":("[^"]+"|\d+)/g, '"$1":""'));

/** A tool whose `execute` is a spy. */
export function counted(name: string, more: { idempotent?: boolean; readOnly?: boolean; description?: string } = {}) {
  const execute = vi.fn(() => `${name} ran`);
  return Object.assign(tool({ name, execute, ...more }), { execute });
}

/** A tool that runs until its signal fires. */
export function endless(name: string) {
  const signals: AbortSignal[] = [];
  const execute = (_: unknown, { signal }: ToolContext) => new Promise(() => void signals.push(signal));
  return { signals, tool: tool({ name, execute }) };
}

/** A tracer that keeps what it is shown. */
export function tracing() {
  const events: RunEvent[] = [];
  const failures: ToolsureError[] = [];
  const trace = vi.fn(() => ({
    event: (event: RunEvent) => events.push(event),
    failed: (error: ToolsureError) => failures.push(error),
  }));
  return { events, failures, trace };
}
