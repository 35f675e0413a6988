export { type PolicyWarning, policyWarnings } from "../policy-warnings.ts";
export { carefulPolicy, type Draft, type DraftedTool, draftPolicy, type ToolToDraft } from "./draft-policy.ts";
export { type ExplainOptions, type Explanation, explainCall, type Stage } from "./explain-call.ts";
export { type Learned, learnPolicy } from "./learn-policy.ts";
export { labelsIn } from "./policy-labels.ts";
export type { AuditLog, Outcome } from "./read-log.ts";
export { type Replayed, replayLog } from "./replay-log.ts";
export { type ChainProblem, type ChainReport, verifyChain } from "./verify-chain.ts";
