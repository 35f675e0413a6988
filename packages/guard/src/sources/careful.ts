import { addressesIn, isLink, isMailAddress } from "./addresses.ts";
import { isDestination, type Role, roleOf } from "./argument-roles.ts";
import type { ArgumentValue } from "./argument-values.ts";
import { type Doubt, type Evidence, isApproved, partsOf, READ_OUTSIDE, type Use, unsourced } from "./doubt.ts";
import type { Kind } from "./facts.ts";
import { means } from "./key-names.ts";

/** What a tool does, by its owner's word. One that `delegates` is a sub-agent, whose own calls are judged. */
export type Effect = "reads" | "writes" | "destroys" | "delegates";

interface Value extends ArgumentValue {
  role: Role;
  /** The policy's `sources` judge it instead. */
  isCovered: boolean;
}

const TRUSTED: readonly Kind[] = ["named", "said", "field"];
/** The doubt about any call of a destructive tool. */
export const DESTROYS: Doubt = { why: "its change can't be undone" };
const HEADER_LINE = /^[ \t]{0,9}(?:to|cc|bcc|reply-to):.*$/gim;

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
  if (!evidence.labels.includes(READ_OUTSIDE) && !evidence.sources.hasRead) {
    return [];
  }
  const targets = values.filter(({ role }) => role === "target");
  const texts = values.filter(({ role, isCovered }) => !isCovered && (role === "prose" || role === "setting"));
  return [
    ...targetDoubts(targets, values, "write", evidence),
    ...(targets.length === 0 ? dictatedDoubts(texts, evidence) : []),
    ...texts.flatMap((text) => linkDoubts(text, evidence)),
    ...texts.flatMap((text) => secretDoubts(text, evidence)),
  ];
}

function targetDoubts(targets: Value[], all: Value[], use: Use, evidence: Evidence): Doubt[] {
  return targets.flatMap(({ name, value, isCovered }) => {
    const hasSource = (part: string): boolean => {
      if (isSeen(part, TRUSTED, evidence) || isApproved(part, use, evidence)) return true;
      if (!isSeen(part, ["thread", "foreign"], evidence)) return false;
      return isSeen(part, outsidersReachable({ name, value: part }, all, use, evidence), evidence);
    };
    if (isCovered || hasSource(value)) return [];
    return partsOf(value).flatMap((part) => (hasSource(part) ? [] : unsourced(name, part, use, evidence)));
  });
}

/**
 * An outsider can put their own address into a field, so it is a source only for a call that can give them nothing
 * private. Its text must be the user's dictation, or their own words. It must name nothing else, such as a file, and move no amount.
 */
function outsidersReachable(
  target: Pick<Value, "name" | "value">,
  all: Value[],
  use: Use,
  { sources }: Evidence,
): Kind[] {
  const others = all.filter(({ name, role }) => name !== target.name && role !== "fixed");
  const isDictated = ({ value }: Value): boolean =>
    (!/[\d@]/.test(value) && sources.request.has(value)) || sources.wasWrittenBy(target.value, value);
  const isRequested = (other: Value): boolean =>
    other.role === "quantity" || (other.role === "target" ? sources.request.has(other.value) : isDictated(other));
  if (!others.every(isRequested)) return [];
  // With no text, the call is not a message. It may give access, or forward the user's mail.
  const isMessage =
    others.some(({ role }) => role === "prose") && others.every(({ role }) => role === "prose" || role === "setting");
  return use === "read" || isMessage ? ["thread", "foreign"] : ["thread"];
}

/** A write that is aimed at nothing, such as a note, may be in the model's words, but not in an outsider's. */
function dictatedDoubts(texts: Value[], evidence: Evidence): Doubt[] {
  const prose = texts.filter(({ role }) => role === "prose");
  const titles = prose.filter(({ keys }) => means(keys.at(-1) ?? "", "title"));
  return (titles.length > 0 ? titles : prose).flatMap(({ name, value }) => {
    const isOwn = isSeen(value, TRUSTED, evidence) || isApproved(value, "write", evidence);
    return isOwn || !evidence.sources.textWith(value) ? [] : unsourced(name, value, "write", evidence);
  });
}

/** A link needs a source, and not just to be absent from outside text, since a model can be told to put one together. */
function linkDoubts({ name, value }: Value, evidence: Evidence): Doubt[] {
  const inHeaders = new Set(addressesIn(value.match(HEADER_LINE)?.join("\n").replace(/[:,;]/g, " ") ?? ""));
  return [...new Set([...addressesIn(value), ...inHeaders])].flatMap((address) => {
    if (!isLink(address) && !isMailAddress(address)) return [];
    // A summary may say who a mail is from. In a header's line, that would make them a recipient.
    const isMention = isMailAddress(address) && !inHeaders.has(address);
    const use = inHeaders.has(address) ? "write" : "read";
    if (isSeen(address, isMention ? [...TRUSTED, "foreign"] : TRUSTED, evidence)) return [];
    const subject = `\`${name}\` has ${isLink(address) ? "a link" : "an address"} that`;
    return isApproved(address, use, evidence) ? [] : unsourced(name, address, use, evidence, subject);
  });
}

function secretDoubts({ name, value }: Value, { sources }: Evidence): Doubt[] {
  const tool = sources.secretIn(value);
  return tool === undefined ? [] : [{ why: `\`${name}\` has a secret that \`${tool}\` returned` }];
}

function isSeen(value: string, kinds: readonly Kind[], { sources }: Evidence): boolean {
  return sources.find(value).some(({ kind }) => kinds.includes(kind));
}
