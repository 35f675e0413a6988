import { ANYTHING, byForm, count, FLAG, fields, isRecord, type Rule, TEXT } from "@toolsure/base";
import type { Provider } from "@toolsure/core";

/** When and how the old steps of a conversation are summarised. */
export interface CompactOptions {
  /** Summarises once the conversation has about this many tokens, even if the window holds more. */
  afterTokens?: number;
  /** What else a summary has to keep. */
  instructions?: string;
  /** Writes the summaries. Default: the agent's own model. */
  model?: string | Provider;
}

const OPTIONS = fields<CompactOptions>({ afterTokens: count(500), instructions: TEXT, model: ANYTHING });

/** The rule for the `compact` option. */
export const COMPACT: Rule = byForm((value) => (isRecord(value) ? OPTIONS : FLAG));
