import { warn } from "@toolsure/base";
import { ProviderError, ToolsureError } from "@toolsure/core";
import { faultsSize } from "@toolsure/core/adapter";
import type { RunState } from "@toolsure/core/internal";
import { cutToTokens, summaryPrompt } from "@toolsure/memory/store";
import type { Compactor, SummaryJob } from "@toolsure/planner";
import type { AskForText } from "../models/ask-for-text.ts";
import type { CompactOptions } from "./compact-options.ts";

const WORK_GOES_ON =
  "The assistant is in the middle of a task, and will go on from your notes. Say what it has done, what failed, and what is left.";
/** After a failure, so many steps go by without a summary, since each try may take several requests. */
const STEPS_WITHOUT = 5;
const LEAST_INPUT_TOKENS = 400;

/** Has the summaries of one run written. */
export class RunCompactor implements Compactor {
  readonly afterTokens: number | undefined;
  readonly #options: CompactOptions;
  readonly #state: RunState;
  readonly #ask: AskForText;
  /** A step whose reply has to be asked for again gets the same summary. */
  #last: { key: string; text: string | undefined } | undefined;
  #nextTry = 0;

  constructor(options: CompactOptions, state: RunState, ask: AskForText) {
    this.afterTokens = options.afterTokens;
    this.#options = options;
    this.#state = state;
    this.#ask = ask;
  }

  async summarise(job: SummaryJob): Promise<string | undefined> {
    const { steps } = this.#state.usage;
    const key = JSON.stringify([steps, job.messages.length, job.maxTokens]);
    if (this.#last?.key === key) return this.#last.text;
    if (steps < this.#nextTry) return undefined;
    this.#last = { key, text: await this.#write(job) };
    if (this.#last.text === undefined) this.#nextTry = steps + STEPS_WITHOUT;
    return this.#last.text;
  }

  async #write(job: SummaryJob): Promise<string | undefined> {
    let problem = "it came back empty";
    try {
      const written = (await this.#askWithin(job, job.inputTokens)).trim();
      if (written) return cutToTokens(written, job.maxTokens);
    } catch (error) {
      const isTooLong = error instanceof ToolsureError && error.code === "limit_exceeded";
      if (!(error instanceof ProviderError) && !isTooLong) throw error;
      // The server's own words may quote the conversation.
      problem = error instanceof ProviderError ? `its request failed (${error.reason})` : "its reply had no end";
    }
    warn(`compact has no summary, because ${problem}. Old steps are left out as they are without it.`);
    return undefined;
  }

  /** The writer may have a smaller window than the agent's model. */
  async #askWithin(job: SummaryJob, inputTokens: number): Promise<string> {
    const { instructions, model } = this.#options;
    const { system, text } = summaryPrompt(job, inputTokens);
    try {
      return await this.#ask({ system: [system, WORK_GOES_ON, instructions ?? []].flat().join(" "), text }, model);
    } catch (error) {
      if (!(error instanceof ProviderError && faultsSize(error)) || inputTokens < 2 * LEAST_INPUT_TOKENS) throw error;
      return this.#askWithin(job, inputTokens / 2);
    }
  }
}
