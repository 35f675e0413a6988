import { must, type Rule } from "@toolsure/base";

/** When the model is offered a part of the tools, and how they are chosen. */
export type ToolSearchOption = "auto" | boolean;

/** The rule for the `toolSearch` option. */
export const TOOL_SEARCH: Rule = must(
  '"auto", true or false',
  (value) => value === "auto" || typeof value === "boolean",
);
