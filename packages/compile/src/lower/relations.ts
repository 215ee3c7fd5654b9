// Each predicate becomes a relation for each pattern in which it is called.
import {
  arityOf,
  type Callable,
  mapVariables,
  nameOf,
  struct,
  type Term,
  type Var,
  variable,
} from "@ebl/logic";
import { analysisOf } from "@ebl/prover/internal";
import { and, FAIL, type Goal, goalOf, goalsIn, type Relation } from "../plan/goals.ts";
import type { Place } from "../refusal.ts";
import { type Alternative, joined, lowerEach, outputsOf } from "./branches.ts";
import { checkDistinguishable, unify } from "./compare.ts";
import type { Context, Later } from "./context.ts";
import { type Shape, shapeKey } from "./shape.ts";

/** A relation, and the form of what it gives. That is undefined while it is not known to give anything. */
interface Specialization {
  readonly relation: Relation;
  outcome: Term | undefined;
  isOpen: boolean;
}

/** Deeper than this, a recursion is taken to build ever larger terms. */
const MOST_NESTED = 200;

/** Makes and keeps the relations of one plan. */
export class Relations {
  readonly #context: Context;
  readonly #made = new Map<string, Specialization | "in place">();
  #depth = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Guards against a recursion that the compiler would follow for ever. */
  nested<Result>(work: () => Result): Result {
    if (++this.#depth > MOST_NESTED) {
      throw this.#context.refuse(
        `its calls nest more than ${MOST_NESTED} deep, as when a recursion builds a list`,
        "Recur over facts alone, and use aggregate_all for totals",
      );
    }
    const result = work();
    this.#depth--;
    return result;
  }

  /** A call of a relation. Undefined if its arguments cannot pass as plain values, so that it must be lowered in place. */
  call(
    call: Callable,
    place: Place,
    alternativesFor: (head: Callable) => Alternative[],
    later: Later,
  ): Goal | undefined {
    const context = this.#context;
    const { bindings, theory } = context;
    const predicate = { name: nameOf(call), arity: arityOf(call) };
    const analysis = analysisOf(theory);
    const copies = new Map<Term, Var>();
    const free = ([each]: readonly Term[]): Term =>
      copies.getOrInsertComputed(each, () => variable((each as Var).name));
    // An atom that names a goal must stay known.
    const widens = analysis
      .reachable(call)
      .every((each) => analysis.callsOf(each).every(({ callee }) => callee));
    const names = theory.clauses(predicate.name, predicate.arity).at(0)?.head;
    const pattern = context.shape([call], {
      names,
      crosses: true,
      widens: widens && bindings.valueOf(call) === undefined,
      free,
    });
    if (!pattern) return undefined;

    const outputs = outputsOf(context, call, later);
    const wanted = mapVariables(outputs, (each) => copies.get(each) as Var);
    const key = `${context.setting.counted} ${shapeKey(bindings, struct("call", pattern.term, wanted))}`;
    const made =
      this.#made.get(key) ??
      this.nested(() => this.#specialize(key, place, pattern, wanted, alternativesFor));
    if (made === "in place") return undefined;
    const { relation, outcome, isOpen } = made;
    relation.recursive ||= isOpen;
    if (outcome === undefined && (isOpen || !relation.traits.raises)) return FAIL;
    const shape =
      outcome === undefined
        ? undefined
        : (context.shape([outcome], { names: outputs, crosses: true }) as Shape);
    const goal = goalOf({ op: "call", relation, inputs: pattern.results[0], slots: shape?.slots ?? [] });
    return and(goal, shape ? unify(context, shape.term, outputs, later) : FAIL);
  }

  #specialize(
    key: string,
    place: Place,
    pattern: Shape,
    wanted: Term,
    alternativesFor: (head: Callable) => Alternative[],
  ): Specialization | "in place" {
    const context = this.#context;
    const head = pattern.term as Callable;
    const tabledIn = this.#tabledGroup(head);
    const relation: Relation = {
      place,
      name: nameOf(head),
      inputs: pattern.slots,
      body: { goal: FAIL, results: [] },
      traits: { many: true, fails: true, raises: false, recurs: true },
      recursive: tabledIn !== undefined,
      tabledIn,
      counted: context.setting.counted,
    };
    const made: Specialization = { relation, outcome: undefined, isOpen: true };
    const earlier = this.#made.set(key, made).size;
    // What a recursive call gives is found by trying again, until it no longer grows.
    for (;;) {
      const lowered = lowerEach(context, alternativesFor(head), wanted);
      const outcomes = [...lowered.map(({ outcome }) => outcome), made.outcome].filter(
        (each) => each !== undefined,
      );
      const shape =
        outcomes.length > 0 ? context.shape(outcomes, { names: wanted, crosses: true }) : undefined;
      const keyOf = (term?: Term): string | undefined =>
        term === undefined ? term : shapeKey(context.bindings, term);
      const body =
        shape || outcomes.length === 0
          ? joined(lowered, shape?.slots ?? [], shape?.results ?? [])
          : undefined;
      const isSettled =
        keyOf(shape?.term) === keyOf(made.outcome) && body?.goal.raises === relation.traits.raises;
      if (!body || (relation.recursive && !isSettled))
        for (const each of [...this.#made.keys()].slice(earlier)) this.#made.delete(each);
      if (!body) {
        this.#made.set(key, "in place");
        return "in place";
      }
      made.outcome = shape?.term;
      relation.body = body;
      const { many, fails, raises, recurs } = body.goal;
      relation.traits = relation.recursive ? { ...relation.traits, raises } : { many, fails, raises, recurs };
      if (!relation.recursive || isSettled) break;
    }
    made.isOpen = false;
    if (relation.recursive)
      relation.traits = { ...relation.traits, recurs: this.#callsOpenRelation(relation) };
    if (tabledIn) {
      this.#checkStratified(relation);
      checkDistinguishable(context, made.outcome ?? "none");
    }
    return made;
  }

  #tabledGroup(head: Callable): string | undefined {
    const { theory } = this.#context;
    const predicate = { name: nameOf(head), arity: arityOf(head) };
    if (!theory.predicate(predicate.name, predicate.arity)?.tabled) return undefined;
    const { members, recursiveCalls } = analysisOf(theory).componentOf(predicate);
    return recursiveCalls.length > 0 ? `${members[0].name}/${members[0].arity}` : undefined;
  }

  #callsOpenRelation({ body }: Relation): boolean {
    const open = new Set(
      this.#made.values().flatMap((made) => (made !== "in place" && made.isOpen ? [made.relation] : [])),
    );
    return goalsIn(body.goal).some((goal) => goal.op === "call" && open.has(goal.relation));
  }

  /** A table is filled by repeating its clauses, which is right only if more answers never take one away. */
  #checkStratified({ body, place }: Relation): void {
    for (const goal of goalsIn(body.goal)) {
      const tested =
        goal.op === "if"
          ? goal.branches.map(({ condition }) => condition)
          : "goal" in goal && goal.op !== "distinct"
            ? [goal.goal]
            : [];
      if (tested.some(({ recurs }) => recurs)) {
        throw this.#context.within({ place }, () =>
          this.#context.refuse(
            "it recurs through a negation, a cut or an aggregate",
            "Move that out of the recursion",
          ),
        );
      }
    }
  }
}
