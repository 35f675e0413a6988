import { escapeControls } from "@toolsure/base";

const TAB = "    ";
// Below U+1100, and in punctuation, arrows and box drawing, no character is wide. Counting too much only wraps early.
const NARROW = /[\0-\u10ff\u1e00-\u22ff\u2500-\u25fc\u2713\u2717]/;

/** Text that arrives in pieces, as it may be written. */
export interface Layout {
  write(piece: string): string;
  /** The rest, and a line break if there has been any text. */
  end(): string;
}

/** Text as it is, but for its control characters, which are spelled out. Line breaks and tabs stay. */
export class PlainLayout implements Layout {
  /** Half of a CRLF or of a surrogate pair. */
  #half = "";
  #midLine = false;

  write(piece: string): string {
    const text = this.#half + piece;
    this.#half = /[\r\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    const whole = text.slice(0, text.length - this.#half.length);
    if (whole) this.#midLine = !whole.endsWith("\n");
    return whole.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, escapeControls);
  }

  end(): string {
    return this.#half || this.#midLine ? `${escapeControls(this.#half)}\n` : "";
  }
}

/**
 * Text behind a margin. It is wrapped here, since a row that the terminal wraps would begin at the left edge, where
 * only the chat itself may write.
 */
export class MarginLayout implements Layout {
  readonly #plain = new PlainLayout();
  readonly #margin: string;
  readonly #room: () => number;
  #word = "";
  /** The columns used in this row, or undefined before the first. */
  #used: number | undefined;
  /** Line breaks wait for text to follow them, so that there are no empty rows at either end. */
  #breaks = 0;

  /** `margin` takes two columns. */
  constructor(margin: string, columns: () => number) {
    this.#margin = margin;
    this.#room = () => Math.max(columns() - 3, 2);
  }

  write(piece: string): string {
    return this.#lay(this.#plain.write(piece));
  }

  end(): string {
    const rest = this.#lay(`${this.#plain.end()}\n`);
    return this.#used === undefined ? "" : `${rest}\n`;
  }

  #lay(text: string): string {
    const room = this.#room();
    let laid = "";
    for (const character of text.replaceAll("\t", TAB)) {
      const inWord = character !== " " && character !== "\n" && NARROW.test(character);
      if (!inWord || this.#word.length >= room) {
        laid += this.#place(this.#word, room);
        this.#word = "";
      }
      if (inWord) this.#word += character;
      else if (character === "\n") this.#breaks++;
      // A space may take the spare column, so that it does not begin the next row.
      else laid += this.#place(character, character === " " ? room + 1 : room);
    }
    return laid;
  }

  #place(word: string, room: number): string {
    if (word === "") return "";
    const width = widthOf(word);
    const used = this.#used ?? 0;
    const rows = this.#breaks || (used + width > room ? 1 : 0);
    const before = this.#used === undefined ? this.#margin : `\n${this.#margin}`.repeat(rows);
    this.#used = (rows > 0 ? 0 : used) + width;
    this.#breaks = 0;
    return before + word;
  }
}

/** Any text as one row of at most this many columns. */
export function oneRow(text: string, columns: number): string {
  const start = text.slice(0, columns * 8);
  let row = "";
  let width = 0;
  for (const character of escapeControls(start.replace(/[\n\r\t]\s*/g, " "))) {
    width += widthOf(character);
    if (width >= columns) return `${row}…`;
    row += character;
  }
  return start === text ? row : `${row}…`;
}

/** The end of any text, as one row of fewer than this many columns. */
export function endOfRow(text: string, columns: number): string {
  let row = "";
  let width = 1;
  for (const character of [...escapeControls(text.slice(-columns * 2).replaceAll("\t", " "))].reverse()) {
    width += widthOf(character);
    if (width >= columns) return `…${row}`;
    row = character + row;
  }
  return row;
}

function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += NARROW.test(character) ? 1 : 2;
  return width;
}
