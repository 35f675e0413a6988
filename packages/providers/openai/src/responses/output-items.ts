import type { JsonObject } from "@toolsure/base";
import type { Json } from "@toolsure/core";

/** An item of a reply's output, as far as it has arrived. */
export interface OutputItem {
  item: JsonObject;
  /** How much of its text or reasoning has been passed on. */
  chars: number;
  /** The part of it that was last passed on. */
  part?: Json;
  done: boolean;
  /** How many function calls came before it. */
  callsBefore: number;
}

/** Finds the item that an event is about. Gateways and mocks leave out ids, indexes or whole events, or change ids. */
export class OutputItems {
  readonly all: OutputItem[] = [];
  readonly #byId = new Map<Json | undefined, OutputItem>();
  readonly #byIndex = new Map<Json | undefined, OutputItem>();
  #calls = 0;

  /** Begins an item. */
  add(item: JsonObject, index?: Json): OutputItem {
    const added = { item, chars: 0, done: false, callsBefore: this.#calls };
    if (item.type === "function_call") this.#calls += 1;
    this.all.push(added);
    if (item.id) this.#byId.set(item.id, added);
    this.#byIndex.set(index, added);
    return added;
  }

  /** The unfinished item that a delta or a `done` event belongs to. If none fits, one begins. */
  open(item: JsonObject, index: Json | undefined): OutputItem {
    const last = this.all.at(-1);
    const unplaced = index === undefined || last === this.#byIndex.get(undefined);
    const candidates = [this.#byId.get(item.id), this.#byIndex.get(index), unplaced ? last : undefined];
    return candidates.find((one) => one && !one.done && one.item.type === item.type) ?? this.add(item, index);
  }

  /** Pairs the items that a finished response lists with those that were streamed: by id, or else by their order. */
  pair(listed: JsonObject[]): [OutputItem, JsonObject][] {
    const named = new Set(listed.map(({ id }) => this.#byId.get(id)));
    const byType = new Map<Json | undefined, OutputItem[]>();
    for (const one of this.all.filter((one) => !named.has(one)).reverse()) {
      const sameType = byType.get(one.item.type) ?? [];
      sameType.push(one);
      byType.set(one.item.type, sameType);
    }
    return listed.map((item) => {
      const streamed = this.#byId.get(item.id);
      return [streamed && named.delete(streamed) ? streamed : (byType.get(item.type)?.pop() ?? this.add(item)), item];
    });
  }
}
