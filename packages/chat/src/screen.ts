import type { Readable, Writable } from "node:stream";
import { styleText } from "node:util";
import { endOfRow, type Layout, MarginLayout, oneRow, PlainLayout } from "./lay-out.ts";

type Style = Parameters<typeof styleText>[0];

/** A line of the chat's own. */
export interface Status {
  color: "dim" | "cyan" | "green" | "yellow" | "red";
  text: string;
  /** Follows `text`, and is never cut: if it does not fit in the row, it goes below. */
  why?: string;
}

/** A message that is being typed, on each side of the cursor. */
export interface Draft {
  before: string;
  after: string;
}

const CLEAR_ROW = "\r\u001b[K";
const ROW_UP = "\u001b[A";

/** How long a status may be in a file or a pipe. */
const PIPE_COLUMNS = 200;

/** Whether a stream is a terminal. */
export function isTerminal(stream: Readable | Writable): boolean {
  return "isTTY" in stream && stream.isTTY === true;
}

/** A chat's two outputs. No control character that is given to it gets through, and others' text has a margin. */
export class Screen {
  readonly #stdout: Writable;
  readonly #stderr: Writable;
  #answer: Layout | undefined;
  #draft: Draft | undefined;
  /** What stands in an answer's unfinished row. Writing it again puts the cursor back at its end. */
  #openRow = "";
  #written: Promise<void> = Promise.resolve();
  #failure: Error | undefined;

  constructor(stdout: Writable, stderr: Writable) {
    this.#stdout = stdout;
    this.#stderr = stderr;
    // A failed write tells its callback too. Without a listener, it would end the process.
    for (const stream of [stdout, stderr]) stream.on("error", ignore);
  }

  /** Writes more of an answer. */
  answer(piece: string): void {
    this.#answer ??= isTerminal(this.#stdout) ? marginOn(this.#stdout, "│ ") : new PlainLayout();
    this.#print(this.#answer.write(piece));
  }

  /** Finishes the answer's last line. */
  endAnswer(): void {
    this.#print(this.#answer?.end() ?? "");
    this.#answer = undefined;
  }

  /** Writes text of the program's own. */
  say(text: string): void {
    this.#note(new PlainLayout().write(`${text}\n`));
  }

  /** Writes what a model said on the way to its answer. */
  aside(text: string): void {
    this.#quote("│ ", text);
  }

  /** Writes one row, cut to fit. */
  status({ color, text, why }: Status): void {
    const whole = why === undefined ? text : `${text} ${why}`;
    const row = oneRow(whole, columnsOf(this.#stderr));
    if (why === undefined || row === whole) this.#note(`${this.paint(color, row)}\n`);
    else this.block({ color, text }, why);
  }

  /** Writes a heading, and under it the whole of a text. */
  block(heading: Status, text: string): void {
    this.status(heading);
    this.#quote("┃ ", text);
  }

  /** Keeps what is being typed in the last row, below all that is written meanwhile. `undefined` takes it away. */
  showDraft(draft: Draft | undefined): void {
    // Such a terminal can't take a row back.
    if (process.env.TERM === "dumb") return;
    this.#aboveDraft(() => (this.#draft = draft));
  }

  /** Text in colour, if `stderr` has colours. */
  paint(style: Style, text: string): string {
    return paintFor(this.#stderr, style, text);
  }

  /** Waits until `stdout` has taken all that was written, and throws if it could not. */
  async flush(): Promise<void> {
    await this.#written;
    if (this.#failure) throw this.#failure;
  }

  close(): void {
    for (const stream of [this.#stdout, this.#stderr]) stream.off("error", ignore);
  }

  #quote(margin: string, text: string): void {
    const layout = marginOn(this.#stderr, margin);
    this.#note(layout.write(text) + layout.end());
  }

  #note(text: string): void {
    this.endAnswer();
    this.#aboveDraft(() => this.#stderr.write(text));
  }

  #print(text: string): void {
    if (text === "" || this.#failure) return;
    this.#aboveDraft(() => {
      if (isTerminal(this.#stdout)) this.#openRow = (this.#openRow + text).split("\n").at(-1) ?? "";
      this.#written = new Promise((resolve) => {
        this.#stdout.write(text, (error) => {
          this.#failure ??= error ?? undefined;
          resolve();
        });
      });
    });
  }

  #aboveDraft(write: () => void): void {
    if (this.#draft) this.#stderr.write(CLEAR_ROW + (this.#openRow && ROW_UP + this.#openRow));
    write();
    if (!this.#draft) return;
    const room = columnsOf(this.#stderr) - 3;
    const { before, after } = this.#draft;
    const start = endOfRow(before, after ? Math.ceil(room * 0.75) : room);
    const prompt = this.paint(["bold", "cyan"], "» ");
    // The start is written a second time, to leave the cursor at its end.
    const row = after ? `${oneRow(start + after, room)}\r${prompt}${start}` : start;
    this.#stderr.write(`${this.#openRow && "\n"}${prompt}${row}`);
  }
}

function ignore(): void {}

function marginOn(stream: Writable, margin: string): Layout {
  return new MarginLayout(paintFor(stream, "dim", margin), () => columnsOf(stream));
}

function columnsOf(stream: Writable): number {
  if (!isTerminal(stream)) return PIPE_COLUMNS;
  return ("columns" in stream && Number(stream.columns)) || 80;
}

// `hasColors` knows NO_COLOR, FORCE_COLOR and TERM.
function paintFor(stream: Writable, style: Style, text: string): string {
  const colorful = "hasColors" in stream && typeof stream.hasColors === "function" && stream.hasColors();
  return colorful ? styleText(style, text, { validateStream: false }) : text;
}
