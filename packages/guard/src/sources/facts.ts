import { isRecord, listIn, parseJson } from "@toolsure/base";
import { sha256 } from "@toolsure/base/node";

/** The kinds of place in which a value can be seen, and how many of the latest values of each outlast their turn. */
const KEPT = {
  /** In the user's or the system's words, and it looks like a name, a number or an address. */
  userName: 600,
  /** Any other of their words, or a short phrase of them. */
  userWord: 1500,
  /** A whole field of a result. */
  field: 1000,
  /** The id of somebody's message. What is written to it reaches them. */
  thread: 200,
  /** A field that an outsider can fill, such as a mail's sender. */
  foreign: 200,
  /** A field that is somebody's text, such as a subject or any field of a fetched page. */
  prose: 200,
  /** A field that may give back what the model passed to a tool. */
  echo: 0,
  /** An address within a longer text. */
  text: 100,
  /** Part of a field that holds a secret. */
  secret: 100,
  /** The same within a text, where an outsider can write any number of them. */
  secretInText: 100,
  /** An address that the model passed to a tool when it had no source. A tool may give it back. */
  passedAddress: 500,
  /** Any other value that it passed so. */
  passedWord: 200,
};

/** A kind of place in which a value was seen. */
export type Kind = keyof typeof KEPT;

/** Where a value was seen. `tool` is empty for the user's words. */
export interface Sighting {
  kind: Kind;
  tool: string;
}

/** What is known of a session as a whole. `flooded`: more addresses were passed than can be kept. */
export type Flag = "read" | "flooded";

interface Entry extends Sighting {
  /** Greater for what was seen later. */
  order: number;
}

const VOUCHING: readonly Kind[] = ["userName", "userWord", "field", "thread"];

const VERSION = 1;
// 72 bits.
const HASH_LENGTH = 12;

/** Which values a session has seen, and where. Saved, it has a bounded size, and holds hashes in place of the values. */
export class Facts {
  readonly flags: Set<Flag> = new Set();
  readonly #byKey = new Map<string, Entry[]>();
  readonly #byHash = new Map<string, Entry[]>();
  #order = 0;
  #savedAfter = 0;

  add(key: string, sighting: Sighting): void {
    this.#put(this.#byKey, key, sighting);
  }

  get(key: string): Sighting[] {
    const saved = this.#byHash.size > 0 ? this.#byHash.get(hashOf(key)) : undefined;
    return [...(saved ?? []), ...(this.#byKey.get(key) ?? [])];
  }

  /** Adds what `save` gave. What can't be read gives no source, and counts as something read. */
  load(text: string): void {
    const saved: unknown = parseJson(text);
    if (!isRecord(saved) || saved.version !== VERSION) return void this.flags.add("read");
    for (const flag of listIn(saved.flags)) if (flag === "read" || flag === "flooded") this.flags.add(flag);
    for (const [kind, tool, hashes] of listIn(saved.facts).map(listIn)) {
      if (!isKind(kind) || typeof tool !== "string" || typeof hashes !== "string") continue;
      for (let at = 0; at < hashes.length; at += HASH_LENGTH) {
        this.#put(this.#byHash, hashes.slice(at, at + HASH_LENGTH), { kind, tool });
      }
    }
  }

  saveOnlyWhatFollows(): void {
    this.#savedAfter = this.#order;
  }

  /** Forgets each sighting that makes a value trusted, unless `other` has it too. Both must have come from `load`. */
  narrowTo(other: Facts): void {
    for (const [hash, entries] of this.#byHash) {
      const confirmed = other.#byHash.get(hash) ?? [];
      const stays = ({ kind, tool }: Entry): boolean =>
        !VOUCHING.includes(kind) || confirmed.some((seen) => seen.kind === kind && seen.tool === tool);
      this.#byHash.set(hash, entries.filter(stays));
    }
  }

  save(): string {
    const all = [...listOf(this.#byHash, (hash) => hash), ...listOf(this.#byKey, hashOf)];
    const kept = new Map<Kind, Map<string, [tool: string, hash: string]>>();
    for (const { kind, tool, hash, order } of all.sort((a, b) => b.order - a.order)) {
      if (order <= this.#savedAfter) break;
      const ofKind = kept.get(kind) ?? new Map<string, [string, string]>();
      kept.set(kind, ofKind);
      if (ofKind.size < KEPT[kind]) ofKind.set(hash() + tool, [tool, hash()]);
      else if (kind === "passedAddress") this.flags.add("flooded");
    }
    const facts: [kind: Kind, tool: string, hashes: string][] = [];
    for (const [kind, ofKind] of kept) {
      for (const [tool, hash] of [...ofKind.values()].reverse()) {
        const last = facts.at(-1);
        if (last?.[0] === kind && last[1] === tool) last[2] += hash;
        else facts.push([kind, tool, hash]);
      }
    }
    return JSON.stringify({ version: VERSION, flags: [...this.flags], facts });
  }

  #put(entries: Map<string, Entry[]>, key: string, seen: Omit<Entry, "order">): void {
    const others = entries.get(key)?.filter(({ kind, tool }) => kind !== seen.kind || tool !== seen.tool) ?? [];
    entries.set(key, [...others, { ...seen, order: ++this.#order }]);
  }
}

/** Saved sources that trust a value only where `saved` and `confirmed` both do. They keep all the doubts of `saved`. */
export function narrowSources(saved: string, confirmed?: string): string {
  const [facts, other] = [new Facts(), new Facts()];
  facts.load(saved);
  if (confirmed !== undefined) other.load(confirmed);
  facts.narrowTo(other);
  return facts.save();
}

/** The entries, of which only those that there is room for need be hashed. */
function listOf(entries: Map<string, Entry[]>, toHash: (key: string) => string): (Entry & { hash(): string })[] {
  return [...entries].flatMap(([key, each]) => {
    let known: string | undefined;
    const hash = (): string => (known ??= toHash(key));
    return each.map((entry) => ({ ...entry, hash }));
  });
}

function hashOf(key: string): string {
  return sha256(key, "base64url").slice(0, HASH_LENGTH);
}

function isKind(value: unknown): value is Kind {
  return typeof value === "string" && Object.hasOwn(KEPT, value);
}
