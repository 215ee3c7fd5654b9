/** What Node and Chromium offer. It is looked up on `globalThis`, so that bundlers see no import. */
interface Runtime {
  readonly process?: {
    getBuiltinModule?(name: "v8"): {
      getHeapStatistics(): { used_heap_size: number; heap_size_limit: number };
    };
    memoryUsage?(): { heapUsed: number };
  };
  readonly performance: {
    now(): number;
    readonly memory?: { usedJSHeapSize: number; jsHeapSizeLimit: number };
  };
}

/** In bytes. Where the runtime does not tell, nothing is used and there is no limit. */
export function readHeap(): { used: number; limit: number } {
  const { process, performance } = globalThis as Runtime;
  const statistics = process?.getBuiltinModule?.("v8").getHeapStatistics();
  if (statistics) return { used: statistics.used_heap_size, limit: statistics.heap_size_limit };
  return {
    used: process?.memoryUsage?.().heapUsed ?? performance.memory?.usedJSHeapSize ?? 0,
    limit: performance.memory?.jsHeapSizeLimit ?? Number.POSITIVE_INFINITY,
  };
}
