import type { Json } from "@toolsure/core";
import { type EventBody, newCallId } from "@toolsure/core/internal";
import type { CallSoFar } from "./parser/call-preview.ts";
import type { WrittenCall } from "./parser/dialect.ts";
import type { KnownTools } from "./parser/known-tools.ts";

type Delta = EventBody & { type: "tool_call_delta" };

interface Stream {
  callId: string;
  toolName: string;
  sent: string;
  /** Its text is not an object's, so nothing is sent until the call has been read. */
  isHeld?: boolean;
  isWhole?: boolean;
}

// An object lists keys that are numbers in their order, so a later one may yet come before.
const NUMBER_KEY = /(?<=[{,])"\d+":/;
// The `\b` of a regex and the `\n` of `C:\new` are read anew if a later backslash shows that the model escapes none.
const DOUBTFUL_ESCAPE = /(?<!\\)\\[bf]|(?<="(?:[a-zA-Z]:|\.\.?))\\[nrt]/;

/** Turns one reply's calls into `tool_call_delta` events as they are written, and gives each call the id that those have. */
export class CallDeltas {
  readonly #tools: KnownTools;
  readonly #streams = new Map<number, Stream>();
  #deltas: Delta[] = [];
  /** Where the calls come. A server that sends native calls may leave their text in the reply too. */
  #channel: "native" | "text" | undefined;

  constructor(tools: KnownTools) {
    this.#tools = tools;
  }

  /** Takes more of a native call's arguments. */
  addPiece(index: number, name: string, text: string): void {
    this.#channel ??= "native";
    if (this.#channel !== "native" || name === "") return;
    const isNew = !this.#streams.has(index);
    const stream = this.#streams.get(index) ?? this.#begin(index, name);
    const more = stream.sent === "" ? text.trimStart() : text;
    stream.isHeld ||= stream.sent === "" && more !== "" && !more.startsWith("{");
    const shown = stream.isHeld || stream.isWhole ? "" : more;
    if (shown !== "" || isNew) this.#send(stream, shown);
  }

  /** Takes a whole native call, and the text that its arguments came as. */
  addNative(index: number, { name, args }: WrittenCall, written: string): void {
    this.#channel ??= "native";
    if (this.#channel !== "native") return;
    const stream = this.#streamOf(index, name);
    const whole = written.trimStart();
    this.#extend(stream, stream.sent !== "" && whole.startsWith(stream.sent) ? whole : jsonOf(args));
    stream.isWhole = true;
  }

  /** Takes a call in the reply's text, as far as it has been written. */
  addWritten(call: CallSoFar): void {
    this.#channel ??= "text";
    if (this.#channel === "text") this.#follow(call);
  }

  /** The calls that the reply makes, with their ids. Whatever of them has not been sent is sent now. */
  identify<Call extends WrittenCall>(calls: readonly Call[]): (Call & { id: string })[] {
    return calls.map((call, index) => {
      const sent = this.#channel === "native" ? this.#streamOf(index, call.name) : undefined;
      const stream = sent?.isWhole ? sent : this.#follow({ ...call, index, isWhole: true });
      return { ...call, id: stream.callId };
    });
  }

  /** The events that have not been taken yet. */
  take(): readonly Delta[] {
    const deltas = this.#deltas;
    if (deltas.length > 0) this.#deltas = [];
    return deltas;
  }

  #follow({ index, name, args, isWhole }: CallSoFar): Stream {
    const text = isWhole ? jsonOf(args) : openJsonOf(args);
    let stream = this.#streamOf(index, name);
    // The call that had this number was only a draft, in what has turned out to be a thought.
    if (stream.isWhole && !stream.sent.startsWith(text)) stream = this.#begin(index, name);
    this.#extend(stream, text);
    stream.isWhole ||= isWhole && stream.sent === text;
    return stream;
  }

  #streamOf(index: number, name: string): Stream {
    const stream = this.#streams.get(index);
    return stream?.toolName === this.#realName(name) ? stream : this.#begin(index, name);
  }

  #begin(index: number, name: string): Stream {
    const stream = { callId: newCallId(), toolName: this.#realName(name), sent: "" };
    this.#streams.set(index, stream);
    return stream;
  }

  #realName(name: string): string {
    return this.#tools.find(name)?.name ?? name;
  }

  #extend(stream: Stream, text: string): void {
    const { sent } = stream;
    if (text.length > sent.length && text.startsWith(sent)) this.#send(stream, text.slice(sent.length));
  }

  #send(stream: Stream, text: string): void {
    stream.sent += text;
    this.#deltas.push({ type: "tool_call_delta", callId: stream.callId, toolName: stream.toolName, text });
  }
}

const jsonOf = (args: Json): string => JSON.stringify(args);

/** As much of some unfinished arguments' JSON as the whole is sure to begin with. */
function openJsonOf(args: Json): string {
  const text = jsonOf(args);
  let end = Math.min(...[NUMBER_KEY, DOUBTFUL_ESCAPE].map((doubt) => doubt.exec(text)?.index ?? text.length));
  while (end > 0 && '"]}'.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}
