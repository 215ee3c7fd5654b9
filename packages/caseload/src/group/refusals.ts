import { argumentsOf, type Callable, struct } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import type { CaseMapping } from "../cases/mapping.ts";
import type { CaseRunner } from "../decide/runner.ts";
import type { Openable } from "./openable.ts";
import { MARK, Probe, type Site } from "./probe.ts";
import { Hash, type Shape, type Tally } from "./shape.ts";

/** A goal that was tried and never held, and for each clause of its predicate, the goals that block that. */
export interface Failure {
  readonly site: Site;
  /** The same for one goal of one clause, however it was reached. */
  readonly id: number;
  readonly inside: readonly (readonly Failure[])[];
  /** The first of them in the clause that met the most conditions. */
  readonly first: Failure | undefined;
}

/** Some refusals that fail alike. The shape has only the `first` failures. */
export interface Refusal extends Tally {
  readonly failure: Failure;
}

function shapeOf({ site, id, first }: Failure): Shape {
  const children = first ? [shapeOf(first)] : [];
  const predicate = children.length === 0 ? undefined : site.predicate;
  return { predicate, goal: id, choice: 0, children, others: Number(children.length === 0) };
}

/** The failures that stand on a boundary, or with none given, the innermost. */
export function blockersOf(root: Failure, opened?: ReadonlySet<string>): Failure[] {
  const below = (failure: Failure): Failure[] => {
    const { site, inside } = failure;
    const isWhole = site.predicate !== undefined && opened?.has(site.predicate) === false;
    return isWhole || inside.length === 0 ? [failure] : inside.flat().flatMap(below);
  };
  return [...new Map(below(root).map((failure) => [failure.id, failure])).values()];
}

/** Sorts refusals by the goals that fail. */
export class RefusalShapes {
  readonly tallies: Map<number, Refusal> = new Map();
  readonly #probes: Probe[];
  readonly #ids = new Map<unknown, Map<unknown, number>>();
  #idCount = 0;
  /** For each mark, the last run that passed it. */
  readonly #passed: number[];
  #run = 0;
  readonly #hash = new Hash();

  /** Adds its clauses to `layer`, over which the cases must be laid. */
  constructor(layer: Theory, { goal, caseVariable }: CaseMapping, openable: Openable) {
    const run = (_: unknown, mark: unknown): boolean => {
      if (this.#passed[mark as number] !== this.#run) this.#hash.add(mark as number);
      this.#passed[mark as number] = this.#run;
      return true;
    };
    layer.define({ [`${MARK}/1`]: { purity: "reads", run } });
    this.#probes = [true, false].map((goesOn) => new Probe(layer, goal, caseVariable, openable, goesOn));
    this.#passed = new Array(Math.max(...this.#probes.map(({ marks }) => marks)) + 1).fill(0);
  }

  /** The tally for the refused case that a runner holds, which the caller may count. */
  tallyOf(runner: CaseRunner): Refusal {
    const args = argumentsOf(runner.mapping.goalOf(runner.key) as Callable);
    for (const [index, probe] of this.#probes.entries()) {
      this.#run++;
      this.#hash.take();
      this.#hash.add(-index);
      try {
        runner.ask(struct(probe.name, ...args)).first();
        return this.#tally(probe);
      } catch {
        // A goal may raise an error, or not end, for a case that the goals before it are there to keep out.
      }
    }
    this.#run++;
    this.#hash.take();
    return this.#tally(this.#probes[0]);
  }

  #tally({ root }: Probe): Refusal {
    return this.tallies.getOrInsertComputed(this.#hash.take(), () => {
      const failure = this.#failureAt(root);
      return { failure, shape: shapeOf(failure), count: 0 };
    });
  }

  #failureAt(site: Site): Failure {
    const isPassed = (mark: number): boolean => this.#passed[mark] === this.#run;
    const attempts = site.clauses
      .map((sites) => ({
        failures: sites
          .filter(({ tried, held }) => isPassed(tried) && !isPassed(held))
          .map((each) => this.#failureAt(each)),
        met: sites.findIndex(({ held }) => !isPassed(held)),
      }))
      .filter(({ failures }) => failures.length > 0);
    const inside = attempts.map(({ failures }) => failures);
    const first = attempts.sort((a, b) => b.met - a.met)[0]?.failures[0];
    const goals = this.#ids.getOrInsertComputed(site.clause, () => new Map());
    return { site, id: goals.getOrInsertComputed(site.goal, () => ++this.#idCount), inside, first };
  }
}
