import {
  CALLBACK,
  checkOptions,
  escapeControls,
  formatDuration,
  messageOf,
  TEXT,
  toJsonText,
  warn,
} from "@toolsure/base";
import type { RunEvent, RunStart, RunTrace, Tracer } from "@toolsure/core";
import { promptOf } from "./prompt-of.ts";

/** How a `PrintTracer` prints. */
export interface PrintTracerOptions {
  /** Starts each line. Default `"[toolsure]"`. */
  prefix?: string;
  /** Gets each line, without its line break. Default `console.log`. */
  write?: (line: string) => unknown;
}

const MAX_CHARS = 200;

type Line = [word: string, detail: string];

/** Prints a short line for each call, result, denial and answer. Runs are numbered: `#1`, and its sub-agent `#1.1`. */
export class PrintTracer implements Tracer {
  readonly #options: PrintTracerOptions;
  readonly #live = new Map<string, { label: string; children: number }>();
  #runs = 0;

  constructor(options: PrintTracerOptions = {}) {
    checkOptions("PrintTracer options", options, { prefix: TEXT, write: CALLBACK });
    this.#options = { ...options };
  }

  trace(run: RunStart): RunTrace {
    const parent = run.parentRunId === undefined ? undefined : this.#live.get(run.parentRunId);
    const label = parent ? `${parent.label}.${++parent.children}` : `#${++this.#runs}`;
    this.#live.set(run.runId, { label, children: 0 });
    const startedAt = performance.now();
    const print = (...line: Line): void => void this.#print(label, line);

    print(run.resumed ? "resume" : "run", `${run.runId} on ${run.provider}/${run.model}`);
    print("prompt", promptOf(run));
    return {
      event: (event) => {
        if (event.type === "done") this.#live.delete(run.runId);
        for (const line of linesOf(event, performance.now() - startedAt)) print(...line);
      },
      failed: (error) => {
        this.#live.delete(run.runId);
        print("failed", `${error.code}: ${error.message}`);
      },
    };
  }

  async #print(label: string, [word, detail]: Line): Promise<void> {
    const { prefix = "[toolsure]", write = console.log } = this.#options;
    try {
      await write([prefix, label, word.padEnd(7), oneLine(detail)].filter(Boolean).join(" "));
    } catch (error) {
      warn(`PrintTracer could not write, and the run goes on: ${oneLine(messageOf(error))}`);
    }
  }
}

function linesOf(event: RunEvent, elapsedMs: number): Line[] {
  switch (event.type) {
    case "steer":
      return [["steer", event.text]];
    case "retry":
      return [["retry", `${event.reason}: ${event.message}`]];
    case "left_out":
      return [["left out", event.message]];
    case "tool_call":
      return [["call", `${event.toolName} ${toJsonText(event.args)}${event.repairs?.length ? " (repaired)" : ""}`]];
    case "hosted_tool": {
      const { name, status, input } = event;
      const use = input === undefined ? name : `${name} ${toJsonText(input)}`;
      return status === "started" ? [] : [["hosted", status === "failed" ? `${use} (failed)` : use]];
    }
    case "source":
      return [["source", withWhy(event.url, event.title)]];
    case "handoff":
      return [["handoff", event.to]];
    case "decision": {
      const { allowed, wouldAllow, code, reason, why } = event.decision;
      if (wouldAllow === false) return [["dry run", `${event.toolName} would be denied: ${reason}`]];
      if (allowed) return code === "approved" ? [["allowed", `${event.toolName}: ${withWhy(reason, why)}`]] : [];
      return code === "approval_pending" ? [] : [["denied", `${event.toolName}: ${reason}`]];
    }
    case "tool_result": {
      if (event.errorCode === "tool_call_denied") return [];
      const took = event.durationMs === undefined ? "" : ` (${formatDuration(event.durationMs)})`;
      const name = event.toolName + (event.cached ? " (cached)" : took);
      return [[event.isError ? "error" : "result", `${name}: ${event.output}`]];
    }
    case "paused":
      return event.pending.map(({ id, kind, tool, reason }) => [
        "waiting",
        withWhy(`${tool} needs ${kind === "result" ? "a result for" : "a decision on"} ${id}`, reason),
      ]);
    case "done": {
      const { status, content, finishReason, stepsTaken, usage } = event.result;
      const steps = `${stepsTaken} ${stepsTaken === 1 ? "step" : "steps"}`;
      const tokens = `${usage.estimated ? "about " : ""}${usage.tokens} tokens`;
      const cost = usage.cost === undefined ? "" : `, cost ${Number(usage.cost.toPrecision(4))}`;
      const totals: Line = [status, `${steps}, ${tokens}${cost}, ${formatDuration(elapsedMs)}`];
      if (finishReason === "stop_when") return [["stopped", "by stopWhen"], totals];
      return status === "paused" ? [totals] : [["answer", content], totals];
    }
    default:
      event.type satisfies
        | "partial_output"
        | "tool_call_delta"
        | "step"
        | "delta"
        | "reasoning"
        | "model_output"
        | "tool_progress";
      return [];
  }
}

function withWhy(text: string, why: string | undefined): string {
  return why ? `${text} (${why})` : text;
}

function oneLine(text: string): string {
  const flat = text.replace(/\s+/g, " ").trim();
  // A cut may leave half of a surrogate pair.
  return escapeControls(flat.length > MAX_CHARS ? `${flat.slice(0, MAX_CHARS).replace(/\p{Cs}$/u, "")}…` : flat);
}
