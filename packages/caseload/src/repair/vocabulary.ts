import {
  argumentsOf,
  type Callable,
  type Compound,
  deref,
  indicator,
  isCompound,
  isText,
  isVar,
  struct,
  type Term,
  text,
  unifiable,
  type Var,
  variable,
  variantKey,
} from "@ebl/logic";
import { isBudgetError, isPrologError, type Predicate, type Theory } from "@ebl/prover";
import { Effect, keyOf, type PredicateName, SIDE_EFFECTS } from "@ebl/prover/internal";
import { Flow } from "../cases/flow.ts";
import { Flows } from "../cases/flows.ts";
import { DESCRIPTIONS } from "../cases/names.ts";
import type { Round } from "./round.ts";
import { isWord } from "./terms.ts";
import { type Sample, spread } from "./tester.ts";

const placeOf = ({ name, arity }: PredicateName, position: number): string => `${name}/${arity}:${position}`;

/** The sorts are read off this many cases. */
const CASES_READ = 100;
const MOST_ANSWERS = 12;

/** A case with the answers that have been asked of it. */
interface Known {
  readonly facts: ReadonlyMap<string, readonly Callable[]>;
  readonly answers: Map<string, readonly (readonly Term[])[]>;
  readonly layer: () => Theory;
}

/** One argument of the cases' facts. */
interface Column {
  readonly sort: Flow;
  /** How many facts have it. */
  size: number;
  /** How many of its values each column has too, in the same case. */
  readonly shared: Map<Column, number>;
}

/** The predicates that a new condition may use, which of their arguments hold the same sort of thing, and what they say of each case. */
export class Vocabulary {
  readonly predicates: readonly Predicate[];
  readonly #round: Round;
  /** Arguments and variables are of one sort if they have one flow. */
  readonly #flows: Flows;
  readonly #key: Flow;
  readonly #names = new Map<string, string>();
  readonly #places = new Map<Var, string>();
  readonly #known = new Map<Sample, Known>();
  readonly #strings = new Map<string, Term>();
  readonly #onlyInCases: ReadonlySet<string>;

  constructor(round: Round) {
    const { analysis, revision, tester } = round;
    const { goal, caseVariable } = tester.mapping;
    this.#round = round;
    const all = revision.theory
      .predicates()
      .filter(({ kind, name }) => kind === "user" && !DESCRIPTIONS.has(name));
    this.predicates = all.filter(
      (each) => !analysis.effectsOfPredicate(each, SIDE_EFFECTS | Effect.VOLATILE),
    );
    this.#onlyInCases = new Set(all.filter((each) => revision.clausesOf(each).length === 0).map(keyOf));
    // An argument that is not used may be so only because a condition was lost.
    this.#flows = new Flows(revision.theory, goal, false);
    this.#key = caseVariable ? this.#flows.ofVariable(caseVariable) : new Flow();
    this.#joinByValues();
    const own = new Set(all.map(keyOf));
    for (const { head, body } of [
      ...all.flatMap((each) => revision.clausesOf(each)),
      { head: "goal", body: goal },
    ]) {
      const goals = [head, ...(body === "true" ? [] : analysis.callsIn(body).map(({ term }) => term))];
      for (const each of goals) if (isCompound(each) && own.has(keyOf(each))) this.#readNames(each);
    }
  }

  #readNames(goal: Compound): void {
    for (const [position, argument] of argumentsOf(goal).map(deref).entries()) {
      if (!isVar(argument)) continue;
      const place = placeOf(goal, position);
      this.#places.getOrInsert(argument, place);
      if (argument.name && !argument.name.startsWith("_")) this.#names.getOrInsert(place, argument.name);
    }
  }

  /** One object for all the strings with the same text, so that sets and `===` tell them apart as they do atoms. */
  shared(term: Term): Term {
    return isText(term) ? this.#strings.getOrInsert(term.value, term) : term;
  }

  /** No clause that the goal reaches calls it, which hints at a lost condition. */
  isIdle(predicate: Predicate): boolean {
    return !this.#round.reached.has(keyOf(predicate));
  }

  /** A new variable for an argument, of its sort and named as the theory names it. */
  variableFor(predicate: Predicate, position: number): Var {
    const made = variable(this.#nameAt(placeOf(predicate, position)));
    this.#sortAt(predicate, position).join(this.#flows.ofVariable(made));
    return made;
  }

  /** A name for an anonymous variable of the theory. */
  nameFor(unnamed: Var): string {
    return this.#nameAt(this.#places.get(unnamed) ?? "");
  }

  #nameAt(place: string): string {
    const stem = place
      .replace(/\/\d+:\d+$/, "")
      .replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
    return this.#names.get(place) ?? (/^[A-Z]\w*$/.test(stem) ? stem : "Value");
  }

  /** The atoms and strings that the theory writes wherever a variable's value can go. */
  constantsLike(like: Var): Term[] {
    const { atoms = [], strings = [] } = this.#flows.ofVariable(like);
    return [...atoms, ...Array.from(strings, (each) => this.shared(text(each)))];
  }

  isSameSort(one: Var, other: Var): boolean {
    return this.#flows.ofVariable(one) === this.#flows.ofVariable(other);
  }

  isKey(predicate: Predicate, position: number): boolean {
    return this.#sortAt(predicate, position) === this.#key.root;
  }

  /** Whether a variable that has been seen with these values may stand as an argument. */
  fits(given: Var, values: ReadonlySet<Term>, predicate: Predicate, position: number): boolean {
    const [sort, own] = [this.#sortAt(predicate, position), this.#flows.ofVariable(given)];
    const isWritten = (value: Term): boolean | undefined =>
      isText(value) ? sort.strings?.has(value.value) : sort.atoms?.has(value as string);
    if (sort === own || values.values().some(isWritten)) return true;
    const isAmount = own !== this.#key.root && !values.values().some(isWord);
    return isAmount && predicate.hasRules && this.isIdle(predicate) && !this.isKey(predicate, position);
  }

  /** The arguments of a goal's first answers in a case. Undefined leaves an argument free. An error gives no answers. */
  answers(
    sample: Sample,
    predicate: Predicate,
    given: readonly (Term | undefined)[],
  ): readonly (readonly Term[])[] {
    const known = this.#case(sample);
    const key = keyOf(predicate);
    const argsOf = (answer: Term): Term[] =>
      argumentsOf(answer as Callable).map((each) => this.shared(deref(each)));
    const goal = (): Term => struct(predicate.name, ...given.map((each) => each ?? variable()));
    let asked = key;
    for (const each of given)
      asked +=
        each === undefined ? "\0" : `\0${typeof each}${typeof each === "object" ? variantKey(each) : each}`;
    return known.answers.getOrInsertComputed(asked, () => {
      if (this.#onlyInCases.has(key)) {
        const facts = known.facts.get(key) ?? [];
        const pattern = facts.length > 0 ? goal() : 0;
        return facts
          .filter((fact) => unifiable(fact, pattern))
          .slice(0, MOST_ANSWERS)
          .map(argsOf);
      }
      try {
        const search = known.layer().solve(goal(), { budget: this.#round.tester.budget });
        return Iterator.from(search)
          .take(MOST_ANSWERS)
          .map((each) => argsOf(each.goal))
          .toArray();
      } catch (error) {
        if (isPrologError(error) || isBudgetError(error)) return [];
        throw error;
      }
    });
  }

  /** Those that a clause of this predicate can call with no recursion. */
  usableIn(predicate: string): Predicate[] {
    const callers = new Set([predicate]);
    const byKey = new Map(this.predicates.map((each) => [keyOf(each), each]));
    for (const key of callers) {
      const callee = byKey.get(key);
      for (const { caller } of callee ? this.#round.analysis.callersOf(callee) : [])
        callers.add(keyOf(caller));
    }
    return this.predicates.filter((each) => !callers.has(keyOf(each)));
  }

  layerOf(sample: Sample): Theory {
    return this.#case(sample).layer();
  }

  #case(sample: Sample): Known {
    return this.#known.getOrInsertComputed(sample, () => {
      const { tester, revision } = this.#round;
      const own = tester.mapping.caseOf(sample.record, sample.number);
      let layer: Theory | undefined;
      return {
        facts: Map.groupBy(own.facts, indicator),
        answers: new Map(),
        layer: () => (layer ??= tester.mapping.layerOf(own, revision.theory)),
      };
    });
  }

  /** A lost condition may have been all that tied two arguments. They are of one sort if, within a case, they mostly share their values. */
  #joinByValues(): void {
    const key: Column = { sort: this.#key, size: Infinity, shared: new Map() };
    const columns = new Map<string, Column>();
    for (const sample of spread([...this.#round.few, ...this.#round.right], CASES_READ)) {
      const holders = new Map<Term, Set<Column>>([[sample.key, new Set([key])]]);
      for (const fact of [...this.#case(sample).facts.values()].flat().filter(isCompound)) {
        for (const [position, value] of argumentsOf(fact).entries()) {
          const make = (): Column => ({ sort: this.#sortAt(fact, position), size: 0, shared: new Map() });
          const column = columns.getOrInsertComputed(placeOf(fact, position), make);
          column.size++;
          if (isWord(value) || value === sample.key)
            holders.getOrInsert(this.shared(value), new Set()).add(column);
        }
      }
      for (const sharing of holders.values())
        for (const { shared } of sharing)
          for (const other of sharing) shared.set(other, (shared.get(other) ?? 0) + 1);
    }
    for (const { sort, size, shared } of columns.values())
      for (const [other, count] of shared) if (2 * count > size) sort.join(other.sort);
  }

  #sortAt({ name, arity }: PredicateName, position: number): Flow {
    return this.#flows.ofArgument(name, arity, position);
  }
}
