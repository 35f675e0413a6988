import { type Dialect, MADE_UP_RESULT, unreadable } from "../parser/dialect.ts";
import { readWrapped } from "./wrapper.ts";

const FOR_CALLS = ["tool_code", "tool_call", "tool_calls", "tool_use", "function_call"];
const FOR_DATA = ["", "json", "jsonc", "json5", "xml"];
const PYTHON_CALLS = /^```(tool|function)_\w+\s+\[?[\w#]/i;
const NOT_ONLY_CALLS = "the block must hold calls with literal values, and nothing else";

/** A Markdown code block that holds calls and nothing else. One in a programming language is a sample. */
export const fence: Dialect = {
  openers: ["```"],
  place: "sentence",
  // Gemma makes its real calls, in Python, amid prose. JSON in a block is an example whatever the block is called.
  isUnmarked: (written) => !PYTHON_CALLS.test(written),
  read(scanner, context) {
    const language = scanner.take(/[\w-]*/y).toLowerCase();
    if (language === "tool_output" || language === "tool_outputs") return MADE_UP_RESULT;
    const marked = FOR_CALLS.includes(language);
    if (!marked && !FOR_DATA.includes(language)) return undefined;
    // No template puts its tags in a code block, so after a lead-in they are an illustration.
    const showsTags = scanner.seesPastSpace("<", "[TOOL", "Thought:", "Action:");
    if (showsTags && !marked && !context.marked && !context.atReplyStart && !context.afterCall) return undefined;

    const { reading, closed } = readWrapped(scanner, context, { marked, closers: ["```"] });
    if (marked && !reading && !closed) return unreadable(scanner, NOT_ONLY_CALLS);
    if (reading?.kind !== "calls" || closed) return reading;
    const goesOn = scanner.ahead(() => scanner.skipSpace().peek() !== "" && !scanner.sees("<"));
    if (!goesOn) return reading;
    return marked ? unreadable(scanner, NOT_ONLY_CALLS) : undefined;
  },
};
