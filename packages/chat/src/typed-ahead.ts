import { createInterface, type Interface } from "node:readline";
import { PassThrough } from "node:stream";
import { feederOf, type Press } from "./press.ts";
import type { Draft } from "./screen.ts";

/** The keys that are pressed while nothing is being asked, and what they would have typed at the prompt. */
export class TypedAhead {
  readonly presses: Press[] = [];
  readonly #editor: Interface;
  readonly #feed: (press: Press) => void;
  readonly #lines: string[] = [];
  #enters = 0;
  /** Ctrl-D would have ended the chat. */
  #hasLeft = false;

  constructor(history: readonly string[]) {
    this.#editor = createInterface({ input: new PassThrough(), terminal: true, history: [...history] });
    this.#editor.on("line", (line) => this.#lines.push(line)).on("close", () => (this.#hasLeft = true));
    this.#feed = feederOf(this.#editor);
  }

  /** Adds a key, and gives the message that it enters. Only the first is given, so that none overtakes one that is kept. */
  add(press: Press): string | undefined {
    this.presses.push(press);
    if (!this.#hasLeft) this.#feed(press);
    return isEnter(press) && ++this.#enters === 1 && !this.#hasLeft ? this.#lines.join("\n") : undefined;
  }

  get draft(): Draft | undefined {
    const { line, cursor } = this.#editor;
    if (line === "" && this.#lines.length === 0) return undefined;
    return { before: [...this.#lines, line.slice(0, cursor)].join("↵"), after: line.slice(cursor) };
  }
}

function isEnter({ key, pasted }: Press): boolean {
  return !pasted && !key.meta && (key.name === "return" || key.name === "enter");
}
