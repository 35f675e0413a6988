import { readShape } from "../dialects/json-shapes.ts";
import type { ReadContext, WrittenCall } from "./dialect.ts";
import { readValueSoFar } from "./read-value.ts";
import { Rereading } from "./rereading.ts";

/** A call in a reply's text, as far as it has been written. */
export interface CallSoFar extends WrittenCall {
  /** Its number in the reply, counted from 0. */
  index: number;
  isWhole: boolean;
}

/** Where in its reply some held text stands. */
export interface Standing extends Pick<ReadContext, "tools" | "maxDepth" | "atReplyStart" | "position"> {
  /** How many calls came before it. */
  calls: number;
  /** Words came before it, so a call without a marker may be an example. */
  afterProse: boolean;
  isEcho(written: string): boolean;
}

const HEAD = /^(<tool_call>\s*|```(?:json)?\s*)?(?=[{[])/;
// A tool's definition has "parameters", and looks like a call until its end.
const HAS_ARGUMENTS = /["']arguments["']\s*:/;

/** Reads ahead in text that the parser holds, if it is a call in one of our protocols that can hardly be an example. */
export class CallPreview {
  /** The JSON has ended, so the parser may be able to go on. */
  hasEnded = false;
  readonly #rereading = new Rereading();
  #isOwn = false;

  /** Whether held text of this length is to be read. */
  isDue(length: number): boolean {
    return this.#rereading.isDue(length);
  }

  read(held: string, { calls: before, afterProse, isEcho, ...standing }: Standing): CallSoFar[] {
    const head = HEAD.exec(held)?.[0];
    if (head === undefined) return [];
    const marked = head.startsWith("<");
    const standsAlone = marked && head.includes("\n") && standing.position !== "middle";
    const json = held.slice(head.length);
    if ((afterProse && !standsAlone) || !(marked || HAS_ARGUMENTS.test(json))) return [];

    const { value, open, problem } = readValueSoFar(json, standing.maxDepth);
    this.hasEnded = problem === undefined;
    const context = {
      ...standing,
      marked,
      afterCall: before > 0,
      opener: head,
      closers: [],
      readInner: () => undefined,
    };
    const reading = value === undefined ? undefined : readShape(value, context);
    if (reading?.kind !== "calls" || this.hasEnded) return [];
    const calls = reading.calls.map((call, at, all) => ({ ...call, index: before + at, isWhole: at < all.length - 1 }));
    // Until its arguments have begun, a call's name may be half of another.
    const begun = calls.filter(({ args, isWhole }) => isWhole || open.includes(args));
    if (begun.length === 0 || !begun.every(({ name }) => standing.tools.find(name))) return [];
    this.#isOwn ||= !isEcho(json);
    return this.#isOwn ? begun : [];
  }
}
