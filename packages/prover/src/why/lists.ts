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
