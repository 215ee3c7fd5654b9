/** Explained entries: a mapping for each letter. Entry `i` runs from `starts[i]` up to `starts[i + 1]`. */
export interface Paths {
  starts: Int32Array;
  mappings: Int32Array;
  /** How much each entry counts, up to 1, unless all count fully. */
  weights?: Float32Array;
}

export function pathOf({ starts, mappings }: Paths, entry: number): Int32Array {
  return mappings.subarray(starts[entry], starts[entry + 1]);
}

/** The same entries, each spelled backwards. */
export function reversed({ starts, mappings, weights }: Paths): Paths {
  const backwards = new Int32Array(mappings.length);
  for (let entry = 0; entry < starts.length - 1; entry++) {
    const last = starts[entry] + starts[entry + 1] - 1;
    for (let at = starts[entry]; at < starts[entry + 1]; at++) backwards[at] = mappings[last - at];
  }
  return { starts, mappings: backwards, weights };
}

export function select({ starts, mappings, weights }: Paths, entries: readonly number[]): Paths {
  const newStarts = new Int32Array(entries.length + 1);
  entries.forEach((entry, i) => {
    newStarts[i + 1] = newStarts[i] + starts[entry + 1] - starts[entry];
  });
  const selected = new Int32Array(newStarts[entries.length]);
  entries.forEach((entry, i) => {
    for (let from = starts[entry], to = newStarts[i]; to < newStarts[i + 1];)
      selected[to++] = mappings[from++];
  });
  return {
    starts: newStarts,
    mappings: selected,
    weights: weights && Float32Array.from(entries, (entry) => weights[entry]),
  };
}

export function firstEntries({ starts, mappings, weights }: Paths, count: number): Paths {
  return { starts: starts.subarray(0, count + 1), mappings: mappings.subarray(0, starts[count]), weights };
}

/** For rules that only count: of the entries of weight 0.2, every fifth. */
export function thinned(paths: Paths): Paths {
  const { starts, weights } = paths;
  if (!weights) return paths;
  const kept: number[] = [];
  for (let entry = 0, sum = 0; entry < starts.length - 1; entry++) {
    sum += weights[entry];
    if (sum >= kept.length + 1) kept.push(entry);
  }
  return select(paths, kept);
}
