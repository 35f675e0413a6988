import {
  ANYTHING,
  CALLBACK,
  ConfigError,
  checkValue,
  count,
  FINITE,
  FLAG,
  fields,
  isRecord,
  listOf,
  must,
  NAMES,
  oneOf,
  type Rule,
  SIGNAL,
  TEXT,
} from "@toolsure/base";
import type { ModelSettings } from "@toolsure/core";
import { isStandardSchema } from "@toolsure/core/internal";
import type { ResumeOptions, RunOptions, StepChanges } from "./run-options.ts";

/** The rule for `ModelSettings`. */
export const SETTINGS: Rule = fields<ModelSettings>({
  temperature: FINITE,
  maxOutputTokens: count(1),
  seed: FINITE,
  topP: must("a number from 0 to 1", (value) => typeof value === "number" && value >= 0 && value <= 1),
  stopSequences: listOf(must("text that is not empty", (value) => typeof value === "string" && value !== "")),
  reasoning: oneOf(["none", "minimal", "low", "medium", "high"]),
  providerOptions: must(
    "fields by provider name, such as { ollama: { think: false } }",
    (value) => isRecord(value) && Object.values(value).every(isRecord),
  ),
});

/** The rule for what `prepareStep` returns. */
export const STEP_CHANGES: Rule = fields<StepChanges>({
  system: TEXT,
  activeTools: NAMES,
  toolChoice: oneOf(["auto", "required"]),
  messages: ANYTHING,
  model: ANYTHING,
  settings: SETTINGS,
});

/** The rule for `costBudget`. */
export const COST_BUDGET: Rule = must(
  "a finite number above 0",
  (value) => Number.isFinite(value) && Number(value) > 0,
);

const RESUME_RULES: Record<keyof ResumeOptions, Rule> = {
  signal: SIGNAL,
  context: ANYTHING,
  system: TEXT,
  model: must("a model's name, a Provider or a list of them", (value) => !Array.isArray(value) || value.length > 0),
  settings: SETTINGS,
  tokenBudget: count(1),
  costBudget: COST_BUDGET,
  maxSteps: count(1),
  parseRetries: count(0),
  stopWhen: CALLBACK,
  output: must(
    "a Zod schema, a Standard Schema or a JSON Schema",
    (value) => isStandardSchema(value) || isRecord(value),
  ),
  extraTools: must("a list of tools", Array.isArray),
  returnTrace: FLAG,
  onToolCall: CALLBACK,
  onToolResult: CALLBACK,
  onModelOutput: CALLBACK,
};

/** The rule for the options of `resume`. */
export const RESUME_OPTIONS: Rule = fields(RESUME_RULES);

const RUN_OPTIONS = fields<RunOptions>({
  ...RESUME_RULES,
  sessionId: must("a string, or null for no memory", (value) => typeof value === "string" || value === null),
  principal: TEXT,
  metadata: ANYTHING,
  runId: must("a string that is not empty", (value) => typeof value === "string" && value !== ""),
});

/** Checks the options of `run`. `name` is what an error calls them. */
export function checkRunOptions(name: string, options: Pick<RunOptions, "sessionId" | "principal">): void {
  checkValue(name, options, RUN_OPTIONS);
  // As from a cookie that is missing. All such callers would share one conversation.
  if ("sessionId" in options && options.sessionId === undefined && options.principal === undefined) {
    throw new ConfigError(
      `${name}.sessionId is undefined, and there is no principal. Give the conversation's id, or null for no memory, or leave it out for the default conversation.`,
    );
  }
}
