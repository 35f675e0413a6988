import type { Dialect } from "../parser/dialect.ts";
import { readArguments, readName } from "../parser/read-call.ts";
import { wrapperDialect } from "./wrapper.ts";

const call: Dialect = {
  openers: [""],
  place: "sentence",
  read(scanner, context) {
    const name = readName(scanner, context);
    if (!name || !scanner.skipBlanks().sees("[CALL_ID]", "[ARGS]")) return undefined;
    if (scanner.eat("[CALL_ID]")) scanner.take(/[\w -]{0,100}/y);
    scanner.eat("[ARGS]");
    return readArguments(scanner, { ...context, closers: [...context.closers, "[TOOL_CALLS]"] }, name);
  },
};

/** Mistral: `[TOOL_CALLS]`, then a JSON list (older models) or `name[ARGS]{…}`. */
export const mistral: Dialect[] = [wrapperDialect(["[TOOL_CALLS]"], ["</s>"]), call];
