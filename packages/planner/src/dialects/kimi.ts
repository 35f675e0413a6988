import type { Dialect } from "../parser/dialect.ts";
import { readArguments, readName } from "../parser/read-call.ts";
import { wrapperDialect } from "./wrapper.ts";

const call: Dialect = {
  openers: [""],
  place: "sentence",
  read(scanner, context) {
    const id = readName(scanner, context);
    return id && scanner.skipSpace().eat("<|tool_call_argument_begin|>")
      ? readArguments(scanner, context, id)
      : undefined;
  },
};

/** Kimi K2: the name is inside the call's id, `functions.name:0`. Its tokens around a call are DeepSeek's in ASCII. */
export const kimi: Dialect[] = [
  wrapperDialect(
    ["<|tool_calls_section_begin|>", "<|tool_call_section_begin|>"],
    ["<|tool_calls_section_end|>", "<|tool_call_section_end|>"],
  ),
  call,
];
