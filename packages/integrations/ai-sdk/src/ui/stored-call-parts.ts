import { logError } from "@toolsure/base";
import { type AnyTool, type PendingCall, type RunSummary, type ToolMessage, textOf } from "@toolsure/core";
import { awaitedBy, OUTCOME_UNKNOWN } from "@toolsure/core/internal";
import type { Guard } from "@toolsure/guard";
import { isDenialText } from "@toolsure/guard/gate";
import { isHandoff, type Redaction, subAgentOf, toolsBelow } from "@toolsure/runtime";
import type { ToolUIPart } from "ai";
import { approvalId } from "./approval-id.ts";
import type { Part } from "./protocol.ts";
import type { StoredCall, Turn } from "./read-turns.ts";
import { explanationOf, HELD_UP, MASKED, outputOf, type UIStreamOptions, UNFINISHED } from "./stream-options.ts";

interface Options extends UIStreamOptions {
  agent?: { guard: Guard; registry: Iterable<AnyTool<never>> };
  runs?: readonly RunSummary[];
}

/** Makes the tool parts of a stored conversation. */
export class StoredCallParts {
  readonly #options: Options;
  readonly #redaction: Redaction | undefined;
  readonly #handoffs: ReadonlySet<string>;
  readonly #subAgents: ReadonlySet<string>;

  constructor(options: Options, redaction: Redaction | undefined) {
    const own = [...(options.agent?.registry ?? [])];
    const tools = [...own, ...toolsBelow(own)];
    this.#options = options;
    this.#redaction = redaction;
    this.#handoffs = new Set(tools.filter(isHandoff).map(({ name }) => name));
    this.#subAgents = new Set(tools.filter(subAgentOf).map(({ name }) => name));
  }

  /** A value without what `audit.redact` names. */
  masked<T>(value: T): T {
    return this.#redaction ? this.#redaction.apply(value) : value;
  }

  /** The parts for the calls of one step. */
  partsOf(calls: readonly StoredCall[], turn: Turn): Part[] {
    const waiting = calls.filter(({ result }) => result && awaitedBy(result));
    const run = this.#options.runs?.find(({ runId, pending }) =>
      waiting.some((one) => one.runId === runId || pending.some(({ id }) => id === one.call.id)),
    );
    const parts = calls.map((stored) =>
      waiting.includes(stored) ? this.#waiting(stored, run) : this.#ended(stored, turn),
    );
    // A sub-agent's calls are in its run alone.
    const parentCallId = waiting.find(({ call }) => this.#subAgents.has(call.name))?.call.id;
    const below = run?.pending.filter(({ id }) => !calls.some(({ call }) => call.id === id)) ?? [];
    const handoff = calls.find(({ call, result }) => this.#handoffs.has(call.name) && result && !result.isError);
    return [
      ...parts,
      ...below.map((call) => this.#request(call, run?.runId ?? "", parentCallId)),
      ...(handoff && waiting.length === 0 ? [{ type: "data-handoff" as const, data: { to: handoff.call.name } }] : []),
    ];
  }

  #waiting({ call: { id, name: tool, args }, result, runId = "" }: StoredCall, run?: RunSummary): ToolUIPart {
    const call = { id, tool, args };
    const heldUp: ToolUIPart = { ...this.#head(call), state: "output-available", output: HELD_UP };
    if (!this.#options.runs) {
      const awaited = result && awaitedBy(result);
      if (awaited === "earlier_call" || this.#subAgents.has(tool)) return heldUp;
      return this.#request(awaited === "result" ? { ...call, kind: "result" } : call, runId);
    }
    if (!run) return { ...this.#head(call), state: "output-error", errorText: UNFINISHED };
    const pending = run.pending.find((one) => one.id === id);
    if (pending) return this.#request(pending, run.runId);
    return run.status === "paused" ? heldUp : { ...this.#head(call), state: "input-available" };
  }

  #request(call: PendingCall, runId: string, parentCallId?: string): ToolUIPart {
    const head = { ...this.#head(call), ...(parentCallId && { toolMetadata: { parentCallId } }) };
    const now = this.#options.agent?.guard.now() ?? Date.now();
    if (now >= (call.expiresAt ?? Infinity)) return { ...head, state: "output-error", errorText: UNFINISHED };
    if (call.kind === "result") {
      const toolMetadata = { ...head.toolMetadata, waitsIn: runId };
      return { ...head, state: "input-available", providerExecuted: false, toolMetadata };
    }
    const why = explanationOf({ ...call, reason: this.masked(call.reason) }, this.#options);
    return { ...head, state: "approval-requested", approval: { id: approvalId(runId, call.id), ...why } };
  }

  #ended({ call: { id, name: tool, args }, result, runId }: StoredCall, turn: Turn): ToolUIPart {
    const head = this.#head({ id, tool, args });
    if (!result) return { ...head, state: "output-error", errorText: UNFINISHED };
    const approval = { id: approvalId(runId ?? "", id) };
    // Version 1 of the stored formats has no `denied`.
    if (result.denied || (result.isError && isDenialText(tool, textOf(result.content)))) {
      // The model is told the reason for a refusal, so the user may know it too. Who gave it stays on the server.
      const { approved, reason } = result.approval ?? {};
      const how = approved === false ? reason && { reason: this.masked(reason) } : { isAutomatic: true };
      return { ...head, state: "output-denied", approval: { ...approval, approved: false, ...how } };
    }
    const granted = runId && result.approval?.approved && { approval: { ...approval, approved: true as const } };
    if (!result.isError) return { ...head, ...granted, state: "output-available", output: this.#output(result) };
    const wasCutShort = result.content === OUTCOME_UNKNOWN || (turn.interrupted && result.interrupted);
    return { ...head, ...granted, state: "output-error", errorText: wasCutShort ? UNFINISHED : MASKED };
  }

  #output(stored: ToolMessage): unknown {
    if (this.#redaction?.hidesWhole(stored)) return "[redacted]";
    const { callId, toolName, content } = stored;
    const result = { callId, toolName, content, output: textOf(content), isError: false, runId: "", step: 0 };
    try {
      return outputOf({ type: "tool_result", ...result }, this.#options, this.#redaction);
    } catch (error) {
      // One result must not keep the whole chat from loading.
      logError("toolOutput failed:", error);
      return null;
    }
  }

  #head({ id, tool, args }: PendingCall): Pick<ToolUIPart, "type" | "toolCallId" | "providerExecuted"> & {
    input: unknown;
  } {
    return { type: `tool-${tool}`, toolCallId: id, input: this.masked(args), providerExecuted: true };
  }
}
