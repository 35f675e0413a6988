import type { Message } from "@toolsure/core";

/** A message of the conversation, and its place there, from 1. */
export interface Entry {
  id: number;
  message: Message;
}

/** A message's place in the conversation, from 1, and the name of the tool that reads it back, if there is one. */
export interface Place {
  id: number;
  reader: string | undefined;
}
