/** What Node and Chromium offer. It is looked up on `globalThis`, so that bundlers see no import. */
interface Runtime {
  readonly process?: {
    getBuiltinModule?(name: "v8"): {
      getHeapStatistics(): { used_heap_size: number; heap_size_limit: number };
    };
  };
  readonly performance: {
    readonly memory?: { usedJSHeapSize: number; jsHeapSizeLimit: number };
  };
}

/** V8 counts this much for new objects in its limit, though nothing that lasts can stay there. */
const YOUNG_GENERATION_BYTES = 96 * 2 ** 20;

/**
 * V8 may give up once four fifths of the rest are full, and a hash table that doubles needs room too.
 * On a small machine its young generation is smaller.
 */
const usable = (limit: number): number => 0.7 * Math.max(limit - YOUNG_GENERATION_BYTES, limit / 4);

/** The `code` of an error that only a larger heap would avoid. */
export const HEAP_FULL = "heap-full";

/** In bytes. Where the runtime does not tell, nothing is used and there is no limit. */
export function readHeap(): { used: number; limit: number } {
  const { process, performance } = globalThis as unknown as Runtime;
  const statistics = process?.getBuiltinModule?.("v8").getHeapStatistics();
  if (statistics) return { used: statistics.used_heap_size, limit: usable(statistics.heap_size_limit) };
  return {
    used: performance.memory?.usedJSHeapSize ?? 0,
    limit: usable(performance.memory?.jsHeapSizeLimit ?? Number.POSITIVE_INFINITY),
  };
}

/** Whether the heap can take this much more. One that fills up ends the process with no message of ours. */
export function hasRoom(bytes: number): boolean {
  const { used, limit } = readHeap();
  return used + bytes <= limit;
}
