import type { TheoryApi } from "./builtin.ts";

/* State that belongs to one layer, and goes with it. A string as its key is shared with other copies of the package. */

export const ownState = <State>(theory: TheoryApi, key: unknown): State | undefined =>
  theory.states?.get(key) as State | undefined;

export function setOwnState<State>(theory: TheoryApi, key: unknown, state: State): State {
  theory.states ??= new Map();
  theory.states.set(key, state);
  return state;
}

/** A value that each layer takes from its base until it changes it. */
export interface Layered<Value> {
  read(theory: TheoryApi): Value;
  /** The layer's own value, which the caller is about to change. */
  change(theory: TheoryApi): Value;
  /** An object that stays the same for as long as the value does. */
  stamp(theory: TheoryApi): object;
}

export function layered<Value>(
  name: string,
  initial: () => Value,
  copy: (inherited: Value) => Value,
): Layered<Value> {
  function stamp(theory: TheoryApi): { value: Value } {
    const own = ownState<{ value: Value }>(theory, name);
    return own ?? (theory.base ? stamp(theory.base) : setOwnState(theory, name, { value: initial() }));
  }
  function change(theory: TheoryApi): Value {
    const found = stamp(theory);
    const value = found === ownState(theory, name) ? found.value : copy(found.value);
    return setOwnState(theory, name, { value }).value;
  }
  return { read: (theory) => stamp(theory).value, change, stamp };
}
