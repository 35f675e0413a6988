import { isRecord, parseJson } from "@toolsure/base";
import type { StoredRun } from "@toolsure/core";
import { type Fragment, GAP, literal, type Piece } from "./fragment.ts";
import { StateSplitter } from "./state-splitter.ts";

/** A shorter state is stored whole, which takes fewer writes. */
const SPLIT_FROM_CHARS = 4096;

// A symbol, so that it stays with a run that a wrapper spreads into another, and is in no JSON of the run.
const SPLIT: unique symbol = Symbol("toolsure.split");

/** A run's `state`, which may come with its pieces. */
export interface SplitState extends Pick<StoredRun, "state"> {
  [SPLIT]?: () => Fragment;
}

/** What a run's row or a piece's row holds: an outline, and the keys of the pieces for its gaps. */
export interface Outline {
  outline: string;
  keys: readonly string[];
}

/** A state or a piece, ready to be stored. */
export interface Packed extends Outline {
  /** The pieces of `keys`, each once. */
  pieces(): Map<string, Packed>;
}

/** The `state` of a run to save. Any store can read it as text, and ours need not. */
export function splitState(state: Fragment): SplitState {
  return { state: state.text, [SPLIT]: () => state };
}

/** A run's state as an outline and pieces. Text that `JSON.stringify` did not write, such as a cipher, stays whole. */
export function packState(run: StoredRun & SplitState): Packed {
  const { state, principal, sessionId } = run;
  const scope = JSON.stringify([principal, sessionId]);
  if (state.length < SPLIT_FROM_CHARS) return packed(literal(state), scope);
  const given = run[SPLIT]?.();
  // Unless a wrapper has replaced the state, these are one string, and comparing them reads neither.
  if (given?.text === state) return packed(given, scope);
  const value = parseJson(state);
  const split = isRecord(value) ? new StateSplitter().split(value) : undefined;
  return packed(split?.text === state ? split : literal(state), scope);
}

/** The text that was packed. `find` gives the stored piece of a key. */
export function unpackState({ outline, keys }: Outline, find: (key: string) => Outline | undefined): string {
  if (keys.length === 0) return outline;
  const [first = "", ...later] = outline.split(GAP);
  if (later.length !== keys.length) throw new SyntaxError("a run's state does not fit its pieces");
  return keys.reduce((text, key, at) => {
    const piece = find(key);
    if (!piece) throw new SyntaxError("a piece of a run's state is missing");
    return text + unpackState(piece, find) + later[at];
  }, first);
}

/** Keys from a column that has them with spaces between. */
export function keysIn(column: string): string[] {
  return column === "" ? [] : column.split(" ");
}

function packed({ outline, pieces }: Fragment | Piece, scope: string): Packed {
  return {
    outline,
    keys: pieces.map((piece) => piece.keyIn(scope)),
    pieces: () => new Map(pieces.map((piece) => [piece.keyIn(scope), packed(piece, scope)])),
  };
}
