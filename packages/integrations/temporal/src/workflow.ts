export { toolsureAgent } from "./workflow/agent-workflow.ts";
export { toolsureClear } from "./workflow/clear-workflow.ts";
export { toolsureRestart } from "./workflow/restart-workflow.ts";
export { toolsureDropped, toolsureRewind } from "./workflow/rewind-workflow.ts";
