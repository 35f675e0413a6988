export type { CustomDialect } from "./dialects/custom.ts";
export { type Mode, RUNGS } from "./ladder.ts";
export { Planner } from "./planner.ts";
export { probeProvider, type ToolSupport } from "./probe-tool-support.ts";
export type { Question } from "./question.ts";
export { outputValue } from "./structured-output.ts";
export type { Compactor, SummaryJob } from "./window/compaction.ts";
export { type ReadBackArgs, readBack, readBackSpec } from "./window/read-back.ts";
export type { Reported } from "./window/report-left-out.ts";
