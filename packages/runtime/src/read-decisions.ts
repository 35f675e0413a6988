import {
  ANYTHING,
  checkValue,
  FLAG,
  fields,
  isRecord,
  messageOf,
  must,
  type Rule,
  required,
  TEXT,
} from "@toolsure/base";
import { type Approval, ConfigError, type Limits } from "@toolsure/core";
import {
  type CallDecision,
  cutContent,
  DEFAULT_LIMITS,
  type OutsideAnswer,
  splitContent,
} from "@toolsure/core/internal";
import { describeReturn } from "@toolsure/executor";
import type { CallAnswer, Decisions } from "./run-options.ts";

const FORMS = "true, false, { approved, by, reason }, { output } or { error }";
const APPROVAL: Rule = {
  ...fields<Approval>({ approved: required(FLAG), remember: FLAG, by: TEXT, reason: TEXT }),
  wanted: FORMS,
};
const ANSWER = fields({
  output: ANYTHING,
  error: must("text or an Error", (value) => typeof value === "string" || value instanceof Error),
});

/** Checks and copies the decisions of `resume`. A call's result is read and cut as any tool's is. */
export function readDecisions(decisions: Decisions, limits: Limits = DEFAULT_LIMITS): Map<string, CallDecision> {
  checkValue("decisions", decisions, must(`an object from pending ids to ${FORMS}`, APPROVAL.test));
  const read = ([id, given]: [string, Decisions[string]]): [string, CallDecision] => {
    if (typeof given === "boolean") return [id, { approved: given }];
    if (isAnswer(given)) return [id, readAnswer(`decisions.${id}`, given, limits)];
    checkValue(`decisions.${id}`, given, APPROVAL);
    return [id, { ...given }];
  };
  return new Map(Object.entries(decisions).map(read));
}

function isAnswer(given: Approval | CallAnswer): given is CallAnswer {
  return isRecord(given) && ("output" in given || "error" in given);
}

function readAnswer(name: string, given: { output?: unknown; error?: unknown }, limits: Limits): OutsideAnswer {
  checkValue(name, given, ANSWER);
  const { output, error } = given;
  if (output !== undefined && error !== undefined)
    throw new ConfigError(`${name} has both output and error. Give one.`);
  const { content, errorCode } =
    error === undefined
      ? describeReturn(output, limits.fileBytes)
      : { content: `The call failed: ${messageOf(error)}`, errorCode: "tool_failed" };
  const kept = cutContent(content, Math.max(limits.toolResultChars, limits.keptResultChars));
  return { ...splitContent(kept, limits.toolResultChars), ...(errorCode && { errorCode }) };
}
