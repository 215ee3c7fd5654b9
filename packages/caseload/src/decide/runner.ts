import { argAt, type Compound, deref, isCompound, type Term, type Var } from "@ebl/logic";
import type { Budget, Search, Solution, SolveOptions, Theory, Value } from "@ebl/prover";
import { analysisOf, Effect, type FactTables, SIDE_EFFECTS, toValue } from "@ebl/prover/internal";
import type { CaseMapping, Key } from "../cases/mapping.ts";
import type { Outcome } from "./decision.ts";

const RECORD = { source: "the record" };
const DEFAULT_STEPS = 10_000_000;
/** After a goal that may do any of these, its layer cannot serve another case. */
const LEAVES_STATE = Effect.CHANGES_CLAUSES | Effect.CHANGES_GLOBALS | Effect.UNKNOWN_GOAL;

/** The arguments that lead from the top of a term to one of its variables. */
function pathTo(variable: Var, term: Term): number[] | undefined {
  if (!isCompound(term)) return term === variable ? [] : undefined;
  for (let index = 0; index < term.arity; index++) {
    const rest = pathTo(variable, argAt(term, index));
    if (rest !== undefined) return [index, ...rest];
  }
  return undefined;
}

/** Holds one case at a time in a layer, and runs goals on it. */
export class CaseRunner {
  readonly mapping: CaseMapping;
  readonly budget: Budget;
  /** The goal may print, act on the host or change the theory. */
  readonly hasEffects: boolean;
  /** The theory with the facts of the last record. */
  layer: Theory;
  /** The key of the last record or, if it had none that fits, its number. */
  key: Key = 0;
  readonly #theory: Theory;
  readonly #plain: SolveOptions;
  readonly #recording: SolveOptions;
  readonly #paths: number[][];
  readonly #leavesState: boolean;
  #facts: FactTables;

  /** `theory` is the mapping's, or a layer over it. `alike` has the same effects, and may have been analysed already. */
  constructor(
    mapping: CaseMapping,
    budget: Budget = {},
    theory: Theory = mapping.theory,
    alike: Theory = theory,
  ) {
    this.mapping = mapping;
    this.budget = { ...budget, steps: budget.steps ?? DEFAULT_STEPS };
    this.#theory = theory;
    this.#plain = { budget: this.budget };
    this.#recording = { budget: this.budget, proofs: true };
    this.#paths = mapping.outputs.map(({ variable }) => pathTo(variable, mapping.goal) ?? []);
    this.#leavesState = analysisOf(alike).effectsOf(mapping.goal, LEAVES_STATE) !== 0;
    this.hasEffects = analysisOf(mapping.theory).effectsOf(mapping.goal, SIDE_EFFECTS) !== 0;
    this.layer = theory.layer();
    this.#facts = this.layer.factTables(mapping.predicates);
  }

  /** Puts a record's facts in place of the last one's. Throws if a value does not fit. */
  load(record: object, number: number): void {
    this.key = number;
    this.key = this.mapping.keyOf(record, number);
    if (this.#leavesState) {
      this.layer = this.#theory.layer();
      this.#facts = this.layer.factTables(this.mapping.predicates);
    }
    this.#facts.clear(RECORD);
    this.mapping.addFacts(record, this.key, this.#facts);
  }

  /** The first answer to the goal for the case that is loaded. */
  solve(proofs = false): Solution | undefined {
    return this.layer.solve(this.mapping.goalOf(this.key), proofs ? this.#recording : this.#plain).first();
  }

  /** The answers to any goal for that case. */
  ask(goal: Term): Search {
    return this.layer.solve(goal, this.#plain);
  }

  /** The term that an answer gives to the output at this index. */
  outputOf(answer: Term, index: number): Term {
    let term = deref(answer);
    for (const position of this.#paths[index]) term = deref(argAt(term as Compound, position));
    return term;
  }

  /** The outcome of the case that is loaded, from its answer if it has one. */
  outcomeOf(answer: Term | undefined): Outcome {
    const { outputs } = this.mapping;
    const values: Record<string, Value> = {};
    for (let index = 0; answer !== undefined && index < outputs.length; index++)
      values[outputs[index].name] = toValue(this.outputOf(answer, index));
    return { case: this.key, holds: answer !== undefined, values };
  }
}
