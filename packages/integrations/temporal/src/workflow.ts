export { toolsureAgent } from "./workflow/agent-workflow.ts";
export { toolsureRestart } from "./workflow/restart-workflow.ts";
