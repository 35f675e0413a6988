import type { ReplyOutcome } from "@toolsure/core/internal";
import { CallPreview, type CallSoFar } from "./call-preview.ts";
import type { Dialect, Place, Reading } from "./dialect.ts";
import type { DialectIndex } from "./dialect-index.ts";
import type { Example } from "./held-calls.ts";
import { isMeant } from "./is-meant.ts";
import type { KnownTools } from "./known-tools.ts";
import { MarkerPairs, type Step } from "./marker-pairs.ts";
import { mayBeginMarker, readMarker } from "./read-marker.ts";
import { readEscape } from "./read-string.ts";
import { type Piece, ReplyDraft } from "./reply-draft.ts";
import { NEEDS_MORE, Scanner } from "./scanner.ts";
import { type Enclosure, type Position, Surroundings } from "./surroundings.ts";
import { UNKNOWN_FORM } from "./unknown-call.ts";

/** What a parser knows beside the reply. */
export interface ParserOptions {
  tools: KnownTools;
  maxDepth: number;
  /** Whether this text was copied from a tool's result. */
  isEcho(written: string): boolean;
}

type Mode =
  | { in: "prose" }
  | { in: "thought"; ends(scanner: Scanner): boolean; mayBeCall?: boolean }
  | { in: "answer-string"; bareQuotes: number };

type Found = { reading: Reading; dialect: Dialect };

const PLACE_OF: Record<Position, Place> = { line: "line", sentence: "sentence", colon: "sentence", middle: "unquoted" };

const FOLLOWS_A_CALL: readonly Reading["kind"][] = ["turn-ends", "answer", "answer-begins"];

const STARTS_WITH_LABEL = /^[\p{L}*_]/u;
// A template's special token, which nobody writes into an example as they would `<result>`.
const SPECIAL_TOKEN = /^(<[|｜]|<start_|]~b])/;
const IN_PROTOCOL = /^[^{]*\{\W*type\W+tool_calls?\W+tools?\W/;
const OPENS_JSON = /^(```\w*\s*)?(\{|\[\s*[{["\d-])/;

// Undecided text up to this length is read again with every chunk.
const SHORT_HOLD = 128;

/**
 * Reads a reply as it streams: prose comes out at once, and whatever may be a call is held until a dialect has decided.
 * Each step either completes or changes nothing, so the outcome does not depend on the chunks. Long held text is
 * read again only when it has grown by half, which keeps the total work linear.
 */
export class ReplyParser {
  readonly #scanner = new Scanner("", false);
  readonly #draft = new ReplyDraft();
  readonly #dialects: DialectIndex;
  readonly #options: ParserOptions;
  #around = new Surroundings();
  #pairs: MarkerPairs;
  #mode: Mode = { in: "prose" };
  #retryAtLength = 0;
  /** Follows the text that is held now. */
  #preview: CallPreview | undefined;
  /** The rest is the answer, whatever calls it shows. */
  #answering = false;
  #hasThought = false;

  constructor(dialects: DialectIndex, options: ParserOptions) {
    this.#dialects = dialects;
    this.#options = options;
    this.#pairs = new MarkerPairs(this.#draft, dialects, options.tools);
  }

  /** Takes the next chunk, and gives what can be shown. */
  push(chunk: string): Piece[] {
    this.#scanner.text += chunk;
    if (this.#scanner.text.length >= this.#retryAtLength) this.#advance();
    return this.#draft.takePieces();
  }

  /** What is new of the reply's calls: those that have been read, and the start of one that is being written. */
  takeCalls(): CallSoFar[] {
    const draft = this.#draft;
    // Within markers that no dialect has, a call may be a draft or a quotation.
    if (!this.#dialects.readsCalls || this.#pairs.isInPair) return [];
    const read = draft.takeCalls();
    const { text } = this.#scanner;
    if (text === "" || this.#mode.in !== "prose" || this.#answering || this.#pairs.isQuoting) return read;
    this.#preview ??= new CallPreview();
    if (draft.closed || draft.problem || draft.isUndecided || !this.#preview.isDue(text.length)) return read;
    if (this.#around.enclosure(text.charAt(0)) || this.#around.closingQuote) return read;
    const { atReplyStart, position } = this.#around;
    const begun = this.#preview.read(text, { ...this.#options, ...draft.standing, atReplyStart, position });
    if (this.#preview.hasEnded) this.#retryAtLength = 0;
    return [...read, ...begun];
  }

  /** The most that `answerSoFar` can be long. It costs nothing to ask. */
  get answerLength(): number {
    return this.#draft.said.length + this.#scanner.text.length;
  }

  /** The answer so far, with any JSON that is held because it may be a call or an envelope. */
  answerSoFar(): string {
    const { said, hasActed, closed } = this.#draft;
    if (hasActed) return "";
    const held = this.#scanner.text;
    return this.#mode.in === "prose" && !closed && OPENS_JSON.test(held) ? said + held : said;
  }

  /** Ends the reply, and gives what it was, with whatever is left to show. */
  end(): { outcome: ReplyOutcome; pieces: Piece[]; endsInCall: boolean; example: Example | undefined; prose: string } {
    this.#scanner.ended = true;
    this.#advance();
    const draft = this.#draft;
    this.#pairs.end();
    draft.settle();
    const isOpenPair = this.#mode.in === "thought" && this.#mode.mayBeCall;
    if (isOpenPair || (this.#pairs.hasEnclosedCall && draft.hasCalls)) draft.problem ??= UNKNOWN_FORM.problem;
    else if (this.#mode.in === "thought" && !draft.hasCalls) {
      draft.problem = "The reply ended inside a thought. Think less, then call a tool or answer.";
    }
    const outcome = draft.finish();
    const { endsInCall, example, prose } = draft;
    return { outcome, pieces: draft.takePieces(), endsInCall, example, prose };
  }

  get #hasDraftedCall(): boolean {
    return this.#draft.hasActed || this.#draft.example !== undefined;
  }

  #advance(): void {
    const scanner = this.#scanner;
    let start = 0;
    try {
      for (; scanner.pos < scanner.text.length; start = scanner.pos) {
        if (this.#mode.in === "thought") this.#readThought(this.#mode.ends);
        else if (this.#mode.in === "answer-string") this.#readAnswerString(this.#mode);
        else this.#readProse();
      }
    } catch (thrown) {
      if (thrown !== NEEDS_MORE) throw thrown;
    }
    if (start > 0) this.#preview = undefined;
    scanner.text = scanner.text.slice(start);
    scanner.pos = 0;
    this.#retryAtLength = scanner.text.length > SHORT_HOLD ? scanner.text.length * 1.5 : 0;
  }

  #readProse(): void {
    const scanner = this.#scanner;
    const around = this.#around;
    const start = scanner.pos;
    const char = scanner.peek();
    if (this.#mayBegin(char)) {
      const enclosure = around.enclosure(char) ?? (this.#pairs.isQuoting ? "quotation" : undefined);
      // An unclosed code block must not hide the end of a thought in which a call was drafted.
      const isRead = enclosure !== "code-block" || (this.#hasDraftedCall && scanner.sees("</think>"));
      const found =
        isRead && this.#dialects.mayBegin(char, around.position)
          ? this.#tryDialects(enclosure !== undefined)
          : undefined;
      const written = scanner.text.slice(start, scanner.pos);
      const counts = found !== undefined && this.#counts(found, written, enclosure);
      if (found && this.#follow(this.#stepForCall(found, written, counts, enclosure))) return;
      if (found && counts) {
        if (found.reading.kind === "turn-ends" && found.reading.invented) this.#pairs.passResult(written);
        if (!this.#applyUnmarked(found, written)) this.#apply(found.reading);
        return;
      }
      if (found?.reading.kind !== "malformed" && this.#readMarker(start, enclosure)) return;
    }
    // Text that a dialect has looked through is prose too, so that a call inside another's string can't begin.
    scanner.pos = Math.max(scanner.pos, start + 1);
    const { text } = scanner;
    for (let at = start; at < scanner.pos; at++) around.pass(text.charAt(at));
    while (scanner.pos < text.length && !this.#mayBegin(text.charAt(scanner.pos))) {
      around.pass(text.charAt(scanner.pos++));
    }
    this.#draft.say(text.slice(start, scanner.pos));
    this.#pairs.passProse(text.slice(start, scanner.pos));
  }

  #mayBegin(char: string): boolean {
    return this.#dialects.mayBegin(char, this.#around.position) || this.#mayBeginMarker(char);
  }

  #mayBeginMarker(char: string): boolean {
    const beginsLine = this.#around.position === "line";
    if (!this.#dialects.readsCalls || (!beginsLine && char >= "A" && char <= "Z")) return false;
    return mayBeginMarker(char, !beginsLine && !this.#pairs.awaitsCloser);
  }

  #stepForCall(
    { reading, dialect }: Found,
    written: string,
    isMeant: boolean,
    enclosure?: Enclosure,
  ): Step | undefined {
    const isCall = reading.kind === "calls" || (reading.kind === "malformed" && isMeant);
    if (!isCall || (enclosure && enclosure !== "quotation") || this.#pairs.isQuoting) return undefined;
    const isUnmarked = dialect.isUnmarked?.(written) ?? false;
    const scanner = this.#scanner;
    const mayBeLast = () => scanner.peekPastSpace() === "" || !!scanner.seesPastSpace("<", written.charAt(0));
    return this.#pairs.passCall(written, { isMeant, isUnmarked, isBroken: reading.kind === "malformed", mayBeLast });
  }

  /** Reads a marker that no dialect has, unless one has looked through it to longer text. */
  #readMarker(start: number, enclosure: Enclosure | undefined): boolean {
    const scanner = this.#scanner;
    const isCode = enclosure === "code-block" && !this.#draft.hasCalls;
    if (isCode || this.#answering || !this.#mayBeginMarker(scanner.text.charAt(start))) return false;
    const passed = scanner.pos;
    scanner.pos = start;
    const marker = readMarker(scanner);
    const isWhole = marker && scanner.pos >= passed;
    if (isWhole && this.#follow(this.#pairs.passMarker(marker, scanner, this.#around, enclosure))) return true;
    // Other text in brackets is read on, since a call may begin within it.
    if (!isWhole || marker.style === "plain" || /[({]/.test(marker.rest)) {
      scanner.pos = passed;
      return false;
    }
    for (const char of marker.written) this.#around.pass(char);
    this.#draft.say(marker.written);
    return true;
  }

  #follow(step: Step | undefined): boolean {
    if (step?.next === "restart") {
      this.#restart();
      this.#draft.requireAnswer(UNKNOWN_FORM.problem);
    } else if (step?.next === "thought" || step?.next === "after-pair") {
      this.#around = new Surroundings();
      this.#around.atReplyStart = step.atReplyStart;
      this.#around.passMarkup();
      if (step.next === "thought") this.#mode = { in: "thought", ends: step.ends, mayBeCall: true };
    }
    return step !== undefined;
  }

  /** All so far was a thought. */
  #restart(): void {
    this.#answering = false;
    this.#around = new Surroundings();
    this.#pairs = new MarkerPairs(this.#draft, this.#dialects, this.#options.tools);
    this.#draft.sawMarkup();
    this.#draft.restart();
  }

  // In a quotation markers are still read, so that a quoted call is passed over whole, with all its lines.
  #tryDialects(quoted: boolean): Found | undefined {
    const { atReplyStart, position } = this.#around;
    const afterCall = this.#draft.hasCalls;
    const place = quoted ? "anywhere" : atReplyStart ? "reply" : PLACE_OF[position];
    const { tools, maxDepth } = this.#options;
    return this.#dialects.read(this.#scanner, place, { tools, maxDepth, atReplyStart, position, afterCall });
  }

  #counts(found: Found, written: string, enclosure: string | undefined): boolean {
    const { kind } = found.reading;
    const { tools, isEcho } = this.#options;
    const endsThought = kind === "thought-ends" && !this.#hasThought;
    // When in doubt, the calls so far were only thought about.
    if (endsThought && this.#hasDraftedCall && enclosure !== "inline-code") return true;
    if (enclosure || (this.#answering && kind !== "turn-ends" && kind !== "noise" && !endsThought)) return false;
    if (kind === "thought-ends" && !endsThought && this.#around.position !== "line") return false;
    if (!isMeant({ ...found, written, scanner: this.#scanner, around: this.#around, tools })) return false;
    // "Note: this deletes the user" looks like a made-up result, and is the prose after an example.
    if (kind === "turn-ends" && this.#draft.isUndecided && STARTS_WITH_LABEL.test(written)) return false;
    if (kind !== "calls") return true;
    // A call in JSON is the same call in other tags, or in a code block.
    const json = written.slice(written.indexOf("{"), written.lastIndexOf("}") + 1);
    return !isEcho(tools.areNamedIn(json.slice(0, 200)) ? json : written);
  }

  /** Takes a call without a marker, or the data after one, either of which may be part of an example. */
  #applyUnmarked({ reading, dialect }: Found, written: string): boolean {
    const draft = this.#draft;
    const isResultTag = reading.kind === "turn-ends" && reading.invented && !SPECIAL_TOKEN.test(written);
    if (!isResultTag && !dialect.isUnmarked?.(written)) return false;
    const isData = FOLLOWS_A_CALL.includes(reading.kind) || (reading.kind === "calls" && draft.closed);
    if (isData && draft.isUndecided) {
      draft.passData(written);
      draft.endsInCall = false;
    } else if (reading.kind === "calls" && !draft.closed) {
      draft.think(reading.thought ?? "");
      draft.offer(reading.calls, written, IN_PROTOCOL.test(written.slice(0, 100)));
      draft.endsInCall = true;
    } else return false;
    this.#around.passMarkup();
    return true;
  }

  #apply(reading: Reading): void {
    const draft = this.#draft;
    const scanner = this.#scanner;
    // A second closing tag ends nothing, unless the model goes on to replace its calls.
    const restarts =
      reading.kind === "thought-ends" &&
      (!this.#hasThought ||
        (this.#hasDraftedCall && scanner.ahead(() => scanner.skipSpace().peek() && !scanner.sees("<|"))));
    draft.sawMarkup();
    this.#around.passMarkup();
    if (reading.kind !== "noise") draft.endsInCall = reading.kind === "calls" && !draft.closed;
    if (restarts) {
      this.#hasThought = true;
      this.#restart();
    }
    if (reading.kind !== "noise" && reading.kind !== "thought-begins") draft.settle();
    if (draft.closed) return;
    draft.think(reading.thought ?? "");
    const { hasActed } = draft;
    switch (reading.kind) {
      case "calls":
        draft.call(reading.calls);
        break;
      case "malformed":
        draft.problem ??= reading.problem;
        break;
      case "thought-begins":
        this.#hasThought = true;
        this.#mode = { in: "thought", ends: reading.ends };
        break;
      case "turn-ends":
        if (reading.invented && !hasActed)
          draft.problem = "You wrote a tool's result yourself. Call the tool, or answer.";
        draft.closed = true;
        break;
      case "answer":
      case "answer-begins":
        // An answer after a call rests on a result that the model made up.
        if (hasActed) draft.closed = true;
        else this.#beginAnswer(reading);
        break;
      default:
        reading.kind satisfies "thought-ends" | "noise";
    }
  }

  #beginAnswer(reading: Reading & { kind: "answer" | "answer-begins" }): void {
    this.#draft.restart();
    if (reading.kind === "answer") {
      this.#draft.sayExactly(reading.text);
      this.#draft.closed = true;
    } else if (reading.inString) this.#mode = { in: "answer-string", bareQuotes: 0 };
    else this.#answering = true;
  }

  #readThought(ends: (scanner: Scanner) => boolean): void {
    const scanner = this.#scanner;
    if (ends(scanner)) {
      this.#mode = { in: "prose" };
      return;
    }
    const start = scanner.pos;
    do scanner.pos += 1;
    while (scanner.pos < scanner.text.length && !mayBeginMarker(scanner.text.charAt(scanner.pos), false));
    this.#draft.think(scanner.text.slice(start, scanner.pos));
  }

  #readAnswerString(mode: { bareQuotes: number }): void {
    const scanner = this.#scanner;
    const start = scanner.pos;
    if (scanner.sees("\\")) {
      const char = readEscape(scanner);
      // The halves of a surrogate pair are shown together.
      this.#draft.sayExactly(/\p{Surrogate}/u.test(char) && scanner.sees("\\u") ? char + readEscape(scanner) : char);
    } else if (!scanner.eat('"')) {
      const { text } = scanner;
      while (scanner.pos < text.length && text[scanner.pos] !== '"' && text[scanner.pos] !== "\\") scanner.pos += 1;
      this.#draft.sayExactly(text.slice(start, scanner.pos));
    } else if (scanner.ahead(() => endsAnswer(scanner, mode.bareQuotes % 2 === 0))) {
      this.#mode = { in: "prose" };
      this.#draft.closed = true;
    } else {
      mode.bareQuotes += 1;
      this.#draft.sayExactly('"');
    }
  }
}

// A quote that isn't followed by the rest of the envelope is one that the model forgot to escape.
function endsAnswer(scanner: Scanner, quotesArePaired: boolean): boolean {
  if (scanner.skipSpace().eat("}")) return quotesArePaired || scanner.skipSpace().peek() === "";
  if (!quotesArePaired) return false;
  return scanner.peek() === "" || (scanner.eat(",") !== undefined && scanner.skipSpace().sees('"', "}") !== undefined);
}
