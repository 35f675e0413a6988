import { type Dialect, unreadable } from "../parser/dialect.ts";
import { readArguments, readName } from "../parser/read-call.ts";
import { wrapperDialect } from "./wrapper.ts";

// Distilled models and some servers write the tokens' wide bars and low blocks in ASCII.
function token(words: string): string[] {
  return ["｜", "|"].flatMap((bar) => ["▁", "_", " "].map((gap) => `<${bar}${words.replaceAll(" ", gap)}${bar}>`));
}

const SEPARATOR = token("tool sep");

const call: Dialect = {
  openers: [""],
  place: "sentence",
  read(scanner, context) {
    const first = scanner.attempt(() => readName(scanner, context)) ?? scanner.eat("function");
    if (!first) return undefined;
    // With the tokens stripped, the type runs into the name.
    const joined = first === "function" && scanner.attempt(() => readName(scanner, { ...context, marked: false }));
    if (joined) return scanner.skipSpace().sees("```json", "{") ? readArguments(scanner, context, joined) : undefined;
    if (!scanner.skipSpace().eat(...SEPARATOR)) return undefined;
    // V3 and R1 put the call's type before the separator; V3.1 puts the name there.
    const name =
      first === "function" && !scanner.skipSpace().sees("{") ? readName(scanner, { ...context, marked: true }) : first;
    return name ? readArguments(scanner, context, name) : unreadable(scanner, "the tool's name is missing");
  },
};

/** DeepSeek V3, R1 and V3.1. Later versions write `<invoke>` tags. */
export const deepseek: Dialect[] = [
  wrapperDialect(token("tool calls begin"), token("tool calls end")),
  wrapperDialect(token("tool call begin"), token("tool call end")),
  call,
];
