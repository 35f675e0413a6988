import type { Message } from "@toolsure/core";

/** A message of the conversation, and its place there, from 1. */
export interface Entry {
  id: number;
  message: Message;
}
