import { admitsFailure, asksForFacts, claimsIn } from "./answer-wording.ts";
import { actionsAskedFor, asksForChange, isGoAhead, toolsAskedFor } from "./request-wording.ts";
import type { ToolProfile } from "./tool-profile.ts";
import { type Turn, toolNamed } from "./turn.ts";
import { isWanted } from "./unfinished-work.ts";
import { ACTIONS } from "./verbs.ts";
import type { Objection } from "./verdict.ts";
import { isEnglish, overlaps, topicsOf } from "./words.ts";

// A longer answer is itself the work that was asked for, such as a text.
const MAX_REPORT_CHARS = 300;

/** Objects to an answer that passes for a success, when the job has not been done. */
export function falseClaim(answer: string, turn: Turn): Objection | undefined {
  if (turn.mayBeDone) return undefined;
  const objection = (message: string): Objection => ({ reason: "false_claim", message });
  if (claimsIn(answer).some((verb) => isUnfounded(verb, turn))) {
    return objection("The answer reports an action that no call has taken.");
  }
  const isFrank = admitsFailure(answer) || asksForFacts(answer) || /\?|\balready\b/i.test(answer);
  const isUnreadable = !isEnglish(turn.request) && !isEnglish(answer) && !asksForChange(turn);
  if (isFrank || isUnreadable || answer.length > MAX_REPORT_CHARS) return undefined;
  const isOwed = toolsAskedFor(turn).some((tool) => isWanted(tool, turn) === true);
  if (isOwed && changesMade(turn).length === 0)
    return objection("The action was not taken, and the answer does not say so.");
  const hasOnlyFailed = turn.made.length > 0 && turn.made.every(({ failed }) => failed);
  return hasOnlyFailed ? objection("Every call failed, and the answer does not say so.") : undefined;
}

/** Our words for a job that was not done. They name what did run, so that nobody does it again. */
export function failureReport(turn: Turn): string {
  const changes = [...new Set(changesMade(turn))];
  const failed = turn.made.findLast((call) => call.failed);
  const failure = failed && `the call to ${failed.name} failed`;
  if (changes.length === 0 && turn.mayBeDone)
    return `I could not finish this: ${failure ?? "nothing more was changed"}.`;
  if (changes.length === 0) return `I could not do this: ${failure ?? "nothing was changed"}.`;
  return `I could not finish this: ${changes.join(" and ")} ran, but ${failure ?? "the rest was not done"}.`;
}

function changesMade(turn: Turn): string[] {
  return turn.made.flatMap(({ name, failed }) => (failed || toolNamed(name, turn)?.effect === "reads" ? [] : name));
}

function isUnfounded(verb: string, turn: Turn): boolean {
  // Otherwise the answer tells of the world, or of an earlier turn.
  if (!asksForChange(turn) && actionsAskedFor(turn).length === 0 && !isGoAhead(turn)) return false;
  if (turn.made.some(({ output, failed }) => !failed && topicsOf(output).includes(verb))) return false;
  const kin = ACTIONS.filter((row) => row.has(verb)).flatMap((row) => [...row]);
  const meant = turn.tools.filter(({ effect, verbs }) => effect === "writes" && overlaps(verbs, kin));
  const changes = changesMade(turn);
  if (changes.length === 0) return meant.length > 0 || turn.made.length > 0 || actionsAskedFor(turn).length > 0;
  // One change can be told with many verbs, so only one that was asked for as well has to have been made.
  const asked = toolsAskedFor(turn);
  const isMade = ({ spec }: ToolProfile): boolean => changes.includes(spec.name);
  return meant.some((tool) => asked.includes(tool)) && !meant.some(isMade);
}
