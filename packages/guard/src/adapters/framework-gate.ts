import { CALLBACK, fields, logError, messageOf, must, type Rule as OptionRule } from "@toolsure/base";
import type { Decision } from "../decision.ts";
import { denialText, passGate, type Ruling, requireSession } from "../gate.ts";
import { Guard } from "../guard.ts";
import { inOrder } from "../in-order.ts";
import type { CheckOptions } from "../options.ts";
import { checkGuardValue, mistake, mustBe } from "../read-fields.ts";
import { inBackground } from "../steps.ts";

/** What every adapter takes. `Source` is what the framework knows of a call. */
export interface AdapterOptions<Source> {
  /** Who is calling. If a function throws or gives no string, the call is denied. */
  principal?: string | ((source: Source) => string);
  /** The conversation, which keeps its labels. A policy with `after` rules needs one. If a function throws or gives no string, the call is denied. */
  sessionId?: string | ((source: Source) => string);
  /** The run, for limits per run. If a function throws or gives no string, the call is denied. */
  runId?: string | ((source: Source) => string);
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

/** What sets one adapter apart. */
interface Framework {
  /** The rules of the options that only it has. */
  more?: Record<string, OptionRule>;
  /** Whether its calls come with a session's id. */
  knowsSession?: boolean;
}

const IDS = ["principal", "sessionId", "runId"] as const;
const TEXT_OR_FUNCTION = must(
  "a string or a function",
  (value) => typeof value === "string" || typeof value === "function",
);
const RULES: Record<keyof AdapterOptions<unknown>, OptionRule> = {
  principal: TEXT_OR_FUNCTION,
  sessionId: TEXT_OR_FUNCTION,
  runId: TEXT_OR_FUNCTION,
  message: TEXT_OR_FUNCTION,
  onError: CALLBACK,
};
const GIVE_SESSION = "Give the conversation's id, or a function that returns it.";

/** Takes another framework's calls to the gate. It never rejects, since some frameworks then go on with the call. */
export class FrameworkGate<Source> {
  readonly #guard: Guard;
  readonly #options: AdapterOptions<Source>;

  constructor(guard: Guard, options: AdapterOptions<Source>, { more = {}, knowsSession = false }: Framework = {}) {
    if (!(guard instanceof Guard)) throw mustBe(["guard"], "a Guard", guard, " Pass new Guard(policy).");
    checkGuardValue(["options"], options, fields({ ...RULES, ...more }));
    if (Object.hasOwn(options, "sessionId") || !knowsSession) requireSession(guard, options.sessionId, GIVE_SESSION);
    this.#guard = guard;
    this.#options = { ...options };
  }

  /** Judges the call that `read` gives. `tool` names it if that fails. */
  async judge(tool: string, read: () => FrameworkCall<Source>): Promise<Ruling> {
    let decision: Decision;
    try {
      ({ decision } = await this.#pass(read()));
    } catch (error) {
      this.#report(error);
      const reason = `the call could not be judged: ${messageOf(error)}`;
      decision = { allowed: false, action: "deny", code: "denied_elsewhere", reason, tool };
    }
    return { decision, denial: decision.allowed ? "" : this.#denial(decision) };
  }

  #pass({ tool, args, source, queue, definition, ...options }: FrameworkCall<Source>): Promise<Ruling> {
    for (const name of IDS) {
      const option = this.#options[name];
      if (option !== undefined) options[name] = textOf(option, source, name);
    }
    requireSession(this.#guard, options.sessionId, GIVE_SESSION);
    // Nothing says that a framework's tool applies the defaults of its schema.
    return inOrder(queue, async () =>
      passGate({ guard: this.#guard }, tool, args, { ...options, definition: await definition }),
    );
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

  #report(error: unknown): void {
    inBackground(() => (this.#options.onError ?? printError)(error), printError);
  }
}

function textOf<Input>(option: string | ((input: Input) => string), input: Input, name: string): string {
  const text: unknown = typeof option === "function" ? option(input) : option;
  if (typeof text === "string") return text;
  // An async function's rejection must not end the process.
  inBackground(() => text);
  throw mistake(["options", name], `must return a string, not ${text instanceof Promise ? "a promise" : typeof text}.`);
}

function printError(error: unknown): void {
  logError(`a call was denied after an error: ${JSON.stringify(messageOf(error))}`);
}
