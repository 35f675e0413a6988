import type { Readable, Writable } from "node:stream";
import { ANYTHING, FLAG, fields, type Rule, TEXT, withMethods } from "@toolsure/base";
import type { RunOptions } from "@toolsure/runtime";

type EachTurn<Context> = Pick<
  RunOptions<Context>,
  "signal" | "sessionId" | "principal" | "context" | "metadata" | "maxSteps" | "extraTools"
>;

/** How a chat looks and where it takes place, and the options of each turn's run. `signal` ends the whole chat. */
export interface ChatOptions<Context = unknown> extends EachTurn<Context> {
  /** Shown first, on a terminal. `""` shows nothing. */
  welcomeMsg?: string;
  /** Whether text is written as it arrives. Default: if `stdout` is a terminal. */
  stream?: boolean;
  /** The only message. The chat ends after its turn, and gives that run's result or throws its failure. */
  prompt?: string;
  /** Where messages and approvals come from. Default `process.stdin`. */
  stdin?: Readable;
  /** Gets the model's answers. Default `process.stdout`. */
  stdout?: Writable;
  /** Gets all else: questions, tool indicators and errors. Default `process.stderr`. */
  stderr?: Writable;
}

/** The options of `chat`, in which `context` is required if a tool needs one. */
export type ChatArguments<Context> = undefined extends Context
  ? [options?: ChatOptions<Context>]
  : [options: ChatOptions<Context> & { context: Context }];

/** The rule for the chat's own options. Those of its runs are checked as any run's are. */
export const CHAT_OPTIONS: Rule = fields<ChatOptions>({
  welcomeMsg: TEXT,
  stream: FLAG,
  prompt: TEXT,
  stdin: withMethods("a Node stream", "read"),
  stdout: withMethods("a Node stream", "write"),
  stderr: withMethods("a Node stream", "write"),
  signal: ANYTHING,
  sessionId: ANYTHING,
  principal: ANYTHING,
  context: ANYTHING,
  metadata: ANYTHING,
  maxSteps: ANYTHING,
  extraTools: ANYTHING,
});
