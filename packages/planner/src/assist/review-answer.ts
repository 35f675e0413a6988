import { arithmeticAskedFor, isComputable, quantities } from "./amounts.ts";
import { admitsFailure, asksForFacts } from "./answer-wording.ts";
import { valuesInWords } from "./known-values.ts";
import { nextCall } from "./next-calls.ts";
import { namesIn, onlyAsks } from "./request-wording.ts";
import { callsOf, isTransient, type Turn, toolNamed } from "./turn.ts";
import { unfinishedWork } from "./unfinished-work.ts";
import type { Verdict } from "./verdict.ts";

/** Says which calls an answer should have waited for. */
export function reviewAnswer(answer: string, turn: Turn): Verdict | undefined {
  const last = turn.made.at(-1);
  const tool = last && toolNamed(last.name, turn);
  if (last && tool?.effect === "reads" && isTransient(last) && callsOf(turn, tool).filter(isTransient).length === 1) {
    const objection = { reason: "failed_call", message: `${last.name} failed for a reason that may pass.` } as const;
    if (tool.isSafe) return { ...objection, calls: [{ name: last.name, args: last.args }] };
    const again = nextCall(tool, { ...turn, made: turn.made.slice(0, -1) });
    if (again) return { ...objection, next: [again] };
  }
  // The last result has all that a total needs.
  const hasOperands = quantities(turn).filter(({ from }) => from === last?.id).length > 1;
  if (hasOperands && onlyAsks(turn) && arithmeticAskedFor(turn)) return undefined;
  // An answer spells a date in its own way, and the parts of one are no facts of their own.
  const isDatePart = (value: string | number): boolean =>
    new RegExp(String.raw`\p{Lu}\p{Ll}+ (\d+, )?${value}\b|\b${value} \p{Lu}`, "u").test(answer);
  const stated = valuesInWords(answer.replace(/^ *\d+[.)] /gm, "")).map((known) => ({
    ...known,
    source: turn.sources.find(known.value)[0],
  }));
  return unfinishedWork(turn, {
    invents:
      namesIn(answer.replaceAll("*", "")).some(
        (name) => name.includes(" ") && turn.sources.find(name.split(" ")[0] ?? "").length === 0,
      ) ||
      stated.some(
        ({ value, kind, source }) =>
          !source && !(kind === "number" && (isComputable(Number(value), turn) || isDatePart(value))),
      ),
    declines: admitsFailure(answer) || asksForFacts(answer),
    bareIds: /\b(id|number|code)\b/i.test(turn.request)
      ? []
      : stated.flatMap(({ kind, source, value }) =>
          kind === "id" && source?.kind === "field" && source.tool === last?.name ? value : [],
        ),
  });
}

/** Asks for an answer again, with the sum or difference that it lacks. Small models can't add. */
export function checkArithmetic(answer: string, turn: Turn): Verdict | undefined {
  const result = arithmeticAskedFor(turn);
  if (!result || valuesInWords(answer).some(({ value }) => Number(value) === result.value)) return undefined;
  const message = "The answer lacks the sum or difference that was asked for.";
  return { reason: "wrong_value", message, next: [], note: result.sentence };
}
