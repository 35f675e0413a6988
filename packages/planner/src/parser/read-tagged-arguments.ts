import type { JsonObject } from "@toolsure/base";
import type { Json } from "@toolsure/core";
import { duplicateKeyProblem, type ReadContext, type Reading, unreadable } from "./dialect.ts";
import { callReading } from "./read-call.ts";
import { setMember } from "./read-value.ts";
import type { Scanner } from "./scanner.ts";

/** A dialect in which each argument is raw text between tags. */
export interface ArgumentTags {
  /** How a call, and an argument in it, begin. */
  callOpeners: readonly string[];
  argumentOpeners: readonly string[];
  valueClosers: readonly string[];
  callClosers: readonly string[];
  /** Reads from after an argument's opener to the start of its value, and says how the value's text is to be read. */
  readHead(
    scanner: Scanner,
    tool: string,
    context: ReadContext,
  ): { key: string; parse(text: string): Json } | undefined;
}

/** Reads a call's arguments and its closing tag, without which more arguments might have followed. */
export function readTaggedArguments(scanner: Scanner, context: ReadContext, name: string, tags: ArgumentTags): Reading {
  const args: JsonObject = {};
  const missing = new Set(context.tools.parametersOf(name));
  const readHead = () => tags.readHead(scanner, name, context);
  const beginsMissing = (): boolean => missing.has(scanner.ahead(readHead)?.key ?? "");
  for (;;) {
    scanner.skipSpace();
    if (scanner.sees(...context.closers) || scanner.eat(...tags.callClosers)) return callReading(name, args);
    const head = scanner.eat(...tags.argumentOpeners) && readHead();
    if (!head) return unreadable(scanner, `${tags.argumentOpeners[0]} or ${tags.callClosers[0]} is missing`);
    missing.delete(head.key);
    const text = readRawText(scanner, tags, [...tags.callClosers, ...context.closers], head.key, beginsMissing);
    if (text === undefined) return unreadable(scanner, `there is text after ${tags.valueClosers[0]}`);
    if (!setMember(args, head.key, head.parse(text))) return unreadable(scanner, duplicateKeyProblem(head.key));
  }
}

// Nothing in a value is escaped, so a closing tag ends it only where the rest of the call follows, and not inside a
// whole call that the value holds as text. Models also forget the tag; then the next tag ends it, if that one begins a
// line or all is on one line.
function readRawText(
  scanner: Scanner,
  tags: ArgumentTags,
  ends: string[],
  key: string,
  beginsMissing: () => boolean,
): string | undefined {
  const start = scanner.pos;
  const callGoesOn = () => scanner.seesPastSpace(...tags.argumentOpeners, ...ends);
  let nested = 0;
  let isOneLine = true;
  let hasOpener = false;
  let hasCloser = false;
  let unclosedEnd: number | undefined;
  for (;;) {
    const passed = scanner.take(/[^<]*/y);
    if (scanner.peek() === "") break;
    const at = scanner.pos;
    const beginsLine = passed.slice(passed.trimEnd().length).includes("\n");
    isOneLine &&= !passed.includes("\n");
    const mayEnd = nested === 0 && (beginsLine || isOneLine);
    if (scanner.eat(...tags.valueClosers)) {
      if (nested > 0) continue;
      if (beginsLine && !hasOpener) scanner.attempt(() => scanner.skipSpace().eat(...tags.valueClosers));
      if (callGoesOn()) return scanner.text.slice(start, at);
      hasCloser = true;
    } else if (scanner.eat(...tags.callClosers)) {
      const endsCall = scanner.seesPastSpace(...ends, ...tags.callOpeners, "<|") || scanner.peekPastSpace() === "";
      if (mayEnd && endsCall) unclosedEnd ??= at;
      nested = Math.max(0, nested - 1);
    } else if (scanner.eat(...tags.callOpeners)) {
      scanner.take(/[^<\n]{0,200}/y);
      if (!callGoesOn()) continue;
      if (unclosedEnd !== undefined) break;
      nested += 1;
    } else if (scanner.eat(...tags.argumentOpeners)) {
      hasOpener = true;
      if (!mayEnd || !beginsMissing()) continue;
      unclosedEnd ??= at;
      break;
    } else scanner.pos += 1;
  }
  // With a closing tag in it, where the value ends is in doubt.
  if (unclosedEnd === undefined || hasCloser) return undefined;
  scanner.pos = unclosedEnd;
  const text = scanner.text.slice(start, unclosedEnd);
  const misnamed = text.trimEnd().endsWith(`</${key}>`) && !text.includes(`<${key}`);
  return misnamed ? text.slice(0, text.lastIndexOf("</")) : text;
}
