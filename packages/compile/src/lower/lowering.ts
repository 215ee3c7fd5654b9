// From a theory and a goal to the plan. It is a partial evaluation: what no case can change is settled here.
import {
  argumentsOf,
  arityOf,
  type Callable,
  conjuncts,
  deref,
  disjunction,
  hasFunctor,
  indicator,
  isCallable,
  isGround,
  listItems,
  nameOf,
  struct,
  type Term,
} from "@ebl/logic";
import { applied, isConnective, mayCut } from "@ebl/logic/internal";
import { type Clause, isPrologError, type Theory } from "@ebl/prover";
import { analysisOf, READS_WORLD, SIDE_EFFECTS } from "@ebl/prover/internal";
import { type Expression, TRUE } from "../plan/expressions.ts";
import { Pruner } from "../plan/first.ts";
import { and, FAIL, type Goal, isDeadEnd, raise } from "../plan/goals.ts";
import { type Place, refusal } from "../refusal.ts";
import type { Schema } from "../schema.ts";
import { distinct, listUse } from "./aggregates.ts";
import { Bindings } from "./bindings.ts";
import { type Alternative, alternativesOf, branchesOf, lowerAlternatives, withoutCuts } from "./branches.ts";
import { CONTROL, PRIMITIVES } from "./builtins.ts";
import type { Context, Later, Setting } from "./context.ts";
import { lowerField, lowerTable } from "./facts.ts";
import { preludeClauses } from "./prelude.ts";
import { Relations } from "./relations.ts";
import { commonShape, type Shape, type ShapeOptions } from "./shape.ts";
import { isFloatOf, type Value } from "./values.ts";

/** Stand around a call that goes straight to the facts of the case, or to the clauses of a tabled predicate. */
const FROM_FIELD = "$from_field";
const FROM_CLAUSES = "$from_clauses";
const MOST_ANSWERS = 2000;

export class Lowering implements Context {
  readonly theory: Theory;
  readonly bindings = new Bindings();
  readonly pruner = new Pruner();
  readonly tracksFloats: boolean;
  readonly hasSameMath: boolean;
  setting: Setting = { place: { predicate: "the goal" }, counted: false };
  /** Stands for the case's key. */
  readonly key: Term;
  readonly #schema: Schema;
  readonly #relations = new Relations(this);

  constructor(
    theory: Theory,
    schema: Schema,
    key: Value,
    { tracksFloats, hasSameMath }: Pick<Context, "tracksFloats" | "hasSameMath">,
  ) {
    this.theory = theory;
    this.#schema = schema;
    this.tracksFloats = tracksFloats;
    this.hasSameMath = hasSameMath;
    this.key = this.bindings.standIn(key, "Case");
  }

  within<Result>(setting: Partial<Setting>, work: () => Result): Result {
    const outer = this.setting;
    this.setting = { ...outer, ...setting };
    const result = work();
    this.setting = outer;
    return result;
  }

  shape(terms: readonly Term[], options: Partial<ShapeOptions> = {}): Shape | undefined {
    return commonShape(this.bindings, terms, { ...options, tracksFloats: this.tracksFloats });
  }

  floatness(value: Value): Expression {
    const isFloat = isFloatOf(value);
    if (isFloat) return isFloat;
    const error = this.refuse(
      "it needs to know whether a number is an integer or a float",
      "Compare with =:=, or round the number first",
    );
    throw Object.assign(error, { needsFloats: true });
  }

  refuse(cause: string, remedy: string): Error {
    return refusal(this.setting.place, cause, remedy);
  }

  lowerFirst(goal: Term, later: Later): Goal {
    const plan = this.within({ counted: false }, () => this.lower(goal, later));
    return this.pruner.first(plan, this.bindings.slotsIn(later), this.setting.place);
  }

  lower(source: Term, later: Later): Goal {
    const term = deref(source);
    if (mayCut(term)) return lowerAlternatives(this, term, withoutCuts(term), later);
    const terms = conjuncts(term);
    const goals: Goal[] = [];
    for (const [index, each] of terms.entries()) {
      goals.push(this.#lowerCall(deref(each), [...terms.slice(index + 1), ...later]));
      if (isDeadEnd(goals[index])) break;
    }
    const goal = and(...goals);
    if (this.setting.counted || !goal.many) return goal;
    return this.pruner.withoutRepeats(goal, this.bindings.slotsIn(later), this.setting.place);
  }

  #lowerCall(goal: Term, later: Later): Goal {
    if (!isCallable(goal))
      throw this.refuse(
        "it calls a goal that is not known until a case is decided",
        "Name each goal in a clause of its own",
      );
    if (isConnective(goal)) return lowerAlternatives(this, goal, branchesOf(goal), later);
    const [name, arity] = [nameOf(goal), arityOf(goal)];
    const args = argumentsOf(goal).map(deref);
    if (name === "call" && arity > 0) return this.lower(applied(args[0], args.slice(1)), later);
    if (hasFunctor(goal, FROM_CLAUSES, 1)) return this.#lowerPredicate(args[0] as Callable, later);
    if (hasFunctor(goal, FROM_FIELD, 1)) {
      const field = this.#schema.fieldOf(args[0] as Callable);
      return field ? lowerField(this, args[0] as Callable, field, this.key, later) : FAIL;
    }
    const predicate = this.theory.predicate(name, arity);
    if (predicate?.kind !== "user" && !this.#schema.isCaseData(goal))
      return this.#lowerBuiltin(goal, args, later);
    if (predicate?.tableModes)
      throw this.refuse(
        `the table of ${name}/${arity} has modes`,
        "Use a plain table, and aggregate_all for the best answer",
      );
    if (!predicate?.tabled) return this.#lowerPredicate(goal, later);
    // A table has each answer once, in no set order. Its variables all tell its answers apart.
    const search = struct(FROM_CLAUSES, goal);
    if (analysisOf(this.theory).componentOf(predicate).recursiveCalls.length === 0)
      return distinct(this, [goal, search], later);
    return this.within({ counted: false }, () => this.#lowerPredicate(goal, [goal, ...later]));
  }

  #lowerPredicate(goal: Callable, later: Later): Goal {
    const clauses = this.theory.clauses(nameOf(goal), arityOf(goal));
    const placeOf = ({ file, line }: Partial<Clause> = {}): Place => ({
      predicate: indicator(goal),
      file,
      line,
    });
    const place = placeOf(clauses[0]);
    const isCaseData = this.#schema.isCaseData(goal);
    if (clauses.length === 0) return this.lower(struct(FROM_FIELD, goal), later);
    const isTable =
      !(isCaseData && this.#schema.fieldOf(goal)) &&
      clauses.every(({ head, body }) => body === "true" && isGround(head));
    const table = isTable
      ? lowerTable(
          this,
          goal,
          clauses.map(({ head }) => head),
          place,
          later,
        )
      : undefined;
    if (table) return table;
    const alternativesFor = (head: Callable): Alternative[] => [
      ...alternativesOf(head, clauses, placeOf),
      ...(isCaseData ? [{ goal: struct(FROM_FIELD, head) }] : []),
    ];
    return (
      this.#relations.call(goal, place, alternativesFor, later) ??
      this.#inPlace(goal, alternativesFor(goal), later)
    );
  }

  #inPlace(goal: Callable, alternatives: readonly Alternative[], later: Later): Goal {
    return this.#relations.nested(() => lowerAlternatives(this, goal, alternatives, later));
  }

  #lowerBuiltin(goal: Callable, args: Term[], later: Later): Goal {
    const key = `${nameOf(goal)}/${args.length}`;
    const analysis = analysisOf(this.theory);
    const predicate = { name: nameOf(goal), arity: args.length };
    const control = CONTROL[key]?.(this, args, later) ?? listUse(this, key, args, later);
    if (control) return control;
    const isProvided = this.theory.predicate(predicate.name, predicate.arity) !== undefined;
    const isPure =
      isProvided &&
      !analysis.goalArguments(predicate) &&
      analysis.effectsOf(goal, SIDE_EFFECTS | READS_WORLD) === 0;
    if (isPure && this.bindings.isStatic(goal)) return this.#askProver(goal, later);

    const items = key === "member/2" && isGround(args[1]) ? listItems(args[1]) : undefined;
    const rows = items?.map((item) => struct("member", item));
    const table =
      rows &&
      lowerTable(this, struct("member", args[0]), rows, { ...this.setting.place, predicate: "list" }, later);
    const primitive = table ?? PRIMITIVES[key]?.(this, args, later);
    if (primitive) return primitive;
    const clauses = preludeClauses(key) ?? this.theory.clauses(predicate.name, predicate.arity);
    if (clauses.length > 0)
      return this.#inPlace(
        goal,
        alternativesOf(goal, clauses, () => undefined),
        later,
      );
    if (!isProvided)
      throw this.refuse(`it calls ${key}, which nothing defines`, "Define it, or declare it dynamic");
    throw this.refuse(
      `it calls ${key}, which the targets do not have`,
      "Work that out beforehand, and give the result as a field",
    );
  }

  #askProver(goal: Callable, later: Later): Goal {
    let answers: Term[];
    try {
      answers = Iterator.from(this.theory.solve(goal))
        .take(MOST_ANSWERS + 1)
        .map((answer) => answer.goal)
        .toArray();
    } catch (error) {
      if (!isPrologError(error)) throw error;
      return raise(TRUE, error.reason);
    }
    if (answers.length > MOST_ANSWERS)
      throw this.refuse(`${indicator(goal)} has over ${MOST_ANSWERS} answers`, "Bind more of its arguments");
    const table = answers.every(isGround)
      ? lowerTable(this, goal, answers, { ...this.setting.place, predicate: indicator(goal) }, later)
      : undefined;
    return table ?? this.lower(disjunction(answers.map((answer) => struct("=", goal, answer))), later);
  }
}
