import {
  CUT_OFF,
  type Dialect,
  MADE_UP_RESULT,
  type ReadContext,
  type Reading,
  unreadable,
  type WrittenCall,
} from "../parser/dialect.ts";
import { readName } from "../parser/read-call.ts";
import { readKeyword, readKeywordArguments } from "../parser/read-keyword-arguments.ts";
import type { Scanner } from "../parser/scanner.ts";

const list: Dialect = {
  openers: ["["],
  place: "sentence",
  isUnmarked: () => true,
  read(scanner, context) {
    const calls: WrittenCall[] = [];
    let cutOff = false;
    do {
      if (calls.length > 0 && scanner.skipSpace().sees("]")) break;
      // One known name makes the others calls too, and their wrong names are then reported.
      const reading = readExpression(scanner.skipSpace(), { ...context, marked: context.marked || calls.length > 0 });
      if (reading?.kind === "calls") calls.push(...reading.calls);
      else if (reading || calls.length === 0) return reading;
      else cutOff = true;
    } while (!cutOff && scanner.skipSpace().eat(","));
    if (!cutOff && (scanner.eat("]") || scanner.sees(...context.closers))) return { kind: "calls", calls };
    return scanner.sees("for ") ? undefined : unreadable(scanner, "the list of calls is not closed");
  },
};

const bare: Dialect = {
  openers: [""],
  place: "line",
  isUnmarked: () => true,
  read(scanner, context) {
    if (context.marked) return readExpression(scanner, context);
    // Without markers or brackets it is too like a code sample, unless calls are all that the reply holds.
    if (!context.atReplyStart && !context.afterCall) return undefined;
    const calls: WrittenCall[] = [];
    do {
      const reading = scanner.attempt(() => readExpression(scanner, context));
      if (reading?.kind !== "calls") return reading;
      calls.push(...reading.calls);
      // That is how a model is shown its results.
      if (scanner.eat(" returned:", " failed:")) {
        scanner.take(/[^\n]*/y);
        return context.afterCall ? MADE_UP_RESULT : undefined;
      }
      scanner.take(/[\s,;]*/y);
    } while (scanner.peek() !== "" && !scanner.sees("<", "```tool_output", "Observation:", ...context.closers));
    return { kind: "calls", calls };
  },
};

function readExpression(scanner: Scanner, context: ReadContext): Reading | undefined {
  const printed = !context.tools.find("print") && scanner.eat("print(");
  // Llama's built-in tools are called as `name.call(…)`.
  const written = readName(printed ? scanner.skipSpace() : scanner, context);
  if (!written || !scanner.eat("(")) return undefined;
  const name = context.tools.find(written) ? written : written.replace(/\.call$/, "");
  const hasKeyword = scanner.ahead(() => readKeyword(scanner.skipSpace())) !== undefined;
  const reading = readKeywordArguments(scanner, context, name);
  if (reading.kind === "calls")
    return !printed || scanner.skipSpace().eat(")") ? reading : unreadable(scanner, '")" is missing');
  if (context.marked || reading === CUT_OFF) return reading;
  // A signature in a sentence, or a comprehension, is no attempt at a call.
  const rest = scanner.take(/[^\n]{0,500}/y);
  return hasKeyword && /\)\]?\s*$/.test(rest) && !rest.includes(" for ") ? reading : undefined;
}

/** Python calls, in a list (Llama 3.2 and 4, LFM) or bare (Gemma 3 in a `tool_code` block, Olmo). */
export const pythonic: Dialect[] = [list, bare];
