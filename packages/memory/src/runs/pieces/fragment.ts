import { sha256 } from "@toolsure/base/node";

/** Where a piece goes in an outline. `JSON.stringify` writes no line break. */
export const GAP = "\n";

/** A stretch of a state's JSON text, parts of which may be stored as pieces. */
export interface Fragment {
  /** The whole text. It is built with `+`, which copies nothing until somebody reads the result. */
  readonly text: string;
  /** The text with a gap in place of each of `pieces`. */
  readonly outline: string;
  readonly pieces: readonly Piece[];
}

/** A fragment that is stored apart, and only once for all the runs of a conversation that hold it. */
export class Piece {
  readonly outline: string;
  readonly pieces: readonly Piece[];
  #scope: string | undefined;
  #key = "";

  constructor({ outline, pieces }: Fragment) {
    this.outline = outline;
    this.pieces = pieces;
  }

  /** A hash of its content and its conversation, so that no two conversations share a piece. */
  keyIn(scope: string): string {
    if (this.#scope !== scope) {
      const keys = this.pieces.map((piece) => piece.keyIn(scope));
      // 132 bits.
      this.#key = sha256([scope, keys.join(), this.outline].join(GAP), "base64url").slice(0, 22);
      this.#scope = scope;
    }
    return this.#key;
  }
}

/** JSON text with no pieces. */
export function literal(text: string): Fragment {
  return { text, outline: text, pieces: [] };
}

/** The same text, all of it in one piece. */
export function asPiece(fragment: Fragment): Fragment {
  return { text: fragment.text, outline: GAP, pieces: [new Piece(fragment)] };
}

/** The fragments one after another. */
export function joined(fragments: readonly Fragment[], separator: string): Fragment {
  return {
    text: fragments.reduce((all, { text }, at) => (at === 0 ? text : all + separator + text), ""),
    outline: fragments.map(({ outline }) => outline).join(separator),
    pieces: fragments.flatMap(({ pieces }) => pieces),
  };
}

/** The fragment between two texts. */
export function enclosed(before: string, { text, outline, pieces }: Fragment, after: string): Fragment {
  return { text: before + text + after, outline: before + outline + after, pieces };
}
