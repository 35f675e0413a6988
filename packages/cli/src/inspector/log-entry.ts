import type {
  Citation,
  DatedApproval,
  GuardDecision,
  HostedToolUse,
  PendingCall,
  Repair,
  RequestUsage,
  RunEvent,
  Strategy,
  Usage,
  WrittenCall,
} from "@toolsure/core";

/** What a user or a tool said. An image is given only if the page may show it, and a file is only named. */
export type Part =
  | { type: "text"; text: string }
  | { type: "image"; mediaType: string; data: string }
  | { type: "file"; name: string; about: string };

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
  /** What follows, up to any `resume`, was read from a store, which keeps less than the log does. */
  | { type: "restored"; from: "memory" | "run store" }
  | { type: "resume" }
  | { type: "step"; step: number }
  | { type: "steer"; content: Part[] }
  /** The answer, the thinking or a call's arguments as they arrive. The log drops them once the whole reply is there. */
  | { type: "piece"; text: string; thinking?: boolean; call?: { id: string; tool: string } }
  | { type: "reply"; text: string; thinking: string; calls: WrittenCall[]; strategy: Strategy; usage: RequestUsage }
  /** What the model said on the way to its answer, as a store has it. */
  | { type: "said"; text: string }
  /** What toolsure told the model in the user's role, such as the calls of a turn that was dropped. */
  | { type: "note"; text: string }
  | ({ type: "source" } & Citation)
  | ({ type: "hosted_tool"; input?: string } & Omit<HostedToolUse, "input">)
  | { type: "handoff"; to: string }
  | { type: "left_out"; message: string }
  /** `discarded`: the text that had streamed. */
  | { type: "retry"; reason: (RunEvent & { type: "retry" })["reason"]; message: string; discarded: string }
  | { type: "call"; callId: string; tool: string; args: string; repairs: Repair[] }
  /** `remembered`: a person approved the call's values for the rest of the conversation. */
  | { type: "decision"; callId: string; decision: GuardDecision; remembered?: boolean }
  /** A person's decision, as a store has it. `below`: it was on a call of the sub-agent that this call started. */
  | { type: "approval"; callId: string; approval: DatedApproval; below?: boolean }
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
export type Ending = { usage?: Spent } & (
  | { type: "done" | "incomplete"; content: string; byStopWhen?: boolean }
  | { type: "paused"; content: string; pending: Pick<PendingCall, "id" | "kind" | "expiresAt">[] }
  | { type: "stopped"; why?: string; unfinished?: Unfinished }
  | { type: "failed"; error: Failure; unfinished?: Unfinished }
  /** The store says that it is running, but its lease has run out. */
  | { type: "crashed" }
);

/** How far a run has got. */
export type Status = Ending["type"] | "running";

/** As much of a reply as had come. */
export interface Unfinished {
  text: string;
  thinking?: string;
  calls?: WrittenCall[];
}

/** A run's totals. */
export type Spent = Omit<Usage, "requests">;

/** An entry as the log keeps it. `seq` rises through the whole log, and `at` is in milliseconds since 1970. */
export interface Logged {
  type: "entry";
  runId: string;
  /** The address of the run's conversation. */
  address: string;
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
