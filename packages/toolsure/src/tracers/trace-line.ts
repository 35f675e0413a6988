import { escapeControls, isRecord, parseJson, toJsonText } from "@toolsure/base";
import { type Json, type RunEvent, type RunResult, ToolsureError, type Usage } from "@toolsure/core";

/** What a trace file says of a run as it starts or resumes. */
export interface RunHeading {
  /** The text of the last user message in the run's input. */
  prompt: string;
  provider: string;
  model: string;
  principal?: string;
  sessionId?: string;
  metadata?: Json;
  /** For a sub-agent: the run, and the call in it, that started this one. */
  parentRunId?: string;
  parentCallId?: string;
}

/** What a line holds: a run's event without its bulk, or the run's start or failure. */
export type TraceEntry = { runId: string } & (
  | Exclude<
      RunEvent,
      { type: "delta" | "reasoning" | "tool_call_delta" | "partial_output" | "steer" | "tool_result" | "done" }
    >
  | Omit<RunEvent & { type: "steer" }, "content">
  | (Omit<RunEvent & { type: "tool_result" }, "content" | "error"> & { error?: string })
  | { type: "done"; step: number; result: Omit<RunResult, "messages" | "trace"> }
  | ({ type: "start"; resumed: boolean } & RunHeading)
  | { type: "failed"; error: { name: string; code: string; message: string }; usage?: Usage }
);

/** One line of a trace file. `time` is in ISO 8601. More types may be added. */
export type TracedEvent = TraceEntry & { time: string };

const VERSION = 1;
// Each line carries the version, so processes that make the file at the same moment need not agree on a header.
const OPENING = '{"toolsureTrace":';

/** An entry as one line of JSON, without its line break. */
export function writeLine(entry: TraceEntry): string {
  const json = toJsonText({ time: new Date().toISOString(), ...entry }).slice(1);
  // An opening then stands only where a line began, whatever a tool's data holds.
  return `${OPENING}${VERSION},${escapeControls(json.replaceAll(OPENING, `{ ${OPENING.slice(1)}`))}`;
}

/** Where a line stands. */
export interface LinePlace {
  path: string;
  lineNumber: number;
  /** An earlier line has shown the file to be a trace. */
  inTrace: boolean;
}

/** The events in a line: none if it is blank or torn. It throws if the line is not ours to read. */
export function readLine(text: string, place: LinePlace): TracedEvent[] {
  const { path, lineNumber, inTrace } = place;
  const line = text.trim();
  const refuse = (code: string, problem: string, advice: string): ToolsureError =>
    new ToolsureError(code, `${path} ${problem} (line ${lineNumber}), and is left as it is. ${advice}`);
  const checkVersion = (version: unknown): void => {
    if (typeof version === "number" && version > VERSION)
      throw refuse(
        "store_too_new",
        `is in trace format ${version}, newer than ${VERSION}`,
        "Upgrade toolsure, or use another path.",
      );
    if (version !== VERSION) throw refuse("store_damaged", "is not a toolsure trace file", "Use another path.");
  };

  const value = parseJson(line);
  if (value !== undefined) {
    const { toolsureTrace, ...event } = isRecord(value) ? value : {};
    checkVersion(toolsureTrace);
    if (!isEvent(event)) throw refuse("store_damaged", "is damaged", "Mend or remove that line.");
    return [event];
  }

  // A writer died mid-line just as another appended.
  const parts = line.split(OPENING).map((part, at) => (at === 0 ? part : OPENING + part));
  if (line.lastIndexOf(OPENING) > 0) return parts.flatMap((part) => readLine(part, { ...place, inTrace: true }));

  // After a power cut, a file system may leave zeros in place of the last write, or of its end.
  const [beforeZeros = ""] = line.split("\0", 1);
  const opensLikeOurs = OPENING.startsWith(beforeZeros) && (beforeZeros !== "" || line === "" || lineNumber > 1);
  const version = /^\{\s*"toolsureTrace":\s*(\d+)/.exec(line)?.[1];
  // A disk that was full for a moment can leave the end of a line apart from its start.
  if (version !== undefined || !(opensLikeOurs || inTrace)) checkVersion(Number(version));
  return [];
}

/** Checks the fields that runs are put together from. */
function isEvent(event: Record<string, unknown>): event is Record<string, unknown> & TracedEvent {
  const { time, runId, type, prompt, result, usage, error } = event;
  if (typeof time !== "string" || typeof runId !== "string" || typeof type !== "string") return false;
  if (type === "start") return typeof prompt === "string";
  if (type === "model_output") return isRecord(usage);
  if (type === "failed") return isRecord(error) && (usage === undefined || isUsage(usage));
  return type !== "done" || (isRecord(result) && isUsage(result.usage));
}

function isUsage(usage: unknown): boolean {
  return isRecord(usage) && Array.isArray(usage.requests);
}
