import {
  argumentsOf,
  arityOf,
  type Callable,
  conjunction,
  conjuncts,
  copyTerm,
  deref,
  hasFunctor,
  indicator,
  isAtomic,
  isCallable,
  isCompound,
  isVar,
  match,
  occurrences,
  struct,
  substitute,
  type Term,
  termVariables,
  type Var,
} from "@ebl/logic";
import { negated } from "@ebl/logic/internal";
import { generalize, isNoSoundRule, isNotOperational, type OperationalityOptions } from "@ebl/operationality";
import { statedTheories } from "@ebl/operationality/internal";
import type { Clause } from "@ebl/prover";
import { keyOf } from "@ebl/prover/internal";
import { conditionsOn, type Selector, selectorsOf } from "./conditions.ts";
import { isFigure } from "./figures.ts";
import type { Gate } from "./gate.ts";
import { conditionGates, MissingClause } from "./gates.ts";
import { lookupsAt } from "./lookups.ts";
import { type Edit, predicateOf } from "./revision.ts";
import { type Candidate, meritOf, type Round } from "./round.ts";
import { conjunctionsIn, named, partAt, pathsTo, withGoals } from "./terms.ts";
import { GATE } from "./tester.ts";
import { Vocabulary } from "./vocabulary.ts";

/** Conditions are sought for this many gates, among those that can mend this share of what the best can. */
const MOST_GATES = 16;
const LEAST_SHARE = 0.4;
const BREAKABLE_CASES = 80;
const MOST_SCANNED = 1000;
/** The most conditions in a new clause, and in an exception. */
const LONGEST = { "add-clause": 4, "add-condition": 2 };
/** The size of a new clause that has no condition. It is more than that of a changed figure. */
const LEAST_CLAUSE = 1.02;
/** What `\+ (A, B)` adds to the size of A and B. Rules that already negate a predicate give it another clause instead. */
const NESTED_EXCEPTION = 0.25;
const NEW = "$repair_new";

const isGate = (goal: Term): boolean => hasFunctor(goal, GATE, 1);
const isThreshold = (term: Term): boolean =>
  isCompound(term) && /^([<>]|>=|=<)$/.test(term.name) && isFigure(deref(term.arg1));

/** Searches for new conditions and new clauses. */
export class Additions {
  /** Every gate that mends a case, with what selecting all of its instances would break. */
  readonly suspects: Candidate[] = [];
  readonly #round: Round;
  readonly #vocabulary: Vocabulary;
  readonly #operationality: OperationalityOptions | undefined;

  constructor(round: Round, options: OperationalityOptions) {
    this.#round = round;
    this.#vocabulary = new Vocabulary(round);
    this.#operationality = statedTheories(round.revision.theory, options).length > 0 ? options : undefined;
  }

  edits(): Edit[] {
    const round = this.#round;
    const missing = round.predicates.map(
      (predicate) => new MissingClause(round, this.#vocabulary, predicate),
    );
    const gates = [...conditionGates(round), ...missing.flatMap((each) => [...each.gates()])].filter(
      ({ mendable }) => mendable.length > 0,
    );
    const most = Math.max(...gates.map(({ mendable }) => mendable.length));
    const tried = gates.map((gate) => {
      gate.observeRight(BREAKABLE_CASES, 24);
      const mends = gate.mendable.length * gate.mendWeight;
      const suspect = { edit: gate.edit, mends, breaks: gate.breakable.length * gate.breakWeight };
      this.suspects.push(suspect);
      return { gate, ...suspect };
    });
    const chosen = tried
      .filter(({ gate }) => gate.mendable.length >= LEAST_SHARE * most)
      .sort((a, b) => b.mends / (b.mends + b.breaks) ** 0.25 - a.mends / (a.mends + a.breaks) ** 0.25)
      .slice(0, MOST_GATES)
      .map(({ gate }) => gate);

    const found: { gate: Gate; selector: Selector }[] = [];
    const merit = ({ gate, selector }: (typeof found)[0]): number =>
      meritOf(selector.mends, selector.breaks, selector.size + gate.edit.size);
    for (const withChains of [false, true]) {
      for (const gate of chosen) {
        // A gate is passed over if not even mending all that it can would come near the best so far.
        const ceiling = meritOf(gate.mendable.length * gate.mendWeight, 0, withChains ? 1.6 : 0);
        const best = Math.max(0, ...found.map(merit));
        if (withChains ? ceiling <= best : ceiling < 0.8 * best) continue;
        gate.observeRight(BREAKABLE_CASES, MOST_SCANNED);
        found.push(...this.#selectorsAt(gate, withChains).map((selector) => ({ gate, selector })));
      }
    }
    return [
      ...found.flatMap(
        (each) =>
          (each.selector.mends > each.selector.breaks && this.#editOf(each.gate, each.selector)) || [],
      ),
      ...missing.flatMap((each) => [...each.copies()]),
    ];
  }

  #selectorsAt(gate: Gate, withChains: boolean): Selector[] {
    const vocabulary = this.#vocabulary;
    const { before, kind } = gate.edit;
    const predicates = vocabulary.usableIn(keyOf(predicateOf(gate.edit)));
    const lookups = lookupsAt(
      vocabulary,
      predicates,
      gate.variables,
      [...gate.mendable, ...gate.breakable],
      withChains,
    );
    const counts = occurrences(before ? [before.head, before.body] : []);
    const isIdle = (each: Var): boolean => counts.get(each) === 1 && each.name !== undefined;
    const conditions = conditionsOn(gate, lookups, isIdle, (one, other) => vocabulary.isSameSort(one, other));
    return selectorsOf(gate, conditions, LONGEST[kind as keyof typeof LONGEST]);
  }

  /** Puts a selector's conditions in the place of its gate. */
  #editOf(gate: Gate, { conditions, size, selections }: Selector): Edit | undefined {
    const { edit, variables } = gate;
    const own = (goals: readonly Term[]): Term[] =>
      conjuncts(copyTerm(conjunction(goals), new Map(variables.map((each) => [each, each]))));
    const selecting = conditions.flatMap(({ goals }) => own(goals()));
    const adds = edit.kind === "add-clause";
    const wanted = adds
      ? selecting
      : conditions.length === 1
        ? own(conditions[0].opposite())
        : [struct("\\+", conjunction(selecting))];
    let goals = this.#operational(gate, wanted, selections());
    if (goals === undefined) return undefined;

    // In a new clause, an argument that must be a constant is written so.
    const constants = new Map<Var, Term>();
    goals = goals.filter(
      (goal) =>
        !(adds && hasFunctor(goal, "==", 2) && isVar(goal.arg0) && constants.set(goal.arg0, goal.arg1)),
    );
    const gated = edit.after as Clause;
    if (adds) for (const [each, value] of this.#rowConstants(gate)) constants.getOrInsert(each, value);
    const place = conjunctionsIn(this.#round.analysis, gated).find((each) => each.goals.some(isGate));
    if (place === undefined) return undefined;
    const filled = withGoals(
      gated,
      place,
      place.goals.flatMap((goal) => (isGate(goal) ? goals : goal)),
    );
    const added = new Set(
      goals.flatMap((goal) =>
        pathsTo({ ...filled, head: 0, body: goal }, isThreshold).map((path) =>
          partAt({ ...filled, body: goal }, path),
        ),
      ),
    );
    const figures = [
      ...(edit.figures ?? []),
      ...pathsTo(filled, (part) => added.has(part)).map((path) => [...path, 1]),
    ];
    const [head, body] = [filled.head, filled.body].map((part) => substitute(part, constants));
    const after = named({ ...filled, head, body }, adds ? [] : variables, (each) =>
      this.#vocabulary.nameFor(each),
    );
    const at = place.goals.findIndex(isGate);
    const nesting = !adds && conditions.length > 1 ? NESTED_EXCEPTION : 0;
    return {
      ...edit,
      after,
      figures,
      added: { path: place.path, from: at, to: at + goals.length },
      size:
        (adds && conditions.length === 0 ? LEAST_CLAUSE : edit.size + size + nesting) -
        this.#affinity(edit.before, goals),
    };
  }

  /** A new row of a table is no more general than the others: it has a constant wherever they all do. */
  #rowConstants({ edit, variables, mendable }: Gate): [Var, Term][] {
    const args = argumentsOf((edit.after as Clause).head as Callable);
    const siblings = this.#round.revision
      .clausesOf(predicateOf(edit))
      .map(({ head }) => argumentsOf(head as Callable));
    return variables.flatMap((each, column): [Var, Term][] => {
      const values = new Set(
        mendable.flatMap(({ instances, telling }) =>
          instances.filter((_, bit) => telling & (2 ** bit)).map((row) => row[column]),
        ),
      );
      const isFixed = values.size === 1 && siblings.every((row) => isAtomic(row[args.indexOf(each)]));
      return isFixed ? [[each, [...values][0]]] : [];
    });
  }

  /** Generalizes the proof of new goals in one case, down to what is operational. Undefined if they cannot be. */
  #operational(gate: Gate, goals: Term[], selections: Int32Array): Term[] | undefined {
    if (this.#operationality === undefined || goals.length === 0) return goals;
    const adds = gate.edit.kind === "add-clause";
    const shared = termVariables(goals).filter((each) => gate.variables.includes(each));
    const holding = [...gate.mendable, ...gate.breakable].flatMap(({ sample, instances }, index) =>
      instances
        .filter((_, bit) => ((selections[index] & (2 ** bit)) !== 0) === adds)
        .map((values) => ({ sample, values })),
    );
    if (holding.length === 0) return undefined;
    const [{ sample, values }] = holding;
    const head = struct(NEW, ...shared);
    const layer = this.#vocabulary.layerOf(sample).layer("theory");
    layer.add(struct(":-", head, conjunction(goals)));
    try {
      const instance = struct(NEW, ...shared.map((each) => values[gate.variables.indexOf(each)]));
      const rule = generalize(layer, instance, this.#operationality);
      const renaming = new Map<Var, Term>();
      const isOpened = rule?.body.every(
        (goal) => !isCallable(goal) || indicator(goal) !== indicator(head as Callable),
      );
      return rule && isOpened && match(rule.head, head, renaming)
        ? rule.body.map((goal) => substitute(goal, renaming))
        : undefined;
    } catch (error) {
      if (isNotOperational(error) || isNoSoundRule(error)) return undefined;
      throw error;
    }
  }

  /**
   * A condition often does as well in any of several clauses. It most likely belongs in one that only tests, among goals of its own kind, and
   * shortly above the definition of what it calls.
   */
  #affinity(clause: Clause | undefined, [goal]: readonly Term[]): number {
    if (clause === undefined) return 0;
    const definitionOf = (term: Term): Clause | undefined => {
      const called = negated(term) ?? term;
      return isCallable(called)
        ? this.#round.revision.clausesOf(predicateOf({ before: { ...clause, head: called } } as Edit))[0]
        : undefined;
    };
    const definition = definitionOf(goal);
    const alike = conjuncts(clause.body).filter(
      (other) => !definitionOf(other) === !definition && (definition || !negated(other) === !negated(goal)),
    );
    const below = (definition?.line ?? 0) - (clause.line ?? 0);
    const computes = pathsTo(clause, (part) => hasFunctor(part, "is", 2)).length > 0;
    return (
      (computes ? -0.08 : 0) -
      0.02 * arityOf(clause.head as Callable) +
      0.015 * Math.min(5, alike.length) +
      (below > 0 ? 0.06 / (1 + below / 5) : 0)
    );
  }
}
