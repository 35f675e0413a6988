import { checkOptions, count, TEXT } from "@toolsure/base";
import { ConfigError, type Message, type Session } from "@toolsure/core";
import type { TurnChoice } from "./choose-turns.ts";

/** What `rewind` drops. With none of these, it is the last turn of the default conversation. */
export interface RewindOptions {
  sessionId?: string;
  principal?: string;
  /** How many turns, from the end. Default 1. */
  turns?: number;
  /** In place of `turns`: the turn whose user message has this `id`, and all after it. If none has, nothing goes. */
  messageId?: string;
}

/** What `rewind` has dropped. */
export interface Rewound {
  turns: number;
  /** The messages of those turns, turn by turn. */
  messages: Message[];
  /** The ids of their runs that had not ended. */
  cancelled: string[];
}

/** Reads the argument of `rewind`. A value that is missing by mistake never has other turns go. */
export function readRewind(options: RewindOptions = {}): { session: Session; choice: TurnChoice } {
  checkOptions("rewind's options", options, { sessionId: TEXT, principal: TEXT, turns: count(0), messageId: TEXT });
  const { sessionId, principal, turns, messageId } = options;
  const named = ["sessionId", "principal"].find((key) => key in options);
  if (named && sessionId === undefined && principal === undefined) {
    throw new ConfigError(`rewind was given ${named}: undefined. Leave it out to rewind the default conversation.`);
  }
  if ("messageId" in options && messageId === undefined && turns === undefined) {
    throw new ConfigError("rewind was given messageId: undefined. Leave it out to drop the last turn.");
  }
  if (messageId !== undefined && turns !== undefined) {
    throw new ConfigError("rewind takes turns or messageId, but not both.");
  }
  return {
    session: { sessionId: sessionId ?? "default", principal },
    choice: messageId === undefined ? { turns: turns ?? 1 } : { messageId },
  };
}
