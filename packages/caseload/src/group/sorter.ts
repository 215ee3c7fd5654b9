import { argumentsOf, type Callable, isCallable, nameOf, struct, type Term, writeAtom } from "@ebl/logic";
import { clauseTerm } from "@ebl/logic/internal";
import type { Theory } from "@ebl/prover";
import { analysisOf, SIDE_EFFECTS, scratchLayer } from "@ebl/prover/internal";
import { CaseMapping } from "../cases/mapping.ts";
import { CaseRunner } from "../decide/runner.ts";
import type { CaseloadOptions } from "../options.ts";
import { type Openable, openableOf } from "./openable.ts";
import { ProofShapes, type ProofTally } from "./proofs.ts";
import { type Refusal, RefusalShapes } from "./refusals.ts";

/** The options of `group`. */
export interface GroupOptions extends CaseloadOptions {
  /** About how many groups to make. It is 20 by default, unless `open` is given, which then alone decides. */
  readonly groups?: number | undefined;
  /** Predicates to open, each as `name/arity`. Those that lead to them are opened too. */
  readonly open?: readonly string[] | undefined;
  /** Predicates to keep whole. */
  readonly operational?: readonly string[] | undefined;
}

/** A rule needs a head, so a goal such as a conjunction becomes the body of a predicate of its own. */
function mappingOf(theory: Theory, options: GroupOptions): CaseMapping {
  const mapping = new CaseMapping(theory, options);
  const { goal, caseVariable, outputs } = mapping;
  const predicate = isCallable(goal) ? theory.predicate(nameOf(goal), argumentsOf(goal).length) : undefined;
  if (predicate?.kind === "user" && predicate.hasRules && !predicate.tableModes) return mapping;
  const variables = [...(caseVariable ? [{ name: "Case", variable: caseVariable }] : []), ...outputs];
  let name = "decision";
  while (theory.predicate(name, variables.length)) name += "_";
  const layer = theory.layer("theory");
  layer.add(clauseTerm(struct(name, ...variables.map(({ variable }) => variable)), goal), {
    file: "the goal",
    line: 1,
  });
  const args = variables.length > 0 ? `(${variables.map((each) => each.name).join(", ")})` : "";
  return new CaseMapping(layer, { ...options, goal: writeAtom(name) + args });
}

/** A record's answer with the tally of its proof, or the tally of its refusal. */
export type Sorted =
  | { readonly answer: Term; readonly tally: ProofTally }
  | { readonly answer: undefined; readonly tally: Refusal };

/** Decides records, and finds the shape of each decision. */
export class Sorter {
  readonly mapping: CaseMapping;
  readonly openable: Openable;
  readonly proofs: ProofShapes;
  readonly refusals: RefusalShapes;
  /** Holds the clauses that run a case again. It prints nothing, and calls no host predicate that acts. */
  readonly layer: Theory;
  readonly runner: CaseRunner;
  /** Lays its cases over `layer`. */
  readonly quiet: CaseRunner;

  constructor(theory: Theory, options: GroupOptions) {
    const mapping = mappingOf(theory, options);
    const goal = mapping.goal as Callable;
    const openable = openableOf(mapping.theory, goal, options.open ?? [], options.operational ?? []);
    const hasEffects = analysisOf(mapping.theory).effectsOf(goal, SIDE_EFFECTS) !== 0;
    this.mapping = mapping;
    this.openable = openable;
    this.layer = (hasEffects ? scratchLayer(mapping.theory) : mapping.theory).layer("theory");
    this.proofs = new ProofShapes(
      mapping.theory,
      { name: nameOf(goal), arity: argumentsOf(goal).length },
      openable,
    );
    this.refusals = new RefusalShapes(this.layer, mapping, openable);
    this.quiet = new CaseRunner(mapping, options.budget, this.layer);
    this.runner = hasEffects ? new CaseRunner(mapping, options.budget) : this.quiet;
  }

  /** Throws if the record cannot be decided. `runner` has its key in either event. */
  sort(record: object, number: number): Sorted {
    const { runner, quiet } = this;
    runner.load(record, number);
    const solution = runner.solve(true);
    if (solution) return { answer: solution.goal, tally: this.proofs.tallyOf(solution) };
    if (quiet !== runner) quiet.load(record, number);
    return { answer: undefined, tally: this.refusals.tallyOf(quiet) };
  }
}
