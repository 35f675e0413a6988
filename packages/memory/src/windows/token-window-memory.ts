import { checkOptions, count, required } from "@toolsure/base";
import { BaseWindow, STORE, type WindowOptions } from "./base-window.ts";
import { tokenBudget } from "./fit-window.ts";

/** Sends the newest turns that fit in `maxTokens`, by `approxTokens`, beside the system messages and the current turn. */
export class TokenWindowMemory extends BaseWindow {
  constructor(options: WindowOptions & { maxTokens: number }) {
    checkOptions("TokenWindowMemory's options", options, { maxTokens: required(count(1)), store: STORE });
    super(tokenBudget(options.maxTokens), options.store);
  }
}
