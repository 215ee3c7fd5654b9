import {
  argAt,
  argumentsOf,
  arityOf,
  type Callable,
  type Compound,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  isText,
  isVar,
  listItems,
  nameOf,
  type Term,
} from "@ebl/logic";
import type { Clause } from "../types.ts";

/** Words with holes: a number stands for the goal's argument at that position. */
export type Template = readonly (string | number)[];

/** Only the prover can tell which clause fits. */
export const ASK: unique symbol = Symbol("ask");

/** A fact such as `reads_as(role(P, admin), [P, 'is in charge'])`. */
interface Phrase {
  /** The atoms and integers that the goal must have, by position. */
  readonly fixed: readonly (readonly [number, Term])[];
  readonly template: Template;
}

/** The clauses that are about one predicate, or about its negation. */
interface Subject {
  readonly clauses: Clause[];
  phrases: readonly (Phrase | typeof ASK)[] | undefined;
}

/** A word with the space that goes before it. Punctuation takes none. */
export const spaced = (word: string): string =>
  word.charCodeAt(0) <= 59 && /^[,.;:](\s|$)/.test(word) ? word : ` ${word}`;

/** The goal that a clause is about, and whether it is about that goal's failing. */
function subjectOf({ head }: Clause): [goal: Term, isDenied: boolean] {
  const goal = deref((deref(head) as Compound).arg0);
  return hasFunctor(goal, "\\+", 1) ? [deref(goal.arg0), true] : [goal, false];
}

function phraseOf(clause: Clause): Phrase | typeof ASK {
  const head = deref(clause.head) as Compound;
  const args = argumentsOf(subjectOf(clause)[0] as Callable).map(deref);
  const fits = (arg: Term, index: number): boolean =>
    isVar(arg) ? args.indexOf(arg) === index : typeof arg !== "object";
  if (clause.body !== "true" || !args.every(fits)) return ASK;
  const words = head.arity === 1 ? [] : listItems(head.arg1)?.map(deref);
  const template: (string | number)[] = [];
  for (const word of words ?? [deref(head.arg1)]) {
    const isHole = isVar(word) && words !== undefined && args.includes(word);
    if (isHole) template.push(args.indexOf(word));
    else if (typeof word === "object" && !isText(word)) return ASK;
    else {
      const text = typeof word === "object" ? word.value : String(word);
      template.push(template.length === 0 ? text : spaced(text));
    }
  }
  return { fixed: [...args.entries()].filter(([, arg]) => !isVar(arg)), template };
}

/** The clauses of `reads_as/2` or its like, by what they are about. Most are plain facts, which need no search. */
export class Phrasebook {
  /** By name, and then by twice the arity, plus one for a negation. */
  private readonly subjects = new Map<string, Subject[]>();
  /** Some clause is about any goal at all. */
  private isGeneral = false;

  constructor(clauses: readonly Clause[]) {
    for (const clause of clauses) {
      const [goal, isDenied] = subjectOf(clause);
      if (isCallable(goal)) {
        const named = this.subjects.getOrInsert(nameOf(goal), []);
        const index = 2 * arityOf(goal) + Number(isDenied);
        named[index] ??= { clauses: [], phrases: undefined };
        named[index].clauses.push(clause);
      } else this.isGeneral = true;
    }
  }

  /** The words of the first clause that fits a dereferenced goal, or its negation. */
  templateOf(goal: Term, isDenied: boolean): Template | typeof ASK | undefined {
    if (this.isGeneral || (!isDenied && hasFunctor(goal, "\\+", 1))) return ASK;
    const index = (isCompound(goal) ? 2 * goal.arity : 0) + (isDenied ? 1 : 0);
    const subject = isCallable(goal) ? this.subjects.get(nameOf(goal))?.[index] : undefined;
    if (subject === undefined) return undefined;
    subject.phrases ??= subject.clauses.map(phraseOf);
    for (const phrase of subject.phrases) {
      if (phrase === ASK) return ASK;
      if (phrase.fixed.length === 0 || hasAll(goal as Compound, phrase)) return phrase.template;
    }
    return undefined;
  }
}

const hasAll = (goal: Compound, { fixed }: Phrase): boolean =>
  fixed.every(([index, value]) => deref(argAt(goal, index)) === value);
