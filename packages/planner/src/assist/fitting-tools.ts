import { spelledIn, tokensOf } from "@toolsure/base";
import { shapeOf } from "./known-values.ts";
import { type NextCall, nextCall } from "./next-calls.ts";
import type { ToolProfile } from "./tool-profile.ts";
import type { Turn } from "./turn.ts";
import { COMPUTE_VERBS } from "./verbs.ts";
import { hasKinIn } from "./words.ts";

// On BFCL's tuning parts, these find a tool for about 8 in 10 questions that have one, and for 1 in 10 that have none.
const MIN_SHARED_TOPICS = 2;
const MIN_SHARE_OF_NAME = 0.3;

/** The tools that seem made for the request, which has their words and as many numbers as they take. None is known to write. */
export function fittingTools(turn: Turn): NextCall[] {
  const numbers = countNumbers(turn.request);
  const scores = turn.tools.map((tool) => {
    const needed = tool.parameters.filter(({ kind, required }) => required && kind === "number").length;
    return tool.effect === "writes" || needed > numbers ? 0 : sharedTopics(tool, turn);
  });
  const best = Math.max(MIN_SHARED_TOPICS, ...scores);
  return turn.tools.flatMap((tool, at) => (scores[at] === best && nextCall(tool, turn)) || []);
}

function sharedTopics({ subject, topics }: ToolProfile, turn: Turn): number {
  const isAsked = (topic: string): boolean => hasKinIn(topic, turn.topics);
  const named = subject.filter((topic) => !COMPUTE_VERBS.has(topic));
  return named.filter(isAsked).length < named.length * MIN_SHARE_OF_NAME ? 0 : topics.filter(isAsked).length;
}

/** Counts those in words, and those that are joined to a unit, as in `298K`. */
function countNumbers(text: string): number {
  const inWords = spelledIn(tokensOf(text.replace(/\d/g, ""))).filter((form) => shapeOf(form) === "number");
  return inWords.length + (text.match(/\d+(?:[.,]\d+)*/g)?.length ?? 0);
}
