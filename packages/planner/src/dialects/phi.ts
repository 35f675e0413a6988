import type { Dialect } from "../parser/dialect.ts";
import { readWrapped, wrapperDialect } from "./wrapper.ts";

// It is also the name of a Python module, so only a list of objects makes it a marker.
const functools: Dialect = {
  openers: ["functools"],
  place: "sentence",
  read(scanner, context) {
    const opensList = scanner.ahead(() => scanner.skipBlanks().eat("[") && scanner.skipSpace().sees("{"));
    return opensList ? readWrapped(scanner, context, { marked: true, closers: [] }).reading : undefined;
  },
};

/** A JSON list after `functools` (Phi-4-mini, FireFunction) or after `<|tool_call|>` (Phi-4-mini, Granite 3). */
export const phi: Dialect[] = [
  functools,
  wrapperDialect(["<|tool_call|>", "<|tool_calls|>"], ["<|/tool_call|>", "<|/tool_calls|>"]),
];
