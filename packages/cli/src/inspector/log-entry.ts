import type { GuardDecision, Repair, RequestUsage, RunEvent, RunResult, Strategy, Usage } from "@toolsure/core";

/** What a user or a tool said. An image is given only if the page may show it. */
export type Part = { type: "text"; text: string } | { type: "image"; mediaType: string; data: string };

/** What was thrown. Each of `causes` is one error further down. */
export interface Failure {
  code?: string;
  message: string;
  causes: string[];
}

/** One thing on a run's timeline. It is plain JSON, and its texts are redacted and cut. */
export type Entry = {
  /** The call that started the sub-agent whose entry this is. */
  under?: string;
} & (
  | { type: "start"; prompt: Part[] }
  /** The run comes from the agent's store, and the log has nothing of its steps so far. */
  | { type: "restored" }
  | { type: "resume" }
  | { type: "step"; step: number }
  | { type: "steer"; content: Part[] }
  /** Text as it arrives. The log drops it once the whole reply is there. */
  | { type: "piece"; text: string; thinking: boolean }
  | { type: "reply"; text: string; thinking: string; strategy: Strategy; usage: RequestUsage }
  | { type: "left_out"; message: string }
  | { type: "retry"; reason: (RunEvent & { type: "retry" })["reason"]; message: string }
  | { type: "call"; callId: string; tool: string; args: string; repairs: Repair[] }
  /** `remembered`: a person approved the call's values for the rest of the conversation. */
  | { type: "decision"; callId: string; decision: GuardDecision; remembered?: boolean }
  | { type: "progress"; callId: string; text: string }
  | {
      type: "result";
      callId: string;
      content: Part[];
      data?: string;
      errorCode?: string;
      stack?: string;
      durationMs?: number;
      cached?: boolean;
    }
  /** The run has filled its share of the log, so only its end will follow. */
  | { type: "overflow" }
  | Ending
);

/** How a run has ended or paused. */
export type Ending =
  | { type: RunResult["status"]; content: string; usage: Spent; byStopWhen?: boolean }
  | { type: "stopped"; usage?: Spent }
  | { type: "failed"; error: Failure; usage?: Spent };

/** A run's totals. */
export type Spent = Omit<Usage, "requests">;

/** An entry as the log keeps it. `seq` rises through the whole log, and `at` is in milliseconds since 1970. */
export interface Logged {
  type: "entry";
  runId: string;
  sessionId?: string;
  seq: number;
  at: number;
  entry: Entry;
}

/** One line of the feed that the page reads. */
export type FeedLine =
  | Logged
  /** The first line. A new `logId` means that the server was started again. */
  | { type: "hello"; logId: string; runIds: string[] }
  /** All that the log held at the start has been sent. */
  | { type: "ready" }
  | { type: "dropped"; runId: string }
  | { type: "heartbeat" }
  /** The last line: the server is shutting down, and its runs have ended. */
  | { type: "closed" };

/** What the page says of the agent. */
export interface AgentSummary {
  provider: string;
  model: string;
  mode: string;
  remembers: boolean;
  redacts: boolean;
  tools: { name: string; description: string; denied: boolean }[];
}
