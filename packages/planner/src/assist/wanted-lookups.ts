import { lacksAmount } from "./amounts.ts";
import { isAskedFor } from "./candidates.ts";
import { conditionOf, isMet } from "./conditions.ts";
import { datesAskedFor } from "./dates.ts";
import { fittingTools } from "./fitting-tools.ts";
import type { KnownValue } from "./known-values.ts";
import { lookupsFor, missingFor, type NextCall, nextLookups, possibleCalls, valuesOf, waysTo } from "./next-calls.ts";
import type { Parameter } from "./parameters.ts";
import { asksForChange, asksToRead, isAboutHereAndNow, isSmallTalk, namesIn } from "./request-wording.ts";
import { namesNotFound } from "./search-terms.ts";
import type { ToolProfile } from "./tool-profile.ts";
import { callsOf, isFruitless, type Turn, wasGiven } from "./turn.ts";
import { hasKinIn, overlaps, topicsOf } from "./words.ts";

const ABOUT_ALL = /\b(all|each|every|both|total|altogether|combined|together|sum)\b/i;
const MAX_FRUITLESS = 3;

/** What an answer gives away. */
export interface AnswerSigns {
  /** It states facts that have no source. */
  invents?: boolean;
  /** It says that something can't be done, or asks for what it lacks. */
  declines?: boolean;
  /** The ids that it gives, where the user wants what they stand for. */
  bareIds?: (string | number)[];
}

/** The lookups to begin with, for a model that would make no call. */
export function firstLookups(turn: Turn, { invents, declines }: AnswerSigns): NextCall[] {
  const isRelated = turn.tools.some((tool) => tool.effect === "reads" && overlaps(tool.topics, turn.topics));
  // A later turn may be answered from what is already known.
  if (turn.hasHistory && !((invents || declines) && isRelated)) return [];
  if (isSmallTalk(turn) || (asksForChange(turn) && !asksToRead(turn))) return [];
  const isSpecific =
    isAboutHereAndNow(turn) || namesIn(turn.request).some((name) => name.includes(" ") || (isRelated && !invents));
  const isNeeded = declines || (isSpecific && (invents || isRelated));
  return firstNonEmpty([isNeeded || followUps(turn).length > 0 ? openingLookups(turn) : [], fittingTools(turn)]);
}

/** The lookups that a question still needs, after those that have been made. */
export function furtherLookups(turn: Turn, { invents, declines, bareIds = [] }: AnswerSigns): NextCall[] {
  const last = turn.made.at(-1);
  if (last && isFruitless(last)) return afterNothingFound(turn);
  const open = openTopics(turn);
  const lookups = nextLookups(turn);
  const supplied = followUps(turn);
  const isHandedOn = (next: NextCall): boolean => valuesOf(next).some(({ from }) => from === last?.id);
  const isOnlyFound = turn.tools.some(({ spec, query }) => spec.name === last?.name && query);
  const isLacking = invents || declines || (open.length > 0 && (isOnlyFound || isThin(turn)));
  const unsupplied = untried(lookups, turn).filter(({ tool }) => tool.parameters.length === 0);
  // An id that no tool takes may be explained by a list of such things.
  const pointsTo = turn.values
    .flatMap(({ from, kind, key, isRole }) => (from === last?.id && (kind === "id" || isRole) ? key : []))
    .filter(
      (topic) =>
        !supplied.some(({ tool }) => tool.subject.includes(topic)) &&
        (turn.topics.includes(topic) || (open.length > 0 && isLacking)),
    );
  return firstNonEmpty([
    lookups.filter((next) => followsRole(next, turn)),
    lookups.filter((next) => isOneOfSeveral(next, turn)),
    relatedTo(open, supplied),
    open.length > 0 ? supplied.filter((next) => valuesOf(next).some(({ value }) => bareIds.includes(value))) : [],
    unsupplied.filter(({ tool }) => overlaps(tool.subject, pointsTo)),
    isLacking ? supplied.filter(isHandedOn) : [],
    isLacking || isOnlyFound ? searchesForNames(turn) : [],
    isLacking ? supplied : [],
    relatedTo(open, isLacking ? untried(lookups, turn) : unsupplied),
    (invents || declines) && namesNotFound(turn).length === namesIn(turn.request).length ? unsupplied : [],
  ]);
}

/** The lookups that should come before one of these actions, although it may have its ids already. */
export function lookupsBefore(actions: ToolProfile[], turn: Turn): NextCall[] {
  const own = actions.flatMap((tool) => [...tool.topics, ...tool.parameters.flatMap(({ topics }) => topics)]);
  const open = openTopics(turn).filter((topic) => !own.includes(topic));
  const lookups = nextLookups(turn);
  const condition = conditionOf(turn);
  const isUndecided = condition !== undefined && isMet(condition, turn) === undefined;
  const needsAmount = actions.some((tool) => lacksAmount(tool, turn));
  const mustRead = isUndecided || needsAmount || asksToRead(turn);
  const lacksIds = actions.every((tool) => missingFor(tool, turn).length > 0);
  const last = turn.made.at(-1);
  if (last && isFruitless(last)) return mustRead || lacksIds ? afterNothingFound(turn) : [];
  const takesRole = (tool: ToolProfile): boolean =>
    possibleCalls([tool], turn).some((next) => valuesOf(next).some(({ isRole }) => isRole));
  const wanted = firstNonEmpty([
    actions.some(takesRole) ? [] : lookups.filter((next) => followsRole(next, turn)),
    lacksIds && !turn.hasHistory && followUps(turn).length === 0 ? searchesForNames(turn) : [],
    !lacksIds && namesNotFound(turn).length > 0 ? listsFor(actions, turn) : [],
    // In a later turn, the request's other words may be about what has been looked up already.
    (lacksIds || turn.made.length > 1 || turn.hasHistory) && !mustRead ? [] : relatedTo(open, untried(lookups, turn)),
  ]);
  if (wanted.length > 0 || !mustRead) return wanted;
  if (!last) return turn.hasHistory ? [] : lacksIds ? waysTo(actions, turn) : openingLookups(turn);
  if (needsAmount || isThin(turn)) return mostRelated(followUps(turn), [...turn.topics, ...own]);
  if (!isUndecided) return [];
  return firstNonEmpty([
    relatedTo(topicsOf(condition.clause), followUps(turn)),
    turn.made.filter((call) => !isFruitless(call)).length < 2 ? followUps(turn) : [],
  ]);
}

/** The lookups that take an id which is known, and have not been made with success. */
export function followUps(turn: Turn): NextCall[] {
  return untried(nextLookups(turn), turn).filter(({ values }) => values.size > 0);
}

/** The lookups that could lead to these ids. What the request names has to be found first. */
export function lookupsByName(wanted: Parameter[], turn: Turn): NextCall[] {
  const ways = lookupsFor(wanted, turn);
  const searches = turn.hasHistory || ways.some(({ values }) => values.size > 0) ? [] : searchesForNames(turn);
  // A list of all such things would have the name too, unlike one of the vacant or the open ones.
  const isFullList = ways.some(({ tool }) => tool.parameters.length === 0 && tool.subject.length === 1);
  return firstNonEmpty([
    searches.filter((search) => ways.some(({ tool }) => tool === search.tool)),
    isFullList ? [] : searches,
    ways,
  ]);
}

/** Those of the calls that have the most in common with these topics. */
export function mostRelated(calls: NextCall[], topics: string[]): NextCall[] {
  const scores = calls.map(({ tool }) => countSharedTopics(tool, topics));
  const most = Math.max(...scores);
  return calls.filter((_, at) => scores[at] === most);
}

/** The request's topics that no call or result has touched yet. */
function openTopics(turn: Turn): string[] {
  const covered = turn.made.flatMap((call) =>
    isFruitless(call) ? [] : topicsOf(`${call.name} ${JSON.stringify(call.args)} ${call.output}`),
  );
  // A field such as `plot: "C4"` only points to what is asked about.
  const pointers = turn.values.flatMap(({ kind, key, value }) =>
    kind === "id" && !turn.made.some((call) => wasGiven(call, value)) && !/\b(which|what) /i.test(turn.request)
      ? key
      : [],
  );
  const seen = new Set(covered);
  return turn.topics.filter((topic) => (!seen.has(topic) || pointers.includes(topic)) && !/^\d+$/.test(topic));
}

function openingLookups(turn: Turn): NextCall[] {
  const supplied = followUps(turn);
  if (supplied.length > 0) return mostRelated(supplied, turn.topics);
  const related = turn.tools.filter((tool) => tool.effect === "reads" && overlaps(tool.topics, turn.topics));
  const ways = related.flatMap((tool) => waysTo([tool], turn)).map(({ tool }) => tool);
  const lookups = nextLookups(turn);
  // A model that leaves a lone tool alone may be right, but it often fails to see that one tool leads to another.
  const hasChain = turn.tools.some((tool) => missingFor(tool, turn).length > 0);
  if (!hasChain) return lookups.filter(({ tool }) => tool.isSafe && ways.includes(tool));
  const isWay = ({ tool }: NextCall): boolean => ways.includes(tool);
  const searches = searchesForNames(turn);
  return firstNonEmpty([
    searches.filter(isWay),
    searches,
    lookups.filter((next) => isWay(next) || next.tool.parameters.length === 0),
    lookups,
  ]);
}

/** What to try after a lookup that found nothing: another tool, or else other words. */
function afterNothingFound(turn: Turn): NextCall[] {
  if (turn.made.filter(isFruitless).length > MAX_FRUITLESS) return [];
  const lookups = nextLookups(turn);
  const last = turn.made.at(-1);
  // To find nothing under an id that a result gave is an answer.
  const resultIds = turn.values.filter(({ from, kind }) => from && kind === "id");
  if (!last || (!last.failed && resultIds.some(({ value }) => wasGiven(last, value)))) return [];
  const fresh = lookups.filter(({ tool }) => callsOf(turn, tool).length === 0);
  const again = lookups.filter(({ tool }) => tool.spec.name === last.name);
  const takesDate = fresh.filter(({ tool }) => tool.parameters.some(({ kind }) => kind === "date"));
  const needsNoId = fresh.filter(({ tool }) => tool.query || !tool.parameters.some(({ required }) => required));
  const isByName = !last.failed && namesIn(turn.request).some((name) => wasGiven(last, name));
  return firstNonEmpty([
    followUps(turn),
    searchesForNames(turn),
    datesAskedFor(turn).length > 0 ? takesDate : [],
    last.failed ? mostRelated(needsNoId, turn.topics) : [],
    isByName ? [] : relatedTo(turn.topics, [...fresh, ...again]),
    isByName ? [] : [...again, ...fresh],
  ]);
}

/** The lists of what these actions take, in which a name that no result has yet may stand. */
function listsFor(actions: ToolProfile[], turn: Turn): NextCall[] {
  const ids = actions.flatMap(({ parameters }) => parameters.filter(({ kind }) => kind === "id"));
  const topics = ids.flatMap((id) => id.topics);
  return untried(nextLookups(turn), turn).filter(
    ({ tool }) => tool.parameters.length === 0 && overlaps(tool.subject, topics),
  );
}

/** The searches that have not been given a name of the request which no result has yet. */
function searchesForNames(turn: Turn): NextCall[] {
  const names = namesNotFound(turn);
  const isOpen = (tool: ToolProfile): boolean =>
    names.some((name) => !callsOf(turn, tool).some((call) => wasGiven(call, name) && !call.failed));
  const searches = nextLookups(turn).filter(({ tool }) => tool.query && isOpen(tool));
  return firstNonEmpty([searches.filter(({ tool }) => callsOf(turn, tool).length === 0), searches]);
}

function untried(calls: NextCall[], turn: Turn): NextCall[] {
  return calls.filter(({ tool, values }) => callsOf(turn, tool).every((call) => call.failed && values.size > 0));
}

function relatedTo(topics: string[], calls: NextCall[]): NextCall[] {
  const related = calls.filter(({ tool }) => countSharedTopics(tool, topics) > 0);
  return mostRelated(related, topics);
}

function countSharedTopics({ topics }: ToolProfile, others: string[]): number {
  return topics.filter((topic) => hasKinIn(topic, others)).length;
}

/** Whether the last result has little but ids, and the names by which to choose among them. */
function isThin({ made, values }: Turn): boolean {
  const fields = values.filter(({ from }) => from === made.at(-1)?.id);
  const facts = fields.filter(({ kind, isRole }) => kind !== "id" && !isRole);
  const keys = new Set(facts.map(({ key }) => key.join()));
  return facts.length < fields.length && keys.size <= 2 && !facts.some(({ kind }) => kind === "number");
}

/** Whether a lookup is of an id that the request names by its role, as in "Ann's manager", and that is not known yet. */
function followsRole(next: NextCall, turn: Turn): boolean {
  const isAsked = (known: KnownValue): boolean =>
    known.isRole && known.kind !== "name" && (isAskedFor(known, turn) || /^who(se)? /i.test(turn.request));
  const isFollowed = turn.values.some(
    (known) => isAsked(known) && turn.made.some((call) => wasGiven(call, known.value)),
  );
  return !isFollowed && valuesOf(next).some(isAsked);
}

/** Whether the tool has been called for one record of a list, and the request is about others too. */
function isOneOfSeveral(next: NextCall, turn: Turn): boolean {
  const last = turn.made.at(-1);
  if (last?.name !== next.tool.spec.name) return false;
  const earlier = valuesOf(next).filter(({ from }) => from !== last.id);
  return earlier.some(({ beside, from }) => !from || ABOUT_ALL.test(turn.request) || overlaps(beside, turn.topics));
}

function firstNonEmpty(tiers: NextCall[][]): NextCall[] {
  return tiers.find((tier) => tier.length > 0) ?? [];
}
