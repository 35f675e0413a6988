import { CUT_OFF, type Dialect } from "../parser/dialect.ts";
import { callReading, readArguments, readName } from "../parser/read-call.ts";

/** A name and then JSON: GLM-4, and what is left of Mistral, Kimi and DeepSeek when a server strips their tokens. */
export const namedJson: Dialect = {
  openers: [""],
  place: "sentence",
  isUnmarked: () => true,
  read(scanner, context) {
    const { marked, closers, afterCall, atReplyStart } = context;
    const name = readName(scanner, context);
    if (!name) return undefined;
    // In prose, a name with JSON on the next line is a heading.
    if (marked || atReplyStart || afterCall) scanner.skipSpace();
    const isKnown = context.tools.find(name) !== undefined;
    if (marked && scanner.sees(...closers)) return isKnown ? callReading(name, {}) : undefined;
    if (marked && scanner.peek() === "") return isKnown || !afterCall ? CUT_OFF : undefined;
    if (!isKnown && afterCall) return undefined;
    const opensObject = scanner.ahead(() => {
      if (!closers.includes("```")) scanner.eat("```json");
      return scanner.skipSpace().eat("{") && (marked || /^["'}]?$/.test(scanner.skipSpace().peek()));
    });
    return opensObject ? readArguments(scanner, context, name) : undefined;
  },
};
