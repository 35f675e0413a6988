import { wellFormed } from "@toolsure/base";
import {
  approxTokens,
  type Limits,
  type Message,
  type ModelRequest,
  type Provider,
  ProviderError,
} from "@toolsure/core";
import type { Reply, ReplyOutcome } from "@toolsure/core/internal";
import { Assistant } from "./assist/assistant.ts";
import { type CustomDialect, customDialect } from "./dialects/custom.ts";
import { DIALECTS } from "./dialects/table.ts";
import { think } from "./dialects/think.ts";
import { fitWindow, roomIn } from "./fit-window.ts";
import { capabilitiesLeft, featureToGiveUp, type Mode, rungFor } from "./ladder.ts";
import { DialectIndex } from "./parser/dialect-index.ts";
import { echoDetector } from "./parser/echo-detector.ts";
import { KnownTools } from "./parser/known-tools.ts";
import { ReplyParser } from "./parser/reply-parser.ts";
import type { Question } from "./question.ts";
import { readReply } from "./read-reply.ts";
import { type Feature, Refusals } from "./refusals.ts";
import { type Prompt, renderRequest, type Target } from "./render-request.ts";
import { holdToRules } from "./reply-rules.ts";
import { isShapedAsAnswer } from "./structured-output.ts";

/** How a `Planner` asks. */
export interface PlannerOptions {
  mode: Mode;
  /** Default false. */
  assist?: "auto" | boolean;
  allowParallelEmulated: boolean;
  limits: Limits;
  dialects?: readonly CustomDialect[];
  /** Where the provider names one too, the smaller counts. */
  contextWindow?: number;
}

const ALL_DIALECTS = new DialectIndex(DIALECTS);
const THOUGHTS_ONLY = new DialectIndex([think]);

/** Gets one reply from a model, and reads it into calls, an answer or a problem. A rung is one way to ask for calls: see `RUNGS`. */
export class Planner {
  readonly #options: PlannerOptions;
  readonly #refusals = new WeakMap<Provider, Refusals>();
  readonly #dialects: DialectIndex;

  constructor(options: PlannerOptions) {
    this.#options = options;
    this.#dialects = options.dialects
      ? new DialectIndex([...options.dialects.map(customDialect), ...DIALECTS])
      : ALL_DIALECTS;
  }

  async ask(provider: Provider, given: Question): Promise<Reply> {
    const { contextWindow = Infinity } = await provider.capabilities({ signal: given.signal });
    const window = Math.min(this.#options.contextWindow ?? Infinity, contextWindow);
    const room = window === Infinity ? window : roomIn(window, given.settings.maxOutputTokens);
    const tools = (await given.toolsFor?.(room)) ?? given.tools;
    const names = new Set(given.knownTools.map(({ name }) => name));
    const question = {
      ...given,
      tools,
      knownTools: [...given.knownTools, ...tools.filter(({ name }) => !names.has(name))],
    };
    const assistant = new Assistant(question.tools.length > 0 && (this.#options.assist ?? false), provider, question);
    return assistant.review(await this.#askOnBestRung(provider, question, assistant));
  }

  async #askOnBestRung(provider: Provider, given: Question, assistant: Assistant): Promise<Reply> {
    const capabilities = await provider.capabilities({ signal: given.signal });
    const { mode, allowParallelEmulated: parallel } = this.#options;
    const refusals = this.#refusals.get(provider) ?? new Refusals();
    this.#refusals.set(provider, refusals);
    const givenUp: Feature[] = [];
    const window = Math.min(this.#options.contextWindow ?? Infinity, capabilities.contextWindow ?? Infinity);
    let room = window === Infinity ? window : roomIn(window, given.settings.maxOutputTokens);
    for (let overflows = 0; ; ) {
      const refused = new Set([...refusals.of(given), ...givenUp]);
      const can = capabilitiesLeft(capabilities, refused);
      // A model that was told to call a tool, and did not, is left no other way.
      const isForced = given.mustCall && given.corrections.length > 0 && mode === "auto";
      const strategy = isForced && can.constrainedDecoding ? "constrained" : rungFor(mode, provider, can);
      const target = { provider, can, strategy, parallel, refused };
      const question = await assistant.questionFor(strategy);
      const messages = messagesThatFit(question, target, room);
      // Strict JSON parsers refuse half of a surrogate pair, and once one is stored it would end every later turn.
      const request = wellFormed(renderRequest({ ...question, messages }, target));
      try {
        const reply = await this.#askOn(target, { ...question, messages }, request);
        refusals.answered(given, request, givenUp);
        return reply;
      } catch (error) {
        if (!(error instanceof ProviderError)) throw error;
        // Some text has far fewer than four characters a token.
        if (error.reason === "context_overflow" && room < Infinity) {
          room = Math.min(room, promptTokens(request)) * 0.6;
        }
        const shrinks = overflows < 2 && approxTokens(messagesThatFit(question, target, room)) < approxTokens(messages);
        if (shrinks) overflows += 1;
        else {
          const feature = featureToGiveUp(mode, can, request, error);
          if (!feature || refused.has(feature)) throw error;
          refusals.refused(feature, given, error.message);
          givenUp.push(feature);
        }
        const reason = shrinks ? "context_overflow" : "step_down";
        await question.emit({ type: "retry", reason, message: error.message });
      }
    }
  }

  async #askOn(
    target: Target,
    question: Question,
    rendered: Omit<ModelRequest, "settings" | "signal">,
  ): Promise<Reply> {
    const { mode, limits } = this.#options;
    const { provider, strategy } = target;
    const { settings, signal, emit, knownTools, around = (send) => send() } = question;
    const request = { ...rendered, settings, signal };
    question.beforeRequest?.(promptTokens(request));
    signal.throwIfAborted();

    // With nothing to call, an answer that looks like a call is an answer.
    const inText = strategy !== "native" || mode === "auto" || question.redirect?.tools !== undefined;
    const readsCalls = knownTools.length > 0 ? inText : strategy !== "native" && !question.output;
    const tools = new KnownTools(knownTools);
    const parser = new ReplyParser(readsCalls ? this.#dialects : THOUGHTS_ONLY, {
      tools,
      maxDepth: limits.jsonDepth,
      isEcho: echoDetector(question.messages),
    });
    const askModel = () => provider.stream(request);
    const read = await around(() => readReply(askModel(), parser, { limits, signal, emit }));
    const { text, size, finish } = read;
    // Where answers have no envelope, such JSON can only be the answer.
    const mayBeAnswer =
      (strategy === "native" || question.assisted) && !read.hasNativeCalls && finish.reason === "stop";
    const isAnswer = mayBeAnswer && question.output && isShapedAsAnswer(text, question.output, limits.jsonDepth);
    const outcome: ReplyOutcome = isAnswer ? { kind: "final", content: text } : read.outcome;

    const maker = { provider: provider.name, model: provider.model };
    const counts = finish.usage ?? { inputTokens: promptTokens(request), outputTokens: Math.ceil(size / 4) };
    return {
      ...holdToRules(withRealNames(outcome, tools), read, question, target),
      text,
      cutOff: finish.reason === "length",
      strategy,
      usage: {
        ...(finish.id && { id: finish.id }),
        ...maker,
        model: finish.model ?? maker.model,
        ...counts,
        estimated: !finish.usage,
      },
      ...(finish.opaque !== undefined && { opaque: { ...maker, data: finish.opaque } }),
    };
  }
}

function messagesThatFit(prompt: Prompt, target: Target, room: number): readonly Message[] {
  if (room === Infinity) return prompt.messages;
  return fitWindow(prompt.messages, room, promptTokens(renderRequest({ ...prompt, messages: [] }, target)));
}

function withRealNames(outcome: ReplyOutcome, tools: KnownTools): ReplyOutcome {
  if (outcome.kind !== "calls") return outcome;
  const calls = outcome.calls.map((call) => ({ ...call, name: tools.find(call.name)?.name ?? call.name }));
  return { ...outcome, calls };
}

function promptTokens({ system = "", messages, tools }: Pick<ModelRequest, "system" | "messages" | "tools">): number {
  return approxTokens(system) + approxTokens(messages) + (tools ? approxTokens(JSON.stringify(tools)) : 0);
}
