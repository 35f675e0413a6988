import { lacksAmount } from "./amounts.ts";
import { conditionOf, isMet } from "./conditions.ts";
import type { KnownValue } from "./known-values.ts";
import { isReference, missingFor, type NextCall, possibleCalls, valuesOf, waysTo } from "./next-calls.ts";
import { actionsAskedFor, toolsAskedFor } from "./request-wording.ts";
import { isDeadEnd } from "./search-terms.ts";
import type { ToolProfile } from "./tool-profile.ts";
import { callsOf, isFruitless, isRefusal, type Turn, wasGiven } from "./turn.ts";
import type { Objection } from "./verdict.ts";
import { type AnswerSigns, firstLookups, furtherLookups, lookupsBefore } from "./wanted-lookups.ts";
import { hasKinIn, topicsOf } from "./words.ts";

/** Calls that the request still seems to need. */
type Work = Objection & { next: NextCall[] };

/** What is left to do. */
export function unfinishedWork(turn: Turn, signs: AnswerSigns = {}): Work | undefined {
  // What the guard or a person has refused is not to be reached in another way.
  if (turn.isDenied) return undefined;
  const untaken = (turn.mayBeDone ? [] : actionsAskedFor(turn)).find((tools) =>
    tools.every((tool) => callsOf(turn, tool).every((call) => isRefusal(call.output, call.failed))),
  );
  if (untaken) {
    const next = stepsTowards(untaken, turn, signs);
    const message = `The request asks for ${namesOf(untaken)}, which has not been called.`;
    return next.length > 0 ? { reason: "unmade_call", message, next } : undefined;
  }
  const taken = turn.tools.filter((tool) => tool.effect === "writes" && callsOf(turn, tool).length > 0);
  if (taken.length > 0) return remainingTargets(taken, turn);
  const next = turn.made.length === 0 ? firstLookups(turn, signs) : furtherLookups(turn, signs);
  const message = `The request needs ${namesOf(next.map(({ tool }) => tool))} first.`;
  return next.length > 0 ? { reason: "early_answer", message, next } : undefined;
}

/** Whether an action is wanted, as far as the request's condition goes. Absent if the results don't say. */
export function isWanted(tool: ToolProfile, turn: Turn): boolean | undefined {
  const condition = conditionOf(turn);
  if (!condition) return true;
  const [ifSo, ifNot] = [condition.ifSo, condition.ifNot].map((text) => toolsAskedFor(turn, text).includes(tool));
  if (ifSo === ifNot && (ifSo || toolsAskedFor(turn).includes(tool))) return true;
  const met = isMet(condition, turn);
  return met === undefined ? undefined : met !== ifNot;
}

function stepsTowards(actions: ToolProfile[], turn: Turn, { declines }: AnswerSigns): NextCall[] {
  const before = lookupsBefore(actions, turn);
  if (before.length > 0) return before;
  const needsLookup = actions.some(({ parameters }) => parameters.some(isReference));
  const isOnTopic = actions.some(({ topics, verbs }) =>
    topics.some((topic) => !verbs.includes(topic) && hasKinIn(topic, turn.topics)),
  );
  if (declines && turn.made.length === 0 && !needsLookup && !(isOnTopic && turn.tools.length > 1)) return [];
  if (isDeadEnd(turn)) return [];
  const last = turn.made.at(-1);
  const isLost = last !== undefined && isFruitless(last) && !conditionOf(turn);
  const mayGoOn = (tool: ToolProfile): boolean =>
    missingFor(tool, turn).length > 0
      ? isWanted(tool, turn) !== false
      : !isLost && isWanted(tool, turn) === true && !lacksAmount(tool, turn);
  return waysTo(actions.filter(mayGoOn), turn);
}

/** In "turn off the lamp and the TV", the records that the request names and that no call has reached. */
function remainingTargets(taken: ToolProfile[], turn: Turn): Work | undefined {
  if (/\b(but|except|keep|leave|not|if)\b|n['’]t\b/i.test(turn.request) || turn.made.at(-1)?.failed) return undefined;
  const joined = [...turn.request.matchAll(/(\p{L}+) and (?:the |my |our )?(\p{L}+)/gu)].map(([, a, b]) =>
    topicsOf(`${a} ${b}`),
  );
  const names = (known: KnownValue[], word: string): boolean =>
    known.some(({ beside, kind }) => kind === "id" && beside.includes(word));
  const namesOnly = (pair: string[], these: KnownValue[], others: KnownValue[]): boolean =>
    pair.some((word) => names(these, word) && !names(others, word));
  const next = possibleCalls(taken, turn).filter((call) => {
    const done = turn.values.filter(({ value }) => callsOf(turn, call.tool).some((made) => wasGiven(made, value)));
    const left = valuesOf(call);
    return left.length === 1 && joined.some((pair) => namesOnly(pair, done, left) && namesOnly(pair, left, done));
  });
  const message = `The request asks for ${namesOf(taken)} more than once.`;
  return next.length > 0 ? { reason: "unmade_call", message, next } : undefined;
}

function namesOf(tools: ToolProfile[]): string {
  return tools.map(({ spec }) => spec.name).join(" or ");
}
