// What the page fetches beside the feed. All of it is plain JSON, and is redacted.
import type { PendingCall } from "@toolsure/core";
import type { Entry, Status } from "./log-entry.ts";

/** What the page says of the agent. */
export interface AgentSummary {
  provider: string;
  model: string;
  mode: string;
  remembers: boolean;
  redacts: boolean;
  tools: { name: string; description: string; denied: boolean }[];
}

/** A call that waits for a person's decision, or for its result. */
export interface WaitingCall extends PendingCall {
  runId: string;
  address: string;
  /** Its run is at work on another call, and takes no decision until it pauses. */
  blocked: boolean;
}

/** A conversation as the sidebar shows it. */
export interface ConversationSummary {
  address: string;
  title: string;
  /** That of a run which goes on, has crashed or waits, or else that of the latest. */
  status: Status;
  /** How many of its runs have each status. */
  counts: Partial<Record<Status, number>>;
  /** When a run of it last changed or, if only memory has it, when its last turn began. */
  at?: number;
}

/** The conversations that match, the latest first. */
export interface ConversationList {
  conversations: ConversationSummary[];
  more: boolean;
  /** Why a store could not be read. */
  problems: string[];
}

/** One run of a conversation. */
export interface ThreadRun {
  /** The run's id or, for a turn that only memory has, one that stands for its content. */
  id: string;
  /** The run store could go on with it. */
  resumable?: boolean;
  /** It is done, but memory does not have its turn, as after a rewind, or a restart with a memory that is not on disk. */
  forgotten?: boolean;
  /** Absent if the log has the run, since the feed brings it then. */
  stored?: { version: string; runId?: string; at?: number; entries: Entry[] };
}

/** The latest runs of a conversation, the oldest first. */
export interface Thread {
  /** Changes whenever anything else here does. */
  version: string;
  runs: ThreadRun[];
  more: boolean;
  problems: string[];
}
