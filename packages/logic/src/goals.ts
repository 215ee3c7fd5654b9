import { argumentsOf, type Callable, hasFunctor, isCallable, nameOf, struct } from "./shapes.ts";
import { argsOf, type Compound, compound, deref, type Term, variable } from "./term.ts";

/** Whether a dereferenced goal is `If -> Then` or `If *-> Then`. */
export function isIfThen(goal: Term): goal is Compound & { readonly name: "->" | "*->" } {
  return hasFunctor(goal, "->", 2) || hasFunctor(goal, "*->", 2);
}

/** Whether a dereferenced goal is a conjunction, a disjunction or an if-then. */
export function isConnective(goal: Term): goal is Compound & { readonly name: "," | ";" | "->" | "*->" } {
  return hasFunctor(goal, ",", 2) || hasFunctor(goal, ";", 2) || isIfThen(goal);
}

/** The parts of `(If -> Then ; Else)`, dereferenced. */
export interface IfThenElse {
  readonly arrow: "->" | "*->";
  readonly condition: Term;
  readonly consequent: Term;
  /** Undefined for a lone `If -> Then`. */
  readonly alternative: Term | undefined;
}

/** Takes an if-then or an if-then-else apart. Undefined for any other goal, a plain disjunction included. */
export function ifThenElse(source: Term): IfThenElse | undefined {
  const goal = deref(source);
  const alternative = hasFunctor(goal, ";", 2) ? deref(goal.arg1) : undefined;
  const ifThen = alternative === undefined ? goal : deref((goal as Compound).arg0);
  if (!isIfThen(ifThen)) return undefined;
  return { arrow: ifThen.name, condition: deref(ifThen.arg0), consequent: deref(ifThen.arg1), alternative };
}

/** The most general goal of a predicate. */
export function mostGeneral(
  { name, arity }: { readonly name: string; readonly arity: number },
  fresh: () => Term = variable,
): Callable {
  const args = new Array<Term>(arity);
  for (let index = 0; index < arity; index++) args[index] = fresh();
  return arity === 0 ? name : compound(name, args);
}

/** The goal that `call/N` makes of a closure and more arguments. What is not callable comes back as it is. */
export function applied(closure: Term, args: readonly Term[]): Term {
  const goal = deref(closure);
  return args.length > 0 && isCallable(goal) ? struct(nameOf(goal), ...argumentsOf(goal), ...args) : goal;
}

/** `Goal`, dereferenced, for `\+ Goal` and its other spellings. */
export function negated(source: Term): Term | undefined {
  const goal = deref(source);
  const isNegation = hasFunctor(goal, "\\+", 1) || hasFunctor(goal, "not", 1) || hasFunctor(goal, "tnot", 1);
  return isNegation ? deref(goal.arg0) : undefined;
}

/** Whether a body has a cut that reaches its clause. One in a condition or in another goal's argument does not. */
export function mayCut(body: Term): boolean {
  const parts = [body];
  for (const source of parts) {
    const part = deref(source);
    if (part === "!") return true;
    if (isConnective(part)) parts.push(...(isIfThen(part) ? [part.arg1] : argsOf(part)));
  }
  return false;
}
