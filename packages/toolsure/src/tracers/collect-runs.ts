import { RunConflictError, type RunResult, type Usage } from "@toolsure/core";
import { addRequest, emptyUsage } from "@toolsure/core/internal";
import type { RunHeading, TracedEvent } from "./trace-line.ts";

/** One run in a trace file, with all its pauses and resumes. */
export interface TracedRun extends RunHeading {
  runId: string;
  /** `"incomplete"`: its answer was cut off, or its job was not done. `"unfinished"`: it is still going, or its process died. */
  status: RunResult["status"] | "failed" | "unfinished";
  /** How many steps it began. */
  steps: number;
  /** The time of its first event, in ISO 8601. */
  startedAt: string;
  /** The time of its last event, unless it is unfinished. */
  endedAt?: string;
  /** The answer, or as much of it as the model wrote. */
  content?: string;
  usage: Usage;
  /** Why it failed. */
  error?: { name: string; code: string; message: string };
  events: TracedEvent[];
}

/** Sorts interleaved events into runs, in the order in which they started. */
export async function collectRuns(events: AsyncIterable<TracedEvent>, onlyRunId?: string): Promise<TracedRun[]> {
  const runs: TracedEvent[][] = [];
  const latest = new Map<string, TracedEvent[]>();
  for await (const event of events) {
    if (onlyRunId !== undefined && event.runId !== onlyRunId) continue;
    // An id that is used again without resuming names a new run.
    const known = event.type === "start" && !event.resumed ? undefined : latest.get(event.runId);
    if (known) {
      known.push(event);
    } else {
      const begun = [event];
      latest.set(event.runId, begun);
      runs.push(begun);
    }
  }
  return runs.flatMap(summarize);
}

function summarize(events: TracedEvent[]): TracedRun[] {
  const [first] = events;
  if (!first) return [];
  const progress = withoutLostRaces(events);
  const usage = usageOf(progress);
  const about = { ...headingOf(events), runId: first.runId, startedAt: first.time };
  return [{ ...about, ...endingOf(progress), steps: usage.steps, usage, events }];
}

/** A process that loses the run to another writes a start and a failure, which say nothing of how the run stands. */
function withoutLostRaces(events: TracedEvent[]): TracedEvent[] {
  const kept: TracedEvent[] = [];
  for (const event of events) {
    if (event.type !== "failed" || event.error.code !== RunConflictError.code) kept.push(event);
    else if (kept.at(-1)?.type === "start") kept.pop();
  }
  return kept;
}

function headingOf(events: TracedEvent[]): RunHeading {
  const start = events.find((event) => event.type === "start");
  // The line was torn, or is in a file that was rotated away.
  if (!start) return { prompt: "", provider: "", model: "" };
  const { type: _type, time: _time, resumed: _resumed, ...heading } = start;
  return heading;
}

function endingOf(events: TracedEvent[]): Pick<TracedRun, "status" | "endedAt" | "content" | "error"> {
  const last = events.at(-1);
  if (last?.type === "failed") return { status: "failed", endedAt: last.time, error: last.error };
  if (last?.type !== "done") return { status: "unfinished" };
  const { status, content, finishReason } = last.result;
  if (status === "paused") return { status, endedAt: last.time };
  // In older files, only the finish reason tells of a cut.
  return { status: finishReason === "length" ? "incomplete" : status, endedAt: last.time, content };
}

/** The last total that the run reported, and what its events show that it has spent since. */
function usageOf(events: TracedEvent[]): Usage {
  let usage = emptyUsage();
  for (const event of events) {
    if (event.type === "done") usage = structuredClone(event.result.usage);
    else if (event.type === "failed") usage = structuredClone(event.usage) ?? usage;
    else if (event.type === "step") usage.steps = event.step;
    else if (event.type === "tool_result" && event.durationMs !== undefined) usage.toolCalls += 1;
    else if (event.type === "model_output") addRequest(usage, event.usage);
  }
  return usage;
}
