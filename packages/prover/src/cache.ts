const MOST_ENTRIES = 1000;

/** For what a service asks about again and again, though it may also bring new keys for ever. It empties when full. */
export class Cache<Value> extends Map<string, Value> {
  override set(key: string, value: Value): this {
    if (this.size === MOST_ENTRIES) this.clear();
    return super.set(key, value);
  }

  remembered(key: string, make: () => Value): Value {
    if (!this.has(key)) this.set(key, make());
    return this.get(key) as Value;
  }
}
