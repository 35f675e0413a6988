import { warn } from "@toolsure/base";
import { type ModelSettings, type Provider, ProviderError } from "@toolsure/core";
import { NEAREST_EFFORTS, type Reply } from "@toolsure/core/internal";
import type { Question } from "../question.ts";
import type { Target } from "../render-request.ts";
import { withStopSequences } from "./stop-sequences.ts";

type Portable = Pick<ModelSettings, "reasoning" | "topP" | "stopSequences">;

/** How servers name each setting when they refuse it. */
const WORDINGS: [keyof Portable, RegExp][] = [
  ["stopSequences", /stop_?sequences|(['"`]|(parameter|argument|model):? )stop\b/i],
  ["topP", /top_?p\b/i],
  [
    "reasoning",
    /effort|thinking[_ .]?(level|budget|config|type|mode|enabled|adaptive|disabled)|budget_tokens|\bthink value|support\w* (thinking|reasoning)|(thinking|reasoning)\W.{0,40}(not (supported|enabled)|mandatory)|(parameter|argument|field)\W+(thinking|reasoning)\b|supported values are.*high/i,
  ],
];

/** The model has no efforts at all, so no other is worth a try. */
const NO_EFFORTS =
  /(unsupported|unknown|unrecognized) (request )?(parameter|argument)|not support (parameter|thinking)/i;

/**
 * Makes the portable settings hold on any model. An adapter goes by a model's name, which a gateway or a new release can
 * belie. So after a refusal the nearest effort is tried, or the setting is left out, and what worked is kept for that model.
 */
export class SettingsFitter {
  readonly #learned = new WeakMap<Provider, Map<string, Portable>>();

  /** Gets a reply through `ask`, with the settings that the model takes. */
  ask(target: Target, question: Question, ask: (question: Question) => Promise<Reply>): Promise<Reply> {
    const { reasoning, topP, stopSequences = [] } = question.settings;
    const fitted = (given: Question): Promise<Reply> => this.#askUntilTaken(target, given, ask);
    // A structured answer that is cut could never be valid.
    if (stopSequences.length > 0 && question.output) {
      return fitted({ ...question, settings: { ...question.settings, stopSequences: undefined } });
    }
    if (stopSequences.length > 0) return withStopSequences(question, stopSequences, fitted);
    return reasoning || topP !== undefined ? fitted(question) : ask(question);
  }

  async #askUntilTaken(
    { provider, strategy }: Target,
    question: Question,
    ask: (question: Question) => Promise<Reply>,
  ): Promise<Reply> {
    const { reasoning, stopSequences } = question.settings;
    const hasTools = question.tools.length > 0;
    const learned = this.#learned.get(provider) ?? new Map<string, Portable>();
    this.#learned.set(provider, learned);
    // What a model takes may depend on whether it thinks, and on whether it has tools.
    const key = [reasoning, hasTools, strategy, stopSequences?.length].join();
    // A provider would stop inside a call too. Some stop inside a thought, which may be why the last reply was no good.
    const withholdsStops = hasTools || question.corrections.length > 0;
    const changes: Portable = { ...learned.get(key) };
    const refusals = new Set<keyof Portable>();
    for (;;) {
      const settings = { ...question.settings, ...changes, ...(withholdsStops && { stopSequences: undefined }) };
      try {
        const reply = await ask({ ...question, settings });
        // Kept only now, since an error may merely quote the request.
        if (refusals.size > 0) learned.set(key, changes);
        for (const name of refusals) warnOfChange(provider, name, changes);
        return reply;
      } catch (error) {
        if (!(error instanceof ProviderError) || (error.status !== 400 && error.status !== 422)) throw error;
        const { message } = error;
        const [name] = WORDINGS.find(([name, wording]) => settings[name] !== undefined && wording.test(message)) ?? [];
        if (!name) throw error;
        changes[name] = undefined;
        if (name === "reasoning" && reasoning && !NO_EFFORTS.test(message)) {
          const nearest = NEAREST_EFFORTS[reasoning];
          changes.reasoning = nearest[nearest.indexOf(settings.reasoning ?? reasoning) + 1];
        }
        refusals.add(name);
        await question.emit({ type: "retry", reason: "request_failed", message });
      }
    }
  }
}

function warnOfChange({ name, model }: Provider, setting: keyof Portable, changes: Portable): void {
  // Stop sequences hold all the same.
  if (setting === "stopSequences") return;
  const instead = changes[setting] ? JSON.stringify(changes[setting]) : "its own default";
  warn(`${name}/${model} refuses this value of settings.${setting}, so it runs with ${instead}.`);
}
