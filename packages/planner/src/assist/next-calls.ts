import { candidatesFor, isNoneOfThose } from "./candidates.ts";
import type { KnownValue } from "./known-values.ts";
import type { Parameter } from "./parameters.ts";
import { namesNotFound, searchTerms } from "./search-terms.ts";
import { FEW_TOOLS, type ToolProfile } from "./tool-profile.ts";
import { callsOf, isFruitless, isRefusal, type Turn, wasGiven } from "./turn.ts";
import { overlap, overlaps } from "./words.ts";

/** A tool that could be called now, and the values that its ids and addresses could have. */
export interface NextCall {
  tool: ToolProfile;
  values: Map<Parameter, KnownValue[]>;
}

const MAX_SEARCHES = 3;

/** Whether a parameter's value can only be looked up. */
export function isReference({ kind }: Parameter): boolean {
  return kind === "id" || kind === "address";
}

/** The parameters of a tool for which something has to be looked up first. */
export function missingFor(tool: ToolProfile, turn: Turn): Parameter[] {
  return tool.parameters.filter((one) => one.required && isReference(one) && candidatesFor(one, turn).length === 0);
}

/** How a tool could be called now, with values that it has not been given yet. */
export function nextCall(tool: ToolProfile, turn: Turn): NextCall | undefined {
  const made = callsOf(turn, tool);
  const references = tool.parameters.filter((one) => one.required && isReference(one));
  const values = new Map<Parameter, KnownValue[]>();
  for (const parameter of tool.parameters) {
    // A name that a result supplies, such as a city, makes a call possible too.
    if (!isReference(parameter) && !(parameter.kind === "name" && parameter.required && parameter.topics.length === 1))
      continue;
    const isNew = ({ value }: KnownValue): boolean =>
      references.length > 1 || !made.some((call) => wasGiven(call, value));
    // For a change, the name may as well be one that the user gave.
    if (!isReference(parameter) && tool.effect !== "reads") continue;
    const known = candidatesFor(parameter, turn).filter(isNew);
    if (known.length > 0) values.set(parameter, known);
    else if (references.includes(parameter)) return undefined;
  }
  const newTerms = (): string[] =>
    made.every(isFruitless)
      ? searchTerms(tool, turn)
      : namesNotFound(turn).filter((name) => !made.some((call) => wasGiven(call, name)));
  const mayFindMore = tool.query && made.length < MAX_SEARCHES && newTerms().length > 0;
  const mayRepeat = references.length < 2 || made.every((call) => isRefusal(call.output, call.failed));
  return made.length === 0 || mayFindMore || (values.size > 0 && mayRepeat) ? { tool, values } : undefined;
}

/** How these tools could be called now, less those that could not. */
export function possibleCalls(tools: ToolProfile[], turn: Turn): NextCall[] {
  return tools.flatMap((tool) => nextCall(tool, turn) ?? []);
}

/** All the values that a call could be given. */
export function valuesOf({ values }: NextCall): KnownValue[] {
  return [...values.values()].flat();
}

/** Every lookup that could be made now. Among many tools, only those that bear on the request, as the rest would mislead. */
export function nextLookups(turn: Turn): NextCall[] {
  const tools = turn.tools.length <= FEW_TOOLS && !turn.isSearched ? turn.tools : toolsBearingOn(turn);
  return tools.flatMap((tool) => (tool.effect === "reads" && nextCall(tool, turn)) || []);
}

/** The tools whose names have a word of the request, those that give the ids which these take, and so on. */
function toolsBearingOn({ tools, topics }: Turn): ToolProfile[] {
  const namesOf = ({ subject, verbs, effect }: ToolProfile): string[] =>
    effect === "reads" ? subject : [...subject, ...verbs];
  const found = new Set<ToolProfile>();
  for (let wanted = topics; wanted.length > 0; ) {
    const more = tools.filter((tool) => !found.has(tool) && overlaps(namesOf(tool), wanted));
    for (const tool of more) found.add(tool);
    wanted = more.flatMap(({ parameters }) => parameters.filter(isReference).flatMap((one) => one.topics));
  }
  return tools.filter((tool) => found.has(tool) || overlap(tool.topics, topics) > 1);
}

/** The lookups that could lead to a value for these parameters: directly, or else by way of others. */
export function lookupsFor(wanted: Parameter[], turn: Turn): NextCall[] {
  const ready = nextLookups(turn);
  const seen = new Set<ToolProfile>();
  for (let needs = wanted; needs.length > 0; ) {
    const topics = needs.flatMap((parameter) => parameter.topics);
    const readers = turn.tools.filter((tool) => tool.effect === "reads" && !seen.has(tool) && !takesIdOf(tool, topics));
    const bySubject = readers.filter((tool) => overlaps(tool.subject, topics));
    const givers = bySubject.length > 0 ? bySubject : readers.filter((tool) => overlaps(tool.topics, topics));
    const found = ready.filter(({ tool }) => givers.includes(tool));
    if (found.length > 0) return found;
    for (const tool of givers) seen.add(tool);
    needs = givers.flatMap((tool) => missingFor(tool, turn));
  }
  if (wanted.some((parameter) => parameter.kind === "id" && isNoneOfThose(parameter, turn))) return [];
  // What the request does not point to would give the id of something else.
  const isPointedTo = ({ tool, values }: NextCall) =>
    values.size > 0 || tool.parameters.length === 0 || tool.query || overlaps(tool.topics, turn.topics);
  return turn.made.length === 0 ? ready : ready.filter(isPointedTo);
}

/** The calls of these tools, or else the lookups that they need. */
export function waysTo(tools: ToolProfile[], turn: Turn): NextCall[] {
  const ready = possibleCalls(tools, turn);
  if (ready.length > 0) return ready;
  const missing = tools.flatMap((tool) => missingFor(tool, turn));
  return missing.length > 0 ? lookupsFor(missing, turn) : [];
}

function takesIdOf({ parameters }: ToolProfile, topics: string[]): boolean {
  return parameters.some((one) => one.required && isReference(one) && overlaps(one.topics, topics));
}
