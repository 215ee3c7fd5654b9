/** Explained entries: a mapping for each letter. Entry `i` runs from `starts[i]` up to `starts[i + 1]`. */
export interface Paths {
  starts: Int32Array;
  mappings: Int32Array;
}

/** The paths with every word spelled backwards. */
export function reversed({ starts, mappings }: Paths): Paths {
  return {
    starts: starts.map((start) => mappings.length - start).reverse(),
    mappings: mappings.toReversed(),
  };
}

export function select({ starts, mappings }: Paths, entries: readonly number[]): Paths {
  const newStarts = new Int32Array(entries.length + 1);
  entries.forEach((entry, i) => {
    newStarts[i + 1] = newStarts[i] + starts[entry + 1] - starts[entry];
  });
  const selected = new Int32Array(newStarts[entries.length]);
  entries.forEach((entry, i) => {
    selected.set(mappings.subarray(starts[entry], starts[entry + 1]), newStarts[i]);
  });
  return { starts: newStarts, mappings: selected };
}
