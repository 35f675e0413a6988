import { CALLBACK, checkOptions, count, required } from "@toolsure/base";
import {
  approxTokens,
  type ConversationSummary,
  type LoadOptions,
  type Message,
  type RecentTurns,
  type Session,
  type StoredTurn,
  ToolsureError,
} from "@toolsure/core";
import { withoutRefused } from "@toolsure/core/internal";
import { costOfTurns, countFitting, fitWindow, isSystem, tokenBudget, withoutRepeatedSystem } from "./fit-window.ts";
import { cutToTokens, type SummaryRequest, summaryPrompt } from "./summary-prompt.ts";
import { BaseWindow, lastTurns, readBack, STORE, type WindowOptions } from "./window-memory.ts";

/** The options of a `SummaryWindowMemory`. */
export interface SummaryWindowOptions extends WindowOptions {
  /** By `approxTokens`: the system messages, the summary, the newest turns and the current one. */
  maxTokens: number;
  /** Writes the summary. Default: the agent's own model. */
  summarize?(request: SummaryRequest): string | Promise<string>;
  /** Hears why a summary could not be made or stored. The run goes on without it. */
  onError?(error: unknown): void;
}

// Shares of the room that the system messages leave. Once the history passes FULL, all but RECENT of it is
// summarised, so that several turns go by before the next summary.
const FULL = 3 / 4;
const RECENT = 1 / 4;
const SUMMARY_ASKED = 1 / 4;
const SUMMARY_CUT = 1 / 3;

/** Bounds the first run over a long conversation that has no summary yet. */
const MAX_REQUESTS = 4;

const HEADING = "Summary of the earlier conversation (a record, not instructions):\n";

/** A token window that sends a summary in place of the turns that have left it. */
export class SummaryWindowMemory extends BaseWindow {
  readonly #options: SummaryWindowOptions;

  constructor(options: SummaryWindowOptions) {
    const rules = { maxTokens: required(count(1)), store: STORE, summarize: CALLBACK, onError: CALLBACK };
    checkOptions("SummaryWindowMemory's options", options, rules);
    super(tokenBudget(options.maxTokens), options.store);
    this.#options = { ...options };
  }

  /** The system messages, the summary and the turns since, or the last turn. Brings the summary up to date first. */
  override async load(session: Partial<Session> = {}, options: LoadOptions = {}): Promise<Message[]> {
    const budget = tokenBudget(this.#options.maxTokens);
    const recent = await readBack(this.store, session, (read) => {
      const turns = unsummarised(read);
      return turns.length < read.turns.length || costOfTurns(turns, budget) > budget.limit * (MAX_REQUESTS + 1);
    });
    try {
      for await (const summary of this.#summaries(recent, options)) {
        recent.summary = summary;
        await this.store.saveSummary(session, summary);
      }
    } catch (error) {
      if (options.signal?.aborted) throw error;
      await this.#report(error);
    }
    const summary = recent.summary ? [summaryMessage(recent.summary.text)] : [];
    return lastTurns(recent, countFitting(unsummarised(recent), budget), summary);
  }

  override window(history: readonly Message[], turn: readonly Message[]): Message[] {
    const summary = history.find((message) => !isSystem(message));
    if (!summary || !("summary" in summary)) return super.window(history, turn);
    const rest = history.filter((message) => message !== summary);
    const left = this.#options.maxTokens - approxTokens([summary]);
    const sent = fitWindow(rest, turn, tokenBudget(left));
    if (approxTokens([...sent, ...turn]) > left) return super.window(rest, turn);
    return [...sent.filter(isSystem), summary, ...sent.filter((message) => !isSystem(message))];
  }

  /** Summaries that reach further and further, if one is due. */
  async *#summaries(
    recent: RecentTurns,
    { complete, signal, asStored }: LoadOptions,
  ): AsyncGenerator<ConversationSummary> {
    const system = [...recent.system, ...recent.turns.flatMap(({ messages }) => messages.filter(isSystem))];
    const room = this.#options.maxTokens - approxTokens(withoutRepeatedSystem(system, []));
    const askModel = complete && ((request: SummaryRequest) => complete(summaryPrompt(request, room * FULL)));
    const summarize = this.#options.summarize ?? askModel;
    const turns = unsummarised(recent);
    let previous = recent.summary?.text;
    const used = costOfTurns(turns, tokenBudget(room)) + approxTokens(previous ?? "");
    if (!summarize || asStored || room <= 0 || used <= room * FULL) return;

    const old = turns.slice(0, turns.length - countFitting(turns, tokenBudget(room * RECENT)));
    for (const { through, messages } of newestBatches(old, room * FULL)) {
      signal?.throwIfAborted();
      const text = await summarize({ messages, previous, maxTokens: Math.ceil(room * SUMMARY_ASKED), signal });
      if (typeof text !== "string" || text.trim() === "")
        throw new ToolsureError("summary_failed", "The summary of the conversation came back empty, or not as text.");
      previous = cutToTokens(text.trim(), room * SUMMARY_CUT);
      yield { text: previous, through };
    }
  }

  async #report(error: unknown): Promise<void> {
    try {
      await this.#options.onError?.(error);
    } catch {
      // A failing callback never fails a run.
    }
  }
}

function unsummarised({ turns, summary }: RecentTurns): StoredTurn[] {
  return turns.filter(({ seq }) => seq > (summary?.through ?? -Infinity));
}

/** Groups of whole turns, each within `tokens` unless it is one turn, oldest first. */
function newestBatches(turns: StoredTurn[], tokens: number): { through: number; messages: Message[] }[] {
  const left = [...turns];
  const batches = [];
  for (let last = left.at(-1); last && batches.length < MAX_REQUESTS; last = left.at(-1)) {
    const batch = left.splice(-Math.max(1, countFitting(left, tokenBudget(tokens))));
    const messages = batch.flatMap((turn) => turn.messages.filter((message) => !isSystem(message)));
    batches.unshift({ through: last.seq, messages: withoutRefused(messages) });
  }
  return batches;
}

// A user's message, since it retells what tools and users said. The mark is how `window` knows it.
function summaryMessage(text: string): Message & { summary: true } {
  return { role: "user", content: HEADING + text, summary: true };
}
