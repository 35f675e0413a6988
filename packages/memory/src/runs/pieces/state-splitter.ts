import { isRecord } from "@toolsure/base";
import { enclosed, type Fragment, joined, literal } from "./fragment.ts";
import { type Item, itemOf, ListGrouper } from "./list-grouper.ts";
import { splitText } from "./split-text.ts";

/** Writes a value of the shape that it knows, and gives `undefined` for any other. */
type Writer = (value: unknown) => Fragment | undefined;

/**
 * Writes a run's state as `JSON.stringify` does, with the parts that grow split into pieces. One splitter serves all the
 * saves of a run, and writes each message and each request's usage once. So those must be replaced, never changed in place.
 */
export class StateSplitter {
  readonly #items = new WeakMap<object, Item>();
  readonly #counts = new WeakMap<object, { name: string; copy: Record<string, unknown>; item: Item }>();
  readonly #lists = new ListGrouper((value: object) => this.#item(value), ",");
  readonly #entries = new ListGrouper((item: Item) => item, ",");

  readonly #list: Writer = (value) =>
    Array.isArray(value) && value.every((item) => typeof item === "object" && item !== null)
      ? enclosed("[", this.#lists.join(value), "]")
      : undefined;

  // A conversation's latest `sources` are mostly those of the turn before.
  readonly #message = fields({ sources: (value) => (typeof value === "string" ? splitText(value) : undefined) });

  readonly #state: Writer = fields({
    messages: this.#list,
    usage: fields({ requests: this.#list }),
    outbox: each(fields({ turn: this.#list })),
    repeats: (value) => this.#repeats(value),
    calls: each(
      fields({
        child: (value) => this.#state(value),
        result: (value) => (isRecord(value) ? this.#item(value) : undefined),
      }),
    ),
  });

  split(state: object): Fragment {
    return written(state, this.#state);
  }

  #item(value: object): Item {
    const item = this.#items.get(value) ?? itemOf(written(value, this.#message));
    this.#items.set(value, item);
    return item;
  }

  /** Its entries do change in place, so each is compared with a copy. */
  #repeats(repeats: unknown): Fragment | undefined {
    if (!isRecord(repeats)) return undefined;
    const items: Item[] = [];
    for (const name of Object.keys(repeats)) {
      const counts = repeats[name];
      if (!isRecord(counts)) return undefined;
      let known = this.#counts.get(counts);
      if (known?.name !== name || !isUnchanged(counts, known.copy)) {
        known = { name, copy: { ...counts }, item: itemOf(entry(name, written(counts))) };
        this.#counts.set(counts, known);
      }
      items.push(known.item);
    }
    return enclosed("{", this.#entries.join(items), "}");
  }
}

/** A value as an element of a list. */
function written(value: unknown, writer?: Writer): Fragment {
  return writtenIfJson(value, writer) ?? literal("null");
}

/** Undefined for what JSON leaves out of an object, such as a function. */
function writtenIfJson(value: unknown, writer?: Writer): Fragment | undefined {
  const split = isRecord(value) && "toJSON" in value ? undefined : writer?.(value);
  if (split) return split;
  const text: string | undefined = JSON.stringify(value);
  return text === undefined ? undefined : literal(text);
}

function entry(name: string, value: Fragment): Fragment {
  return enclosed(`${JSON.stringify(name)}:`, value, "");
}

/** An object, some of whose fields have writers of their own. */
function fields(table: Record<string, Writer>): Writer {
  const writers = new Map(Object.entries(table));
  return (value) => {
    if (!isRecord(value) || !Object.keys(value).some((name) => writers.has(name))) return undefined;
    const entries = Object.entries(value).flatMap(([name, field]) => {
      const fragment = writtenIfJson(field, writers.get(name));
      return fragment ? entry(name, fragment) : [];
    });
    return enclosed("{", joined(entries, ","), "}");
  };
}

/** A short list, which is written anew each time. */
function each(writer: Writer): Writer {
  return (value) => {
    if (!Array.isArray(value)) return undefined;
    const elements = value.map((element) => written(element, writer));
    return enclosed("[", joined(elements, ","), "]");
  };
}

function isUnchanged(counts: Record<string, unknown>, copy: Record<string, unknown>): boolean {
  for (const name in counts) if (counts[name] !== copy[name]) return false;
  for (const name in copy) if (!(name in counts)) return false;
  return true;
}
