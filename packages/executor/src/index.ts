export { compileSchema, compileTool } from "./compile-schema.ts";
export { type FitOptions, fitToSchema } from "./fit-to-schema.ts";
export { repairAndValidate } from "./repair-and-validate.ts";
export { repairArguments } from "./repair-arguments.ts";
export { describeReturn, runTool } from "./run-tool.ts";
export { ToolRegistry } from "./tool-registry.ts";
export { describeIssues } from "./validate.ts";
export { writeJson } from "./write-json.ts";
