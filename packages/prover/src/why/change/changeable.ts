import {
  arityOf,
  deref,
  EblError,
  hasFunctor,
  isCallable,
  isCompound,
  nameOf,
  struct,
  subsumes,
  type Term,
} from "@ebl/logic";
import type { PredicateName } from "../../analysis/calls.ts";
import { keyOf } from "../../indicator.ts";
import type { Inquiry } from "../inquiry.ts";

/** The facts that may change: those of the predicates that the caller names, and those that `changeable/1` allows. */
export class Changeable {
  readonly predicates = new Map<string, PredicateName>();
  /** The predicates whose every fact may change. */
  private readonly whole = new Set<string>();
  private readonly inquiry: Inquiry;

  constructor(inquiry: Inquiry, named: readonly string[]) {
    this.inquiry = inquiry;
    for (const indicator of named) this.add(this.read(indicator), true);
    for (const { head } of inquiry.theory.predicate("changeable", 1)
      ? inquiry.theory.clauses("changeable", 1)
      : []) {
      const goal = isCompound(head) ? deref(head.arg0) : 0;
      if (hasFunctor(goal, "/", 2)) this.add(this.read(`${goal.arg0}/${goal.arg1}`), true);
      else if (isCallable(goal)) this.add({ name: nameOf(goal), arity: arityOf(goal) }, false);
    }
  }

  allows(fact: Term): boolean {
    const { inquiry } = this;
    if (isCallable(fact) && this.whole.has(keyOf({ name: nameOf(fact), arity: arityOf(fact) }))) return true;
    const asked = struct("changeable", fact);
    const outcome = inquiry.probe(inquiry.start, asked);
    return typeof outcome !== "string" && subsumes(outcome.goal, asked);
  }

  private add(predicate: PredicateName, isWhole: boolean): void {
    this.predicates.set(keyOf(predicate), predicate);
    if (isWhole) this.whole.add(keyOf(predicate));
  }

  private read(indicator: string): PredicateName {
    const { theory, catalog } = this.inquiry;
    const refusal = (message: string): EblError =>
      new EblError("not-changeable", message, { option: "change", predicate: indicator });
    const [, name, digits] = /^(.+)\/(\d+)$/s.exec(indicator) ?? [];
    if (name === undefined)
      throw refusal(`the \`change\` option takes a name and an arity, such as savings/2, not ${indicator}`);
    const arity = Number(digits);
    const predicate = theory.predicate(name, arity);
    if (predicate === undefined && catalog.analysis.callersOf({ name, arity }).length === 0) {
      const other = theory.predicates().find((each) => each.name === name);
      throw refusal(
        `${indicator} cannot change, as the theory does not have it${other ? `. It has ${keyOf(other)}` : ""}`,
      );
    }
    const hasFacts =
      predicate?.isCase !== false || theory.clauses(name, arity).some(({ body }) => body === "true");
    if (predicate !== undefined && (predicate.kind !== "user" || !hasFacts))
      throw refusal(
        `${indicator} cannot change, as it has no facts. Name the facts that it is worked out from`,
      );
    return { name, arity };
  }
}
