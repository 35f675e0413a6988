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
  must,
  NAMES,
  oneOf,
  type Rule,
  required,
  SIGNAL,
  TEXT,
} from "@toolsure/base";
import type { Approval, ModelSettings } from "@toolsure/core";
import { isStandardSchema } from "@toolsure/core/internal";
import type { Decisions, ResumeOptions, RunOptions, StepChanges } from "./run-options.ts";

/** The rule for `ModelSettings`. */
export const SETTINGS: Rule = fields<ModelSettings>({
  temperature: FINITE,
  maxOutputTokens: count(1),
  seed: FINITE,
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

const RESUME_RULES: Record<keyof ResumeOptions, Rule> = {
  signal: SIGNAL,
  context: ANYTHING,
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

const APPROVAL: Rule = {
  ...fields<Approval>({ approved: required(FLAG), remember: FLAG, by: TEXT, reason: TEXT }),
  wanted: "true, false or { approved, by, reason }",
};

/** Checks and copies the decisions of `resume`. */
export function readDecisions(decisions: Decisions): Map<string, Approval> {
  const wanted = "an object from pending ids to true, false or { approved, by, reason }";
  checkValue("decisions", decisions, must(wanted, APPROVAL.test));
  const read = ([id, given]: [string, boolean | Approval]): [string, Approval] => {
    if (typeof given === "boolean") return [id, { approved: given }];
    checkValue(`decisions.${id}`, given, APPROVAL);
    return [id, { ...given }];
  };
  return new Map(Object.entries(decisions).map(read));
}
