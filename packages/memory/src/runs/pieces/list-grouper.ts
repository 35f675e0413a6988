import { asPiece, type Fragment, joined, literal } from "./fragment.ts";

/** One item of a list. `mark` is a weak hash of it, which decides whether a group ends there. */
export interface Item extends Fragment {
  readonly mark: number;
}

/** A list's values that are in groups, and those groups. */
interface GroupedList<Value> {
  grouped: Value[];
  groups: Item[];
}

const OWN_PIECE_CHARS = 512;
const SMALLEST_GROUP = 2;
const LARGEST_GROUP = 16;
/** One item in this many ends a group. */
const GROUP_ENDS = 4;

/** Makes a fragment an item. A long one becomes a piece of its own, so that regrouping does not store it again. */
export function itemOf(fragment: Fragment): Item {
  const { outline } = fragment;
  let mark = 0;
  for (let at = 0; at < outline.length; at++) mark = mixed(mark, outline.charCodeAt(at));
  return { ...(outline.length < OWN_PIECE_CHARS ? fragment : asPiece(fragment)), mark };
}

/**
 * Joins items into a tree of pieces. Content, and not position, decides where a group ends. So a list that has gained,
 * lost or changed an item anywhere has all but a few pieces in common with the list before.
 */
export class ListGrouper<Value extends object> {
  readonly #toItem: (value: Value) => Item;
  readonly #separator: string;
  /** The groups made so far, by their first value. */
  readonly #groups = new WeakMap<Value, { values: Value[]; item: Item }>();
  /** The lists joined so far, by their first value. Most lists only grow. */
  readonly #lists = new WeakMap<Value, GroupedList<Value>>();
  #above: ListGrouper<Item> | undefined;

  /** `toItem` must give equal items for the same value. */
  constructor(toItem: (value: Value) => Item, separator: string) {
    this.#toItem = toItem;
    this.#separator = separator;
  }

  join(values: readonly Value[]): Fragment {
    const [first] = values;
    if (!first) return literal("");
    const known = this.#lists.get(first);
    const list = known && hasAt(values, 0, known.grouped) ? known : { grouped: [], groups: [] };
    const { grouped, groups }: GroupedList<Value> = list;
    this.#lists.set(first, list);
    for (let group = this.#groupAt(values, grouped.length); group; group = this.#groupAt(values, grouped.length)) {
      groups.push(group.item);
      grouped.push(...group.values);
    }
    // The last items are in no group yet, so a list that grows leaves no piece behind.
    const rest = values.slice(grouped.length).map((value) => this.#toItem(value));
    if (groups.length === 0) return joined(rest, this.#separator);
    this.#above ??= new ListGrouper((item) => item, this.#separator);
    return joined([this.#above.join(groups), ...rest], this.#separator);
  }

  #groupAt(values: readonly Value[], start: number): { values: Value[]; item: Item } | undefined {
    const first = values[start];
    if (!first) return undefined;
    const known = this.#groups.get(first);
    if (known && hasAt(values, start, known.values)) return known;

    const items: Item[] = [];
    for (const value of values.slice(start, start + LARGEST_GROUP)) {
      const item = this.#toItem(value);
      const size = items.push(item);
      if (size < SMALLEST_GROUP || (size < LARGEST_GROUP && item.mark % GROUP_ENDS !== 0)) continue;
      const mark = items.reduce((all, each) => mixed(all, each.mark), 0);
      const whole = asPiece(joined(items, this.#separator));
      const group = { values: values.slice(start, start + size), item: { ...whole, mark } };
      this.#groups.set(first, group);
      return group;
    }
    return undefined;
  }
}

function hasAt(values: readonly object[], start: number, expected: readonly object[]): boolean {
  for (let at = 0; at < expected.length; at++) if (values[start + at] !== expected[at]) return false;
  return true;
}

function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
