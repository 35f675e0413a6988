/** Changes how many of an item a group has. An item or a group that has none left is dropped. */
export function changeCount<Item>(groups: Map<string, Map<Item, number>>, group: string, item: Item, by: number): void {
  const counts = groups.get(group) ?? new Map<Item, number>();
  const count = (counts.get(item) ?? 0) + by;
  if (count > 0) counts.set(item, count);
  else counts.delete(item);
  if (counts.size > 0) groups.set(group, counts);
  else groups.delete(group);
}
