// The loop and its state, for toolsure's own packages. Apps and adapters never need them, and they may change.

export { NEAREST_EFFORTS } from "./adapter/nearest-effort.ts";
export { applyDecisions, type CallDecision } from "./apply-decisions.ts";
export { checkSpending } from "./budgets.ts";
export { type HistoryEntry, imageAt, readArguments, readChatMessage, simplestContent } from "./chat-message.ts";
export { checkMessages, isContentPart } from "./check-messages.ts";
export { cutContent, splitContent, startOf, textBeforeCut, wholeTextOf, withoutRest } from "./cut-content.ts";
export { type RunControls, runWithoutStream, type Send, streamEvents } from "./event-stream.ts";
export { type CallOutcome, type EventBody, isPiece, type LeftOut, type WrittenCall } from "./events.ts";
export { checkFiles, fileNote, whyUnreadable, withFitFiles } from "./files/check-files.ts";
export { fenced, replaceFenced, withFileText } from "./files/file-text.ts";
export { isSteered, postToInbox, takePosted, withdrawFromInbox } from "./inbox.ts";
export { STOPPED, withoutRefused } from "./interruption.ts";
export { earnLabels, labelled, labelsOf } from "./labels.ts";
export { DEFAULT_LIMITS } from "./limits.ts";
export { runLoop } from "./loop.ts";
export { EVERY_SESSION } from "./memory.ts";
export { newCallId, type Omissions, withoutSources } from "./messages.ts";
export { NOT_RUN, saysNotRun } from "./not-run.ts";
export {
  GOES_ON,
  GOES_ON_V1,
  HANDED_OFF,
  isGoesOnNote,
  isHandoffResult,
  isNote,
  isStandingNote,
  STANDING_CALLS,
} from "./notes.ts";
export { parseMessages } from "./parse-messages.ts";
export { withPartialRun } from "./partial-run.ts";
export { awaitedBy, endsParentRun, hasOpenRequests, isWaiting, pendingOf } from "./pause.ts";
export { queueTurn, rememberTurns } from "./remember-turn.ts";
export type {
  CallExecution,
  Correction,
  GuardAnswer,
  Preparation,
  ReadyCall,
  Redirect,
  Reply,
  ReplyOutcome,
  RunHost,
} from "./run-host.ts";
export { answerOf, resultOf } from "./run-result.ts";
export {
  approvalsIn,
  approvalsOf,
  type Bounds,
  type CallTraits,
  type OpenCall,
  OUTCOME_UNKNOWN,
  type OutsideAnswer,
  prependHistory,
  type RunState,
  type SteeredMessage,
  startRun,
} from "./run-state.ts";
export { appendResults } from "./step-results.ts";
export { assertTool, isAnsweredOutside, isStandardSchema, isToolResult } from "./tool.ts";
export { addRequest, emptyUsage } from "./usage.ts";
