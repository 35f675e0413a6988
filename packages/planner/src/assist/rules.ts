// All that `Assistant` uses on a small model. It is most of the planner's code, so it is loaded only when one is asked.
export { withoutDeadEnds } from "./hide-dead-ends.ts";
export { onlyAsks } from "./request-wording.ts";
export { mayObjectToAnswer, redirectTo, reviewReply, withdrawReply } from "./review-reply.ts";
export { isTransient, readTurn } from "./turn.ts";
export { unfinishedWork } from "./unfinished-work.ts";
