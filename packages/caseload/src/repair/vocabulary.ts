import {
  argumentsOf,
  type Callable,
  deref,
  indicator,
  isCallable,
  isText,
  isVar,
  struct,
  type Term,
  unifiable,
  type Var,
  variable,
  variantKey,
} from "@ebl/logic";
import { isBudgetError, isPrologError, type Predicate, type Theory } from "@ebl/prover";
import { Effect, keyOf, SIDE_EFFECTS } from "@ebl/prover/internal";
import { DESCRIPTIONS } from "../cases/names.ts";
import type { Round } from "./round.ts";
import { isWord } from "./terms.ts";
import { type Sample, spread } from "./tester.ts";

/** An argument of a predicate, as `name/arity:position`, or a variable of a clause. */
type Slot = string | Var;
const KEY = "the key";
const slotOf = (predicate: string, position: number): string => `${predicate}:${position}`;

/** The sorts are read off this many cases. */
const CASES_READ = 100;
const MOST_ANSWERS = 12;

/** A case with the answers that have been asked of it. */
interface Known {
  readonly facts: ReadonlyMap<string, readonly Callable[]>;
  readonly answers: Map<string, readonly (readonly Term[])[]>;
  readonly layer: () => Theory;
}

/** The predicates that a new condition may use, which of their arguments hold the same sort of thing, and what they say of each case. */
export class Vocabulary {
  readonly predicates: readonly Predicate[];
  readonly #round: Round;
  readonly #parents = new Map<Slot, Slot>();
  readonly #constants = new Map<Slot, Set<Term>>();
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
    const own = new Set(all.map(keyOf));
    const constants: [Slot, Term][] = [];
    const read = (term: Term): void => {
      if (!isCallable(term)) return;
      const [key, args] = [indicator(term), argumentsOf(term).map(deref)];
      if (/^\\?==?\/2$/.test(key) && args.every(isVar)) this.#join(args[0], args[1]);
      for (const [position, argument] of own.has(key) ? args.entries() : []) {
        const slot = slotOf(key, position);
        if (isWord(argument)) constants.push([slot, this.shared(argument)]);
        if (!isVar(argument)) continue;
        this.#join(slot, argument);
        this.#places.getOrInsert(argument, slot);
        if (argument.name && !argument.name.startsWith("_")) this.#names.getOrInsert(slot, argument.name);
      }
    };
    for (const { head, body } of [
      ...all.flatMap((each) => revision.clausesOf(each)),
      { head: "goal", body: goal },
    ]) {
      read(head);
      if (body !== "true") for (const { term } of analysis.callsIn(body)) read(term);
    }
    if (caseVariable) this.#join(KEY, caseVariable);
    this.#joinByValues();
    for (const [slot, constant] of constants)
      this.#constants.getOrInsert(this.#sortOf(slot), new Set()).add(constant);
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
    const slot = slotOf(keyOf(predicate), position);
    const made = variable(this.#nameAt(slot));
    this.#join(made, slot);
    return made;
  }

  /** A name for an anonymous variable of the theory. */
  nameFor(unnamed: Var): string {
    return this.#nameAt(this.#places.get(unnamed) ?? "");
  }

  #nameAt(slot: string): string {
    const stem = slot
      .replace(/\/\d+:\d+$/, "")
      .replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
    return this.#names.get(slot) ?? (/^[A-Z]\w*$/.test(stem) ? stem : "Value");
  }

  /** The atoms that the theory writes wherever a variable's value can go. */
  constantsLike(like: Var): Term[] {
    return [...(this.#constants.get(this.#sortOf(like)) ?? [])];
  }

  isSameSort(one: Var, other: Var): boolean {
    return this.#sortOf(one) === this.#sortOf(other);
  }

  isKey(predicate: Predicate, position: number): boolean {
    return this.#sortOf(slotOf(keyOf(predicate), position)) === this.#sortOf(KEY);
  }

  /** Whether a variable that has been seen with these values may stand as an argument. */
  fits(given: Var, values: ReadonlySet<Term>, predicate: Predicate, position: number): boolean {
    const sort = this.#sortOf(slotOf(keyOf(predicate), position));
    if (sort === this.#sortOf(given) || this.#constants.get(sort)?.isDisjointFrom(values) === false)
      return true;
    const isAmount = this.#sortOf(given) !== this.#sortOf(KEY) && !values.values().some(isWord);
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
    const counts = new Map<string, Map<string, number>>();
    for (const sample of spread([...this.#round.few, ...this.#round.right], CASES_READ)) {
      const slots = new Map<Term, Set<string>>([[sample.key, new Set([KEY])]]);
      for (const [key, facts] of this.#case(sample).facts) {
        for (const [position, value] of facts.flatMap((fact) => [...argumentsOf(fact).entries()]))
          if (isWord(value) || value === sample.key)
            slots.getOrInsert(this.shared(value), new Set()).add(slotOf(key, position));
      }
      for (const sharing of slots.values()) {
        for (const slot of sharing) {
          const shared = counts.getOrInsert(slot, new Map());
          for (const other of sharing) shared.set(other, (shared.get(other) ?? 0) + 1);
        }
      }
    }
    const sizes = new Map<string, number>();
    for (const { facts } of this.#known.values())
      for (const [key, { length }] of facts) sizes.set(key, (sizes.get(key) ?? 0) + length);
    for (const [slot, shared] of counts) {
      const size = sizes.get(slot.slice(0, slot.lastIndexOf(":"))) ?? Number.POSITIVE_INFINITY;
      for (const [other, count] of shared) if (2 * count > size) this.#join(slot, other);
    }
  }

  #sortOf(slot: Slot): Slot {
    let sort = slot;
    for (let parent = this.#parents.get(sort); parent !== undefined; parent = this.#parents.get(sort))
      sort = parent;
    if (sort !== slot) this.#parents.set(slot, sort);
    return sort;
  }

  #join(one: Slot, other: Slot): void {
    const [from, to] = [this.#sortOf(one), this.#sortOf(other)];
    if (from !== to) this.#parents.set(from, to);
  }
}
