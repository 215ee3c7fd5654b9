import {
  argAt,
  argsOf,
  type Callable,
  type Compound,
  conjunction,
  deref,
  hasFunctor,
  isCompound,
  isNumber,
  isVar,
  someSubterm,
  type Term,
  termVariables,
} from "@ebl/logic";
import { isConnective, mostGeneral } from "@ebl/logic/internal";
import { type Analysis, analysisOf } from "../analysis/analysis.ts";
import type { PredicateName } from "../analysis/calls.ts";
import { Effect } from "../analysis/effects.ts";
import type { Builtin } from "../builtin.ts";
import { SHORT } from "../database/clause-list.ts";
import type { Procedure } from "../database/procedure.ts";
import { lineOf } from "../load/record.ts";
import { isRepeatable } from "../machine/builtin-call.ts";
import { COMPARISONS } from "../runtime/integers.ts";
import type { Theory } from "../theory.ts";
import type { Clause, Predicate } from "../types.ts";
import { Body } from "./body.ts";
import { isAggregate, isAssignment } from "./goals.ts";
import type { Phrasebook } from "./phrasebook.ts";
import { placeOf, placeText } from "./report.ts";

export const READS_FACTS: number = Effect.CASE | Effect.FACTS | Effect.READS_HOST | Effect.READS_CLAUSES;
const MOST_UNDEFINED = 1000;
const ARITHMETIC = new Set(["is", "=", "between"]);

/** Whether a table's head has `min` or its like at this position, so that only the best value there is kept. */
export function isModed(modes: Compound, index: number): boolean {
  const mode = deref(argAt(modes, index));
  return !isVar(mode) && mode !== "index" && mode !== "+";
}

/** A clause that commits, and the conditions before its cut. */
export interface Guarded {
  readonly clause: Clause;
  readonly body: Body;
  readonly guard: Term;
  /** What follows if the guard fails. */
  readonly note: string;
}

/** What explanations need to know of one predicate. Each part is worked out when it is first asked for. */
export class Entry implements PredicateName {
  readonly name: string;
  readonly arity: number;
  readonly procedure: Procedure;
  readonly predicate: Predicate | undefined;
  readonly isComparison: boolean;
  /** It is the theory's, and some clause of it has a body. */
  readonly hasRules: boolean;
  /** It is the theory's, or the case's, and has no rules. */
  readonly isFacts: boolean;
  /** Set if it is a built-in that needs no search to run. */
  readonly builtin: Builtin | undefined;
  readonly #catalog: Catalog;
  #clauses: readonly Clause[] | undefined;
  #effects: number | undefined;
  #reachable: Entry[] | undefined;
  #mayLoop: boolean | undefined;
  #isFormula: boolean | undefined;
  #guarded: { all: Guarded[]; before: Map<Clause, number> } | undefined;
  readonly #results: boolean[] = [];

  constructor(catalog: Catalog, name: string, arity: number) {
    const predicate = catalog.theory.predicate(name, arity);
    const builtin = predicate?.kind === "builtin" ? (predicate.properties as Builtin | undefined) : undefined;
    this.#catalog = catalog;
    this.name = name;
    this.arity = arity;
    this.procedure = catalog.theory.stored.program.names.procedure(name, arity);
    this.predicate = predicate;
    this.isComparison = arity === 2 && COMPARISONS.has(name);
    this.hasRules = predicate?.kind === "user" && predicate.hasRules;
    this.isFacts = predicate === undefined || (predicate.kind === "user" && !predicate.hasRules);
    this.builtin = builtin && isRepeatable(builtin) && !builtin.goals ? builtin : undefined;
  }

  /** Bits of `Effect`, leaving aside goals and expressions that come as data. */
  get effects(): number {
    this.#effects ??= this.#catalog.analysis.componentOf(this).effects;
    return this.#effects;
  }

  /** Itself, and all that it is seen to call. */
  get reachable(): readonly Entry[] {
    const catalog = this.#catalog;
    this.#reachable ??= catalog.analysis
      .reachable(mostGeneral(this))
      .map(({ name, arity }) => catalog.named(name, arity));
    return this.#reachable;
  }

  get isRecursive(): boolean {
    return this.hasRules && this.#catalog.analysis.componentOf(this).recursiveCalls.length > 0;
  }

  /** Whether a search for it may meet recursion, and so need `cutLoops`. */
  get mayLoop(): boolean {
    this.#mayLoop ??=
      !(this.hasRules || this.isFacts) ||
      (this.effects & Effect.UNKNOWN_GOAL) !== 0 ||
      this.reachable.some((each) => each.isRecursive);
    return this.#mayLoop;
  }

  /** Whether it is only arithmetic, with figures of its own, as tax brackets are. */
  get isFormula(): boolean {
    const isArithmetic = (each: Entry): boolean =>
      each.hasRules
        ? !each.isRecursive
        : each.predicate?.kind === "control" || ARITHMETIC.has(each.name) || each.isComparison;
    const hasFigures = ({ head, body }: Clause): boolean =>
      someSubterm(body, isNumber) || someSubterm(head, isNumber);
    this.#isFormula ??=
      this.reachable.every(isArithmetic) &&
      this.reachable.some((each) => each.hasRules && each.clauses.some(hasFigures));
    return this.#isFormula;
  }

  get clauses(): readonly Clause[] {
    this.#clauses ??= this.#catalog.theory.clauses(this.name, this.arity);
    return this.#clauses;
  }

  /** The clauses of a rule, if they are so few that no index is needed. */
  get fewClauses(): readonly Clause[] | undefined {
    return this.hasRules && this.clauses.length <= SHORT ? this.clauses : undefined;
  }

  /** The clauses before this one that have a cut after some conditions. */
  guardedBefore(clause: Clause): readonly Guarded[] | undefined {
    if (this.#guarded === undefined) {
      const [all, before] = [[] as Guarded[], new Map<Clause, number>()];
      for (const each of this.hasRules ? this.clauses : []) {
        before.set(each, all.length);
        const body = each.body === "true" ? undefined : this.#catalog.bodyOf(each);
        const cut = body?.conjuncts.indexOf("!") ?? -1;
        if (body === undefined || cut <= 0) continue;
        const guard = conjunction(body.conjuncts.slice(0, cut));
        const place = placeOf(each);
        const note = `so the earlier clause${place ? ` at ${placeText(place)}` : ""} does not apply`;
        all.push({ clause: each, body, guard, note });
      }
      this.#guarded = { all, before };
    }
    const { all, before } = this.#guarded;
    const count = all.length === 0 ? 0 : before.get(clause);
    return count ? all.slice(0, count) : undefined;
  }

  /** Whether every clause works this argument out, or states it. The first of several says whose case it is. */
  isResult(index: number): boolean {
    if (this.predicate?.tableModes !== undefined) return isModed(this.predicate.tableModes, index);
    if (this.#results[index] !== undefined) return this.#results[index];
    // A recursive call is taken to give its result.
    this.#results[index] = true;
    const gives = ({ head, body }: Clause): boolean => {
      const arg = deref(argAt(deref(head) as Compound, index));
      if (!isVar(arg)) return (index > 0 || this.arity === 1) && !(isCompound(arg) && this.isRecursive);
      // The first goal to mention it must be the one that works it out.
      const first = this.#catalog.analysis
        .callsIn(body)
        .find(
          ({ term }) =>
            !isConnective(term) && !hasFunctor(term, "once", 1) && termVariables(term).includes(arg),
        );
      return first !== undefined && this.#catalog.works(first.term, arg);
    };
    const isTable = this.isFacts && this.predicate?.isCase === false && index > 0;
    this.#results[index] = (this.hasRules || isTable) && this.clauses.every(gives);
    return this.#results[index];
  }
}

/** What depends only on the rules, and so is kept for every case that adds nothing but facts. */
export class Catalog {
  /** The layer that has the rules. */
  readonly theory: Theory;
  readonly analysis: Analysis;
  /** By the name of `reads_as/2` and its like. */
  readonly phrasebooks = new Map<string, Phrasebook>();
  #undefinedNames = 0;
  readonly #entries = new Map<string, Entry[]>();
  readonly #bodies = new WeakMap<object, Body>();
  readonly lineOf = (literal: Term): number | undefined => lineOf(this.theory, literal);

  constructor(theory: Theory, analysis: Analysis) {
    this.theory = theory;
    this.analysis = analysis;
  }

  /** Only so many names that are not defined are remembered, since a service may ask about new ones for ever. */
  named(name: string, arity: number): Entry {
    const known = this.#entries.get(name)?.[arity];
    if (known !== undefined) return known;
    const entry = new Entry(this, name, arity);
    if (entry.predicate !== undefined || this.#undefinedNames++ < MOST_UNDEFINED)
      this.#entries.getOrInsert(name, [])[arity] = entry;
    return entry;
  }

  /** For a dereferenced goal. One that is not callable counts as `call/1`. */
  entry(goal: Term): Entry {
    if (isCompound(goal)) return this.named(goal.name, goal.arity);
    return typeof goal === "string" ? this.named(goal, 0) : this.named("call", 1);
  }

  bodyOf(clause: Clause): Body {
    let body = this.#bodies.get(clause);
    if (body === undefined) {
      body = new Body(clause.head, clause.body, this.lineOf);
      this.#bodies.set(clause, body);
    }
    return body;
  }

  /** For a goal that is no clause. It is kept if it is `written` in one. */
  bodyOfGoal(goal: Term, written: boolean): Body {
    const isKept = written && isCompound(goal);
    let body = isKept ? this.#bodies.get(goal) : undefined;
    if (body === undefined) {
      body = new Body(undefined, goal, this.lineOf);
      if (isKept) this.#bodies.set(goal, body);
    }
    return body;
  }

  /** Whether a goal, as written, works out the value of a variable. */
  works(goal: Term, result: Term): boolean {
    if (!isCompound(goal) || COMPARISONS.has(goal.name)) return false;
    if (goal.name === "is" || goal.name === "=") return isAssignment(goal) && deref(goal.arg0) === result;
    if (isAggregate(goal)) return deref(goal.arg2) === result;
    const entry = this.entry(goal as Callable);
    const index = argsOf(goal).findLastIndex((arg) => deref(arg) === result);
    if (entry.hasRules || entry.isFacts) return index >= 0 && entry.isResult(index);
    const modes = this.analysis.propertiesOf(entry)?.modes ?? [];
    return (
      index > 0 && index === goal.arity - 1 && modes.some((mode) => /^[+@].*- is (semi)?det$/.test(mode))
    );
  }
}

const makeCatalogs = (): WeakMap<Analysis, Catalog> => new WeakMap();

export function catalogOf(theory: Theory): Catalog {
  let rules = theory;
  while (rules.base !== undefined && rules.givesOnlyFacts) rules = rules.base;
  return theory
    .state(makeCatalogs)
    .getOrInsertComputed(analysisOf(rules), (analysis) => new Catalog(rules, analysis));
}
