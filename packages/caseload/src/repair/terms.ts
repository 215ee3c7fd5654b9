import {
  argAt,
  argsOf,
  arityOf,
  type Callable,
  type Compound,
  compound,
  conjunction,
  conjuncts,
  deref,
  hasFunctor,
  isAtom,
  isCallable,
  isCompound,
  isText,
  mapVariables,
  nameOf,
  occurrences,
  type Term,
  type Var,
  variable,
} from "@ebl/logic";
import type { Clause } from "@ebl/prover";
import type { Analysis } from "@ebl/prover/internal";

/** The way to a part of a clause: 0 for its head or 1 for its body, and then the position of each argument. */
export type Path = readonly number[];

export const partAt = ({ head, body }: Clause, [side, ...path]: Path): Term =>
  path.reduce((term, position) => deref(argAt(term as Compound, position)), deref(side === 0 ? head : body));

export function replacedAt(clause: Clause, [side, ...path]: Path, part: Term): Clause {
  const inside = (term: Term, depth: number): Term => {
    if (depth === path.length) return part;
    const whole = deref(term) as Compound;
    const args = argsOf(whole);
    return compound(whole.name, args.with(path[depth], inside(args[path[depth]], depth + 1)));
  };
  return side === 0
    ? { ...clause, head: inside(clause.head, 0) }
    : { ...clause, body: inside(clause.body, 0) };
}

/** Deeper parts, as at the end of a long list, are not edited. */
const DEEPEST = 200;

/** The paths to the parts of a clause that pass a test, in reading order. */
export function pathsTo({ head, body }: Clause, wanted: (part: Term) => boolean): Path[] {
  const visit = (term: Term, path: Path): Path[] => {
    const part = deref(term);
    const below = isCompound(part) && path.length < DEEPEST ? argsOf(part) : [];
    return [...(wanted(part) ? [path] : []), ...below.flatMap((each, at) => visit(each, [...path, at]))];
  };
  return [...visit(head, [0]), ...visit(body, [1])];
}

/** Goals that are joined by commas: a body, or what a control construct or an aggregate is given. */
export interface Conjunction {
  readonly path: Path;
  readonly goals: readonly Term[];
  /** The goal that has it as an argument. */
  readonly owner: Term | undefined;
}

export function conjunctionsIn(analysis: Analysis, clause: Clause): Conjunction[] {
  const found: Conjunction[] = [];
  function visit(term: Term, path: Path, owner: Term | undefined): void {
    const goal = deref(term);
    const isChoice = hasFunctor(goal, ";", 2) || hasFunctor(goal, "->", 2) || hasFunctor(goal, "^", 2);
    const continues =
      owner !== undefined && (hasFunctor(owner, ",", 2) || (isChoice && !hasFunctor(owner, "->", 2)));
    if (!continues) found.push({ path, goals: conjuncts(goal), owner });
    if (!isCallable(goal) || path.length > DEEPEST) return;
    analysis.goalArguments({ name: nameOf(goal), arity: arityOf(goal) })?.forEach((mode, at) => {
      if (mode === 0 || mode === "^") visit(argAt(goal as Compound, at), [...path, at], goal as Callable);
    });
  }
  visit(clause.body, [1], undefined);
  return found;
}

export const withGoals = (clause: Clause, { path }: Conjunction, goals: readonly Term[]): Clause =>
  replacedAt(clause, path, conjunction(goals));

/** Gives each variable of a clause that is not among `kept` a name of its own, or none if it stands only once. */
export function named(
  clause: Clause,
  kept: readonly Var[],
  nameFor?: (unnamed: Var) => string | undefined,
): Clause {
  const counts = occurrences([clause.head, clause.body]);
  const taken = new Set(kept.map(({ name }) => name));
  const renaming = new Map<Var, Var>(
    kept.filter((each) => each.name || counts.get(each) === 1).map((each) => [each, each]),
  );
  function rename(each: Var): Var {
    if (counts.get(each) === 1) return variable();
    const stem = each.name?.replace(/^_+(?=[A-Z])/, "") ?? nameFor?.(each) ?? "Value";
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem}${number}`;
    taken.add(name);
    return variable(name);
  }
  const [head, body] = [clause.head, clause.body].map((part) =>
    mapVariables(part, (each) => renaming.getOrInsertComputed(each, rename)),
  );
  return { ...clause, head, body };
}

/** An atom or a string. */
export const isWord = (term: Term): boolean => isAtom(term) || isText(term);
