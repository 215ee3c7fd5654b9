import type { Entry } from "./catalog.ts";

/** So few items are simply looked through. */
const FEW = 64;
/** Of those that have one key, only the latest are compared. */
const SAME_KEY = 16;

/** Tells which items are for the same goal. Those that are the same must have the same key. */
export interface Likeness<Item> {
  keyOf(item: Item): string;
  areSame(first: Item, second: Item): boolean;
}

/** Finds an earlier item for the same goal. Most reports are short, so no key is made until there are many. */
export class ByGoal<Item extends { readonly entry: Entry }> {
  private readonly items: Item[] = [];
  private byKey: Map<string, Item[]> | undefined = undefined;
  private readonly likeness: Likeness<Item>;

  constructor(likeness: Likeness<Item>) {
    this.likeness = likeness;
  }

  /** The item that is the same as this one. If there is none, this one is kept. */
  add(item: Item): Item | undefined {
    const { likeness } = this;
    if (this.items.length === FEW) this.byKey ??= Map.groupBy(this.items, (each) => likeness.keyOf(each));
    const items = this.byKey?.getOrInsert(likeness.keyOf(item), []) ?? this.items;
    const oldest = this.byKey === undefined ? 0 : Math.max(0, items.length - SAME_KEY);
    const { procedure } = item.entry;
    for (let index = items.length - 1; index >= oldest; index--)
      if (items[index].entry.procedure === procedure && likeness.areSame(items[index], item))
        return items[index];
    items.push(item);
    return undefined;
  }
}
