import { type Callable, deref, indicator } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { goalText } from "../clauses.ts";
import { blockersOf, type Failure, type Refusal } from "./refusals.ts";
import { project } from "./shape.ts";
import type { GroupBlocker, Grouping, RefusalGroup } from "./types.ts";
import type { Words } from "./words.ts";

/** Some refusals, and the ids of the blockers that they all have. */
export interface Blocked {
  readonly refusals: readonly Refusal[];
  readonly shared: ReadonlySet<number>;
}

const sizeOf = (refusals: readonly Refusal[]): number => refusals.reduce((sum, { count }) => sum + count, 0);
const largestFirst = <Some extends GroupBlocker>(blockers: Iterable<Some>): Some[] =>
  [...blockers].sort((a, b) => b.count - a.count);

/** Puts refusals together by their blockers on one boundary, and describes those. */
export class RefusalGrouper {
  readonly groups: Blocked[];
  readonly #theory: Theory;
  readonly #words: Words;
  readonly #opened: ReadonlySet<string>;
  readonly #refusals: readonly Refusal[];
  readonly #blockers = new Map<Refusal, Failure[]>();
  readonly #described = new Map<number, Omit<GroupBlocker, "count">>();
  readonly #byKind = new Map<string, Blocked>();
  readonly #byFirst = new Map<number, Blocked>();

  /**
   * Refusals with the same blockers are one group. Where that would make more than `most`, the rarest combinations
   * join the others that have the same first blocker.
   */
  constructor(
    theory: Theory,
    words: Words,
    refusals: readonly Refusal[],
    opened: ReadonlySet<string>,
    most: number,
  ) {
    this.#theory = theory;
    this.#words = words;
    this.#opened = opened;
    this.#refusals = refusals;
    const kinds = [...Map.groupBy(refusals, (each) => this.#kindOf(each)).values()].sort(
      (a, b) => this.#blockersOf(a[0]).length - this.#blockersOf(b[0]).length,
    );
    const families = Map.groupBy(kinds, ([{ shape }]) => project(shape, opened).key);
    const apart = [...families.values()]
      .flatMap((family) => family.slice(1))
      .sort((a, b) => sizeOf(b) - sizeOf(a))
      .slice(0, Math.max(0, most - families.size));
    const isApart = new Set(apart);
    for (const [first, family] of families)
      this.#byFirst.set(first, this.#grouped(family.filter((kind) => !isApart.has(kind))));
    this.groups = [...this.#byFirst.values(), ...apart.map((kind) => this.#grouped([kind]))];
  }

  /** The group of a new refusal, if one has the same blockers, or the same first one and no others but its own. */
  match(refusal: Refusal): Blocked | undefined {
    const group =
      this.#byKind.get(this.#kindOf(refusal)) ?? this.#byFirst.get(project(refusal.shape, this.#opened).key);
    return group?.shared.isSubsetOf(this.#idsOf(refusal)) ? group : undefined;
  }

  describe({ refusals, shared }: Blocked): Pick<RefusalGroup, "blockers" | "also" | "details"> {
    const some = (isShared: boolean) => (refusal: Refusal) =>
      this.#blockersOf(refusal).filter(({ id }) => shared.has(id) === isShared);
    const inner = (refusal: Refusal): Failure[] =>
      some(true)(refusal).flatMap((each) => (each.inside.length > 0 ? blockersOf(each) : []));
    return {
      blockers: [...this.#tally(refusals, some(true)).values()],
      also: largestFirst(this.#tally(refusals, some(false)).values()),
      details: largestFirst(this.#tally(refusals, inner).values()),
    };
  }

  summary(): Grouping["blockers"] {
    const blockers = (refusal: Refusal): Failure[] => this.#blockersOf(refusal);
    const alone = this.#tally(
      this.#refusals.filter((each) => blockers(each).length === 1),
      blockers,
    );
    const all = this.#tally(this.#refusals, blockers).entries();
    return largestFirst(all.map(([id, blocker]) => ({ ...blocker, alone: alone.get(id)?.count ?? 0 })));
  }

  #blockersOf(refusal: Refusal): Failure[] {
    return this.#blockers.getOrInsertComputed(refusal, ({ failure }) => blockersOf(failure, this.#opened));
  }

  #idsOf(refusal: Refusal): Set<number> {
    return new Set(this.#blockersOf(refusal).map(({ id }) => id));
  }

  #kindOf(refusal: Refusal): string {
    return [...this.#idsOf(refusal)].join();
  }

  #grouped(kinds: readonly Refusal[][]): Blocked {
    const shared = kinds.map(([refusal]) => this.#idsOf(refusal)).reduce((all, ids) => all.intersection(ids));
    const group = { refusals: kinds.flat(), shared };
    for (const [refusal] of kinds) this.#byKind.set(this.#kindOf(refusal), group);
    return group;
  }

  /** Counts the cases that have each failure, by its id. */
  #tally(
    refusals: readonly Refusal[],
    failuresOf: (refusal: Refusal) => Failure[],
  ): Map<number, GroupBlocker> {
    const counts = new Map<number, { readonly failure: Failure; count: number; last?: Refusal }>();
    for (const refusal of refusals) {
      for (const failure of failuresOf(refusal)) {
        const tally = counts.getOrInsert(failure.id, { failure, count: 0 });
        if (tally.last !== refusal) tally.count += refusal.count;
        tally.last = refusal;
      }
    }
    return new Map(
      counts.entries().map(([id, { failure, count }]) => [id, { ...this.#describe(failure), count }]),
    );
  }

  #describe({ id, site: { goal, key, clause } }: Failure): Omit<GroupBlocker, "count"> {
    return this.#described.getOrInsertComputed(id, () => ({
      goal: goalText(this.#theory, goal),
      message: this.#words.denial(goal, key, clause?.body),
      within: clause && indicator(deref(clause.head) as Callable),
      file: clause?.file,
      line: clause?.line,
    }));
  }
}
