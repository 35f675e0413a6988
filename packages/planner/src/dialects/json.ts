import { isRecord } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import {
  CLOSED_EARLY,
  CUT_OFF,
  type Dialect,
  hasMembersAfterEnd,
  MADE_UP_RESULT,
  type ReadContext,
  type Reading,
  unreadable,
} from "../parser/dialect.ts";
import { readString } from "../parser/read-string.ts";
import { type ReadValue, readValue } from "../parser/read-value.ts";
import type { Scanner } from "../parser/scanner.ts";
import { isEnvelopeKey, readShape } from "./json-shapes.ts";

const OPENS_PROTOCOL = /^\W*type\W+tool/;

/** Calls as JSON: our protocol, Llama 3's bare objects, OpenAI's format echoed as text, and the body of most tags. */
export const json: Dialect = {
  openers: ["{", "["],
  place: "unquoted",
  isUnmarked: () => true,
  read(scanner, context) {
    const { position, marked, afterCall } = context;
    const beginsSentence = position === "line" || position === "sentence";
    const answer = context.opener === "{" && beginsSentence && scanner.attempt(() => openedAnswer(scanner));
    if (answer) return answer;
    if (context.opener === "[" && !scanner.seesPastSpace("{", "]")) return undefined;
    scanner.pos -= 1;
    const inProse = position === "middle" && !marked;
    if (inProse && !scanner.ahead(() => opensEnvelope(scanner))) return undefined;
    const start = scanner.pos;
    const read = readValue(scanner, context.maxDepth);
    const isProtocol = OPENS_PROTOCOL.test(scanner.text.slice(start, Math.min(scanner.pos, start + 40)));
    // In the middle of a sentence, any other envelope is read only to be passed over whole.
    if (inProse && !isProtocol) return undefined;
    const reading = read.value === undefined ? undefined : readShape(read.value, context);
    if (!reading && isProtocol && read.problem !== undefined && position !== "middle") {
      return unreadable(scanner, read.problem);
    }
    if (read.problem !== undefined) return readUnfinished(scanner, context, read, reading);
    if (reading?.kind === "calls" && hasMembersAfterEnd(scanner)) return CLOSED_EARLY;
    // Data that follows a call is its result, made up.
    if (!reading && afterCall) return MADE_UP_RESULT;
    const thought = isRecord(read.value) && read.value.thought;
    return reading && typeof thought === "string" ? { ...reading, thought } : reading;
  },
};

function opensEnvelope(scanner: Scanner): boolean {
  scanner.take(/[[{\s"']{0,40}/y);
  return isEnvelopeKey(scanner.take(/\w{0,20}/y));
}

// The protocol's answer is recognised from its head, so that its text can stream.
function openedAnswer(scanner: Scanner): Reading | undefined {
  const sees = (...tokens: string[]): boolean => tokens.every((token) => scanner.skipSpace().eat(token));
  let thought: string | undefined;
  if (scanner.attempt(() => sees('"thought"', ":"))) {
    thought = scanner.skipSpace().sees('"') && readString(scanner, "key");
    if (thought === undefined || !sees(",")) return undefined;
  }
  const opens = sees('"type"', ":", '"final"', ",", '"content"', ":", '"');
  return opens ? { kind: "answer-begins", inString: true, thought } : undefined;
}

function readUnfinished(
  scanner: Scanner,
  context: ReadContext,
  read: ReadValue,
  reading: Reading | undefined,
): Reading | undefined {
  const { value, open, lacksOnlyClosers, problem = "" } = read;
  const atEnd = scanner.peek() === "";
  if (!reading) {
    // Cut off before it could name a tool.
    const first = Array.isArray(value) ? value[0] : value;
    const isEnvelope = isRecord(first) && Object.keys(first).every(isEnvelopeKey);
    const namesTool = isRecord(first) && typeof first.name === "string" && context.tools.find(first.name);
    return atEnd && isEnvelope && (context.atReplyStart || context.afterCall || namesTool) ? CUT_OFF : undefined;
  }
  if (reading.kind === "turn-ends" || (reading.kind === "answer" && lacksOnlyClosers)) return reading;
  if (reading.kind === "calls" && lacksOnlyClosers) {
    // A closing marker shows that the model had finished. Without one, the arguments must have closed, and no list be open.
    if (scanner.sees(...context.closers)) return reading;
    const args = reading.calls[0]?.args ?? null;
    const closedArgs = !open.includes(args) && containsValue(open.at(-1), args);
    if (atEnd && closedArgs && !open.some(Array.isArray)) return reading;
  }
  return unreadable(scanner, problem);
}

function containsValue(whole: Json | undefined, part: Json): boolean {
  return isRecord(whole) && Object.values(whole).some((member) => member === part || containsValue(member, part));
}
