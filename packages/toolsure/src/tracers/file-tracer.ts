import { checkOptions, messageOf, oneOf, TEXT } from "@toolsure/base";
import { filePath } from "@toolsure/base/node";
import type { RunEvent, RunStart, RunTrace, Tracer } from "@toolsure/core";
import { collectRuns, type TracedRun } from "./collect-runs.ts";
import { promptOf } from "./prompt-of.ts";
import { appendEntry, prepareFile, readEvents } from "./trace-file.ts";
import type { TraceEntry } from "./trace-line.ts";

/** How a `FileTracer` treats its file. */
export interface FileTracerOptions {
  /** `"overwrite"` empties a trace file when this tracer's first run starts. Default `"append"`. */
  mode?: "append" | "overwrite";
}

/** Writes each event of each run to a JSON Lines file as it happens, and reads the runs back. */
export class FileTracer implements Tracer {
  readonly #path: string;
  #emptyFirst: boolean;

  constructor(path: string | URL, options: FileTracerOptions = {}) {
    this.#path = filePath("FileTracer", path);
    checkOptions("FileTracer options", options, { mode: oneOf(["append", "overwrite"]) });
    this.#emptyFirst = options.mode === "overwrite";
  }

  trace(run: RunStart): RunTrace {
    prepareFile(this.#path, { empty: this.#emptyFirst });
    this.#emptyFirst = false;
    const { input: _input, ...about } = run;
    appendEntry(this.#path, { type: "start", ...about, prompt: promptOf(run) });
    return {
      event: (event) => {
        const entry = entryOf(event);
        if (entry) appendEntry(this.#path, entry);
      },
      failed: ({ name, code, message, usage }) =>
        appendEntry(this.#path, { type: "failed", runId: run.runId, error: { name, code, message }, usage }),
    };
  }

  /** The runs in the file, oldest first. With `runId`, only that run is held in memory and returned. */
  async readRuns(filter: { runId?: string } = {}): Promise<TracedRun[]> {
    checkOptions("readRuns filter", filter, { runId: TEXT });
    return collectRuns(readEvents(this.#path), filter.runId);
  }
}

function entryOf(event: RunEvent): TraceEntry | undefined {
  switch (event.type) {
    case "delta":
    case "reasoning":
    case "tool_call_delta":
    case "partial_output":
      return undefined;
    case "steer": {
      const { content: _content, ...rest } = event;
      return rest;
    }
    case "tool_result": {
      const { content: _content, error, ...rest } = event;
      return { ...rest, ...(error !== undefined && { error: messageOf(error) }) };
    }
    case "done": {
      // With the conversation in each run, the file would grow with the square of its length.
      const { messages: _messages, trace: _trace, ...result } = event.result;
      return { ...event, result };
    }
    default:
      event.type satisfies
        | "handoff"
        | "hosted_tool"
        | "source"
        | "step"
        | "model_output"
        | "retry"
        | "left_out"
        | "tool_call"
        | "decision"
        | "tool_progress"
        | "paused";
      return event;
  }
}
