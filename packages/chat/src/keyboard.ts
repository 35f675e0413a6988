import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import type { ReadStream } from "node:tty";
import { feederOf, type Press } from "./press.ts";
import { type Draft, isTerminal } from "./screen.ts";
import { TypedAhead } from "./typed-ahead.ts";

/** A question waits until no key has come for this long, so that it can't land in the middle of someone's typing. */
const QUIET_MS = 400;
const MARK_PASTES = { on: "\u001b[?2004h", off: "\u001b[?2004l" };

/** Who follows what is typed during a turn. */
interface TurnListener {
  /** Offered each line that is entered. One that it refuses is kept for the next message. */
  onLine(line: string): boolean;
  /** Told what has been typed and not sent. Undefined if there is nothing, or a question has the keys. */
  onDraft(draft: Draft | undefined): void;
}

interface Reading {
  prompt: string;
  signal: AbortSignal | undefined;
  /** Makes it a message: it has a history, takes what was typed ahead or is pasted, and answers Ctrl-C with this. */
  hint?: string;
  /** What is pasted after the prompt has appeared is part of it. */
  takesPastes?: boolean;
}

/**
 * A terminal's keys. While they are held, the terminal is raw: it echoes nothing itself,
 * and Ctrl-C is a key, where a signal would end the program's child processes too.
 */
export class Keyboard {
  /** Called on Ctrl-C, except while a message is being typed. */
  onInterrupt = (): void => {};
  readonly #input: ReadStream;
  readonly #output: Writable;
  #held: { wasRaw: boolean } | undefined;
  #reader: { isMessage: boolean; take(press: Press): void; redraw(): void; close(): void } | undefined;
  #history: string[] = [];
  #typedAhead = new TypedAhead([]);
  #turn: TurnListener | undefined;
  #showing: NodeJS.Immediate | undefined;
  #pasting = false;
  #inBurst = false;
  #lastKeyAt = 0;

  /** The keyboard, if there is a person who both types and sees. */
  static of(input: Readable, output: Writable): Keyboard | undefined {
    return hasKeys(input) && isTerminal(output) ? new Keyboard(input, output) : undefined;
  }

  private constructor(input: ReadStream, output: Writable) {
    this.#input = input;
    this.#output = output;
  }

  /** Takes the keys until `release`. */
  hold(): void {
    if (!this.#held) {
      this.#held = { wasRaw: this.#input.isRaw };
      emitKeypressEvents(this.#input);
      this.#input.prependListener("data", this.#onData).on("keypress", this.#onKey).on("end", this.#onEnd);
      this.#markPastes("on");
    }
    this.retake();
  }

  /** Has `listener` follow what is typed, or with `undefined` nobody. */
  followTurn(listener: TurnListener | undefined): void {
    this.#turn?.onDraft(undefined);
    this.#turn = listener;
    this.#showDraft();
  }

  /** Undoes what a tool or an approver leaves behind when it has asked a question of its own. */
  retake(): void {
    if (!this.#held || this.#input.readableEnded) return;
    if (!this.#input.isRaw) this.#input.setRawMode(true);
    this.#input.resume();
  }

  /** Leaves the terminal as it was found. */
  release(): void {
    if (!this.#held) return;
    this.#turn?.onDraft(undefined);
    this.#input.off("data", this.#onData).off("keypress", this.#onKey).off("end", this.#onEnd).pause();
    if (!this.#input.readableEnded) this.#input.setRawMode(this.#held.wasRaw);
    this.#markPastes("off");
    this.#held = undefined;
  }

  /** The next message, which has several lines if they were pasted. Undefined once the user has left. */
  readMessage(prompt: string, hint: string, signal: AbortSignal | undefined): Promise<string | undefined> {
    return this.#read({ prompt, hint, signal });
  }

  /** A line that is typed after its prompt has appeared. Undefined on Ctrl-C, Ctrl-D or the signal. */
  async readFresh(
    prompt: string,
    signal: AbortSignal | undefined,
    { takesPastes }: Pick<Reading, "takesPastes"> = {},
  ): Promise<string | undefined> {
    const wasHeld = this.#held;
    this.hold();
    try {
      for (let left = QUIET_MS; left > 0 && !signal?.aborted; left = this.#lastKeyAt + QUIET_MS - performance.now()) {
        await setTimeout(left, undefined, { signal }).catch(() => {});
        // If the process was busy, keys may be waiting that a timer runs ahead of.
        await new Promise(setImmediate);
      }
      return await this.#read({ prompt, signal, takesPastes });
    } finally {
      if (!wasHeld) this.release();
    }
  }

  async #read({ prompt, signal, hint, takesPastes }: Reading): Promise<string | undefined> {
    if (signal?.aborted || this.#input.readableEnded) return undefined;
    this.retake();
    this.#turn?.onDraft(undefined);
    const isMessage = hint !== undefined;
    // The editor gets its keys from us, so that it neither sees those for another nor changes the terminal's mode.
    const editor = createInterface({
      input: new PassThrough(),
      output: this.#output,
      terminal: true,
      history: isMessage ? this.#history : [],
      prompt,
      signal,
    });
    const lines: string[] = [];
    let [pasted, entered] = [false, false];
    editor.on("line", (line) => {
      lines.push(line);
      entered = !pasted;
      if (entered) return editor.close();
      editor.setPrompt("  ");
      editor.prompt();
    });
    if (isMessage) editor.on("history", (history) => (this.#history = history));

    const feed = feederOf(editor);
    const startOver = (): void => {
      feed({ key: { ctrl: true, name: "e" } });
      const wasEmpty = editor.line === "" && lines.length === 0;
      lines.length = 0;
      feed({ key: { ctrl: true, name: "u" } });
      if (wasEmpty) this.#output.write(`${hint}\n`);
      editor.setPrompt(prompt);
      editor.prompt();
    };
    const take = (press: Press): void => {
      pasted = press.pasted;
      if (isCtrl(press, "c")) isMessage ? startOver() : this.#interrupt();
      else if (isMessage || takesPastes || !(press.pasted || press.inBurst)) feed(press);
      else this.#typedAhead.add(press);
    };
    this.#reader = { isMessage, take, redraw: () => editor.prompt(true), close: () => editor.close() };
    const closed = new Promise<void>((resolve) => {
      editor.on("close", () => {
        this.#reader = undefined;
        // ↑ during the turn finds this message too.
        if (isMessage) this.#takeTypedAhead();
        if (!entered) this.#output.write("\n");
        this.#showDraft();
        resolve();
      });
    });
    editor.prompt();
    if (isMessage) for (const press of this.#takeTypedAhead()) this.#route(press);
    await closed;
    return entered ? lines.join("\n") : undefined;
  }

  readonly #onData = (chunk: Buffer | string): void => {
    this.#lastKeyAt = performance.now();
    this.#inBurst = /[\r\n]./s.test(String(chunk).replaceAll("\r\n", "\n"));
  };

  readonly #onKey = (text: string | undefined, key: Key): void => {
    if (key.name === "paste-start" || key.name === "paste-end") {
      this.#pasting = key.name === "paste-start";
      return;
    }
    const press = { text, key, pasted: this.#pasting, inBurst: this.#inBurst };
    // Beside ours and the decoder's, a listener is a tool or an approver that is asking something itself.
    const isOthers = this.#input.listenerCount("keypress") > 1 || this.#input.listenerCount("data") > 2;
    if (isCtrl(press, "z")) this.#suspend();
    else if (isCtrl(press, "c") && !this.#reader) this.#interrupt();
    // A "y" for another question must not approve a call.
    else if (!isOthers || this.#reader?.isMessage || isCtrl(press, "c")) this.#route(press);
  };

  readonly #onEnd = (): void => this.#reader?.close();

  #route(press: Press): void {
    if (this.#reader) this.#reader.take(press);
    else this.#typeAhead(press);
  }

  #typeAhead(press: Press): void {
    const line = this.#typedAhead.add(press);
    if (line !== undefined && this.#turn && (line.trim() === "" || this.#turn.onLine(line))) this.#takeTypedAhead();
    this.#showDraft();
  }

  #takeTypedAhead(): Press[] {
    const { presses } = this.#typedAhead;
    this.#typedAhead = new TypedAhead(this.#history);
    this.#turn?.onDraft(undefined);
    return presses;
  }

  /** Shows the draft once for all the keys that have come together. */
  #showDraft(): void {
    this.#showing ??= setImmediate(() => {
      this.#showing = undefined;
      if (this.#held && !this.#reader) this.#turn?.onDraft(this.#typedAhead.draft);
    });
  }

  #interrupt(): void {
    this.#takeTypedAhead();
    this.#pasting = false;
    this.onInterrupt();
  }

  /** Ctrl-Z, as the terminal would do it: the whole job stops, with any `npm` that started us. */
  #suspend(): void {
    if (process.platform === "win32") return;
    this.release();
    process.kill(0, "SIGTSTP");
    this.hold();
    this.#reader?.redraw();
    this.#showDraft();
  }

  #markPastes(state: "on" | "off"): void {
    if (process.env.TERM !== "dumb") this.#output.write(MARK_PASTES[state]);
  }
}

function hasKeys(input: Readable): input is ReadStream {
  return isTerminal(input) && "setRawMode" in input;
}

function isCtrl({ key }: Press, letter: string): boolean {
  return key.ctrl === true && key.name === letter;
}
