// The loop and its state, for toolsure's own packages. Apps and adapters never need them, and they may change.

export { checkTokens } from "./budgets.ts";
export { cutContent } from "./cut-content.ts";
export { type Send, streamEvents } from "./event-stream.ts";
export type { CallOutcome, EventBody } from "./events.ts";
export { earnLabels, labelled, labelsOf } from "./labels.ts";
export { DEFAULT_LIMITS } from "./limits.ts";
export { answerOf, resultOf, runLoop } from "./loop.ts";
export { EVERY_SESSION } from "./memory.ts";
export { newCallId } from "./messages.ts";
export { isContentPart, parseMessages } from "./parse-messages.ts";
export { withPartialRun } from "./partial-run.ts";
export { applyDecisions, hasOpenRequests, isOutageBelow, isWaiting, pendingOf } from "./pause.ts";
export { queueTurn, rememberTurns } from "./remember-turn.ts";
export type {
  Correction,
  Preparation,
  ReadyCall,
  Redirect,
  Reply,
  ReplyOutcome,
  RunHost,
  Verdict,
} from "./run-host.ts";
export {
  type Bounds,
  type CallTraits,
  closeCalls,
  type OpenCall,
  OUTCOME_UNKNOWN,
  type RunState,
  startRun,
} from "./run-state.ts";
export { assertTool, isStandardSchema, isToolResult } from "./tool.ts";
export { addRequest } from "./usage.ts";
