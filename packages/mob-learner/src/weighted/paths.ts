/** Explained entries: a mapping for each letter. Entry `i` runs from `starts[i]` up to `starts[i + 1]`. */
export interface Paths {
  starts: Int32Array;
  mappings: Int32Array;
}

export function pathOf({ starts, mappings }: Paths, entry: number): Int32Array {
  return mappings.subarray(starts[entry], starts[entry + 1]);
}

/** The same entries, each spelled backwards. */
export function reversed({ starts, mappings }: Paths): Paths {
  const backwards = new Int32Array(mappings.length);
  for (let entry = 0; entry < starts.length - 1; entry++) {
    const last = starts[entry] + starts[entry + 1] - 1;
    for (let at = starts[entry]; at < starts[entry + 1]; at++) backwards[at] = mappings[last - at];
  }
  return { starts, mappings: backwards };
}

export function select({ starts, mappings }: Paths, entries: readonly number[]): Paths {
  const newStarts = new Int32Array(entries.length + 1);
  entries.forEach((entry, i) => {
    newStarts[i + 1] = newStarts[i] + starts[entry + 1] - starts[entry];
  });
  const selected = new Int32Array(newStarts[entries.length]);
  entries.forEach((entry, i) => {
    for (let from = starts[entry], to = newStarts[i]; to < newStarts[i + 1]; )
      selected[to++] = mappings[from++];
  });
  return { starts: newStarts, mappings: selected };
}

export function firstEntries({ starts, mappings }: Paths, count: number): Paths {
  return { starts: starts.subarray(0, count + 1), mappings: mappings.subarray(0, starts[count]) };
}
