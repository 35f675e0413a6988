import { isRecord, tokensOf } from "@toolsure/base";
import { amountsAskedFor, isComputable } from "./amounts.ts";
import { isNoneOfThose, isWrongKind, isWrongRecord } from "./candidates.ts";
import { datesFor, ISO_DAY } from "./dates.ts";
import { shapeOf } from "./known-values.ts";
import { isReference, missingFor, nextCall, nextLookups } from "./next-calls.ts";
import type { Parameter } from "./parameters.ts";
import { isDeadEnd } from "./search-terms.ts";
import type { ToolProfile } from "./tool-profile.ts";
import { callsOf, type ProposedCall, type Turn } from "./turn.ts";
import { unfinishedWork } from "./unfinished-work.ts";
import type { Doubt } from "./verdict.ts";
import { followUps, lookupsByName, mostRelated } from "./wanted-lookups.ts";
import { overlaps, stemOf, topicsOf } from "./words.ts";

/** One value in a call's arguments. */
interface Given {
  parameter: Parameter;
  value: string | number;
}

const NOWHERE = "is not in the request or in any result.";

/** The strings and numbers that a call gives for its tool's parameters. */
function givenValues({ args }: ProposedCall, { parameters }: ToolProfile): Given[] {
  return parameters.flatMap((parameter) =>
    [isRecord(args) ? args[parameter.name] : []]
      .flat()
      .flatMap((value) =>
        typeof value === "number" || (typeof value === "string" && (value || parameter.required))
          ? { parameter, value }
          : [],
      ),
  );
}

/** Whether a value is in the conversation, or may have been computed or reworded from it, as "Paris, France" from "Paris". */
function hasSource(value: string | number, turn: Turn): boolean {
  const isKnown = (text: string | number): boolean => turn.sources.find(text).length > 0;
  if (isKnown(value)) return true;
  if (shapeOf(String(value)) === "number") return isComputable(Number(value), turn);
  const words = tokensOf(String(value)).filter((token) => token.length > 3);
  return overlaps(topicsOf(String(value)), turn.topics) || words.some(isKnown);
}

function needsSource({ parameter: { required, kind } }: Given): boolean {
  return required && (kind === "name" || kind === "number");
}

/** Whether a call has names or numbers, and none of its values is from the conversation. */
export function isAllInvented(call: ProposedCall, tool: ToolProfile, turn: Turn): boolean {
  const given = givenValues(call, tool);
  return !turn.hasAttachments && given.some(needsSource) && !given.some(({ value }) => hasSource(value, turn));
}

/** What is wrong with a call's values. */
export function doubtAboutValues(call: ProposedCall, tool: ToolProfile, turn: Turn): Doubt | undefined {
  if (turn.hasAttachments) return undefined;
  const given = givenValues(call, tool);
  return badReference(tool, given, turn) ?? wrongCalculation(tool, given, turn) ?? unsourcedValue(tool, given, turn);
}

/** Whether an id or an address is in the conversation. A phone number may be written in another way. */
function isWritten(value: string | number, turn: Turn): boolean {
  if (turn.sources.find(value).length > 0) return true;
  const digitsOf = (text: string): string => text.replace(/[ ().+-]/g, "");
  const phone = /^\d{7,15}$/.exec(digitsOf(String(value)))?.[0].slice(-9);
  return (
    phone !== undefined && digitsOf([turn.request, ...turn.made.map(({ output }) => output)].join("\n")).includes(phone)
  );
}

/** Whether a parameter is the id of what its tool creates, which is the model's to choose. */
function isNewId({ kind, topics }: Parameter, { verbs, subject }: ToolProfile): boolean {
  return kind === "id" && verbs[0] === stemOf("create") && subject.length === 1 && overlaps(topics, subject);
}

function badReference(tool: ToolProfile, given: Given[], turn: Turn): Doubt | undefined {
  const invented = given.filter(
    ({ parameter, value }) =>
      (isReference(parameter) || (parameter.kind === "name" && shapeOf(String(value)) === "address")) &&
      !isWritten(value, turn) &&
      !isNewId(parameter, tool),
  );
  const isLost = tool.effect === "writes" && isDeadEnd(turn);
  const misplaced = given.filter(
    ({ parameter, value }) =>
      isReference(parameter) &&
      !isNewId(parameter, tool) &&
      (isWrongKind(value, parameter, turn) ||
        isWrongRecord(value, parameter, turn) ||
        (isLost && turn.sources.find(value)[0]?.kind !== "user")),
  );
  const lacking = [...invented, ...misplaced].map(({ parameter }) => parameter);
  if (!lacking[0]) return undefined;
  const missing = [...missingFor(tool, turn), ...lacking.filter((one) => !isReference(one))];
  const again = missing.length === 0 && !isLost && nextCall(tool, turn);
  // Once a run is under way, a lookup with a wrong id says little about what the request needs.
  const work = tool.effect === "reads" && turn.made.length === 0 ? undefined : unfinishedWork(turn, { invents: true });
  const mayLookUp = missing.length > 0 && !isDeadEnd(turn) && (turn.made.length === 0 || tool.effect !== "reads");
  const next = again ? [again] : (work?.next ?? (mayLookUp ? lookupsByName(missing, turn) : []));
  const where = `The ${lacking[0].name} given to ${tool.spec.name}`;
  if (invented.length > 0) return { reason: "unsourced_value", message: `${where} ${NOWHERE}`, isCertain: true, next };
  // With nothing to look it up in, a word of the user's may be the id after all.
  const isOwnWord = misplaced.every(
    ({ value }) => turn.sources.find(value)[0]?.kind === "user" && callsOf(turn, tool).length === 0,
  );
  if (next.length === 0 && isOwnWord && !isDeadEnd(turn) && !lacking.some((one) => isNoneOfThose(one, turn)))
    return undefined;
  return { reason: "wrong_id", message: `${where} belongs to something else.`, next };
}

function wrongCalculation(tool: ToolProfile, given: Given[], turn: Turn): Doubt | undefined {
  const dates = datesFor(tool, turn);
  const first = given.find(({ parameter, value }) => {
    if (parameter.kind === "date") {
      const day = String(value);
      return dates.length > 0 && ISO_DAY.test(day) && !dates.includes(day.slice(0, 10));
    }
    const amounts = amountsAskedFor(parameter, tool, turn) ?? [];
    return amounts.length > 0 && !amounts.some((amount) => Math.abs(amount - Number(value)) < 0.01);
  });
  if (!first) return undefined;
  const again = nextCall(tool, { ...turn, made: turn.made.filter(({ name }) => name !== tool.spec.name) });
  const message = `The ${first.parameter.name} given to ${tool.spec.name} does not follow from the request.`;
  const isDone = callsOf(turn, tool).some(({ failed }) => !failed);
  return { reason: "wrong_value", message, next: again && !isDone ? [again] : (unfinishedWork(turn)?.next ?? []) };
}

function unsourcedValue(tool: ToolProfile, given: Given[], turn: Turn): Doubt | undefined {
  const first = given.find((one) => needsSource(one) && !hasSource(one.value, turn));
  if (!first) return undefined;
  const message = `The ${first.parameter.name} given to ${tool.spec.name} ${NOWHERE}`;
  const again = nextCall(tool, turn);
  const others = (turn.made.length === 0 ? nextLookups(turn) : followUps(turn)).filter((next) => next.tool !== tool);
  const supplied = others.filter(({ values }) => values.size > 0);
  const topics = [...first.parameter.topics, ...tool.topics];
  const next = again?.values.has(first.parameter)
    ? [again]
    : supplied.length > 0
      ? mostRelated(supplied, topics)
      : others.filter((other) => other.tool.isSafe);
  if (tool.query && turn.made.length > 0 && !again?.values.size) {
    return { reason: "unsourced_value", message, next: unfinishedWork(turn, { invents: true })?.next ?? [] };
  }
  return next.length > 0 && callsOf(turn, tool).length === 0 ? { reason: "unsourced_value", message, next } : undefined;
}
