// Plants seeded faults in the text of a theory.
import {
  argsOf,
  argumentsOf,
  type Callable,
  compound,
  conjunction,
  conjuncts,
  fromRule,
  hasFunctor,
  indicator,
  isCallable,
  isCompound,
  mapVariables,
  occurrences,
  readClauses,
  type SourceTerm,
  struct,
  type Term,
  termVariables,
  toRule,
  type Var,
  variable,
  writeClause,
} from "@ebl/logic";
import { pick, type Random } from "../tune/domain.ts";

export const KINDS = [
  "threshold",
  "figure",
  "extra condition",
  "missing condition",
  "missing clause",
] as const;
export type Kind = (typeof KINDS)[number];

/** A clause, and what stands in its place. */
export interface Fault {
  readonly kind: Kind;
  readonly clause: SourceTerm;
  readonly predicate: string;
  readonly faulty: Term | undefined;
}

const isTest = (term: Term): boolean => isCompound(term) && /^([<>]|>=|=<)$/.test(term.name);
const predicateOf = (term: Term): string => indicator(toRule(term).head as Callable);

/** Every term that differs from this one by `change` in one place. */
function variations(term: Term, change: (part: Term, parent: Term) => Term[], parent: Term = 0): Term[] {
  const args = isCompound(term) ? argsOf(term) : [];
  const below = args.flatMap((each, at) =>
    variations(each, change, term).map((other) =>
      compound((term as { name: string }).name, args.with(at, other)),
    ),
  );
  return [...change(term, parent), ...below];
}

/** Moves a number by 10% to 50%, and by at least 1. A date moves by up to a month. */
function moved(value: number, random: Random): number {
  const distance =
    value > 1e7 ? pick(random, [5, 10, 100]) : Math.max(1, Math.round((value * (10 + random(41))) / 100));
  return value === 0 ? pick(random, [1, 5, 50, 400]) : value + (random(2) === 0 ? distance : -distance);
}

/** A goal, or a test together with the goal before it, that binds nothing that the rest of the clause needs. */
function withoutCondition(clause: Term, goals: readonly Term[]): Term[][] {
  const counts = occurrences([clause]);
  return goals.flatMap((goal, at) => {
    const isLocal = (some: Term[]): boolean => {
      const own = occurrences(some);
      const bound = termVariables([toRule(clause).head, ...goals.slice(0, at + 1 - some.length)]);
      return [...own].every(([each, count]) => count === counts.get(each) || bound.includes(each));
    };
    const alone = goal !== "!" && (isTest(goal) || hasFunctor(goal, "\\+", 1) || isLocal([goal]));
    const paired = at > 0 && isTest(goal) && isLocal([goals[at - 1], goal]);
    return [...(alone ? [goals.toSpliced(at, 1)] : []), ...(paired ? [goals.toSpliced(at - 1, 2)] : [])];
  });
}

/** The conditions of other clauses that speak only of variables that this one's head names too. */
function borrowed(clause: Term, others: readonly Term[], random: Random): Term[][] {
  const own = new Map(
    termVariables(toRule(clause).head).flatMap((each) => (each.name ? [[each.name, each]] : [])),
  );
  return others.flatMap((other) => {
    const { head, body } = toRule(other);
    const [subject] = argumentsOf(head as Callable) as Var[];
    const mine = own.get(subject?.name ?? "");
    return body.flatMap((goal, at) => {
      const goals = isTest(goal) && at > 0 ? [body[at - 1], goal] : [goal];
      const [first, ...locals] = termVariables(goals);
      if (!mine || first !== subject || locals.length !== goals.length - 1 || !isCallable(goal)) return [];
      const fresh = variable("Extra");
      const copy = mapVariables(conjunction(goals), (each) => (each === subject ? mine : fresh));
      return [random(2) === 0 || hasFunctor(copy, "\\+", 1) ? conjuncts(copy) : [struct("\\+", copy)]];
    });
  });
}

/** Any fault of one kind. It may change no outcome. */
export function drawFault(text: string, kind: Kind, random: Random): Fault {
  const clauses = [...readClauses(text)].filter(
    ({ term }) =>
      !hasFunctor(term, ":-", 1) && !/^(reads_as|cited_as|case_fields|procedural)\//.test(predicateOf(term)),
  );
  const terms = clauses.map(({ term }) => term);
  const faultsIn: Record<Kind, (term: Term) => (Term | undefined)[]> = {
    threshold: (term) =>
      variations(term, (part, parent) =>
        typeof part === "number" && isTest(parent) ? [moved(part, random)] : [],
      ),
    figure: (term) =>
      variations(term, (part, parent) =>
        typeof part === "number" && !isTest(parent) ? [moved(part, random)] : [],
      ),
    "extra condition"(term) {
      const { head, body } = toRule(term);
      const extras =
        body.length === 0
          ? []
          : borrowed(
              term,
              terms.filter((other) => other !== term),
              random,
            );
      const at = body.includes("!") ? body.indexOf("!") : body.length;
      return extras.length === 0
        ? []
        : [fromRule({ head, body: body.toSpliced(at, 0, ...pick(random, extras)) })];
    },
    "missing condition": (term) =>
      variations(term, (part, parent) =>
        hasFunctor(part, ",", 2) && !hasFunctor(parent, ",", 2)
          ? withoutCondition(term, conjuncts(part))
              .filter(({ length }) => length > 0)
              .map(conjunction)
          : [],
      ),
    "missing clause": (term) =>
      terms.some((other) => other !== term && predicateOf(other) === predicateOf(term)) ? [undefined] : [],
  };
  return pick(
    random,
    clauses.flatMap((clause) =>
      faultsIn[kind](clause.term).map((faulty) => ({
        kind,
        clause,
        predicate: predicateOf(clause.term),
        faulty,
      })),
    ),
  );
}

export const textOf = ({ faulty }: Fault): string =>
  faulty === undefined ? "" : writeClause(faulty).replace(/\n\s*/g, " ");

/** The text with faults in it. Every clause stays on its line. */
export function planted(text: string, faults: readonly Fault[]): string {
  return faults
    .toSorted((a, b) => b.clause.start - a.clause.start)
    .reduce((whole, fault) => {
      const { start, end } = fault.clause;
      return (
        whole.slice(0, start) +
        textOf(fault) +
        text.slice(start, end).replace(/[^\n]/g, "") +
        whole.slice(end)
      );
    }, text);
}
