export { toolsureAgent } from "./workflow/agent-workflow.ts";
