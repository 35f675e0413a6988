import type { Dialect } from "../parser/dialect.ts";
import { readName } from "../parser/read-call.ts";
import { ARGUMENT_OPENERS, KEY_VALUE_TAGS, readArgumentTags } from "./argument-tags.ts";

/** GLM, inside `<tool_call>`: the name, then `<arg_key>` and `<arg_value>` pairs. */
export const glm: Dialect = {
  openers: [""],
  place: "line",
  read(scanner, context) {
    const name = readName(scanner, context);
    if (!name) return undefined;
    // A call without arguments sometimes closes a value that it never opened.
    scanner.skipSpace().eat("</arg_value>");
    if (!scanner.skipSpace().sees(...ARGUMENT_OPENERS, "</tool_call>")) return undefined;
    const closers = [...context.closers, "<|observation|>"];
    return readArgumentTags(scanner, { ...context, closers }, name, KEY_VALUE_TAGS);
  },
};
