import {
  arityOf,
  deref,
  hasFunctor,
  isCallable,
  isGround,
  list,
  nameOf,
  subsumes,
  type Term,
  unifiable,
} from "@ebl/logic";
import { ifThenElse, negated } from "@ebl/logic/internal";
import { type Budget, type Clause, childGoals, isPrologError, type Proof, type Theory } from "@ebl/prover";
import { analysisOf, qualifiedCallee, READS_WORLD, SIDE_EFFECTS } from "@ebl/prover/internal";
import { calledBy } from "../program/control.ts";
import { quoted } from "../terms.ts";

/**
 * Checks each step of a proof by itself, and lists what is wrong: nothing, for a valid proof. A clause step must
 * be an instance of one of the theory's clauses, and a control step must prove a branch of its goal. Ground
 * built-ins, negations and failed conditions are run again. It shares no code with the recording of proofs or
 * with regression, and it does not check that no cut stood in the way. `budget` limits each goal that it runs.
 */
export function checkProof(theory: Theory, proof: Proof, budget?: Budget): string[] {
  const problems: string[] = [];
  const checker = new Checker(theory, budget);
  const nodes = new Set([proof]);
  for (const node of nodes) {
    const problem = checker.problemOf(node);
    if (problem) problems.push(`${quoted(node.goal)}: ${problem}`);
    for (const child of node.children) nodes.add(child);
  }
  return problems;
}

const goalsOf = ({ children }: Proof): Term => list(children.map((child) => child.goal));

class Checker {
  private readonly known = new Set<Clause>();
  private readonly theory: Theory;
  private readonly budget: Budget | undefined;
  /** With side effects in some rule, a goal's truth at the end says nothing of its truth earlier. */
  private readonly isStateful: boolean;

  constructor(theory: Theory, budget: Budget | undefined) {
    const analysis = analysisOf(theory);
    this.theory = theory;
    this.budget = budget;
    this.isStateful = theory
      .predicates()
      .some((each) => each.hasRules && analysis.effectsOfPredicate(each, SIDE_EFFECTS | READS_WORLD));
  }

  problemOf(node: Proof): string | false {
    const goal = deref(node.goal);
    if (!isCallable(goal)) return "not a goal";
    const choice = ifThenElse(goal);
    switch (node.kind) {
      case "clause":
        return this.clauseProblem(node, nameOf(goal), arityOf(goal));
      case "left":
      case "right":
        if (!hasFunctor(goal, ";", 2) || choice) return "not a disjunction";
        return proves(node, node.kind === "left" ? goal.arg0 : goal.arg1);
      case "then":
        return choice ? proves(node, choice.condition, choice.consequent) : "not an if-then";
      case "else":
        if (choice?.alternative === undefined) return "not an if-then-else";
        return this.verdictOn(choice.condition) === true
          ? "its condition holds"
          : proves(node, choice.alternative);
      case "negation": {
        const inner = negated(goal);
        return inner === undefined
          ? "not a negation"
          : this.holds(inner) === true && "the negated goal holds";
      }
      case "call":
        if (hasFunctor(goal, "ignore", 1) && node.children.length === 0) return false;
        return proves(node, qualifiedCallee(this.theory, goal) ?? calledBy(goal));
      case "recovery":
        return hasFunctor(goal, "catch", 3) ? proves(node, goal.arg2) : "not a catch";
      case "solution":
        return proves(node, goal);
      default: {
        const kind = this.theory.predicate(nameOf(goal), arityOf(goal))?.kind ?? "user";
        return kind === "user" ? "not a built-in" : this.verdictOn(goal) === false && "it does not hold";
      }
    }
  }

  private clauseProblem(node: Proof, name: string, arity: number): string | false {
    const { clause, children } = node;
    if (clause === undefined) return "a clause step with no clause";
    if (!this.known.has(clause)) for (const each of this.theory.clauses(name, arity)) this.known.add(each);
    const mayBeRetracted = this.theory.predicate(name, arity)?.dynamic && this.isStateful;
    if (!this.known.has(clause) && !mayBeRetracted) return "its clause is not in the theory";
    const goals = childGoals(clause.body);
    if (goals.length !== children.length) return "it lacks one child for each goal of its clause";
    // A negation shows the values that it had when it was called, so it need only unify with its goal.
    const isFinal = (_: unknown, index: number): boolean => children[index].kind !== "negation";
    const proved = children.map((child) => child.goal);
    const fits =
      subsumes(list([clause.head, ...goals.filter(isFinal)]), list([node.goal, ...proved.filter(isFinal)])) &&
      unifiable(list([clause.head, ...goals]), list([node.goal, ...proved]));
    return !fits && "not an instance of its clause";
  }

  /** A proof shows final values. Those decide a goal only if it is ground, and blind to when it became so. */
  private verdictOn(goal: Term): boolean | undefined {
    if (!isCallable(goal) || !isGround(goal)) return undefined;
    const analysis = analysisOf(this.theory);
    const predicate = { name: nameOf(goal), arity: arityOf(goal) };
    const { purity = "pure", goals } = analysis.propertiesOf(predicate) ?? {};
    const isDecided = purity === "pure" && !goals && analysis.callsOf(predicate).length === 0;
    return isDecided && !analysis.effectsOf(goal, READS_WORLD) ? this.holds(goal) : undefined;
  }

  private holds(goal: Term): boolean | undefined {
    if (this.isStateful) return undefined;
    try {
      return this.theory.solve(goal, { budget: this.budget }).first() !== undefined;
    } catch (error) {
      if (isPrologError(error)) return undefined;
      throw error;
    }
  }
}

function proves(node: Proof, ...parts: Term[]): string | false {
  return !unifiable(list(parts.flatMap(childGoals)), goalsOf(node)) && "its children do not prove it";
}
