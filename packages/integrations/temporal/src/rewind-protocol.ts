// Only a client can end runs, and only a worker has the memory, so a rewind goes back and forth between them.

import type { Session } from "@toolsure/core";
import type { Rewound, SessionRun, TurnChoice } from "@toolsure/runtime";

/** The workflow of one round of a rewind. */
export const REWIND = "toolsureRewind";
/** The workflow that takes the place of a failed run's restart, once the run's turn is dropped. */
export const DROPPED = "toolsureDropped";

/** What a worker is asked in each round. */
export interface RewindRound {
  agent: string;
  session: Session;
  choice: TurnChoice;
  /** The session's runs, as they were before the first round. */
  runs: SessionRun[];
  /** The ids of those that can't go on any more. */
  ended: string[];
  /** The holders of sessions that have asked for the rewind, and wait for it. */
  within: string[];
}

/** The runs that have to end before their turns can go, or else what has gone. */
export type RoundResult = { toEnd: string[] } | Omit<Rewound, "cancelled">;
