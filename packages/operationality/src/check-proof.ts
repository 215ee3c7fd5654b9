import {
  argsOf,
  argumentsOf,
  arityOf,
  type Callable,
  type Compound,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  isGround,
  list,
  nameOf,
  someSubterm,
  struct,
  subsumes,
  type Term,
  unifiable,
  writeTerm,
} from "@ebl/logic";
import {
  type Clause,
  childGoals,
  isPrologError,
  metaArguments,
  type Proof,
  type Purity,
  purityOf,
  type Theory,
} from "@ebl/prover";

/**
 * Checks each step of a proof by itself, and lists what is wrong: nothing, for a valid proof. A clause step must
 * be an instance of one of the theory's clauses, and a control step must prove a branch of its goal. Ground
 * built-ins, negations and failed conditions are run again. It shares no code with the recording of proofs or
 * with regression, and it does not check that no cut stood in the way.
 */
export function checkProof(theory: Theory, proof: Proof): string[] {
  const problems: string[] = [];
  const checker = new Checker(theory);
  const nodes = new Set([proof]);
  for (const node of nodes) {
    const problem = checker.problemOf(node);
    if (problem) problems.push(`${writeTerm(node.goal, { spaced: true, maxLength: 120 })}: ${problem}`);
    for (const child of node.children) nodes.add(child);
  }
  return problems;
}

const isIfThen = (goal: Term): goal is Compound => hasFunctor(goal, "->", 2) || hasFunctor(goal, "*->", 2);
const goalsOf = ({ children }: Proof): Term => list(children.map((child) => child.goal));

class Checker {
  private readonly known = new Set<Clause>();
  private hasEffects: boolean | undefined = undefined;
  private readonly theory: Theory;

  constructor(theory: Theory) {
    this.theory = theory;
  }

  problemOf(node: Proof): string | false {
    const goal = deref(node.goal);
    if (!isCallable(goal)) return "not a goal";
    const left = isCompound(goal) ? deref(goal.arg0) : goal;
    const isChoice = hasFunctor(goal, ";", 2);
    switch (node.kind) {
      case "clause":
        return this.clauseProblem(node, nameOf(goal), arityOf(goal));
      case "left":
      case "right":
        if (!isChoice || isIfThen(left)) return "not a disjunction";
        return proves(node, node.kind === "left" ? left : goal.arg1);
      case "then": {
        const ifThen = isChoice ? left : goal;
        return isIfThen(ifThen) ? proves(node, ifThen.arg0, ifThen.arg1) : "not an if-then";
      }
      case "else":
        if (!isChoice || !isIfThen(left)) return "not an if-then-else";
        return this.verdictOn(left.arg0) === true ? "its condition holds" : proves(node, goal.arg1);
      case "negation":
        if (!["\\+", "not", "tnot"].includes(nameOf(goal))) return "not a negation";
        return this.holds(left) === true && "the negated goal holds";
      case "call":
        if (hasFunctor(goal, "ignore", 1) && node.children.length === 0) return false;
        return proves(node, called(goal));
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

  /** Whether any rule has a side effect. Then a goal's truth at the end says nothing of its truth earlier. */
  private get isStateful(): boolean {
    const { theory } = this;
    this.hasEffects ??= theory
      .predicates()
      .flatMap(({ name, arity, hasRules }) => (hasRules ? theory.clauses(name, arity) : []))
      .some(({ body }) => someSubterm(body, (part) => isCallable(part) && this.hasEffect(part)));
    return this.hasEffects;
  }

  private hasEffect(goal: Callable): boolean {
    const purity = this.purityOf(goal);
    return purity === "writes" || purity === "reads";
  }

  private purityOf(goal: Callable): Purity | undefined {
    const predicate = this.theory.predicate(nameOf(goal), arityOf(goal));
    if (predicate === undefined || predicate.kind === "user") return predicate?.hasRules ? undefined : "pure";
    return predicate.kind === "host" ? predicate.purity : purityOf(goal);
  }

  /** A proof shows final values. Those decide a goal only if it is ground, and blind to when it became so. */
  private verdictOn(goal: Term): boolean | undefined {
    if (!isCallable(goal) || !isGround(goal) || metaArguments(nameOf(goal), arityOf(goal))) return undefined;
    return this.purityOf(goal) === "pure" ? this.holds(goal) : undefined;
  }

  private holds(goal: Term): boolean | undefined {
    if (this.isStateful) return undefined;
    try {
      return this.theory.solve(goal).first() !== undefined;
    } catch (error) {
      if (isPrologError(error)) return undefined;
      throw error;
    }
  }
}

function proves(node: Proof, ...parts: Term[]): string | false {
  return !unifiable(list(parts.flatMap(childGoals)), goalsOf(node)) && "its children do not prove it";
}

function called(goal: Term): Term {
  if (!isCompound(goal) || goal.name === ",") return goal;
  if (goal.name === "^" || goal.name === ":") return goal.arg1;
  const [closure, ...extra] = argsOf(goal).map(deref);
  if (goal.name !== "call" || extra.length === 0) return closure;
  let plain = closure;
  while (hasFunctor(plain, ":", 2)) plain = deref(plain.arg1);
  return isCallable(plain) ? struct(nameOf(plain), ...argumentsOf(plain), ...extra) : plain;
}
