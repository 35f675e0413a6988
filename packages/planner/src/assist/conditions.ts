import { MONEY, quantities } from "./amounts.ts";
import { namesIn } from "./request-wording.ts";
import { isFruitless, type Turn } from "./turn.ts";
import { overlaps, stems, topicsOf } from "./words.ts";

/** A request's "if", and the parts of the request that it decides between. */
export interface Condition {
  /** What is to be true, in the user's words. */
  clause: string;
  /** It began with "unless". */
  isReversed: boolean;
  /** The sentence that says what to do if so. */
  ifSo: string;
  ifNot: string;
}

const IF =
  /\b(if|unless|only when|provided|as long as|^should(?! (?:i|we)\b)) (?!(?:you (?:can|could|would|don't mind)|possible|not|so)\b)((?:[^,.;?]|[,.]\d)+)/i;
const IF_NOT = /\b(?:otherwise|if not|else)\b/i;
const COMPARISONS: [RegExp, (a: number, b: number) => boolean][] = [
  [/\b(?:at least|no (?:less|fewer) than)/, (a, b) => a >= b],
  [/\b(?:at most|no more than)/, (a, b) => a <= b],
  [/\b(?:below|under|(?:less|fewer|lower|colder|cooler|cheaper|shorter|smaller|younger) than)/, (a, b) => a < b],
  [/\b(?:above|over|exceeds?|(?:more|higher|greater|warmer|hotter|longer|larger|bigger|older) than)/, (a, b) => a > b],
  [/\b(?:has|have|are)(?: still)?/, (a, b) => a >= b],
];
const NEGATION = /n['’]t\b|\b(not|no|nothing|none|nobody|never)\b/i;
const SAYS_LITTLE = stems("going still already yet currently there anything nothing today tomorrow say show");

/** The request's condition, if it has one. */
export function conditionOf({ request }: Turn): Condition | undefined {
  const match = IF.exec(request);
  if (!match) return undefined;
  // In "check if it rains", the word means "whether".
  const meansWhether = /\b(check|see|know|ask|tell me|out|wonder\w*) $/i.test(request.slice(0, match.index));
  if (meansWhether && !/\bif so\b/i.test(request)) return undefined;
  const [head = "", ...rest] = request.split(IF_NOT);
  const sentences = head.split(/(?<=[.!?])\s/);
  const start = sentences.findIndex((one) => one.includes(match[0]));
  const ifSo = sentences.slice(Math.max(0, start)).join(" ");
  return { clause: match[2] ?? "", isReversed: match[1]?.toLowerCase() === "unless", ifSo, ifNot: rest.join(" ") };
}

/** Whether the latest result bears a condition out. Absent if it does not say. */
export function isMet({ clause, isReversed }: Condition, turn: Turn): boolean | undefined {
  const holds = isComparisonMet(clause.toLowerCase(), turn) ?? isStatementMet(clause, turn);
  return holds === undefined ? undefined : holds !== isReversed;
}

function isComparisonMet(clause: string, turn: Turn): boolean | undefined {
  for (const [words, test] of COMPARISONS) {
    const bound = new RegExp(String.raw`${words.source} \p{Sc}?(-?\d[\d,]*(?:\.\d+)?)`, "u").exec(clause)?.[1];
    if (!bound) continue;
    const known = quantities(turn);
    const about = /\p{Sc}|\b(dollars?|euros?|pounds?|costs?)\b/u.test(clause) ? MONEY : topicsOf(clause);
    const named = known.filter(({ topics }) => overlaps(topics, about));
    const latest = known.filter(({ from }) => from === known.at(-1)?.from);
    const outcomes = (named.length > 0 ? named : latest).map(({ value }) =>
      test(Number(value), Number(bound.replaceAll(",", ""))),
    );
    return new Set(outcomes).size === 1 ? outcomes[0] : undefined;
  }
  return undefined;
}

function isStatementMet(clause: string, turn: Turn): boolean | undefined {
  const last = turn.made.at(-1);
  if (!last || last.failed || /\d|\bthan\b/.test(clause.replace(/\S*[\p{L}#_-]\d\S*|\p{Lu}\p{Ll}+ \d+/gu, "")))
    return undefined;
  const isNegated = NEGATION.test(clause);
  if (isFruitless(last)) return isNegated || /\b(free|empty|clear)\b/i.test(clause) ? true : undefined;
  // What is asserted comes last: "if the parcel is lost", "if it's going to rain".
  const named = topicsOf(`${namesIn(`- ${clause}`).join(" ")} ${JSON.stringify(turn.made.map(({ args }) => args))}`);
  const own = topicsOf(clause).filter((topic) => !SAYS_LITTLE.has(topic) && !named.includes(topic));
  const flags = [...last.output.matchAll(/"([^"]{1,60})":\s?(true|false|0\b)/g)];
  const flagged = flags
    .filter(([, key = ""]) => overlaps(topicsOf(key), own.slice(-1)))
    .map(([, , value]) => value === "true");
  if (new Set(flagged).size === 1) return flagged[0] !== isNegated;
  const nouns = topicsOf(clause.match(/\b(the|my|our|his|her|their) \w+/gi)?.join(" ") ?? "");
  const subjects = [...nouns, ...turn.tools.flatMap(({ subject }) => subject)];
  const asserted = own.filter((topic) => !subjects.includes(topic));
  const said = last.output.replace(/"[^"]{1,60}":/g, "");
  return overlaps(asserted, topicsOf(said)) && !NEGATION.test(said) ? !isNegated : undefined;
}
