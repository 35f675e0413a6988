import { isEmptyObject, ObjectEnds } from "./join-arguments.ts";

/** Passes on as much of a call's pieces as `joinArguments` is sure to begin with. */
export class ArgumentFeed {
  readonly #ends = new ObjectEnds();
  /** The start of an object that may yet be an empty one, which only holds the place. */
  #opening = "";
  #hasBegun = false;
  #first: string | undefined;
  #pieces = 0;
  #isOver = false;

  /** Takes the next piece, and gives the text that can be shown. */
  take(piece: string): string {
    if (this.#isOver || (!this.#hasBegun && (piece.trim() === "" || isEmptyObject(piece)))) return "";
    // A server that sends all that it has so far in each piece shows that by its second.
    if (++this.#pieces === 2 && this.#first !== undefined && piece.startsWith(this.#first)) this.#isOver = true;
    this.#first ??= piece;
    let from = 0;
    for (const end of this.#isOver ? [] : this.#ends.in(piece)) {
      const text = this.#opening + piece.slice(from, end);
      this.#isOver = this.#hasBegun || !isEmptyObject(text);
      if (this.#isOver) return text;
      [this.#opening, from] = ["", end];
    }
    const text = this.#isOver ? "" : this.#opening + piece.slice(from);
    this.#hasBegun ||= /[^\s{]/.test(piece.slice(from));
    this.#opening = this.#hasBegun ? "" : text;
    return this.#hasBegun ? text : "";
  }
}
