/** The one empty list. It is never added to. */
export const NONE: readonly never[] = [];

/**
 * Adds to a list that began as `NONE`. Most lists here have one item or two, and pushing onto an empty array would
 * make room for seventeen.
 */
export function appended<Item>(list: readonly Item[], item: Item): readonly Item[] {
  if (list.length === 0) return [item];
  if (list.length === 1) return [list[0], item];
  (list as Item[]).push(item);
  return list;
}

/** `toSorted`, which takes longer to start than a few items take to sort by insertion. */
export function sorted<Item>(list: readonly Item[], compare: (a: Item, b: Item) => number): readonly Item[] {
  if (list.length < 2) return list;
  if (list.length > 16) return list.toSorted(compare);
  const items = list.slice();
  for (let end = 1; end < items.length; end++) {
    const item = items[end];
    let at = end;
    for (; at > 0 && compare(items[at - 1], item) > 0; at--) items[at] = items[at - 1];
    items[at] = item;
  }
  return items;
}
