import { CALLBACK, checkOptions, count } from "@toolsure/base";
import { ConfigError, type Json, type Memory, type RunEvent, type RunInput } from "@toolsure/core";
import { type AgentParts, type Decisions, partsOf, type ResumeOptions, type RunOptions } from "@toolsure/runtime";
import type { AttachmentOptions } from "../read-question.ts";
import { SHOWN, type UIStreamOptions } from "../stream-options.ts";

type Awaitable<T> = T | PromiseLike<T>;

/** What a handler uses of a `UniversalAgent`. */
export interface ChatAgent<Context> {
  stream(input: RunInput, options: RunOptions<Context> & { context: Context }): AsyncIterable<RunEvent>;
  resumeStream(
    runId: string,
    decisions: Decisions,
    options: ResumeOptions<Context> & { context: Context },
  ): AsyncIterable<RunEvent>;
  cancel(runId: string): Promise<boolean>;
  rewind(options: { sessionId: string; principal: string; turns: number }): Promise<unknown>;
}

/** One user's chat. */
export interface ChatSession {
  principal: string;
  sessionId: string;
}

/** A run that is about to begin or go on. `principal` is always the chat's owner. */
export interface ChatRun extends ChatSession {
  /** The owner's request, whose body has been read. Undefined if the run goes on because somebody else has decided a call. */
  request: Request | undefined;
}

/** Somebody wants to see or decide a call that waits. */
export interface ChatApprovalAttempt {
  /** Who wants to, as `authenticate` named them. */
  principal: string;
  /** Whose chat it is. */
  owner: string;
  runId: string;
  tool: string;
  args: Json;
  /** They may decide the call, and now want to approve its values for the rest of the chat too, for every tool. */
  remember?: true;
}

/** How an agent is served to `useChat`. */
export interface ChatHandlerOptions<Context = unknown>
  extends Pick<UIStreamOptions, "onError" | "toolOutput" | "sendReasoning">,
    Omit<AttachmentOptions, "maxFileBytes"> {
  /** Names the user of a request. With no name, the request gets 401. */
  authenticate: (request: Request) => Awaitable<string | null | undefined>;
  /** Who may decide a call. Only `true` admits. Without it nobody may, not even the chat's owner. */
  authorize?: (attempt: ChatApprovalAttempt) => Awaitable<boolean>;
  /** Gives a run its `context`, `system`, `model`, budgets and so on. It may throw a `Response`, which the client then gets. */
  runOptions?: (run: ChatRun) => Awaitable<Omit<ResumeOptions<Context>, "signal">>;
  /** Is given each run's end, for a host that freezes a function once its response is over. */
  waitUntil?: (ended: Promise<void>) => void;
  /** Default 32 MiB, which holds one file of the default `limits.fileBytes`. */
  maxBodyBytes?: number;
  /** How many replies one user may have running in this process. Past it, a request gets 429. Default 10. */
  maxRunsPerUser?: number;
}

/** The options, in which `runOptions` has to give a `context` if a tool needs one. */
export type ChatHandlerArgument<Context> = ChatHandlerOptions<Context> &
  (undefined extends Context ? unknown : { runOptions: (run: ChatRun) => Awaitable<{ context: Context }> });

/** What all the parts of one handler share. */
export interface Served<Context> {
  agent: ChatAgent<Context>;
  parts: AgentParts<Context>;
  /** Has whole conversations, even where the agent's own memory is a window on it. */
  store: Pick<Memory, "load">;
  options: ChatHandlerOptions<Context>;
}

/** Throws a `ConfigError` on a wrong agent or option. */
export function checkHandler<Context>(
  agent: ChatAgent<Context>,
  options: ChatHandlerOptions<Context>,
): Served<Context> {
  const parts = partsOf<Context>(agent);
  if (!parts) throw new ConfigError("createChatHandler takes a UniversalAgent first.");
  if (options?.authenticate === undefined) {
    throw new ConfigError(
      "createChatHandler needs { authenticate }, a function that names a request's user, to keep users out of each other's chats.",
    );
  }
  checkOptions("createChatHandler's options", options, {
    ...SHOWN,
    authenticate: CALLBACK,
    authorize: CALLBACK,
    runOptions: CALLBACK,
    waitUntil: CALLBACK,
    allowImageUrl: CALLBACK,
    allowFileUrl: CALLBACK,
    maxBodyBytes: count(1),
    maxRunsPerUser: count(1),
  });
  const memory: (Memory & { store?: Partial<Memory> }) | undefined = parts.options.memory;
  if (!memory) {
    throw new ConfigError('createChatHandler needs an agent with a memory, such as new SqliteMemory("chats.db").');
  }
  const load = (memory.window && memory.store?.load?.bind(memory.store)) || memory.load.bind(memory);
  return { agent, parts, store: { load }, options };
}
