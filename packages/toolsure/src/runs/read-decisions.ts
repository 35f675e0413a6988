import { type Approval, ConfigError, isRecord } from "@toolsure/core";
import { fields, flag, text } from "../check-fields.ts";

const checkApproval = fields<Approval>({ approved: flag, by: text, reason: text }, ["approved"]);

/** Checks and copies the decisions of `resume`. */
export function readDecisions(decisions: unknown): Map<string, Approval> {
  if (!isRecord(decisions) || decisions instanceof Map) {
    throw new ConfigError("decisions must be an object from pending ids to true, false or { approved, by, reason }.");
  }
  return new Map(Object.entries(decisions).map(([id, given]) => [id, readApproval(given, `decisions.${id}`)]));
}

function readApproval(given: unknown, path: string): Approval {
  if (typeof given === "boolean") return { approved: given };
  if (!isRecord(given)) throw new ConfigError(`${path} must be true, false or { approved, by, reason }.`);
  checkApproval(given, path);
  return { ...given, approved: given.approved === true };
}
