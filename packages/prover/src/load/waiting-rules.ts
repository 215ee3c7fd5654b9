import { nameOf } from "@ebl/logic";
import type { WrittenClause } from "../modules/table.ts";

/** So many are stored at once, so that the heap is watched as it fills. */
const MOST_WAITING = 20_000;

/**
 * A module's rules that have been read but not stored. A rule mostly calls predicates that stand below it, and would
 * have to be linked again for each of those. So it waits for the next directive, or for the end of the file.
 */
export class WaitingRules {
  readonly #stores: (() => void)[] = [];
  readonly #names = new Set<string>();

  /** A fact waits only to keep its place behind a rule. */
  takes({ head, body }: WrittenClause): boolean {
    return body !== "true" || this.#names.has(nameOf(head));
  }

  add({ head }: WrittenClause, store: () => void): void {
    this.#names.add(nameOf(head));
    if (this.#stores.push(store) === MOST_WAITING) this.store();
  }

  store(): void {
    this.#names.clear();
    for (const store of this.#stores.splice(0)) store();
  }
}
