import { wellFormed } from "@toolsure/base";
import { type Capabilities, type Limits, type ModelRequest, type Provider, ProviderError } from "@toolsure/core";
import type { Reply, ReplyOutcome } from "@toolsure/core/internal";
import { Assistant } from "./assist/assistant.ts";
import { CallDeltas } from "./call-deltas.ts";
import { countedRequest } from "./count-request.ts";
import { type CustomDialect, customDialect } from "./dialects/custom.ts";
import { DIALECTS } from "./dialects/table.ts";
import { think } from "./dialects/think.ts";
import { FileOpener } from "./files/file-opener.ts";
import type { PdfExtractor } from "./files/pdf-texts.ts";
import { capabilitiesLeft, featureToGiveUp, type Mode, rungFor } from "./ladder.ts";
import { DialectIndex } from "./parser/dialect-index.ts";
import { echoDetector, hasUnreadFile } from "./parser/echo-detector.ts";
import { KnownTools } from "./parser/known-tools.ts";
import { ReplyParser } from "./parser/reply-parser.ts";
import { PartialOutput } from "./partial-output.ts";
import type { Question } from "./question.ts";
import { readReply } from "./read-reply.ts";
import { type Feature, Refusals } from "./refusals.ts";
import { promptTokens, renderRequest, type Target } from "./render-request.ts";
import { holdToRules } from "./reply-rules.ts";
import { SettingsFitter } from "./settings/settings-fitter.ts";
import { declaresKey, isShapedAsAnswer } from "./structured-output.ts";
import { RequestFitter } from "./window/request-fitter.ts";

/** How a `Planner` asks. */
export interface PlannerOptions {
  mode: Mode;
  /** Default false. */
  assist?: "auto" | boolean;
  allowParallelEmulated: boolean;
  limits: Limits;
  dialects?: readonly CustomDialect[];
  extractPdf?: PdfExtractor;
  /** Where the provider names one too, the smaller counts. */
  contextWindow?: number;
}

const ALL_DIALECTS = new DialectIndex(DIALECTS);
const THOUGHTS_ONLY = new DialectIndex([think]);

/** Gets one reply from a model, and reads it into calls, an answer or a problem. A rung is one way to ask for calls: see `RUNGS`. */
export class Planner {
  readonly files: FileOpener;
  readonly #settings = new SettingsFitter();
  readonly #options: PlannerOptions;
  readonly #refusals = new WeakMap<Provider, Refusals>();
  readonly #dialects: DialectIndex;

  constructor(options: PlannerOptions) {
    this.#options = options;
    this.files = new FileOpener(options.extractPdf);
    this.#dialects = options.dialects
      ? new DialectIndex([...options.dialects.map(customDialect), ...DIALECTS])
      : ALL_DIALECTS;
  }

  /** Asks on the best rung. After a refusal it asks again: for less, without a feature, or without a part. */
  async ask(provider: Provider, unopened: Question): Promise<Reply> {
    const capabilities = await provider.capabilities({ signal: unopened.signal });
    const given = await this.files.open(provider, capabilities, unopened);
    const { mode, limits, assist = false, contextWindow = Infinity } = this.#options;
    const refusals = this.#refusals.get(provider) ?? new Refusals();
    this.#refusals.set(provider, refusals);
    const givenUp: Feature[] = [];
    const fitter = new RequestFitter(
      provider,
      given,
      Math.min(contextWindow, capabilities.contextWindow ?? Infinity),
      limits.toolResultChars,
    );
    let failure: { error: ProviderError; reason: "context_overflow" | "step_down" | "request_failed" } | undefined;
    for (;;) {
      const asked = await withToolsFor(given, fitter.search.room);
      const assistant = new Assistant(asked.tools.length > 0 && assist, provider, asked);
      const target = this.#targetFor(provider, capabilities, asked, new Set([...refusals.of(asked), ...givenUp]));
      const question = await fitter.fit(await assistant.questionFor(target.strategy), target);
      // Strict JSON parsers refuse half of a surrogate pair, and once one is stored it would end every later turn.
      const request = wellFormed(renderRequest(question, target));
      const tokens = promptTokens(request);
      if (failure?.reason === "context_overflow" && !fitter.search.isSmaller(tokens)) {
        if (fitter.search.tighten()) continue;
        throw failure.error;
      }
      if (failure) await question.emit({ type: "retry", reason: failure.reason, message: failure.error.message });
      await fitter.announce();
      let reply: Reply;
      try {
        reply = await this.#settings.ask(target, question, (fitted) => this.#askOn(target, fitted, request, tokens));
      } catch (error) {
        if (!(error instanceof ProviderError)) throw error;
        const feature = featureToGiveUp(mode, target.can, request, error);
        if (feature && !target.refused.has(feature)) {
          refusals.refused(feature, asked, error.message);
          givenUp.push(feature);
          failure = { error, reason: "step_down" };
        } else if (await this.files.stepDown(provider, question, error)) {
          await question.emit({ type: "retry", reason: "request_failed", message: error.message });
          return this.ask(provider, unopened);
        } else if (fitter.dropSuspects(error)) failure = { error, reason: "request_failed" };
        else if (fitter.shrink(error, tokens)) failure = { error, reason: "context_overflow" };
        else throw error;
        continue;
      }
      refusals.answered(asked, request, givenUp);
      return fitter.answered(asReviewed(await assistant.review(reply), reply), tokens);
    }
  }

  #targetFor(
    provider: Provider,
    capabilities: Capabilities,
    question: Question,
    refused: ReadonlySet<Feature>,
  ): Target {
    const { mode, allowParallelEmulated: parallel } = this.#options;
    const can = capabilitiesLeft(capabilities, refused);
    // A model that was told to call a tool, and did not, is left no other way.
    const isForced = question.mustCall && question.corrections.length > 0 && mode === "auto";
    const strategy = isForced && can.constrainedDecoding ? "constrained" : rungFor(mode, provider, can);
    return { provider, can, strategy, parallel, refused };
  }

  async #askOn(
    target: Target,
    question: Question,
    rendered: Omit<ModelRequest, "settings" | "signal">,
    tokens: number,
  ): Promise<Reply> {
    const { mode, limits } = this.#options;
    const { provider, strategy } = target;
    const { settings, signal, emit, knownTools, output, previews, hasEnough, around = (send) => send() } = question;
    const request = { ...rendered, settings, signal };
    question.beforeRequest?.(tokens);
    signal.throwIfAborted();

    // With nothing to call, an answer that looks like a call is an answer.
    const inText = strategy !== "native" || mode === "auto" || question.redirect?.tools !== undefined;
    const readsCalls = knownTools.length > 0 ? inText : strategy !== "native" && !output;
    const tools = new KnownTools(knownTools);
    const parser = new ReplyParser(readsCalls ? this.#dialects : THOUGHTS_ONLY, {
      tools,
      maxDepth: limits.jsonDepth,
      // A model with tools of its own has no need to write a call as text.
      isEcho: strategy === "native" && hasUnreadFile(question.messages) ? () => true : echoDetector(question.messages),
    });
    // Where answers have no envelope, JSON with the answer's keys can only be the answer, though it looks like a call.
    const bareOutput = strategy === "native" || question.assisted ? output : undefined;
    const showsTextCalls = !(bareOutput && ["arguments", "parameters"].some((key) => declaresKey(bareOutput, key)));
    const deltas = previews ? new CallDeltas(tools) : undefined;
    const partial = previews && output ? new PartialOutput(output, knownTools, limits.jsonDepth) : undefined;
    const reading = { parser, deltas, showsTextCalls, partial, limits, signal, emit, hasEnough };
    const { read, usage } = await around(() =>
      countedRequest(provider, question, tokens, (progress) =>
        readReply(provider.stream(request), { ...reading, progress }),
      ),
    );
    const { text, written, citations, finish } = read;
    const mayBeAnswer = bareOutput && written.length === 0 && finish.reason === "stop";
    const isAnswer = mayBeAnswer && isShapedAsAnswer(text, bareOutput, limits.jsonDepth);
    const said: ReplyOutcome = isAnswer ? { kind: "final", content: text } : read.outcome;
    const outcome = holdToRules(withRealNames(said, tools), read, question, target);

    if (deltas && outcome.kind === "calls") outcome.calls = deltas.identify(outcome.calls);
    for (const delta of deltas?.take() ?? []) await emit(delta);
    const data = outcome.kind === "final" && finish.reason === "stop" ? partial?.whole(outcome.content) : undefined;
    if (data !== undefined) await emit({ type: "partial_output", data });

    const maker = { provider: provider.name, model: provider.model };
    return {
      ...outcome,
      text,
      cutOff: finish.reason === "length",
      strategy,
      usage,
      ...(written.length > 0 && { written }),
      ...(citations.length > 0 && { citations }),
      ...(finish.opaque !== undefined && { opaque: { ...maker, data: finish.opaque } }),
    };
  }
}

/** The question with the tools that it has room for. Our own among them are known too. */
async function withToolsFor(given: Question, room: number): Promise<Question> {
  const tools = (await given.toolsFor?.(room)) ?? given.tools;
  const own =
    tools === given.tools ? [] : tools.filter(({ name }) => !given.knownTools.some((tool) => tool.name === name));
  return { ...given, tools, knownTools: [...given.knownTools, ...own] };
}

/** A `retry` event tells of an intervention, and voids what was streamed, so the calls that follow it get new ids. */
function asReviewed(reviewed: Reply, { written }: Reply): Reply {
  if (!reviewed.intervention) return reviewed;
  const reply = { ...reviewed, ...(written && { written }) };
  return reply.kind === "calls" ? { ...reply, calls: reply.calls.map(({ id: _, ...call }) => call) } : reply;
}

function withRealNames(outcome: ReplyOutcome, tools: KnownTools): ReplyOutcome {
  if (outcome.kind !== "calls") return outcome;
  const calls = outcome.calls.map((call) => ({ ...call, name: tools.find(call.name)?.name ?? call.name }));
  return { ...outcome, calls };
}
