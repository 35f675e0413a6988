import type { ChatMetadata } from "@toolsure/ai-sdk/client";
import type { UIDataTypes, UIMessage } from "ai";

type Tools = {
  find_order: { input: { order: string }; output: { id: string; item: string; total: number; status: string } };
  refund: { input: { order: string; reason: string }; output: { order: string; refunded: number } };
  get_time_zone: { input: object; output: string };
  choose_slot: { input: { slots: string[] }; output: string };
};

/** A message of this desk, with its tools' types. */
export type DeskMessage = UIMessage<ChatMetadata, UIDataTypes, Tools>;
