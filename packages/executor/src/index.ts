export { type CompiledSchema, compileSchema } from "./compile-schema.ts";
export { compileTool } from "./compile-tool.ts";
export { type Fit, type FitOptions, fitToSchema } from "./fit-to-schema.ts";
export { prepareCall } from "./prepare-call.ts";
export { repairArguments } from "./repair-arguments.ts";
export { runTool } from "./run-tool.ts";
export { ToolRegistry } from "./tool-registry.ts";
export { describeIssues } from "./validate.ts";
