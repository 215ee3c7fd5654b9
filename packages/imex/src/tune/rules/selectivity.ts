import {
  argumentsOf,
  type Callable,
  deref,
  indicator,
  type Term,
  termVariables,
  type Var,
  variantKey,
} from "@ebl/logic";
import type { OriginalTheory } from "../original.ts";

/** Orders the look-ups of a rule so that each has few answers. The facts guide the order and never enter the rule. */
export class Selectivity {
  private readonly fanOuts = new Map<string, number>();
  private readonly original: OriginalTheory;

  constructor(original: OriginalTheory) {
    this.original = original;
  }

  /** Only neighbouring look-ups change places: they commute whatever the facts are, and other literals may not. */
  order(body: readonly Term[], inputs: readonly Term[]): Term[] {
    const bound = new Set<Var>(termVariables([...inputs]));
    const waiting = body.map(deref);
    const ordered: Term[] = [];
    while (waiting.length > 0) {
      let [best, fewest] = [0, Number.POSITIVE_INFINITY];
      for (const [index, literal] of waiting.entries()) {
        if (!this.original.isLookUp(literal)) break;
        const answers = this.fanOut(literal, bound);
        if (answers < fewest) [best, fewest] = [index, answers];
      }
      const [next] = waiting.splice(best, 1);
      for (const variable of termVariables(next)) bound.add(variable);
      ordered.push(next);
    }
    return ordered;
  }

  /** The mean number of facts that agree on the bound arguments. */
  private fanOut(literal: Callable, bound: ReadonlySet<Var>): number {
    const given = argumentsOf(literal).map((argument) =>
      termVariables(argument).every((at) => bound.has(at)),
    );
    if (!given.includes(false)) return 0;
    const key = `${indicator(literal)}${given}`;
    let fanOut = this.fanOuts.get(key);
    if (fanOut === undefined) {
      const { name, arity } = this.original.predicate(indicator(literal));
      const facts = this.original.theory.clauses(name, arity);
      const project = (head: Term): string =>
        JSON.stringify(
          argumentsOf(head as Callable).map((argument, index) => given[index] && variantKey(argument)),
        );
      fanOut = facts.length / Math.max(1, new Set(facts.map(({ head }) => project(head))).size);
      this.fanOuts.set(key, fanOut);
    }
    return fanOut;
  }
}
