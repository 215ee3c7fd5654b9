import { arityOf, type Callable, isAtomic, isCyclic, nameOf, variantKey } from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import type { Clause, Solution, Theory } from "@ebl/prover";
import { Assembly } from "../file/assemble.ts";
import type { OriginalTheory } from "../original.ts";
import type { Macro, MacroSet, Plan } from "../plan.ts";
import { redefine } from "../redefine.ts";
import { type Runner, stepsOf } from "../runner.ts";
import { argumentsIn, type Call, type Workload } from "../workload.ts";

/** A call with more answers than this is a generator, which a macro would only bloat. */
export const MOST_ANSWERS = 256;
const MOST_FAILURES = 4;
/** A macro with a longer proof is kept, but does not say what it was built from. */
const MOST_STEPS_CITED = 200_000;

/**
 * The calls that a macro could answer: those that reach no case predicate, and whose inputs are
 * constants, so that any Prolog finds their macro by its index.
 */
export function macroCalls(original: OriginalTheory, workload: Workload): Call[] {
  if (!original.isClosed(mostGeneral(workload))) return [];
  return workload.calls.filter(({ goal }) => argumentsIn(goal, workload.mode, "+").every(isAtomic));
}

/** Learns macros by solving calls with the help of the macros learned so far. */
export class MacroLearner {
  private readonly theory: Theory;
  private readonly macroOf = new Map<Clause, Macro>();
  private readonly runner: Runner;

  constructor(original: OriginalTheory, plan: Plan, runner: Runner) {
    this.runner = runner;
    const assembly = new Assembly(
      original,
      plan.filter((lesson) => lesson.kind !== "rules"),
    );
    this.theory = redefine(original.theory, assembly.definitions);
    for (const [holder, macros] of assembly.macros) {
      for (const [index, clause] of this.theory.clauses(nameOf(holder), arityOf(holder)).entries())
        this.macroOf.set(clause, macros[index]);
    }
  }

  learn({ name, arity, mode }: Workload, calls: readonly Callable[], justified: boolean): MacroSet {
    const macros = new Map<string, Macro>();
    let failures = 0;
    for (const call of calls) {
      if (failures > MOST_FAILURES + macros.size || (this.runner.exhausted && !justified)) break;
      if (macros.has(variantKey(call))) continue;
      const options = { answers: MOST_ANSWERS, steps: this.runner.callSteps, proofs: justified };
      const { solutions, error, isVolatile } = this.runner.run(this.theory, call, options);
      const answers = solutions.map(({ goal }) => goal);
      if (
        error ||
        isVolatile ||
        answers.length === MOST_ANSWERS ||
        answers.some((answer) => isCyclic(answer))
      ) {
        failures++;
      } else {
        macros.set(variantKey(call), { call, answers, ...this.justification(justified ? solutions : []) });
      }
    }
    return { kind: "macros", name, arity, mode, macros: [...macros.values()] };
  }

  private justification(solutions: readonly Solution[]): Pick<Macro, "lines" | "builtFrom" | "level"> {
    const used = new Set<Macro>();
    const steps = [...(stepsOf(solutions, MOST_STEPS_CITED) ?? [])];
    for (const { clause } of steps) {
      const macro = clause && this.macroOf.get(clause);
      if (macro) used.add(macro);
    }
    const lines = steps
      .slice(0, solutions.length)
      .flatMap(({ clause }) => (clause?.line === undefined ? [] : clause.line));
    const level = 1 + [...used].reduce((highest, macro) => Math.max(highest, macro.level), 0);
    return { lines: [...new Set(lines)].map(String), builtFrom: [...used], level };
  }
}
