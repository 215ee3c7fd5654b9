/** Items spread evenly over a list, enough to tell its layout by. */
export function sample<T>(items: readonly T[], size = 300): readonly T[] {
  if (items.length <= size) return items;
  return Array.from({ length: size }, (_, i) => items[Math.floor((i * items.length) / size)]);
}

/** The head of a list, where titles and headers are, and then enough of the rest to meet most phones. */
export function previewOf<T>(items: readonly T[]): T[] {
  return [...items.slice(0, 200), ...sample(items.slice(200), 1000)];
}

/** The fraction of the items that pass a test; 0 if there are none. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
