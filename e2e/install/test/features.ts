import { expect } from "vitest";
import { ROUND_TRIP } from "./loopback-model.ts";

/** What each function of programs/features.mjs returns. */
export const FEATURES = {
  zodTool: { ran: [{ city: "Oslo" }], results: ["Done.", expect.stringContaining("city")] },
  jsonSchemaTool: { ran: [{ amount: 20 }], results: ["Done.", expect.stringContaining("amount")] },
  policyWithArgs: { ran: [{ amount: 20 }], codes: ["allowed", "args_denied"] },
  auditAndRedaction: { ran: [{ city: "Oslo", pin: "8264-secret" }], audited: { city: "Oslo", pin: "[redacted]" } },
  streaming: ROUND_TRIP,
  memory: ["Hi, I am Ada.", "Hello.", "Who am I?"],
  pauseAndResume: { statuses: ["paused", "done"], ranBefore: 0, ranAfter: 1 },
  subAgent: ["Found it."],
  httpRouter: { content: "Served.", events: expect.stringContaining("Streamed.") },
};

/** What each function of programs/file-features.mjs returns. */
export const FILE_FEATURES = {
  yamlPolicy: [true, false],
  recording: "Recorded.",
  jsonFileMemory: FEATURES.memory,
  fileCache: { ran: 1 },
  auditAndTraceFiles: { audit: expect.stringContaining("Oslo"), trace: expect.stringContaining("Oslo") },
  sqliteMemory: FEATURES.memory,
  sqliteRuns: FEATURES.pauseAndResume,
  sqliteQuotas: ["allowed", "limit_reached"],
  mcpProgram: ["Hello from the server."],
};
