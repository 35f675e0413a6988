import { checkOptions, count, required } from "@toolsure/base";
import { BaseWindow, STORE, type WindowOptions } from "./base-window.ts";
import { isSystem } from "./fit-window.ts";

/** Sends the newest turns that fit in `maxMessages`, counting the current one. System messages are kept, and not counted. */
export class SlidingWindowMemory extends BaseWindow {
  constructor(options: WindowOptions & { maxMessages: number }) {
    checkOptions("SlidingWindowMemory's options", options, { maxMessages: required(count(1)), store: STORE });
    super(
      { limit: options.maxMessages, cost: (messages) => messages.filter((message) => !isSystem(message)).length },
      options.store,
    );
  }
}
