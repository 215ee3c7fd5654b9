const SAMPLE_SIZE = 400;

/** Items spread evenly over a list, enough to tell its layout by. */
export function sample<T>(items: readonly T[]): readonly T[] {
  if (items.length <= SAMPLE_SIZE) return items;
  return Array.from({ length: SAMPLE_SIZE }, (_, i) => items[Math.floor((i * items.length) / SAMPLE_SIZE)]);
}

/** The fraction of the items that pass a test; 0 if there are none. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
