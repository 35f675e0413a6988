import { groupBy } from "../group-by.ts";
import { MONEY } from "./amounts.ts";
import { datesAskedFor, ISO_DAY } from "./dates.ts";
import { isLookedUp, isSameValue, type KnownValue } from "./known-values.ts";
import { type Parameter, PHONE_WORDS } from "./parameters.ts";
import type { Turn } from "./turn.ts";
import { overlap, overlaps, stemOf, stems, topicsOf, wordsOf } from "./words.ts";

/** How well a value suits a parameter: by its own name, for want of any other use, if the model says so, or not at all. */
type Fit = "named" | "possible" | "unlikely" | "wrong";

// Many kinds of record have these, so a field of such a name says nothing of where its value goes.
const GENERIC = stems("name title query search term keyword type status value");
const DIRECTIONS = [
  { name: /^(from|source)\b/, phrase: /\b(?:from|out of) ((?:(?!(?:in)?to\b)[\p{L}'’]+ ?){1,4})/giu },
  { name: /^(to|destination|target)\b./, phrase: /\b(?:in)?to ((?:(?!from\b)[\p{L}'’]+ ?){1,4})/giu },
];
// These choose a record by something other than its name.
const SELECTOR =
  /(st|ed|ing|er|ive|nt)$|^(next|second|third|same|old|new|open|other|only|due|unpaid|unread|free|available)$/;
/** `sign` is 1 for the greatest. `keys` are those that the word is about, if it says. */
const SUPERLATIVES: { words: RegExp; sign: number; ofDates?: boolean; keys?: ReadonlySet<string> }[] = [
  { words: /\b(latest|newest|most recent)\b/i, sign: 1, ofDates: true },
  { words: /\b(earliest|oldest|soonest)\b/i, sign: -1, ofDates: true },
  { words: /\b(cheapest|least expensive)\b/i, sign: -1, keys: MONEY },
  { words: /\b(priciest|dearest|most expensive)\b/i, sign: 1, keys: MONEY },
  { words: /(?<!at )\b(least|fewest|smallest|lowest|shortest)\b/i, sign: -1 },
  { words: /(?<!at )\b(most|biggest|largest|highest|longest)\b/i, sign: 1 },
];

// A parameter is read anew for each turn, and many rules ask about it.
const CANDIDATES = new WeakMap<Parameter, KnownValue[]>();

/** The known values that a parameter could be given, and of those the ones that the request points to. */
export function candidatesFor(parameter: Parameter, turn: Turn): KnownValue[] {
  const known = CANDIDATES.get(parameter) ?? findCandidates(parameter, turn);
  CANDIDATES.set(parameter, known);
  return known;
}

function findCandidates(parameter: Parameter, turn: Turn): KnownValue[] {
  const fitting = (fit: Fit): KnownValue[] => turn.values.filter((known) => fitOf(known, parameter, turn) === fit);
  const [named, possible] = [fitting("named"), fitting("possible")];
  // A key such as `manager` doesn't name the kind of its id, but the id looks like others of that kind.
  const alike = possible.filter((known) => named.some(({ value }) => patternOf(value) === patternOf(known.value)));
  const best = named.length > 0 ? [...named, ...alike.filter((known) => isAskedFor(known, turn))] : possible;
  return [...new Map(pointedTo(best, parameter, turn).map((known) => [String(known.value), known])).values()];
}

/** Whether the request names the field that a value came from, as "Ann's manager" does. */
export function isAskedFor({ from, key }: KnownValue, turn: Turn): boolean {
  return from !== undefined && overlaps(key, turn.topics);
}

/** Whether a value is known, but only as something that this parameter does not take. */
export function isWrongKind(value: string | number, parameter: Parameter, turn: Turn): boolean {
  const same = turn.values.filter((known) => isSameValue(known.value, value));
  return same.length > 0
    ? same.every((known) => fitOf(known, parameter, turn) === "wrong")
    : !/[\d@]/.test(String(value));
}

/** Whether a value is from a list in which the request names another record, and not this one. */
export function isWrongRecord(value: string | number, parameter: Parameter, turn: Turn): boolean {
  const fitting = turn.values.filter((known) => fitOf(known, parameter, turn) !== "wrong");
  const isIt = (known: KnownValue): boolean => isSameValue(known.value, value);
  return fitting.some(isIt) && !pointedTo(fitting, parameter, turn).some(isIt);
}

/** Whether values for a parameter have been found, but the request means none of them. */
export function isNoneOfThose(parameter: Parameter, turn: Turn): boolean {
  return (
    turn.values.some((known) => fitOf(known, parameter, turn) === "named") &&
    candidatesFor(parameter, turn).length === 0
  );
}

function fitOf(known: KnownValue, parameter: Parameter, turn: Turn): Fit {
  const text = String(known.value);
  const takesText = parameter.types.length === 0 || parameter.types.includes("string");
  if (!takesText && !Number.isInteger(Number(text))) return "wrong";
  if (parameter.kind === "address") {
    const wantsPhone = overlaps(parameter.topics, PHONE_WORDS);
    return known.kind === "address" && text.includes("@") !== wantsPhone ? "named" : "wrong";
  }
  if (parameter.kind !== "id") {
    const own = parameter.topics.filter((topic) => !GENERIC.has(topic));
    return known.from && known.kind !== "number" && overlaps(known.topics, own) ? "named" : "wrong";
  }
  // A username under a key such as `owner` looks like a word.
  const isHandle = known.from && /^[a-z][\w.-]*$/.test(text) && (known.isRole || overlaps(known.key, parameter.topics));
  if (known.kind === "address" || (known.kind === "name" && !(isHandle && parameter.isCode))) return "wrong";

  const isOther = ({ topics }: Parameter): boolean => !overlaps(topics, parameter.topics);
  // An id's own prefix says more than the word that stood before it, and less than its key.
  const byTopic = ({ topics }: Parameter): boolean => overlaps(known.topics, topics);
  const byPrefix = ({ topics }: Parameter): boolean => topics.some((topic) => abbreviates(text, topic));
  for (const suits of known.from ? [byTopic, byPrefix] : [byPrefix, byTopic]) {
    if (suits(parameter)) return known.kind !== "number" || known.topics.length === 1 ? "named" : "wrong";
    if (turn.idParameters.some((other) => suits(other) && isOther(other))) return "wrong";
  }
  // The id of something else that is listed is not this one's, if this one's kind is listed too.
  if (known.from && overlaps(known.topics, turn.listed) && overlaps(parameter.topics, turn.listed)) return "wrong";
  if (known.kind === "id") return "possible";
  if (!known.from) return "unlikely";
  return known.isRole && (!takesText || known.kind === "name") ? "possible" : "wrong";
}

/** Whether an id begins as ids of this kind might: `ord_17` and `O-17` for an order, `TKT17` for a ticket. */
function abbreviates(id: string, topic: string): boolean {
  const prefix = /^[a-z]{1,12}(?=[-_]|\d)/i.exec(id)?.[0].toLowerCase();
  if (!prefix) return false;
  let at = 0;
  for (const letter of topic) if (letter === prefix[at]) at += 1;
  return prefix.startsWith(topic) || (prefix[0] === topic[0] && at === prefix.length);
}

function patternOf(id: string | number): string {
  return String(id).replace(/\d.*/, "#");
}

/** Of the values from one result, keeps those whose records the request names. If it names none, all stay. */
function pointedTo(values: KnownValue[], parameter: Parameter, turn: Turn): KnownValue[] {
  const others = withoutRoleHolder(values, turn);
  const lists = groupBy(others.length > 0 || parameter.kind === "address" ? others : values, ({ from }) => from);
  const direction = DIRECTIONS.find(({ name }) => name.test(wordsOf(parameter.name).join(" ")));
  const phrases = direction ? [...turn.request.matchAll(direction.phrase)].map(([, phrase = ""]) => phrase) : [];
  const qualifier = qualifierOf(parameter, turn);
  return [...lists.values()].flatMap((list) => {
    const matchesOf = (topics: string[]): string[][] =>
      list.map(({ beside }) => topics.filter((topic) => beside.includes(topic)));
    const directed = matchesOf(topicsOf(phrases.join(" ")));
    const matches = directed.some((own) => own.length > 0)
      ? directed
      : matchesOf([...turn.topics, ...datesAskedFor(turn)]);
    const isAboutAnother =
      qualifier && list.length > 1 && list.every(({ beside }, at) => beside.length > 0 && matches[at]?.length === 0);
    const isOutdone = (own: string[]): boolean =>
      matches.some((other) => other.length > own.length && overlap(own, other) === own.length);
    const best = list.filter((_, at) => !isOutdone(matches[at] ?? []));
    return isAboutAnother ? [] : pickedBySuperlative(best, turn);
  });
}

/** The word that says which one is meant, as in "the garage thermostat", if no call has been given it. */
function qualifierOf({ topics }: Parameter, { request, made }: Turn): string | undefined {
  const words = wordsOf(request);
  const at = words.findIndex((word, at) => topics.includes(stemOf(word)) && words[at - 2] === "the");
  const [word] = topicsOf(words[at - 1] ?? "");
  const given = topicsOf(JSON.stringify(made.map(({ args }) => args)));
  return word && !SELECTOR.test(words[at - 1] ?? "") && !given.includes(word) ? word : undefined;
}

/** "Ann's manager" is not Ann, so what her own record holds goes, once it is known to name a manager. */
function withoutRoleHolder(values: KnownValue[], turn: Turn): KnownValue[] {
  const owned = topicsOf([...turn.request.matchAll(/['’]s (\p{L}+)/gu)].map(([, word]) => word).join(" "));
  const role = turn.values.find((known) => known.isRole && overlaps(known.key, owned) && isLookedUp(known, turn));
  if (!role) return values;
  const own = turn.values.filter((known) => known.beside === role.beside && known !== role);
  return values.filter((known) => !own.some(({ value }) => isSameValue(value, known.value)));
}

/** Of a list's values, the one whose record is "the cheapest" or the like. All stay if the records don't make that clear. */
function pickedBySuperlative(list: KnownValue[], turn: Turn): KnownValue[] {
  const asked = SUPERLATIVES.find(({ words }) => words.test(turn.request));
  if (!asked || list.length < 2) return list;
  const fields = turn.values.filter(
    ({ from, kind, value, isRole }) =>
      from === list[0]?.from && (asked.ofDates ? ISO_DAY.test(String(value)) : kind === "number" && !isRole),
  );
  const named = fields.filter(({ key }) => overlaps(key, asked.keys ?? turn.topics));
  const measures = named.length > 0 ? named : fields;
  const rank = ({ value }: KnownValue): number =>
    asked.sign * (asked.ofDates ? Date.parse(String(value)) : Number(value));
  const winners = [...new Set(measures.map(({ key }) => key.join()))].map((column) => {
    const own = measures.filter(
      ({ key, beside }) => key.join() === column && list.some((one) => one.beside === beside),
    );
    return own.toSorted((a, b) => rank(b) - rank(a))[0]?.beside;
  });
  return new Set(winners).size === 1 && winners[0] ? list.filter(({ beside }) => beside === winners[0]) : list;
}
