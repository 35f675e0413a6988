import { shapeOf } from "./known-values.ts";
import { namesIn } from "./request-wording.ts";
import type { ToolProfile } from "./tool-profile.ts";
import { callsOf, isFruitless, isTransient, type Turn, wasGiven } from "./turn.ts";
import { isAction, READ_VERBS } from "./verbs.ts";
import { overlaps, topicsOf } from "./words.ts";

const MAX_WORDS = 3;
const NO_TERM = /\S+@\S+|\b(today|tomorrow|yesterday|tonight)\b/gi;

/** The phrases of the request that a search has not been given yet. After a search that found nothing, only short ones. */
export function searchTerms(tool: ToolProfile, turn: Turn): string[] {
  const made = callsOf(turn, tool);
  const names = namesIn(turn.request);
  // Half a name would find someone else.
  const rest = names.reduce((text, name) => text.replace(name, "."), turn.request).replace(NO_TERM, ".");
  const vocabulary = turn.tools.flatMap(({ topics }) => topics);
  const longest = made.length > 0 ? 1 : MAX_WORDS;
  const phrasesFrom = (words: string[]): string[] => words.map((_, last) => words.slice(0, last + 1).join(" "));
  const phrases = runsOfTopics(rest).flatMap((run) => run.flatMap((_, at) => phrasesFrom(run.slice(at, at + longest))));
  const telling = phrases.filter((phrase) => topicsOf(phrase).some((topic) => !vocabulary.includes(topic)));
  const isNew = (term: string): boolean => !made.some((call) => wasGiven(call, term) && !isTransient(call));
  const unknown = namesNotFound(turn).filter(isNew);
  return unknown.length > 0 ? unknown : [...new Set([...names, ...telling])].filter(isNew);
}

/** The names in the request that no result has. */
export function namesNotFound({ request, made }: Turn): string[] {
  const found = made.flatMap((call) => (isFruitless(call) ? [] : topicsOf(call.output)));
  return namesIn(request).filter((name) => !overlaps(topicsOf(name), found));
}

/** Whether someone or something that the request names has been searched for in vain. */
export function isDeadEnd(turn: Turn): boolean {
  const searches = turn.tools.filter(({ query }) => query).map((tool) => callsOf(turn, tool));
  const isInVain = (name: string): boolean =>
    searches.some((calls) => calls.some((call) => wasGiven(call, name) && isFruitless(call) && !isTransient(call)));
  // With something else found, the name may be a new one, such as that of a guest to book for.
  const hasFoundNothing = searches.flat().every(isFruitless);
  return hasFoundNothing && namesNotFound(turn).some((name) => isInVain(name) && !isFruitful(name, turn));
}

function isFruitful(name: string, { made }: Turn): boolean {
  return made.some((call) => !isFruitless(call) && wasGiven(call, name));
}

function runsOfTopics(text: string): string[][] {
  const runs: string[][] = [[]];
  for (const [word] of text.matchAll(/[\p{L}\p{N}][\p{L}\p{N}_@-]*|['’]\w+|[^\s]/gu)) {
    const [topic = ""] = /^\p{L}/u.test(word) ? topicsOf(word) : [];
    const isVerb = runs.at(-1)?.length === 0 && (isAction(topic) || READ_VERBS.has(topic));
    if (topic && !isVerb && !shapeOf(word)) runs.at(-1)?.push(word);
    else runs.push([]);
  }
  return runs;
}
