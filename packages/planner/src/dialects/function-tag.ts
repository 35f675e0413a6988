import { CUT_OFF, type Dialect } from "../parser/dialect.ts";
import { readArguments, readName } from "../parser/read-call.ts";
import { PARAMETER_TAGS, readArgumentTags } from "./argument-tags.ts";

const CLOSERS = PARAMETER_TAGS.callClosers;

const read: Dialect["read"] = (scanner, context) => {
  scanner.take(/["' ]*/y);
  // Llama also writes `<function>name</function>{`, which is like any XML unless it names a tool.
  const isElement = context.opener === "<function>";
  const name = readName(scanner, { ...context, marked: !isElement });
  if (isElement && !(name && scanner.eat("</function>", ">") && scanner.skipSpace().sees("{"))) return undefined;
  // And `<function=name={`, `<function=name,{` and `<function=name({`.
  scanner.take(/["'>=,(\s]*/y);
  if (scanner.peek() === "") return CUT_OFF;
  if (!name || !scanner.sees("{", "[", "```", "<")) return undefined;
  if (scanner.sees("<")) return readArgumentTags(scanner, context, name, PARAMETER_TAGS);
  const reading = readArguments(scanner, { ...context, closers: [...CLOSERS, ...context.closers] }, name);
  scanner.attempt(() => scanner.take(/[\s)>};]*/y) !== undefined && scanner.eat(...CLOSERS, "<function>"));
  return reading;
};

/** `<function=name>`, then JSON (Llama 3, Functionary) or `<parameter=key>` tags (Qwen3-Coder, Qwen3.5, Seed, Nemotron). */
export const functionTag: Dialect[] = [
  { openers: [...PARAMETER_TAGS.callOpeners, "<function>", "<tool_call name="], read },
  // Straight after `<tool_call>`, the bracket is sometimes lost.
  { openers: ["function="], place: "wrapped", read },
];
