import { isCallable, nameOf, type Term } from "@ebl/logic";

interface Shelf<Item> {
  readonly first: Item;
  byKey: Map<string, Item[]> | undefined;
}

const NONE: readonly never[] = [];

/** Files items by a key of their goal. Most predicates turn up once, so no key is made until one turns up again. */
export class ByGoal<Item extends { readonly goal: Term }> {
  private readonly shelves = new Map<string, Shelf<Item>>();
  private readonly keyOf: (item: Item) => string;

  constructor(keyOf: (item: Item) => string) {
    this.keyOf = keyOf;
  }

  /** Files the item, and gives all that have its key, itself last. It may give none in place of itself alone. */
  add(item: Item): readonly Item[] {
    const name = isCallable(item.goal) ? nameOf(item.goal) : "";
    const shelf = this.shelves.get(name);
    if (shelf === undefined) {
      this.shelves.set(name, { first: item, byKey: undefined });
      return NONE;
    }
    shelf.byKey ??= new Map([[this.keyOf(shelf.first), [shelf.first]]]);
    const items = shelf.byKey.getOrInsert(this.keyOf(item), []);
    items.push(item);
    return items;
  }
}
