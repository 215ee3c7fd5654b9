/** A copy of `array` that is twice as long. */
export function doubled<T extends Int32Array | Float32Array>(array: T): T {
  const longer = new (array.constructor as new (length: number) => T)(array.length * 2);
  longer.set(array);
  return longer;
}

export function range(length: number): Int32Array {
  const numbers = new Int32Array(length);
  for (let i = 0; i < length; i++) numbers[i] = i;
  return numbers;
}

/** A stable counting sort of `items` by `values[item]`, each of which is below `limit`. */
export function sortBy(items: Int32Array, values: Int32Array, limit: number): Int32Array {
  const next = new Int32Array(limit + 1);
  for (let i = 0; i < items.length; i++) next[values[items[i]] + 1]++;
  for (let value = 1; value < limit; value++) next[value] += next[value - 1];
  const sorted = new Int32Array(items.length);
  for (let i = 0; i < items.length; i++) sorted[next[values[items[i]]]++] = items[i];
  return sorted;
}
