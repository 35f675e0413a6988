import { CALLBACK, fields, logError, messageOf, must, NAMES, type Rule as OptionRule, toJson } from "@toolsure/base";
import type { Decision } from "../decision.ts";
import { denialText, passGate, type Ruling, requireSession } from "../gate.ts";
import { Guard } from "../guard.ts";
import { inOrder } from "../in-order.ts";
import { isUserWords, tellNewWords, USER_WORDS, type UserWords } from "../new-words.ts";
import type { CheckOptions } from "../options.ts";
import { checkGuardValue, mistake, mustBe } from "../read-fields.ts";
import type { SessionName } from "../sources/stored-sources.ts";
import { inBackground } from "../steps.ts";
import { ResultTeller } from "./result-teller.ts";

/** What every adapter takes. `Source` is what the framework knows of a call. */
export interface AdapterOptions<Source> {
  /** Who is calling. If a function throws or gives no string, the call is denied. */
  principal?: string | ((source: Source) => string);
  /** The conversation, which keeps its labels and sources. A policy with `after`, `sources` or `careful` needs one. If a function throws or gives no string, the call is denied. */
  sessionId?: string | ((source: Source) => string);
  /** The run, for limits per run. If a function throws or gives no string, the call is denied. */
  runId?: string | ((source: Source) => string);
  /** For `sources` and `careful`: the user's latest message, or their messages, oldest first. Never a model's text. If a function throws or gives neither, the call is denied. */
  userWords?: UserWords | ((source: Source) => UserWords);
  /** The tools whose results are a model's words, and so the source of nothing. */
  subAgents?: readonly string[];
  /** What the model is told of a denial. By default it learns nothing of the policy. */
  message?: string | ((decision: Decision) => string);
  /** Told when one of these functions fails, or a call can't be judged. By default that goes to the logger. */
  onError?: (error: unknown) => unknown;
}

/** One call, as a framework hands it over. The ids here are the defaults of the options with their names. */
export interface FrameworkCall<Source> extends Omit<CheckOptions, "definition"> {
  tool: string;
  args: unknown;
  source: Source;
  /** The same value for all calls that must be judged one after another. */
  queue: unknown;
  /** A promise is waited for in the call's turn, so that it keeps its place. */
  definition?: CheckOptions["definition"] | Promise<CheckOptions["definition"]>;
}

/** The gate's word on a call. */
export interface FrameworkRuling extends Ruling {
  /** Takes the call's result. Absent if the call is denied, or if the policy has no use for it. */
  teller?: ResultTeller;
}

/** What is known of a call that has run, where a framework hands over its result apart from the call. */
export type EndedCall<Source> = Pick<FrameworkCall<Source>, "tool" | "args" | "source" | "sessionId">;

/** What sets one adapter apart. */
interface Framework {
  /** The rules of the options that only it has. */
  more?: Record<string, OptionRule>;
  /** Whether its calls come with a session's id. */
  knowsSession?: boolean;
  /** Its own tools whose results are a model's words. */
  subAgents?: readonly string[];
}

const TEXT_OR_FUNCTION = must(
  "a string or a function",
  (value) => typeof value === "string" || typeof value === "function",
);
const RULES: Record<keyof AdapterOptions<unknown>, OptionRule> = {
  principal: TEXT_OR_FUNCTION,
  sessionId: TEXT_OR_FUNCTION,
  runId: TEXT_OR_FUNCTION,
  userWords: USER_WORDS,
  subAgents: NAMES,
  message: TEXT_OR_FUNCTION,
  onError: CALLBACK,
};
const GIVE_SESSION = "Give the conversation's id, or a function that returns it.";

/** Takes another framework's calls to the gate. It never rejects, since some frameworks then go on with the call. */
export class FrameworkGate<Source> {
  readonly #guard: Guard;
  readonly #options: AdapterOptions<Source>;
  readonly #subAgents: ReadonlySet<string>;

  constructor(guard: Guard, options: AdapterOptions<Source>, framework: Framework = {}) {
    const { more = {}, knowsSession = false, subAgents = [] } = framework;
    if (!(guard instanceof Guard)) throw mustBe(["guard"], "a Guard", guard, " Pass new Guard(policy).");
    checkGuardValue(["options"], options, fields({ ...RULES, ...more }));
    if (Object.hasOwn(options, "sessionId") || !knowsSession) requireSession(guard, options.sessionId, GIVE_SESSION);
    this.#guard = guard;
    this.#options = { ...options };
    this.#subAgents = new Set([...subAgents, ...(options.subAgents ?? [])]);
  }

  /** Judges the call that `read` gives. `tool` names it if that fails. */
  async judge(tool: string, read: () => FrameworkCall<Source>): Promise<FrameworkRuling> {
    try {
      return await this.#pass(read());
    } catch (error) {
      this.#report(error);
      const reason = `the call could not be judged: ${messageOf(error)}`;
      const decision: Decision = { allowed: false, action: "deny", code: "denied_elsewhere", reason, tool };
      return { decision, denial: this.#denial(decision) };
    }
  }

  /** What takes the result of a call that was judged elsewhere. Nothing if the policy has no use for it, or the session can't be told. */
  tellerFor(call: EndedCall<Source>): ResultTeller | undefined {
    const session = this.sessionToTell(call);
    return session && this.#teller(call.tool, call.args, session);
  }

  /** The session that an event belongs to. Nothing if the policy has no use for words and results, or an option fails. */
  sessionToTell(event: Pick<EndedCall<Source>, "source" | "sessionId">): SessionName | undefined {
    if (!this.#guard.usesSources) return undefined;
    try {
      return this.#sessionOf(event.source, event.sessionId);
    } catch (error) {
      this.#report(error, "the guard was not told of a result or a prompt");
      return undefined;
    }
  }

  #pass({ tool, args, source, queue, definition, ...given }: FrameworkCall<Source>): Promise<FrameworkRuling> {
    const guard = this.#guard;
    const session = this.#sessionOf(source, given.sessionId);
    const runId = this.#idOf("runId", source) ?? given.runId;
    const words = guard.usesSources ? wordsOf(this.#options.userWords, source) : undefined;
    return inOrder(queue, async () => {
      if (words !== undefined) await tellNewWords(guard, words, session);
      // Nothing says that a framework's tool applies the defaults of its schema.
      const options = { ...given, ...session, runId, definition: await definition };
      const { decision } = await passGate({ guard }, tool, args, options);
      if (!decision.allowed) return { decision, denial: this.#denial(decision) };
      // A copy, since the tool may change its arguments.
      const teller = guard.usesSources ? this.#teller(tool, toJson(args), session) : undefined;
      return { decision, denial: "", teller };
    });
  }

  #sessionOf(source: Source, defaultId: string | undefined): SessionName {
    const principal = this.#idOf("principal", source);
    const sessionId = this.#idOf("sessionId", source) ?? defaultId;
    requireSession(this.#guard, sessionId, GIVE_SESSION);
    return { principal, sessionId };
  }

  #idOf(name: "principal" | "sessionId" | "runId", source: Source): string | undefined {
    const option = this.#options[name];
    return option === undefined ? undefined : textOf(option, source, name);
  }

  #teller(tool: string, args: unknown, session: SessionName): ResultTeller {
    return new ResultTeller(this.#guard, { tool, args, session, isSubAgent: this.#subAgents.has(tool) });
  }

  #denial(decision: Decision): string {
    const { message } = this.#options;
    try {
      if (message !== undefined) return textOf(message, { ...decision }, "message");
    } catch (error) {
      this.#report(error);
    }
    return denialText(decision.tool);
  }

  #report(error: unknown, outcome = "a call was denied"): void {
    const print = (cause: unknown): void => logError(`${outcome} after an error: ${JSON.stringify(messageOf(cause))}`);
    inBackground(() => (this.#options.onError ?? print)(error), print);
  }
}

function textOf<Input>(option: string | ((input: Input) => string), input: Input, name: string): string {
  const text: unknown = typeof option === "function" ? option(input) : option;
  if (typeof text === "string") return text;
  throw wrongReturn(name, "a string", text);
}

function wordsOf<Source>(option: AdapterOptions<Source>["userWords"], source: Source): UserWords | undefined {
  if (typeof option !== "function") return option;
  const words: unknown = option(source);
  if (isUserWords(words)) return words;
  throw wrongReturn("userWords", "a string or a list of strings", words);
}

function wrongReturn(name: string, wanted: string, value: unknown): Error {
  // An async function's rejection must not end the process.
  inBackground(() => value);
  const kind = value instanceof Promise ? "a promise" : Array.isArray(value) ? "a list of other values" : typeof value;
  return mistake(["options", name], `must return ${wanted}, not ${kind}.`);
}
