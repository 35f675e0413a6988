// Past this length a text is no longer read by a person as it comes.
const LONG = 50_000;

/**
 * Says when a text that grows is worth reading again from its start: whenever it has grown by a fiftieth or, once it is
 * long, by a third. All the readings together then cost a fixed multiple of the last.
 */
export class Rereading {
  #lastLength = 0;

  isDue(length: number): boolean {
    const last = this.#lastLength;
    // A text that has become shorter has begun anew.
    if (length >= last && length - last <= last / (last < LONG ? 50 : 3)) return false;
    this.#lastLength = length;
    return true;
  }
}
