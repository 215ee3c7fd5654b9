import {
  argumentsOf,
  type Callable,
  conjunction,
  conjuncts,
  deref,
  isGround,
  list,
  struct,
  type Term,
  termVariables,
  type Var,
  variantKey,
} from "@ebl/logic";
import { negated } from "@ebl/logic/internal";
import type { Clause, Predicate } from "@ebl/prover";
import { keyOf } from "@ebl/prover/internal";
import { Figure, isFigure } from "./figures.ts";
import { Gate, gateGoal } from "./gate.ts";
import { HINT } from "./lookups.ts";
import type { Edit } from "./revision.ts";
import type { Round } from "./round.ts";
import { conjunctionsIn, named, withGoals } from "./terms.ts";
import { spread } from "./tester.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** An argument is an output if this share of the calls leave it unbound. */
const LEAST_UNBOUND = 0.1;
const MOST_POSITIONS = 5;
const MOST_TEMPLATES = 4;
const MOST_COPIES = 12;

/** A gate wherever a condition could be missing: at the end of each conjunction, and before its cut. */
export function* conditionGates(round: Round): Generator<Gate> {
  for (const clause of round.clauses) {
    const variables = termVariables([clause.head, clause.body]);
    if (variables.length === 0) continue;
    for (const place of conjunctionsIn(round.analysis, clause)) {
      const { goals, owner } = place;
      if (owner && negated(owner) !== undefined && goals.length === 1) continue;
      const ends = [goals.indexOf("!"), goals.at(-1) === "!" ? -1 : goals.length].filter((at) => at >= 0);
      for (const at of ends) {
        const after = withGoals(clause, place, goals.toSpliced(at, 0, gateGoal(variables)));
        yield new Gate(
          round,
          { kind: "add-condition", before: clause, after, size: owner ? 0.02 : 0 },
          variables,
        ).observeWrong();
      }
    }
  }
}

/** Where a clause could be missing, and what it could give. */
export class MissingClause {
  readonly #round: Round;
  readonly #vocabulary: Vocabulary;
  readonly #predicate: Predicate;
  readonly #siblings: readonly Clause[];
  readonly #args: readonly Var[];
  /** The arguments that the wrong cases' calls leave unbound. */
  readonly #outputs: readonly number[] = [];
  readonly #isCalled: boolean;
  /** The calls, by their inputs, that the present clauses give no answer. */
  readonly #unanswered = new Set<string>();

  constructor(round: Round, vocabulary: Vocabulary, predicate: Predicate) {
    this.#round = round;
    this.#vocabulary = vocabulary;
    this.#predicate = predicate;
    this.#siblings = round.revision.clausesOf(predicate);
    this.#args = Array.from({ length: predicate.arity }, (_, position) =>
      vocabulary.variableFor(predicate, position),
    );
    const open = new Gate(round, this.#edit(this.#args, this.#args, this.#siblings[0], false), this.#args);
    const seen = spread(round.few, 8).map((sample) => open.observe(sample));
    const calls = seen.flatMap(({ instances }) => instances);
    this.#isCalled = calls.length > 0;
    this.#outputs = [...this.#args.keys()].filter(
      (at) => calls.filter((call) => !isGround(call[at])).length >= LEAST_UNBOUND * calls.length,
    );
    for (const { sample, instances } of this.#outputs.length > 0 ? seen : []) {
      for (const call of instances) {
        const given = call.map((value, at) => (this.#outputs.includes(at) ? undefined : value));
        if (vocabulary.answers(sample, predicate, given).length === 0)
          this.#unanswered.add(variantKey(list(given.filter((value) => value !== undefined))));
      }
    }
  }

  get #inputs(): Var[] {
    return this.#args.filter((_, at) => !this.#outputs.includes(at));
  }

  /** Where the clauses cut, a new one does so too, and may belong between any two. */
  *gates(): Generator<Gate> {
    if (!this.#isCalled) return;
    const cuts = this.#siblings.some(({ body }) => conjuncts(body).includes("!"));
    const isDefault = this.#outputs.length > 0 && this.#unanswered.size === 0;
    const places = cuts || isDefault ? this.#siblings.slice(cuts ? -MOST_POSITIONS : -1) : [];
    for (const next of [...places, ...(isDefault ? [] : [undefined])]) {
      for (const edit of this.#withOutputs(next))
        yield new Gate(this.#round, edit, this.#inputs).observeWrong();
    }
  }

  /** Clauses that take their one output from an input, or from a look-up. */
  *copies(): Generator<Edit> {
    if (!this.#isCalled || this.#outputs.length !== 1 || !this.#predicate.hasRules) return;
    const [at] = this.#outputs;
    const output = this.#args[at];
    const vocabulary = this.#vocabulary;
    const clause = (args: readonly Term[], body: Term, size: number): Edit => {
      const after = named({ head: struct(this.#predicate.name, ...args), body, origin: "theory" }, []);
      return { kind: "add-clause", after, size };
    };
    for (const input of this.#inputs)
      if (vocabulary.isSameSort(input, output)) yield clause(this.#args.with(at, input), "true", 1);
    const lookups = vocabulary.usableIn(keyOf(this.#predicate)).flatMap((other) => {
      const free = Array.from({ length: other.arity }, (_, position) =>
        vocabulary.variableFor(other, position),
      );
      const isIdle = vocabulary.isIdle(other);
      return free.flatMap((each, position) => {
        const inputs = this.#inputs;
        const take = (wanted: Var): Term | undefined => {
          const index = inputs.findIndex((input) => vocabulary.isSameSort(input, wanted));
          return index < 0 ? undefined : inputs.splice(index, 1)[0];
        };
        const args = free.map((argument, index) =>
          index === position ? output : (take(argument) ?? argument),
        );
        const isUsable =
          (isIdle || vocabulary.isSameSort(each, output)) && inputs.length < this.#inputs.length;
        return isUsable ? clause(this.#args, struct(other.name, ...args), isIdle ? 1.2 - HINT : 1.2) : [];
      });
    });
    yield* lookups.sort((a, b) => a.size - b.size).slice(0, MOST_COPIES);
  }

  #edit(args: readonly Term[], shown: readonly Var[], next: Clause | undefined, cuts: boolean): Edit {
    const body = conjunction([gateGoal(shown), ...(cuts ? ["!"] : [])]);
    const after: Clause = { head: struct(this.#predicate.name, ...args), body, origin: "theory" };
    const figures = this.#outputs.filter((at) => isFigure(args[at])).map((at) => [0, at]);
    // A predicate that already lists alternatives is the likelier to lack one.
    return {
      kind: "add-clause",
      after,
      next,
      figures,
      size: 0.5 * figures.length + (this.#siblings.length > 1 ? 0.05 : 0.15),
    };
  }

  /** The lost clause may have been the only one to give an atom that the rest of the theory still expects. */
  #ungivenOutputs(given: readonly (readonly Term[])[]): Term[][] {
    if (this.#outputs.length !== 1) return [];
    const [at] = this.#outputs;
    return this.#vocabulary
      .constantsLike(this.#args[at])
      .filter((atom) => given.every((args) => args[at] !== atom))
      .map((atom) => (this.#args as readonly Term[]).with(at, atom));
  }

  /** The outputs start as a sibling has them, and one figure among them is then solved for. */
  #withOutputs(next: Clause | undefined): Edit[] {
    const round = this.#round;
    const constants = this.#siblings.flatMap(({ head }) => {
      const args = argumentsOf(head as Callable).map(deref);
      const filled = this.#args.map((each, at) => (this.#outputs.includes(at) ? args[at] : each));
      return this.#outputs.every((at) => isGround(args[at])) ? [filled] : [];
    });
    const distinct = [...new Map(constants.map((args) => [variantKey(list(args)), args])).values()];
    const editFor = (args: readonly Term[]): Edit => this.#edit(args, this.#inputs, next, next !== undefined);
    const edits = distinct.map(editFor);
    if (!edits[0]?.figures?.length) {
      const others = this.#ungivenOutputs(distinct).map(editFor);
      return [...spread(edits, 2 * MOST_TEMPLATES), ...spread(others, MOST_TEMPLATES)];
    }
    const solved = spread(edits, this.#outputs.length === 1 ? 1 : MOST_TEMPLATES).flatMap((edit) =>
      (edit.figures ?? []).flatMap((path) => {
        const figure = new Figure(round.tester, (each) => round.revision.with(each), edit, path);
        round.tester.gate = (values) => next !== undefined || this.#unanswered.has(variantKey(values));
        const [best] = figure.valuesFor(figure.wrongAt(figure.start, round.few), figure.start);
        return [figure.start, ...(best ? [best.value] : [])].map((value) => ({
          edit: figure.editAt(value),
          mends: round.few.length - figure.wrongAt(value, round.few).length,
        }));
      }),
    );
    return solved
      .filter(({ mends }) => mends > 0)
      .sort((a, b) => b.mends - a.mends)
      .slice(0, 1)
      .map(({ edit }) => edit);
  }
}
