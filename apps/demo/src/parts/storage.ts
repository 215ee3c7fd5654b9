// The browser's storage may be blocked or full. Reading then finds nothing, and writing says so.

export function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Keeps a value, or with none forgets it. If that fails, it returns what to tell the user. */
export function store(key: string, value: string | undefined): string | undefined {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return undefined;
  } catch (error) {
    const cause = (error as Error).name === "QuotaExceededError" ? "is full" : "is blocked";
    return `This browser’s storage ${cause}, so your latest work will be lost when you leave. Copy it somewhere first.`;
  }
}
