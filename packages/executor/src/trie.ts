/** A tree of paths, with the items that end at each node. Searching it takes no longer as items are added. */
export interface Trie<Item> {
  items: Item[];
  next: Map<string, Trie<Item>>;
}

/** Files each item under its path. */
export function trieOf<Item>(items: Iterable<Item>, pathOf: (item: Item) => string[]): Trie<Item> {
  const root: Trie<Item> = { items: [], next: new Map() };
  for (const item of items) {
    let node = root;
    for (const step of pathOf(item)) {
      const next: Trie<Item> = node.next.get(step) ?? { items: [], next: new Map() };
      node.next.set(step, next);
      node = next;
    }
    node.items.push(item);
  }
  return root;
}
