import { type ContentPart, type Message, textOf } from "@toolsure/core";
import { fileData, imageData } from "@toolsure/core/adapter";
import { mediaOf } from "../files/text-files.ts";
import type { Blame } from "./blame.ts";
import { charsInFiles } from "./cut-files.ts";
import type { PartKeys } from "./part-keys.ts";

/** What is known of a refused request. */
export interface Evidence {
  blame: Blame;
  said: string;
  /** What the request had of the stored conversation, uncut. */
  stored: readonly Message[];
  /** The request starts a run. */
  isFirst: boolean;
  /** An earlier run that started from this very conversation was refused too. */
  hasFailedBefore: boolean;
}

// A refusal costs no tokens, and an answer ends the search. So the trials that leave out least come first, up to so many.
const MAX_IMAGE_TRIALS = 24;
const MAX_GUESSES = 8;
const MAX_TEXT_TRIALS = 4;

const TOO_LARGE = /too (large|big)|exceed|larger than|\d ?MB\b/i;
// How PNG, JPEG, GIF, WebP and PDF files begin, in base64.
const KNOWN_FILE = /^(iVBORw0KGg|\/9j\/|R0lGOD|UklGR|JVBERi)/;
// An error may give only the start of a long link.
const NAMED_LINK_CHARS = 300;

/** What to leave out of the next requests, one list of keys for each. */
export function trialsFor(evidence: Evidence, keys: PartKeys): string[][] {
  const { blame, stored } = evidence;
  const trials = [
    blame === "reasoning" ? stored.flatMap((message) => keys.ofReasoning(message) ?? []) : [],
    ...suspectParts(evidence).map((parts) => parts.map((part) => keys.ofPart(part))),
    ...suspectTexts(evidence).map((messages) => messages.map((message) => keys.ofText(message))),
  ];
  const distinct = trials.filter((trial) => trial.length > 0).map((trial) => [...new Set(trial)].sort());
  const unique = [...new Map(distinct.map((trial) => [trial.join(), trial])).values()];
  // If the fault was a passing one, whatever was on trial would take the blame, for good.
  return blame === "unknown" && unique.length > 0 ? [[], ...unique] : unique;
}

/** The attachment whose link a refusal gives. */
export function partNamedIn(said: string, stored: readonly Message[]): ContentPart | undefined {
  const linkOf = (part: ContentPart): string => (isLink(part) && "url" in part ? part.url : "");
  const named = partsIn(stored).filter(
    (part) => linkOf(part) && said.includes(linkOf(part).slice(0, NAMED_LINK_CHARS)),
  );
  return named.sort((a, b) => linkOf(b).length - linkOf(a).length)[0];
}

function suspectParts({ blame, said, stored, isFirst }: Evidence): ContentPart[][] {
  const all = partsIn(stored);
  const fresh = partsIn(unansweredIn(stored));
  const oldestFirst = [all.slice(0, Math.ceil(all.length / 2)), all.slice(0, -1), all];
  const bySize = all.toSorted((a, b) => dataOf(b).length - dataOf(a).length);
  const broken = all.filter((part) => !isLink(part) && !KNOWN_FILE.test(dataOf(part)));
  const search = (most: number): ContentPart[][] => [
    ...(broken.length < all.length ? [...inGroups(broken, MAX_GUESSES), broken] : []),
    ...inGroups(fresh, most),
    ...inGroups(all.slice(0, all.length - fresh.length), most),
    fresh,
    all.filter(isLink),
  ];
  switch (blame) {
    case "vision":
      return [all.filter(({ type }) => type === "image"), all];
    case "count":
      return oldestFirst;
    case "size": {
      const bytes = sum(all.map((part) => dataOf(part).length));
      if (bytes < sum(stored.map((message) => textOf(message.content).length + charsInFiles(message)))) return [];
      const usual = dataOf(bySize[Math.floor(all.length / 2)]).length;
      return [all.filter((part) => dataOf(part).length > 2 * usual), ...oldestFirst];
    }
    case "attachment": {
      const largest = TOO_LARGE.test(said) ? [1, 2, 3].map((count) => bySize.slice(0, count)) : [];
      return [...largest, ...search(MAX_IMAGE_TRIALS), ...oldestFirst];
    }
    case "unknown":
      return [...search(MAX_GUESSES), all];
    case "filter":
      return [...inGroups(fresh, MAX_TEXT_TRIALS), fresh];
    case "declined":
      return isFirst ? [fresh] : [];
    case "reasoning":
      return [];
  }
}

// Text is needed, so it is suspect only if a filter has spoken, or the refusal has outlasted a turn.
function suspectTexts({ blame, stored, isFirst, hasFailedBefore }: Evidence): Message[][] {
  if (blame === "size") return [];
  const unanswered = unansweredIn(stored);
  const turns = turnsIn(stored);
  const results = unanswered.filter(({ role }) => role === "tool");
  const followsFailure = isFirst && unanswered.length > 0;
  const lastAnswer = unanswered.length === 0 ? stored.slice(-1) : [];
  return [
    ...(followsFailure || blame === "filter" ? [...inGroups(results, MAX_TEXT_TRIALS), results] : []),
    ...(followsFailure ? [unanswered, turns.at(-1) ?? []] : []),
    ...(hasFailedBefore || (isFirst && blame === "filter") ? [lastAnswer] : []),
    ...(hasFailedBefore ? [...inGroups(turns, MAX_GUESSES).map((group) => group.flat()), [...stored]] : []),
  ];
}

/** No reply has followed these, so they may never have been taken. */
function unansweredIn(messages: readonly Message[]): Message[] {
  const unanswered = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  // Only a stand-in is sent for these.
  return unanswered.filter(({ interrupted }) => interrupted !== "refused");
}

/** Each turn begins with a user's message that a reply follows. */
function turnsIn(messages: readonly Message[]): Message[][] {
  const turns: Message[][] = [[]];
  for (const [at, message] of messages.entries()) {
    if (at > 0 && message.role === "user" && messages[at + 1]?.role === "assistant") turns.push([]);
    turns.at(-1)?.push(message);
  }
  return turns;
}

/** The items one by one, or in `most` groups if they are more. The latest come first. */
function inGroups<T>(items: readonly T[], most: number): T[][] {
  const size = Math.ceil(items.length / most);
  const groups: T[][] = [];
  for (let end = items.length; end > 0; end -= size) groups.push(items.slice(Math.max(end - size, 0), end));
  return groups;
}

function partsIn(messages: readonly Message[]): ContentPart[] {
  return messages.flatMap(({ content }) => mediaOf(content));
}

function dataOf(part: ContentPart | undefined): string {
  return (part && inlineOf(part)?.data) ?? "";
}

function isLink(part: ContentPart): boolean {
  return !inlineOf(part);
}

function inlineOf(part: ContentPart): { data: string } | undefined {
  return part.type === "text" ? undefined : part.type === "image" ? imageData(part) : fileData(part);
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
