import { nameOf, type SourceTerm } from "@ebl/logic";
import type { WrittenClause } from "../modules/table.ts";

interface WaitingRule {
  readonly written: WrittenClause;
  readonly source: SourceTerm;
  readonly text: string;
}

/** So many are stored at once, so that the heap is watched as it fills. */
const MOST_WAITING = 20_000;

/**
 * A module's rules that have been read but not stored. A rule mostly calls predicates that stand below it, and would
 * have to be linked again for each of those. So it waits for the next directive, or for the end of the file.
 */
export class WaitingRules {
  readonly #rules: WaitingRule[] = [];
  readonly #names = new Set<string>();
  readonly #storeOne: (rule: WaitingRule) => void;

  constructor(storeOne: (rule: WaitingRule) => void) {
    this.#storeOne = storeOne;
  }

  /** A fact waits only to keep its place behind a rule. */
  takes({ head, body }: WrittenClause): boolean {
    return body !== "true" || this.#names.has(nameOf(head));
  }

  add(rule: WaitingRule): void {
    this.#names.add(nameOf(rule.written.head));
    if (this.#rules.push(rule) === MOST_WAITING) this.store();
  }

  store(): void {
    this.#names.clear();
    for (const rule of this.#rules.splice(0)) this.#storeOne(rule);
  }
}
