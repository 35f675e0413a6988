import type { JsonObject } from "@toolsure/base";
import { CUT_OFF, type Dialect, type ReadContext, type Reading } from "../parser/dialect.ts";
import { callReading, readArguments, readName } from "../parser/read-call.ts";
import { readKeywordArguments } from "../parser/read-keyword-arguments.ts";
import { rawValue } from "../parser/read-raw-value.ts";
import { setMember } from "../parser/read-value.ts";
import type { Scanner } from "../parser/scanner.ts";
import { wrapperDialect } from "./wrapper.ts";

const call: Dialect = {
  openers: ["call:", "call ", ":"],
  place: "sentence",
  read(scanner, context) {
    if (context.opener !== "call:" && !context.marked) return undefined;
    const name = readName(context.marked ? scanner.skipBlanks() : scanner, context);
    if (context.marked && scanner.peek() === "") return CUT_OFF;
    if (name && scanner.eat("(")) return readKeywordArguments(scanner, context, name);
    if (!name || !scanner.skipBlanks().sees("{")) return undefined;
    const start = scanner.pos;
    const reading = readArguments(scanner, context, name);
    if (reading.kind === "calls") return reading;
    const end = scanner.pos;
    scanner.pos = start;
    const stripped = readStripped(scanner, context, name);
    if (!stripped) scanner.pos = end;
    return stripped ?? reading;
  },
};

// With the tokens around strings stripped, only a flat call can be read, by the names of its parameters.
function readStripped(scanner: Scanner, context: ReadContext, name: string): Reading | undefined {
  const body = scanner.eat("{") && scanner.take(/[^{}[\]<"\n]*/y);
  if (!body || !scanner.eat("}")) return undefined;
  const parameters = context.tools.parametersOf(name);
  const args: JsonObject = {};
  for (const member of body.split(/, ?(?=\w+:)/)) {
    const [, key = "", text = ""] = /^(\w+):(.*)$/.exec(member) ?? [];
    if (!parameters.includes(key) || !setMember(args, key, rawValue(text, name, key, context))) return undefined;
  }
  return callReading(name, args);
}

/** FunctionGemma and Gemma 4: `call:name{key:value}`, with tokens in place of quotes. */
export const gemma: Dialect[] = [
  wrapperDialect(["<start_function_call>", "<|tool_call>"], ["<end_function_call>", "<tool_call|>"]),
  call,
];
