import { warn } from "@toolsure/base";
import { ProviderError } from "@toolsure/core";
import type { RunState } from "@toolsure/core/internal";
import { cutToTokens, summaryPrompt } from "@toolsure/memory/store";
import type { Compactor, SummaryJob } from "@toolsure/planner";
import type { AskForText } from "../models/ask-for-text.ts";
import type { CompactOptions } from "./compact-options.ts";

const WORK_GOES_ON =
  "The assistant is in the middle of a task, and will go on from your notes. Say what it has done, what failed, and what is left.";
/** After a failure, so many steps go by without a summary, since each try may take several requests. */
const STEPS_WITHOUT = 5;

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
    const { instructions, model } = this.#options;
    const { system, text } = summaryPrompt(job, job.inputTokens);
    let problem = "it came back empty";
    try {
      const written = await this.#ask(
        { system: [system, WORK_GOES_ON, instructions ?? []].flat().join(" "), text },
        model,
      );
      if (written.trim()) return cutToTokens(written.trim(), job.maxTokens);
    } catch (error) {
      if (!(error instanceof ProviderError)) throw error;
      // The server's own words may quote the conversation.
      problem = `its request failed (${error.reason})`;
    }
    warn(`compact has no summary, because ${problem}. Old steps are left out as they are without it.`);
    return undefined;
  }
}
