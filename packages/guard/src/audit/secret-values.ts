import { changeCount } from "../change-count.ts";

/** What stands in a secret's place. */
export const MASK = "[redacted]";

// Masking anything shorter wherever it occurs would leave little to read.
const MIN_LENGTH = 4;
// Up to this many secrets, a search for each is quicker than one pass for all.
const FEW = 16;
// Only secrets and a text that are made to look alike come near this.
const MAX_COMPARED_PER_CHAR = 500;

type Span = [start: number, end: number];

/** Secret values, and where they recur in a text. */
export class SecretValues {
  /** The round in which each secret was last added, oldest first. Each `forgetBeyond` begins a round. */
  readonly #secrets = new Map<string, number>();
  /** How many secrets there are of each length, by their last characters, since keys of one kind start alike. */
  readonly #lengthsByEnding = new Map<string, Map<number, number>>();
  /** The secret that each JSON or URL spelling stands for. */
  readonly #spelt = new Map<string, string>();
  #size = 0;
  #round = 0;
  #newestRound = 0;

  /** Roughly the bytes that they take. */
  get size(): number {
    return this.#size;
  }

  /** Notes a secret, also as JSON and a URL would spell it. One that is added again counts as new. */
  add(secret: string): void {
    if (secret.length < MIN_LENGTH || MASK.includes(secret)) return;
    for (const form of [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret.toWellFormed())]) {
      if (this.#secrets.get(form) === this.#round) continue;
      if (!this.#secrets.delete(form)) this.#count(form, 1);
      this.#secrets.set(form, this.#round);
      if (form !== secret) this.#spelt.set(form, secret);
    }
    this.#newestRound = this.#round;
  }

  /** Forgets the oldest, until the rest take no more than `size`. The newest round stays, however large it is. */
  forgetBeyond(size: number): void {
    this.#round++;
    for (const [secret, round] of this.#secrets) {
      if (this.#size <= size || round === this.#newestRound) return;
      this.#secrets.delete(secret);
      this.#spelt.delete(secret);
      this.#count(secret, -1);
    }
  }

  /** The text with every secret of at least `minLength` masked. Secrets that overlap become one mask. */
  mask(text: string, minLength = 0): string {
    let masked = "";
    let done = 0;
    for (const [start, end] of this.#search(text).sort(([a], [b]) => a - b)) {
      if (end - start < minLength) continue;
      if (start >= done) masked += text.slice(done, start) + MASK;
      done = Math.max(done, end);
    }
    return masked + text.slice(done);
  }

  /** The secrets that a text holds, in any of their spellings. */
  foundIn(text: string): string[] {
    const forms = this.#search(text).map(([start, end]) => text.slice(start, end));
    return [...new Set(forms.map((form) => this.#spelt.get(form) ?? form))];
  }

  /** A text that has broken off, without an end that may be the start of a secret. Whole secrets stay, to be masked. */
  withoutHalfSecret(text: string): string {
    if (text === "") return text;
    let cut = text.length;
    for (const secret of this.#secrets.keys()) {
      let at = text.indexOf(secret.charAt(0), text.length - secret.length + 1);
      while (at >= 0 && at < cut && !secret.startsWith(text.slice(at))) at = text.indexOf(secret.charAt(0), at + 1);
      if (at >= 0) cut = Math.min(cut, at);
    }
    for (const [start, end] of this.#search(text).sort(([a], [b]) => a - b)) if (start < cut) cut = Math.max(cut, end);
    return text.slice(0, cut);
  }

  #search(text: string): Span[] {
    return this.#secrets.size <= FEW ? this.#searchForEach(text) : this.#searchForAll(text);
  }

  #count(secret: string, change: 1 | -1): void {
    changeCount(this.#lengthsByEnding, secret.slice(-MIN_LENGTH), secret.length, change);
    this.#size += change * (secret.length + 200);
  }

  #searchForEach(text: string): Span[] {
    const spans: Span[] = [];
    for (const secret of this.#secrets.keys()) {
      for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length)) {
        spans.push([at, at + secret.length]);
      }
    }
    return spans;
  }

  /** One pass, in linear time. A text that would take longer is masked whole. */
  #searchForAll(text: string): Span[] {
    const spans: Span[] = [];
    let allowance = MAX_COMPARED_PER_CHAR * text.length;
    for (let end = MIN_LENGTH; end <= text.length; end++) {
      for (const length of this.#lengthsByEnding.get(text.slice(end - MIN_LENGTH, end))?.keys() ?? []) {
        allowance -= Math.min(length, end);
        if (allowance < 0) return [[0, text.length]];
        if (length <= end && this.#secrets.has(text.slice(end - length, end))) spans.push([end - length, end]);
      }
    }
    return spans;
  }
}
