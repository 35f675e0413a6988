import { amountsAskedFor } from "./amounts.ts";
import { conditionOf, isMet } from "./conditions.ts";
import type { KnownValue } from "./known-values.ts";
import { isReference, missingFor, type NextCall, nextCall, waysTo } from "./next-calls.ts";
import { actionsAskedFor } from "./request-wording.ts";
import { isDeadEnd } from "./search-terms.ts";
import type { ToolProfile } from "./tool-profile.ts";
import { callsOf, isFruitless, isRefusal, type Turn, wasGiven } from "./turn.ts";
import type { Objection } from "./verdict.ts";
import { type AnswerSigns, firstLookups, furtherLookups, lookupsBefore } from "./wanted-lookups.ts";
import { areAkin, topicsOf } from "./words.ts";

/** Calls that the request still seems to need. */
export type Work = Objection & { next: NextCall[] };

/** What is left to do. */
export function unfinishedWork(turn: Turn, signs: AnswerSigns = {}): Work | undefined {
  // What the guard or a person has refused is not to be reached in another way.
  if (turn.isDenied) return undefined;
  const untaken = actionsAskedFor(turn).find((tools) =>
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
  const [ifSo, ifNot] = [condition.ifSo, condition.ifNot].map((text) =>
    actionsAskedFor(turn, text).flat().includes(tool),
  );
  if (ifSo === ifNot && (ifSo || actionsAskedFor(turn).flat().includes(tool))) return true;
  const met = isMet(condition, turn);
  return met === undefined ? undefined : met !== ifNot;
}

function stepsTowards(actions: ToolProfile[], turn: Turn, { declines }: AnswerSigns): NextCall[] {
  const before = lookupsBefore(actions, turn);
  if (before.length > 0) return before;
  const needsLookup = actions.some(({ parameters }) => parameters.some(isReference));
  const isOnTopic = actions.some(({ topics, verbs }) =>
    topics.some((topic) => !verbs.includes(topic) && turn.topics.some((asked) => areAkin(topic, asked))),
  );
  if (declines && turn.made.length === 0 && !needsLookup && !(isOnTopic && turn.tools.length > 1)) return [];
  if (isDeadEnd(turn)) return [];
  const last = turn.made.at(-1);
  const isLost = last !== undefined && isFruitless(last) && !conditionOf(turn);
  const lacksAmount = (tool: ToolProfile): boolean =>
    tool.parameters.some((parameter) => amountsAskedFor(parameter, tool, turn)?.length === 0);
  const mayGoOn = (tool: ToolProfile): boolean =>
    missingFor(tool, turn).length > 0
      ? isWanted(tool, turn) !== false
      : !isLost && isWanted(tool, turn) === true && !lacksAmount(tool);
  return waysTo(actions.filter(mayGoOn), turn);
}

/** In "turn off the lamp and the TV", the records that the request names and that no call has reached. */
function remainingTargets(taken: ToolProfile[], turn: Turn): Work | undefined {
  if (/\b(but|except|keep|leave|not|if)\b|n['’]t\b/i.test(turn.request) || turn.made.at(-1)?.failed) return undefined;
  const joined = [...turn.request.matchAll(/(\p{L}+) and (?:the |my |our )?(\p{L}+)/gu)].map(([, a, b]) =>
    topicsOf(`${a} ${b}`),
  );
  const next = taken
    .flatMap((tool) => nextCall(tool, turn) ?? [])
    .filter(({ tool, values }) => {
      const done = turn.values.filter(({ value }) => callsOf(turn, tool).some((call) => wasGiven(call, value)));
      const left = [...values.values()].flat();
      const names = (known: KnownValue[], word: string): boolean =>
        known.some(({ beside, kind }) => kind === "id" && beside.includes(word));
      return (
        left.length === 1 &&
        joined.some(
          (pair) =>
            pair.some((word) => names(done, word) && !names(left, word)) &&
            pair.some((word) => names(left, word) && !names(done, word)),
        )
      );
    });
  const message = `The request asks for ${namesOf(taken)} more than once.`;
  return next.length > 0 ? { reason: "unmade_call", message, next } : undefined;
}

function namesOf(tools: ToolProfile[]): string {
  return tools.map(({ spec }) => spec.name).join(" or ");
}
