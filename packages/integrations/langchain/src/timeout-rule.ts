import type { Rule } from "@toolsure/base";

/** The rule of a tool's `timeoutMs`, which may be `Infinity`. */
export const TIMEOUT: Rule = { wanted: "a number above 0", test: (value) => typeof value === "number" && value > 0 };
