import { type Callable, type Compound, conjunction, deref, hasFunctor, type Term } from "@ebl/logic";
import { isIfThen } from "@ebl/logic/internal";
import { childGoals } from "@ebl/prover";
import { either, hasCut } from "../program/control.ts";
import { binary, negation, unary } from "../terms.ts";

/** One way through a choice. With a condition, it rules out the later ways. */
export interface Branch {
  readonly condition: readonly Term[] | undefined;
  readonly arrow: "->" | "*->";
  readonly body: readonly Term[];
}

/** The operands of the right spine of a disjunction. */
export function spineOf(choice: Term): Term[] {
  const operands: Term[] = [];
  let rest = deref(choice);
  for (; hasFunctor(rest, ";", 2); rest = deref(rest.arg1)) operands.push(deref(rest.arg0));
  return [...operands, rest];
}

/** The alternatives of a goal, if it is a disjunction with no if-then-else in it; else the goal itself. */
function alternativesOf(goal: Term): Term[] {
  const operands = spineOf(goal);
  return operands.some(isIfThen) ? [goal] : operands;
}

/** The literals for a choice among branches, of which there is at least one. */
export function joinBranches(branches: readonly Branch[]): Term[] {
  const last = branches[branches.length - 1];
  const { condition: tests = [] } = last;
  const commits = tests.length > 0 && last.arrow === "->";
  let rest = [...(commits ? [unary("once", conjunction(tests))] : tests), ...last.body];
  for (const { condition, arrow, body } of branches.slice(0, -1).reverse()) {
    if (condition === undefined) {
      rest = [disjoin([...alternativesOf(conjunction(body)), conjunction(rest)])];
    } else if (body[0] === "fail") {
      rest.unshift(negation(conjunction(condition)));
    } else if (arrow === "->" && body.length + rest.length === 0) {
      rest = [unary("ignore", conjunction(condition))];
    } else {
      rest = [binary(";", binary(arrow, conjunction(condition), conjunction(body)), conjunction(rest))];
    }
  }
  return rest;
}

const disjoin = (goals: readonly Term[]): Term => goals.reduceRight((right, left) => either(left, right));

const OPPOSITES = new Map(
  Object.entries({ "=": "\\=", "==": "\\==", "\\==": "==", "=:=": "=\\=", "=\\=": "=:=" }),
);
/** These differ from the negation only on NaN, where they fail. That is safe in a positive place alone. */
const ORDER_OPPOSITES = new Map(Object.entries({ "<": ">=", ">=": "<", ">": "=<", "=<": ">" }));

/** Literals that say that a conjunction has no answer. */
export function negate(literals: readonly Term[], isPositive: boolean): Callable[] {
  const goal = conjunction(withoutLastCommitment(literals));
  return alternativesOf(goal).map(
    (alternative) => opposite(alternative, isPositive) ?? negation(alternative),
  );
}

function opposite(goal: Term, isPositive: boolean): Callable | undefined {
  if (hasFunctor(goal, "var", 1)) return unary("nonvar", goal.arg0);
  if (hasFunctor(goal, "nonvar", 1)) return unary("var", goal.arg0);
  const { name, arity, arg0, arg1 } = goal as Compound;
  const other = arity === 2 ? (OPPOSITES.get(name) ?? (isPositive && ORDER_OPPOSITES.get(name))) : undefined;
  return other ? binary(other, arg0, arg1) : undefined;
}

/** Where only success counts, the last goal need not commit to its first answer. */
function withoutLastCommitment(literals: readonly Term[]): Term[] {
  const last = literals[literals.length - 1];
  const before = literals.slice(0, -1);
  if (hasFunctor(last, "once", 1) && !hasCut(last.arg0)) return [...before, ...childGoals(last.arg0)];
  const operands = spineOf(last);
  const isBare = (operand: Term): boolean =>
    !isIfThen(operand) || (deref(operand.arg1) === "true" && !hasCut(operand.arg0));
  if (operands.length === 1 || !operands.every(isBare)) return [...literals];
  const plain = operands.map((operand) => (isIfThen(operand) ? operand.arg0 : operand));
  return [...before, disjoin(plain)];
}
