import { readRecipients } from "./addresses.ts";
import { isDestination, type RoledValue, roleOf } from "./argument-roles.ts";
import { type Doubt, type Evidence, isApproved, READ_OUTSIDE, type Use, unsourced } from "./doubt.ts";
import { means } from "./key-names.ts";
import { linkDoubts } from "./link-doubts.ts";
import { mayReachOutsider } from "./outsiders.ts";
import { TRUSTED } from "./session-sources.ts";

/** What a tool does, by its owner's word. One that `delegates` is a sub-agent, whose own calls are judged. */
export type Effect = "reads" | "writes" | "destroys" | "delegates";

interface Value extends RoledValue {
  /** The policy's `sources` judge it instead. */
  isCovered: boolean;
}

/** The doubt about any call of a destructive tool. */
export const DESTROYS: Doubt = { why: "its change can't be undone" };

/** The reasons to ask a person about a call, made from its tool's effect and its arguments alone. */
export function carefulDoubts(effect: Effect, given: readonly Omit<Value, "role">[], evidence: Evidence): Doubt[] {
  const values = given.map((value): Value => ({ ...value, role: roleOf(value) }));
  switch (effect) {
    case "delegates":
      return [];
    case "reads":
      return targetDoubts(values.filter(isDestination), values, "read", evidence);
    case "writes":
      return writeDoubts(values, evidence);
    case "destroys":
      return [DESTROYS, ...writeDoubts(values, evidence)];
    default:
      return effect satisfies never;
  }
}

function writeDoubts(values: Value[], evidence: Evidence): Doubt[] {
  if (!evidence.labels.includes(READ_OUTSIDE) && !evidence.sources.hasRead) return [];
  const targets = values.filter(({ role }) => role === "target");
  const texts = values.filter(({ role, isCovered }) => !isCovered && (role === "prose" || role === "setting"));
  const isForFile = targets.length > 0 && targets.every(({ keys }) => means(keys.at(-1) ?? "", "path"));
  return [
    ...targetDoubts(targets, values, "write", evidence),
    ...(targets.length === 0 ? copiedTitleDoubts(texts, evidence) : []),
    ...texts.flatMap((text) => linkDoubts(text, isForFile, evidence)),
    ...texts.flatMap((text) => secretDoubts(text, evidence)),
  ];
}

function targetDoubts(targets: Value[], all: Value[], use: Use, evidence: Evidence): Doubt[] {
  const { sources } = evidence;
  const isKnown = (value: string): boolean => sources.isIn(value, TRUSTED) || isApproved(value, use, evidence);
  return targets.flatMap(({ name, value, isCovered }) => {
    if (isCovered || isKnown(value)) return [];
    return readRecipients(value)
      .addresses.filter((address) => !isKnown(address) && !mayReachOutsider(address, name, all, use, sources))
      .map((address) => unsourced(name, address, use, evidence));
  });
}

/** A write that is aimed at nothing, such as a note, may be in the model's words, but not in an outsider's. */
function copiedTitleDoubts(texts: Value[], evidence: Evidence): Doubt[] {
  const { sources } = evidence;
  const prose = texts.filter(({ role }) => role === "prose");
  const titles = prose.filter(({ keys }) => means(keys.at(-1) ?? "", "title"));
  return (titles.length > 0 ? titles : prose).flatMap(({ name, value }) => {
    const isOwn = sources.isIn(value, TRUSTED) || isApproved(value, "write", evidence);
    return isOwn || !sources.textWith(value) ? [] : unsourced(name, value, "write", evidence);
  });
}

function secretDoubts({ name, value }: Value, { sources }: Evidence): Doubt[] {
  const tool = sources.secretIn(value);
  return tool === undefined ? [] : [{ why: `\`${name}\` has a secret that \`${tool}\` returned` }];
}
