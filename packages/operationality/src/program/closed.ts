import type { Definition } from "./program.ts";

/**
 * The predicates that are built into a rule: it is right only while they have no clauses but the theory's. Opening
 * one under a negation makes it so, and so does relying on its having one answer.
 */
export class ClosedPredicates {
  readonly predicates = new Set<Definition>();

  add(definition: Definition): void {
    if (!definition.isBuiltIn && !definition.isCase) this.predicates.add(definition);
  }

  /** Adds all that the predicate calls too. */
  addClosure(definition: Definition): void {
    if (definition.hasRules) for (const each of definition.closure) this.add(each);
  }
}
