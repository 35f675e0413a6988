import type { ProviderError } from "@toolsure/core";
import { faultsSize, statedLimit } from "@toolsure/core/adapter";
import { roomIn } from "./learned-room.ts";

/** How much of a request that was too large the next may have, where the server states no limit that explains it. */
const SHRINK = 0.6;
const MAX_OVERFLOWS = 16;
/** The same two, where the server has not said that the request was too large. */
const SHRINK_ON_GUESS = 0.4;
const MAX_GUESSES = 4;
/** How often the room is made smaller with no effect on the request, before the last resort. */
const MAX_IN_VAIN = 2;

/** A request that was too large. */
export interface Overflow {
  tokens: number;
  /** The room that was chosen for the next. */
  room: number;
  /** The limit that the server stated. */
  window: number | undefined;
  /** The server did not say that the request was too large. */
  isGuess: boolean;
}

/** Makes the room for one reply's prompt smaller, until the server takes it. */
export class RoomSearch {
  /** How many tokens the next prompt may have. */
  room: number;
  /** The latest request that was too large. */
  overflow: Overflow | undefined;
  /** Trimming gives no smaller request, so every message is to be cut. */
  isLastResort = false;
  readonly #maxOutputTokens: number | undefined;
  #overflows = 0;
  #inVain = 0;

  constructor(room: number, maxOutputTokens: number | undefined) {
    this.room = room;
    this.#maxOutputTokens = maxOutputTokens;
  }

  /** Makes the room smaller, after this refusal of a request of so many tokens. False if that has been tried enough. */
  shrink(error: ProviderError, tokens: number): boolean {
    const isGuess = !faultsSize(error);
    if (this.#overflows++ >= (isGuess ? MAX_GUESSES : MAX_OVERFLOWS)) return false;
    const window = statedLimit(error.message) ?? this.overflow?.window;
    const stated = roomIn(window ?? Infinity, this.#maxOutputTokens);
    const tried = Math.min(tokens, this.room);
    this.room = stated < tried ? stated : tried * (isGuess ? SHRINK_ON_GUESS : SHRINK);
    this.overflow = { tokens, room: this.room, window, isGuess };
    this.#inVain = 0;
    return true;
  }

  /** Whether a request is smaller than the one that was too large, if any was. */
  isSmaller(tokens: number): boolean {
    return tokens < (this.overflow?.tokens ?? Infinity);
  }

  /** Leaves out more, after a fit that was no smaller. False if there is nothing more. A guess cuts no instructions. */
  tighten(): boolean {
    if (!this.overflow || this.overflow.isGuess || this.isLastResort) return false;
    this.isLastResort = this.#inVain++ === MAX_IN_VAIN;
    this.room = this.isLastResort ? this.overflow.room : this.room * SHRINK;
    return true;
  }
}
