import type { ToolSpec } from "@toolsure/core";
import type { Redirect, Reply } from "@toolsure/core/internal";
import type { Question } from "../question.ts";
import { lacksAccess } from "./answer-wording.ts";
import { failureReport, falseClaim } from "./false-claims.ts";
import { narrowed, settledCall } from "./narrow-call.ts";
import type { NextCall } from "./next-calls.ts";
import { isGoAhead, isSmallTalk, toolsAskedFor } from "./request-wording.ts";
import { checkArithmetic, reviewAnswer } from "./review-answer.ts";
import { reviewCalls } from "./review-calls.ts";
import { callsOf, isFruitless, type ProposedCall, type Turn } from "./turn.ts";
import { isWanted, unfinishedWork } from "./unfinished-work.ts";
import type { Objection, Verdict } from "./verdict.ts";

/** How many replies may be taken back in one step. */
const MAX_WITHDRAWN = 3;
const MAX_OWN_CALLS = 3;

/** Where in its run a reply stands. `redirects` are those of its step so far. */
type Standing = Pick<Question, "stepsLeft" | "output" | "mustCall"> & { redirects: Redirect[] };

/** A reply as it is, or taken back, or changed. */
export function reviewReply(reply: Reply, turn: Turn, standing: Standing): Reply {
  const verdict =
    reply.kind === "calls"
      ? verdictOnCalls(reply.calls, turn, standing)
      : reply.kind === "final" && verdictOnAnswer(reply.content, turn, standing);
  if (!verdict) return reply;
  const facts = factsOf(reply, verdict);
  if ("giveUp" in verdict) {
    // Our words would not fit a schema, so such a run ends as one does whose model can't be made to fit it.
    if (standing.output)
      return { ...facts, kind: "malformed", problem: `${verdict.message} Answer without this call.` };
    return { ...facts, kind: "final", content: verdict.giveUp, gaveUp: true };
  }
  if ("calls" in verdict) return { ...facts, kind: "calls", content: "", calls: verdict.calls };

  // To make a few lookups costs less than to have a small model choose among them.
  const settled = (verdict.next ?? []).flatMap((next) => settledCall(next, turn) ?? []);
  if (settled.length > 0 && settled.length === verdict.next?.length && settled.length <= MAX_OWN_CALLS) {
    return { ...facts, kind: "calls", content: "", calls: settled };
  }
  const { next, finder, note, isOnTrial } = verdict;
  const calls = reply.kind === "calls" ? reply.calls : [];
  return withdrawReply(reply, verdict, { ...(next && redirectTo(next, turn, finder)), calls, note, isOnTrial });
}

/** A reply that is taken back. */
export function withdrawReply(reply: Reply, objection: Objection, redirect: Redirect): Reply {
  return { ...factsOf(reply, objection), kind: "withdrawn", problem: objection.message, redirect };
}

/** Asks for one of these calls. Where one might change something, the model may always answer instead. */
export function redirectTo(next: NextCall[], turn: Turn, finder?: ToolSpec): Redirect {
  const tools = [...next.map((call) => narrowed(call, turn)), ...(finder ? [finder] : [])];
  return { calls: [], tools, mustCall: tools.length > 0 && next.every(({ tool }) => tool.isSafe) };
}

/** Whether there is already reason to doubt an answer that has not been written yet. */
export function mayObjectToAnswer(turn: Turn): boolean {
  if (turn.made.some(isFruitless) || isGoAhead(turn) || shouldSearchFirst(turn)) return true;
  const work = unfinishedWork(turn, { invents: true, declines: true }) ?? unfinishedWork(turn);
  return (work ?? checkArithmetic("", turn) ?? falseClaim("Done.", turn)) !== undefined;
}

function verdictOnCalls(calls: ProposedCall[], turn: Turn, { redirects, mustCall }: Standing): Verdict | undefined {
  const earlier = redirects.flatMap((redirect) => redirect.calls);
  const verdict = reviewCalls(calls, earlier, turn);
  if (!verdict || "calls" in verdict || "giveUp" in verdict) return verdict;
  if (redirects.length >= MAX_WITHDRAWN) return { ...verdict, giveUp: failureReport(turn) };
  // The last request asks for an answer, unless the app has ruled that out.
  const next = redirects.length + 1 < MAX_WITHDRAWN ? verdict.next : [];
  if (!mustCall || next?.length !== 0) return { ...verdict, next };
  return verdict.isCertain ? { reason: verdict.reason, message: verdict.message, note: verdict.message } : undefined;
}

function verdictOnAnswer(
  answer: string,
  turn: Turn,
  { redirects, stepsLeft = 0, output }: Standing,
): Verdict | undefined {
  const trial = redirects.at(-1);
  if (trial?.isOnTrial) {
    const message = "The model can't answer without its call, which now runs.";
    return lacksAccess(answer) ? { reason: "early_answer", message, calls: trial.calls } : undefined;
  }
  const isSpent = redirects.length >= MAX_WITHDRAWN;
  // A model that was offered calls and answered has made its choice.
  const mayGoOn = stepsLeft > 0 && !isSpent && !redirects.some(({ tools }) => tools?.length);
  const mayRedo = !isSpent && !redirects.some(({ note }) => note);
  const verdict =
    (mayGoOn ? reviewAnswer(answer, turn) : undefined) ?? (mayRedo ? checkArithmetic(answer, turn) : undefined);
  if (mayGoOn && lacksAccess(answer) && shouldSearchFirst(turn)) {
    const message = "The model gave up before it had searched for a tool.";
    return { reason: "early_answer", message, next: [], ...verdict, finder: turn.unusedFinder };
  }
  const objection = verdict || output ? undefined : falseClaim(answer, turn);
  if (!objection) return verdict;
  // Where a condition made it right to do nothing, the model only has to say so.
  const isInOrder = toolsAskedFor(turn).some(
    (tool) => isWanted(tool, turn) !== true && callsOf(turn, tool).length === 0,
  );
  return isInOrder && mayRedo && turn.made.some((call) => !call.failed)
    ? { ...objection, next: [], note: "Nothing has been changed. Tell me what you found." }
    : { ...objection, giveUp: failureReport(turn) };
}

/** A small model takes the tools on offer for all that there are, and seldom searches by itself. */
function shouldSearchFirst(turn: Turn): boolean {
  return turn.unusedFinder !== undefined && turn.made.length === 0 && !isSmallTalk(turn);
}

// What the provider signed belongs to the reply as it was, so that is left out.
function factsOf({ text, cutOff, strategy, usage }: Reply, { reason, message }: Objection) {
  return { text, cutOff, strategy, usage, intervention: { reason, message } };
}
