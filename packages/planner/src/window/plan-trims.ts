import { isSteered } from "@toolsure/core/internal";
import type { Block, Form, View } from "./blocks.ts";

/** Which blocks a request shows, and how. All three are places in the list of blocks. */
export interface Trim {
  /** The blocks before this one are left out, but for `held`. */
  dropTo: number;
  /** The user's messages of the turn that `dropTo` is in. They stay as long as any of its steps do. */
  held: number[];
  /** The blocks before this one are shrunk. */
  shrinkTo: number;
  /** Their tokens. */
  size: number;
}

// Shares of the tokens that the conversation may have. A trim breaks the provider's cache from the first message that it
// changes, so it goes deep. Shrinking leaves the start as it was, and dropping does not, so that is done more seldom still.
/** What stays whole when the rest is shrunk. */
const RECENT = 0.1;
/** Past this, after shrinking, blocks are dropped too, until `AFTER_DROPPING` is left. */
const STILL_FULL = 0.6;
const AFTER_DROPPING = 0.3;
/** Shrunk blocks keep this much, unless the request would not fit. */
const LEAST_OLD = 0.15;

const MAX_HELD = 8;

/**
 * Plans the trims that this conversation has had, request by request, and gives the last. Nothing has to be remembered for
 * the next request to begin as this one does, in any process. The blocks before `from` are left out in any case.
 * `extra` tokens are taken in this request alone.
 */
export function planTrims(
  blocks: readonly Block[],
  views: readonly View[],
  { available, from, extra }: { available: number; from: number; extra: number },
): Trim {
  const sizeAt = (at: number, form: Form): number => views[at]?.[form].size ?? 0;
  const trim: Trim = { dropTo: 0, held: [], shrinkTo: 0, size: 0 };
  let [whole, shrunk, held] = [0, 0, 0];
  let question = 0;
  const total = (): number => whole + shrunk + held;

  const shrink = (): void => {
    whole -= sizeAt(trim.shrinkTo, "whole");
    shrunk += sizeAt(trim.shrinkTo++, "shrunk");
  };
  const release = (index: number, count: number): void => {
    for (const at of trim.held.splice(index, count)) held -= sizeAt(at, "shrunk");
  };
  const drop = (): void => {
    if (trim.dropTo === trim.shrinkTo) shrink();
    const at = trim.dropTo++;
    shrunk -= sizeAt(at, "shrunk");
    if (blocks[at]?.kind === "answer") release(0, Infinity);
    if (blocks[at]?.kind !== "user") return;
    held += sizeAt(at, "shrunk");
    // The first is the task, and the last say what has changed.
    if (trim.held.push(at) > MAX_HELD) release(trim.held[1] === question ? 2 : 1, 1);
  };
  const makeRoom = (latest: number, limit: number): void => {
    while (trim.shrinkTo < latest && whole > available * RECENT) shrink();
    if (total() <= Math.min(available * STILL_FULL, limit)) return;
    const isFull = (): boolean => total() > available * AFTER_DROPPING && shrunk > available * LEAST_OLD;
    while (trim.dropTo < latest && (isFull() || total() > limit)) drop();
    while (total() > limit && trim.held.length > 0 && trim.held[0] !== question) release(0, 1);
    dropRestOfTurn(latest);
  };
  // An answer without its question would only puzzle, and so would the last few steps of an old turn.
  const dropRestOfTurn = (latest: number): void => {
    let [end, size] = [trim.dropTo, 0];
    for (; end < latest && blocks[end]?.kind === "step"; end++) size += sizeAt(end, "shrunk");
    if (end >= latest || blocks[end]?.kind !== "answer" || size > available * LEAST_OLD) return;
    // What the user goes on from is the turn just before.
    if (end < latest - 1 || trim.held.length === 0) while (trim.dropTo <= end) drop();
  };

  for (let at = 0; at < blocks.length; at++) {
    whole += sizeAt(at, "whole");
    const first = blocks[at]?.entries[0]?.message;
    if (first?.role === "user" && !isSteered(first)) question = at;
    if (at < from) drop();
    else if (at === blocks.length - 1) {
      if (total() > available - extra) makeRoom(at, available - extra);
    } else if (blocks[at + 1]?.kind !== "user" && total() > available) makeRoom(at, available);
  }
  return { ...trim, size: total() };
}
