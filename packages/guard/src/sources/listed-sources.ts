import { isRecord } from "@toolsure/base";
import { isRecipientKey } from "../args/open-recipients.ts";
import { everyMatcher } from "../match-rule.ts";
import type { Rule } from "../policy.ts";
import { readRecipients } from "./addresses.ts";
import type { ArgumentValue } from "./argument-values.ts";
import { type Doubt, type Evidence, isApproved, unsourced } from "./doubt.ts";
import type { Sighting } from "./facts.ts";
import { isUsers } from "./session-sources.ts";

/** One entry of a rule's `sources`, ready to judge with. */
export interface ListedSource {
  /** The argument as the policy names it. */
  argument: string;
  /** The rule is for one tool, which must then have the argument. */
  isExact: boolean;
  covers(keys: readonly string[]): boolean;
  /** Absent if any value will do. */
  accepts: ((sighting: Sighting) => boolean) | undefined;
}

const WHOLE_FIELD: readonly Sighting["kind"][] = ["field", "thread", "foreign", "prose"];

/** Compiles the `sources` of the rule with this name. */
export function compileSources(name: string, written: Rule["sources"] = {}): ListedSource[] {
  const named = Object.keys(written).map((argument) => argument.toLowerCase().split("."));
  const isNamed = (keys: string[]): boolean => named.some((path) => startsWith(keys, path));
  return Object.entries(written).map(([argument, list]) => {
    const path = argument.toLowerCase().split(".");
    const [key = "", above] = [path.at(-1), path.slice(0, -1)];
    const tools = everyMatcher(list.filter((source) => source !== "user").map((pattern) => [pattern, true]));
    const accepts = (seen: Sighting): boolean =>
      isUsers(seen) ? list.includes("user") : WHOLE_FIELD.includes(seen.kind) && tools(seen.tool).length > 0;
    const isFree = list.includes("any");
    const covers = (given: readonly string[]): boolean => {
      // Some servers read `To` as `to`.
      const keys = given.flatMap((one) => one.toLowerCase() || []);
      if (startsWith(keys, path)) return true;
      // A checked `to` would be worth nothing beside a free `bcc`.
      const isTwin = startsWith(keys, above) && isRecipientKey(key) && isRecipientKey(keys[above.length] ?? "");
      return isTwin && !isFree && !isNamed(keys);
    };
    return { argument, isExact: !name.includes("*"), covers, accepts: isFree ? undefined : accepts };
  });
}

/** The values that come from none of the places that a rule lists for them. */
export function listedDoubts(
  listed: readonly ListedSource[],
  values: readonly ArgumentValue[],
  parameters: unknown,
  evidence: Evidence,
): Doubt[] {
  return listed.flatMap(({ argument, isExact, covers, accepts }): Doubt[] => {
    if (!accepts) return [];
    // A misspelt name would check nothing.
    if (isExact && lacks(parameters, argument)) {
      return [{ why: `the policy's sources name \`${argument}\`, and the tool has no such argument` }];
    }
    const hasSource = (value: string): boolean =>
      evidence.sources.find(value).some(accepts) || isApproved(value, "write", evidence);
    return values
      .filter(({ keys, isListed, value }) => covers(keys) && !isListed && !hasSource(value))
      .flatMap(({ name, value }) =>
        readRecipients(value).addresses.flatMap((part) =>
          hasSource(part) ? [] : unsourced(name, part, "write", evidence),
        ),
      );
  });
}

function lacks(parameters: unknown, argument: string): boolean {
  if (!isRecord(parameters) || !isRecord(parameters.properties) || parameters.additionalProperties) return false;
  if (["allOf", "anyOf", "oneOf", "$ref"].some((keyword) => keyword in parameters)) return false;
  const [first] = argument.toLowerCase().split(".");
  const keys = Object.keys(parameters.properties);
  return keys.length > 0 && !keys.some((key) => key.toLowerCase() === first);
}

function startsWith(keys: readonly string[], start: readonly string[]): boolean {
  return start.every((key, at) => keys[at] === key);
}
