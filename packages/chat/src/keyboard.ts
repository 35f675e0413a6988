import { createInterface, emitKeypressEvents, type Interface, type Key } from "node:readline";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import type { ReadStream } from "node:tty";
import { isTerminal } from "./screen.ts";

/** A question waits until no key has come for this long, so that it can't land in the middle of someone's typing. */
const QUIET_MS = 400;
const MARK_PASTES = { on: "\u001b[?2004h", off: "\u001b[?2004l" };

interface Press {
  text?: string;
  key: Key;
  /** The terminal marked it as pasted. */
  pasted: boolean;
  /** It came at once with a line break and more after that, as a paste does where none is marked. */
  inBurst: boolean;
}

interface Reading {
  prompt: string;
  signal: AbortSignal | undefined;
  /** Makes it a message: it has a history, takes what was typed ahead or is pasted, and answers Ctrl-C with this. */
  hint?: string;
}

/**
 * A terminal's keys. While they are held, the terminal is raw: what is typed during a turn is not echoed but kept until
 * it is entered, and Ctrl-C is a key, where a signal would end the program's child processes too.
 */
export class Keyboard {
  /** Called on Ctrl-C, except while a message is being typed. */
  onInterrupt = (): void => {};
  /** Offered each line that is entered while nothing is being asked. One that it refuses is kept for the next message. */
  onLine: ((line: string) => boolean) | undefined;
  readonly #input: ReadStream;
  readonly #output: Writable;
  #held: { wasRaw: boolean } | undefined;
  #reader: { isMessage: boolean; take(press: Press): void; redraw(): void; close(): void } | undefined;
  #typedAhead: Press[] = [];
  #history: string[] = [];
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

  /** Undoes what a tool or an approver leaves behind when it has asked a question of its own. */
  retake(): void {
    if (!this.#held || this.#input.readableEnded) return;
    if (!this.#input.isRaw) this.#input.setRawMode(true);
    this.#input.resume();
  }

  /** Leaves the terminal as it was found. */
  release(): void {
    if (!this.#held) return;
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
  async readFresh(prompt: string, signal: AbortSignal | undefined): Promise<string | undefined> {
    const wasHeld = this.#held;
    this.hold();
    try {
      for (let left = QUIET_MS; left > 0 && !signal?.aborted; left = this.#lastKeyAt + QUIET_MS - performance.now()) {
        await setTimeout(left, undefined, { signal }).catch(() => {});
        // If the process was busy, keys may be waiting that a timer runs ahead of.
        await new Promise(setImmediate);
      }
      return await this.#read({ prompt, signal });
    } finally {
      if (!wasHeld) this.release();
    }
  }

  async #read({ prompt, signal, hint }: Reading): Promise<string | undefined> {
    if (signal?.aborted || this.#input.readableEnded) return undefined;
    this.retake();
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
      else if (isMessage || !(press.pasted || press.inBurst)) feed(press);
      else this.#typedAhead.push(press);
    };
    this.#reader = { isMessage, take, redraw: () => editor.prompt(true), close: () => editor.close() };
    const closed = new Promise<void>((resolve) => {
      editor.on("close", () => {
        this.#reader = undefined;
        if (!entered) this.#output.write("\n");
        resolve();
      });
    });
    editor.prompt();
    if (isMessage) for (const press of this.#typedAhead.splice(0)) this.#route(press);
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
    this.#typedAhead.push(press);
    // A line does not overtake one that is kept for the next message.
    if (!this.onLine || !isEnter(press) || this.#typedAhead.find(isEnter) !== press) return;
    const line = lineOf(this.#typedAhead, this.#history);
    if (line === undefined || (line.trim() !== "" && !this.onLine(line))) return;
    this.#typedAhead = [];
  }

  #interrupt(): void {
    this.#typedAhead = [];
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
  }

  #markPastes(state: "on" | "off"): void {
    if (process.env.TERM !== "dumb") this.#output.write(MARK_PASTES[state]);
  }
}

/** What these keys would have typed at the prompt. Undefined if Ctrl-D would have ended the chat. */
function lineOf(presses: readonly Press[], history: readonly string[]): string | undefined {
  const editor = createInterface({ input: new PassThrough(), terminal: true, history: [...history] });
  const lines: string[] = [];
  let hasLeft = false;
  editor.on("line", (line) => lines.push(line)).on("close", () => (hasLeft = true));
  const feed = feederOf(editor);
  for (const press of presses) if (!hasLeft) feed(press);
  if (hasLeft) return undefined;
  editor.close();
  return lines.join("\n");
}

function isEnter({ key, pasted }: Press): boolean {
  return !pasted && !key.meta && (key.name === "return" || key.name === "enter");
}

/** Hands an editor its keys. Letters that come together go in together, since it measures its whole line each time. */
function feederOf(editor: Interface): (press: Pick<Press, "text" | "key">) => void {
  let letters = "";
  const flush = (): void => {
    if (letters) editor.write(letters);
    letters = "";
  };
  editor.on("close", () => (letters = ""));
  return ({ text, key }) => {
    if (text && !key.meta && !/\p{Cc}/u.test(text)) {
      if (!letters) queueMicrotask(flush);
      letters += text;
    } else {
      flush();
      editor.write(text ?? null, key);
    }
  };
}

function hasKeys(input: Readable): input is ReadStream {
  return isTerminal(input) && "setRawMode" in input;
}

function isCtrl({ key }: Press, letter: string): boolean {
  return key.ctrl === true && key.name === letter;
}
