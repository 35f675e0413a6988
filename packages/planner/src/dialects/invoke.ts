import { CUT_OFF, type Dialect } from "../parser/dialect.ts";
import { callReading, readArguments } from "../parser/read-call.ts";
import { readArgumentTags, readAttributes, INVOKE_TAGS as TAGS, withDsml } from "./argument-tags.ts";
import { wrapperDialect } from "./wrapper.ts";

const WRAPPERS = ["function_calls>", "tool_calls>", "calls>", "minimax:tool_call>"];

const call: Dialect = {
  name: "invoke",
  openers: TAGS.callOpeners,
  read(scanner, context) {
    const tag = readAttributes(scanner);
    if (!tag) return scanner.peek() === "" ? CUT_OFF : undefined;
    const { name } = tag;
    if (tag.isEmpty) return callReading(name, {});
    if (scanner.ahead(() => scanner.skipSpace().sees("{"))) {
      const reading = readArguments(scanner, { ...context, closers: TAGS.callClosers }, name);
      scanner.attempt(() => scanner.skipSpace().eat(...TAGS.callClosers));
      return reading;
    }
    if (scanner.ahead(() => !/^<?$/.test(scanner.skipSpace().peek())) && !context.marked) return undefined;
    return readArgumentTags(scanner, context, name, TAGS);
  },
};

/** `<invoke name="…">` with `<parameter name="…">` tags: MiniMax, DeepSeek's DSML, and many prompts. */
export const invoke: Dialect[] = [
  call,
  wrapperDialect("invoke", withDsml("<", ...WRAPPERS), withDsml("</", ...WRAPPERS)),
];
