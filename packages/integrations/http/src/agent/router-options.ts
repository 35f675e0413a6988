import { CALLBACK, checkOptions, FLAG, oneOf } from "@toolsure/base";
import { ConfigError, type Json, type RunEvent, type RunInput } from "@toolsure/core";
import type { ResumeArguments, RunArguments } from "@toolsure/runtime";
import type { UniversalAgent } from "toolsure";
import { refuseUnset, SERVER_OPTIONS, type ServerOptions } from "../server-options.ts";

/** What a router uses of an agent. */
export type ServedAgent<Context = unknown> = Pick<
  UniversalAgent<Context>,
  "steer" | "cancel" | "clearMemory" | "reset" | "model" | "mode" | "registry" | "guard" | "memory" | "runs"
> & {
  stream(input: RunInput, ...options: RunArguments<Context>): AsyncGenerator<RunEvent, void, undefined>;
  resumeStream(runId: string, ...rest: ResumeArguments<Context>): AsyncGenerator<RunEvent, void, undefined>;
};

/** Somebody wants to see or decide a call that waits. */
export interface ApprovalAttempt {
  /** Who wants to, as `authenticate` named them. */
  principal: string;
  /** Whose run it is. */
  owner: string | undefined;
  runId: string;
  tool: string;
  args: Json;
  /** They may decide the call, and now want to approve its values for the rest of the session too, for every tool. */
  remember?: true;
}

/** Somebody wants to see or answer a call that waits for its result. */
export type ResultAttempt = Omit<ApprovalAttempt, "remember">;

type Awaitable<T> = T | PromiseLike<T>;

/** How an agent is served. */
export interface AgentRouterOptions<Context = unknown> extends ServerOptions {
  /** Names the principal of a request. With no name, the request gets 401. */
  authenticate?: (request: Request) => Awaitable<string | null | undefined>;
  /** With `authenticate`: who may approve or refuse a call. Only `true` admits, and without this hook nobody may. */
  authorize?: (attempt: ApprovalAttempt) => Awaitable<boolean>;
  /** With `authenticate`: who may give the result of a tool without `execute`. Only `true` admits. Default: the run's owner. */
  authorizeResult?: (attempt: ResultAttempt) => Awaitable<boolean>;
  /** Makes every caller the operator, with no key. Only for routes that your own login or network already protects. */
  trustAllCallers?: boolean;
  /** Gives a run its `context`. After a pause it is asked again, about the run's owner and not whoever decided. */
  context?: (run: { principal: string | undefined; sessionId: string | undefined }) => Awaitable<Context>;
  /** What becomes of a run whose client has gone. Default `"abort"`. */
  onDisconnect?: "abort" | "continue";
}

/** Throws a `ConfigError` on a wrong agent or option. */
export function checkRouter<Context>(agent: ServedAgent<Context>, options: AgentRouterOptions<Context>): void {
  if (typeof agent?.stream !== "function") throw new ConfigError("createAgentRouter takes a UniversalAgent first.");
  const owner = "createAgentRouter's options";
  checkOptions(owner, options, {
    ...SERVER_OPTIONS,
    authenticate: CALLBACK,
    authorize: CALLBACK,
    authorizeResult: CALLBACK,
    trustAllCallers: FLAG,
    context: CALLBACK,
    onDisconnect: oneOf(["abort", "continue"]),
  });
  refuseUnset(owner, options);
  if (options.trustAllCallers && options.authenticate) {
    throw new ConfigError(
      "trustAllCallers makes everybody the operator, and authenticate keeps users apart. Give one.",
    );
  }
  for (const hook of ["authorize", "authorizeResult"] as const) {
    if (options[hook] && !options.authenticate)
      throw new ConfigError(`${hook} needs authenticate, which says who is asking.`);
  }
}
