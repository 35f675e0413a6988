import type { DialectIndex } from "./dialect-index.ts";
import { WORDY } from "./held-calls.ts";
import { quoteCloses } from "./is-meant.ts";
import type { KnownTools } from "./known-tools.ts";
import { closesPair, endOfPair, endsPair, mayStandAlone, standsAsOpener } from "./marker-ends.ts";
import { framesReply, framesTurn, htmlKindOf, namesAnswer, namesCall, namesThought } from "./marker-names.ts";
import { type Marker, readMarker } from "./read-marker.ts";
import type { ReplyDraft } from "./reply-draft.ts";
import { Scanner } from "./scanner.ts";
import type { Enclosure, Surroundings } from "./surroundings.ts";
import { beginsUnknownCall, showsCall, UNKNOWN_FORM } from "./unknown-call.ts";

/** What the parser does next: go on, forget the reply so far, begin anew after a pair, or read a thought to its end. */
export type Step =
  | { next: "prose" | "restart" }
  | { next: "after-pair"; atReplyStart: boolean }
  | { next: "thought"; atReplyStart: boolean; ends(scanner: Scanner): boolean };

interface Opened {
  marker: Marker;
  /** How many calls had been seen before it. */
  callsBefore: number;
  atReplyStart: boolean;
}

/** The outermost open marker that stands where a template would put one. Others may be prose, as in `List<String>`. */
interface Pair extends Opened {
  depth: number;
  /** Prose leads up to it, as to something that the reply presents. */
  isMidLine: boolean;
  /** It is HTML, or says that it holds the answer, so its text is for the user. */
  isShown: boolean;
  /** Calls before it were held back, and can't be told apart from its own. */
  afterHeldCalls: boolean;
  /** Its opener may be a heading or a placeholder. */
  mayBeProse: boolean;
}

interface SeenCall {
  isMeant: boolean;
  isUnmarked: boolean;
  isBroken: boolean;
  /** Whether only a marker or another call follows it, if anything does. */
  mayBeLast(): boolean;
}

// How much of a pair's text is held back in case a call follows, which would show it to be a thought.
const HOLD: Record<Marker["style"], number> = { token: 4000, tag: 400, label: 200, plain: 200 };
const SENTENCE = /\p{L} \p{L}|\p{L}[.:]\s|[。：，]/u;
const PROSE: Step = { next: "prose" };

/**
 * Follows the markers that no dialect has read. A call between two of them never runs: the pair is a thought if the
 * reply goes on after it, and otherwise perhaps a form of call that is new, so the model is asked again.
 */
export class MarkerPairs {
  readonly #draft: ReplyDraft;
  readonly #dialects: DialectIndex;
  readonly #tools: KnownTools;
  #opened: Opened[] = [];
  /** Where in `#opened` each stem is. */
  #depths = new Map<string, number[]>();
  #pair: Pair | undefined;
  #quotingDepth: number | undefined;
  #calls = 0;
  /** The prose since the pair began or ended, without its markers. */
  #prose = "";
  #hasSentence = false;
  #hasBrokenCall = false;
  #afterLoneCall = false;
  /** A call has followed an opener that may be prose, so it is meant only if it ends the reply. */
  #mustEndInCall = false;
  /** Where in `#opened` the first special token is that began no pair. */
  #tokenDepth: number | undefined;
  /** A call that is held back stands in a pair. It may be an example, but must not run. */
  hasEnclosedCall = false;

  constructor(draft: ReplyDraft, dialects: DialectIndex, tools: KnownTools) {
    this.#draft = draft;
    this.#dialects = dialects;
    this.#tools = tools;
  }

  /** A closing marker would matter now, however unlikely its form. */
  get awaitsCloser(): boolean {
    return this.#pair !== undefined || this.#calls > 0;
  }

  /** A pair is open whose text may yet be withdrawn. */
  get isInPair(): boolean {
    return this.#pair !== undefined;
  }

  /** An element such as `<pre>` is open. */
  get isQuoting(): boolean {
    return this.#quotingDepth !== undefined;
  }

  passProse(text: string): void {
    this.#prose += text;
    this.hasEnclosedCall ||= this.#mustEndInCall && WORDY.test(text);
    this.#afterLoneCall &&= text.trim() === "";
  }

  /** Notes the marker that begins a made-up result, so that its closer is not taken for the end of a thought. */
  passResult(written: string): void {
    const marker = readMarker(new Scanner(written));
    if (marker) this.#open(marker, false);
  }

  /** Notes a call that a dialect has read. Gives a step if the call stands in a pair, and is not to be taken. */
  passCall(written: string, call: SeenCall): Step | undefined {
    if (this.#pair?.mayBeProse && call.isMeant && call.mayBeLast()) {
      this.#pair = undefined;
      this.#mustEndInCall = true;
      this.#draft.release();
    }
    const pair = this.#pair;
    this.#calls += 1;
    if (!pair || this.#draft.closed) {
      this.hasEnclosedCall ||= this.#tokenDepth !== undefined && call.isMeant && !this.#draft.closed;
      this.#hasBrokenCall ||= call.isMeant && call.isBroken;
      return undefined;
    }
    const mayBeArticle = pair.isShown || !pair.atReplyStart;
    if (!call.isMeant && (mayBeArticle || pair.marker.style === "label")) return undefined;
    if (call.isUnmarked && !call.isBroken && mayBeArticle && this.#holdsSentence()) {
      this.hasEnclosedCall = true;
      return undefined;
    }
    return this.#takeForThought(pair, written);
  }

  /** Takes the marker that the scanner has just passed. Gives nothing if it is only prose. */
  passMarker(marker: Marker, scanner: Scanner, around: Surroundings, enclosure?: Enclosure): Step | undefined {
    const depth = this.#depthClosedBy(marker);
    if ((depth === undefined && framesTurn(marker)) || enclosure === "inline-code") return undefined;
    const isSaid = !enclosure && !this.#draft.closed;
    if (depth === undefined && this.#passFrame(marker, around, enclosure)) return PROSE;
    const isAnswerToken = isSaid && marker.style === "token" && namesAnswer(marker);
    if (
      depth !== undefined ||
      marker.role === "closes" ||
      (isAnswerToken && marker.role === "either" && this.#calls > 0)
    ) {
      const step = this.#close(marker, depth, scanner, around, enclosure);
      return step ?? (isAnswerToken && depth !== undefined ? PROSE : undefined);
    }

    const isMidSentence = around.position === "middle" && !around.touchesWord;
    const inCall = this.#pair ? namesCall(this.#pair.marker) : around.atReplyStart && namesCall(marker);
    const isCall = isSaid && beginsUnknownCall(marker, scanner, { tools: this.#tools, isMidSentence, inCall });
    const isMadeUpResult = this.#afterLoneCall && /result|observation|tool/.test(marker.stem);
    // A token that prose follows may end a thought that began in the prompt.
    const mayEndThought =
      isSaid &&
      !this.#pair &&
      this.#draft.hasCalls &&
      marker.style === "token" &&
      marker.role === "either" &&
      WORDY.test(scanner.peekPastSpace());
    if (
      (isCall || isMadeUpResult || mayEndThought) &&
      !(around.closingQuote && quoteCloses(scanner, around.closingQuote))
    ) {
      const pair = this.#pair;
      return pair && this.#holdsSentence() ? this.#takeForThought(pair, marker.written) : this.#refuse();
    }
    const html = htmlKindOf(marker);
    if (marker.role === "alone" || html === "void" || this.#dialects.knows(marker)) return undefined;

    // Prose has no special tokens, so a list item or a quotation mark that is never closed does not hide one.
    const isBareToken =
      marker.style === "token" &&
      !this.#draft.closed &&
      !this.isQuoting &&
      !(around.closingQuote && quoteCloses(scanner, around.closingQuote));
    const isFirm = isSaid && !around.closingQuote && standsAsOpener(marker, scanner, around);
    const mayBeProse = isFirm && mayStandAlone(marker, scanner, around);
    if (isFirm && html === "quoting") this.#quotingDepth ??= this.#opened.length;
    this.#open(marker, around.atReplyStart);
    if (isBareToken && !isFirm) this.#tokenDepth ??= this.#opened.length - 1;
    if (!isFirm) return undefined;
    if (this.#pair) this.#pair.mayBeProse &&= mayBeProse;
    else this.#begin(marker, around, mayBeProse);
    if (isAnswerToken) this.#draft.sawMarkup();
    else this.#say(marker, around);
    // What follows is read as if it began a line, so that a call there is seen.
    if (!html || this.#pair?.marker === marker) around.passMarkup();
    return PROSE;
  }

  /** Ends the reply, in which a pair may still be open. */
  end(): void {
    const pair = this.#pair;
    const isThought = pair?.atReplyStart && !pair.isShown && pair.marker.style !== "label";
    if (isThought && showsCall(this.#prose, this.#tools)) this.#refuse();
  }

  /** Takes a frame around the reply, or a call's stray closer. Calls count as if it were not there, unless prose follows its end. */
  #passFrame(marker: Marker, around: Surroundings, enclosure?: Enclosure): boolean {
    if (this.#pair || enclosure || this.#dialects.knows(marker)) return false;
    if (marker.role === "closes") {
      const { hasCalls } = this.#draft;
      if (!framesReply(marker) && !(hasCalls && namesCall(marker))) return false;
      this.#mustEndInCall ||= hasCalls;
      // A writer who names a token leaves a space before it.
      const isDropped =
        marker.style === "token" ? !around.followsSpace && !around.closingQuote : marker.style === "label" && hasCalls;
      if (!isDropped) this.#say(marker, around);
      return true;
    }
    if (!framesReply(marker) || marker.role !== "opens" || around.position !== "line" || around.closingQuote)
      return false;
    if (marker.style === "token") this.#draft.sawMarkup();
    else this.#say(marker, around);
    around.passMarkup();
    return true;
  }

  #say({ written }: Marker, around: Surroundings): void {
    this.#draft.say(written);
    for (const char of written) around.pass(char);
  }

  #open(marker: Marker, atReplyStart: boolean): void {
    const depths = this.#depths.get(marker.stem) ?? [];
    this.#depths.set(marker.stem, depths);
    depths.push(this.#opened.push({ marker, callsBefore: this.#calls, atReplyStart }) - 1);
  }

  #begin(marker: Marker, { atReplyStart, position }: Surroundings, mayBeProse: boolean): void {
    const isShown = htmlKindOf(marker) !== undefined || namesAnswer(marker);
    const afterHeldCalls = this.#draft.isUndecided;
    this.#lookForCall();
    this.#pair = {
      marker,
      callsBefore: this.#calls,
      depth: this.#opened.length - 1,
      atReplyStart,
      isMidLine: position === "middle" || position === "colon",
      isShown,
      afterHeldCalls,
      mayBeProse,
    };
    this.#hasSentence = false;
    this.#draft.holdBack(marker.written.length + (isShown ? 2 : HOLD[position === "middle" ? "plain" : marker.style]));
  }

  #depthClosedBy(marker: Marker): number | undefined {
    const pair = this.#pair;
    const depth = this.#depths.get(marker.stem)?.at(-1);
    const same = depth === undefined ? undefined : this.#opened[depth];
    if (same && closesPair(marker, same.marker)) return depth;
    if (!pair) return undefined;
    // `</>` closes the innermost.
    if (marker.name === "" && marker.stem === "") return this.#opened.length - 1;
    return endsPair(marker, pair.marker) ? pair.depth : undefined;
  }

  #close(
    marker: Marker,
    depth: number | undefined,
    scanner: Scanner,
    around: Surroundings,
    enclosure?: Enclosure,
  ): Step | undefined {
    const draft = this.#draft;
    const pair = this.#pair;
    if (depth === undefined && this.#dialects.knows(marker)) return undefined;
    const isMention =
      around.position === "middle" && around.followsSpace && /^( \p{Ll}|[.,;])/u.test(scanner.peek() + scanner.peek(1));
    const opened = depth === undefined ? undefined : this.#opened[depth];
    if (depth !== undefined) this.#popTo(depth);
    // A marker within the pair ends nothing that the pair's own end will not.
    if (pair && (depth === undefined ? this.#calls === 0 : depth > pair.depth)) return undefined;

    if (pair && depth !== undefined) return this.#closePair(pair);
    this.#lookForCall();
    if (this.#calls === (opened?.callsBefore ?? 0)) return undefined;

    // The calls so far stand in a pair that began in the prompt, or whose opener looked like prose.
    const { style, name, written } = marker;
    const isSure = style === "token" || (name !== "" && (opened !== undefined || /[/／]/.test(written)));
    const isThought = namesThought(marker) || (isSure && !enclosure && !this.#hasBrokenCall && !namesCall(marker));
    const isAside = (style === "plain" || style === "label") && around.position === "middle" && around.followsSpace;
    const mayBeProse = isMention || isAside || htmlKindOf(marker) || (style === "plain" && !draft.hasCalls);
    if (isThought && !mayBeProse && (opened?.atReplyStart ?? true)) return { next: "restart" };
    return draft.hasCalls ? this.#refuse() : undefined;
  }

  #closePair(pair: Pair): Step | undefined {
    const [text, isLoneCall] = [this.#prose, !this.#holdsSentence()];
    this.#lookForCall();
    this.#pair = undefined;
    if (this.#calls === pair.callsBefore || pair.isShown || this.#draft.closed) {
      this.#draft.release();
      return undefined;
    }
    return this.#withdraw(pair, text, isLoneCall) ? { next: "after-pair", atReplyStart: pair.atReplyStart } : PROSE;
  }

  #takeForThought(pair: Pair, written: string): Step {
    const { marker: opener, atReplyStart } = pair;
    const alike = this.#depths.get(opener.stem)?.filter((depth) => depth >= pair.depth).length ?? 1;
    if (!this.#withdraw(pair, this.#prose + written, !this.#holdsSentence())) return PROSE;
    this.#popTo(pair.depth);
    this.#pair = undefined;
    this.#prose = "";
    return { next: "thought", atReplyStart, ends: endOfPair(opener, alike) };
  }

  /** Takes a pair's text out of the answer. False if the model is to be asked again instead. */
  #withdraw(pair: Pair, text: string, isLoneCall: boolean): boolean {
    const draft = this.#draft;
    const mayBeMeant =
      namesCall(pair.marker) || (isLoneCall && (!pair.atReplyStart || draft.hasCalls) && !namesThought(pair.marker));
    if (mayBeMeant || pair.isMidLine || pair.afterHeldCalls || htmlKindOf(pair.marker) || draft.problem) {
      this.#refuse();
      return false;
    }
    draft.withdraw(UNKNOWN_FORM.problem);
    draft.think(text);
    this.hasEnclosedCall = false;
    this.#afterLoneCall = isLoneCall;
    this.#calls = pair.callsBefore;
    return true;
  }

  #refuse(): Step {
    this.#calls += 1;
    this.#hasBrokenCall = true;
    this.#draft.problem ??= UNKNOWN_FORM.problem;
    this.#draft.closed = true;
    return PROSE;
  }

  #holdsSentence(): boolean {
    this.#hasSentence ||= SENTENCE.test(this.#prose);
    return this.#hasSentence;
  }

  // Some calls are prose to every dialect, such as JSON in the middle of a sentence.
  #lookForCall(): void {
    if (showsCall(this.#prose, this.#tools)) this.#calls += 1;
    this.#prose = "";
  }

  #popTo(depth: number): void {
    for (const { marker } of this.#opened.splice(depth)) this.#depths.get(marker.stem)?.pop();
    if (this.#quotingDepth !== undefined && this.#quotingDepth >= depth) this.#quotingDepth = undefined;
    if (this.#tokenDepth !== undefined && this.#tokenDepth >= depth) this.#tokenDepth = undefined;
  }
}
