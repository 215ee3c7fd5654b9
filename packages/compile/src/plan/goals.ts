// The relational plan, which every target prints. A goal has solutions in Prolog's order, and each binds its slots.
import type { Place } from "../refusal.ts";
import type { Field } from "../schema.ts";
import {
  type Constant,
  type Expression,
  FALSE,
  isSame,
  opposite,
  type Slot,
  type Sort,
  slotsIn,
  TRUE,
} from "./expressions.ts";

/** The facts that the theory itself gives for a predicate. */
export interface Table {
  readonly place: Place;
  readonly columns: readonly Slot[];
  readonly rows: readonly (readonly Constant[])[];
}

/** A goal, and the values that it gives to the slots of the node or relation that it is in. */
export interface Branch {
  readonly goal: Goal;
  readonly results: readonly Expression[];
  /** The clause that it is, if it is one. */
  readonly place?: Place | undefined;
}

/** A branch that is taken, and rules out the later ones, if its condition holds. A condition has one solution at most. */
export interface Case extends Branch {
  readonly condition: Goal;
}

/** A predicate, for one pattern of calls. */
export interface Relation {
  readonly place: Place;
  readonly name: string;
  readonly inputs: readonly Slot[];
  body: Branch;
  traits: Traits;
  /** It is called again, directly or not, before it returns. */
  recursive: boolean;
  /** For a recursive predicate with a table, the name of its group of predicates that call each other. */
  readonly tabledIn?: string | undefined;
  /** An aggregate counts its solutions, so repeated ones matter. */
  readonly counted: boolean;
}

export interface Scan {
  readonly op: "scan";
  readonly source: Table | Field;
  /** One for each column. */
  readonly slots: readonly Slot[];
  /** What each column must equal, if anything. */
  readonly matches: readonly (Expression | undefined)[];
}

export type Node =
  | Scan
  | { readonly op: "test"; readonly condition: Expression }
  /** Raises an error if the condition is true, and else succeeds. */
  | { readonly op: "raise"; readonly condition: Expression; readonly message: string }
  | { readonly op: "let"; readonly slots: readonly [Slot]; readonly value: Expression }
  | {
      readonly op: "call";
      readonly relation: Relation;
      readonly inputs: readonly Expression[];
      readonly slots: readonly Slot[];
    }
  | { readonly op: "and"; readonly goals: readonly Goal[] }
  | { readonly op: "or"; readonly branches: readonly Branch[]; readonly slots: readonly Slot[] }
  | { readonly op: "if"; readonly branches: readonly Case[]; readonly slots: readonly Slot[] }
  | { readonly op: "not"; readonly goal: Goal }
  /** The first solution, or each different one in no set order. `slots` are those of its goal that stay bound. */
  | {
      readonly op: "first" | "distinct";
      readonly goal: Goal;
      readonly slots: readonly Slot[];
      readonly place: Place;
    }
  /** With no solutions, a sum is 0, and the others fail. */
  | {
      readonly op: "sum" | "min" | "max";
      readonly goal: Goal;
      readonly value: Expression;
      readonly slots: readonly [Slot];
      readonly place: Place;
    };

export interface Traits {
  /** It may have more than one solution. */
  readonly many: boolean;
  readonly fails: boolean;
  readonly raises: boolean;
  /** It calls a relation that it is part of. */
  readonly recurs: boolean;
}

interface Flow {
  /** The slots that must be bound before a goal. */
  readonly reads: ReadonlySet<Slot>;
  readonly binds: ReadonlySet<Slot>;
}

export type Goal = Node & Traits & Flow;

export type GoalOf<Op extends Node["op"]> = Goal & { readonly op: Op };

/** A variable of the goal. Where it has both a number and a text, `isText` says which counts. */
export interface Output {
  readonly name: string;
  readonly isDate: boolean;
  readonly number?: Expression | undefined;
  readonly text?: Expression | undefined;
  readonly isText?: Expression | undefined;
}

/** A decision: a goal with one solution at most, and what to report of it. */
export interface Plan {
  readonly goal: Goal;
  readonly outputs: readonly Output[];
  readonly parameters: readonly { readonly name: string; readonly sort: Sort }[];
}

export const isField = (source: Table | Field): source is Field => "parts" in source;

/** The goals directly inside one. */
export function partsOf(node: Node): readonly Goal[] {
  if (node.op === "and") return node.goals;
  if (node.op === "or") return node.branches.map(({ goal }) => goal);
  if (node.op === "if") return node.branches.flatMap(({ condition, goal }) => [condition, goal]);
  return "goal" in node ? [node.goal] : [];
}

/** The expressions directly inside a goal. */
export function expressionsOf(node: Node): readonly (Expression | undefined)[] {
  if ("condition" in node) return [node.condition];
  if ("value" in node) return [node.value];
  if ("branches" in node) return node.branches.flatMap(({ results }) => results);
  return node.op === "scan" ? node.matches : node.op === "call" ? node.inputs : [];
}

/** Every goal of a plan, with those of each relation once. */
export function* goalsIn(goal: Goal, seen = new Set<Relation>()): Generator<Goal> {
  yield goal;
  for (const part of partsOf(goal)) yield* goalsIn(part, seen);
  if (goal.op !== "call" || seen.has(goal.relation)) return;
  yield* goalsIn(goal.relation.body.goal, seen.add(goal.relation));
}

function hasManyRows({ source, matches }: Scan): boolean {
  if (isField(source)) return source.many;
  const keys = source.rows.map((row) => JSON.stringify(row.filter((_, column) => matches[column])));
  return new Set(keys).size < keys.length;
}

function traitsOf(node: Node): Traits {
  if (node.op === "call") return node.relation.traits;
  const parts = partsOf(node);
  const raises = node.op === "raise" || parts.some((part) => part.raises);
  const recurs = parts.some((part) => part.recurs);
  const many = parts.some((part) => part.many);
  const fails = parts.some((part) => part.fails);
  switch (node.op) {
    case "scan":
      return { many: hasManyRows(node), fails: true, raises, recurs };
    case "or":
      return { many: true, fails: parts.every((part) => part.fails), raises, recurs };
    case "if": {
      const isTotal = node.branches.some(({ condition }) => !condition.fails);
      return { many, fails: !isTotal || node.branches.some(({ goal }) => goal.fails), raises, recurs };
    }
    case "and":
    case "distinct":
      return { many, fails, raises, recurs };
    case "first":
      return { many: false, fails, raises, recurs };
    default:
      return { many: false, fails: !["sum", "let", "raise"].includes(node.op), raises, recurs };
  }
}

/** The slots that a sequence of goals and expressions reads and does not itself bind. */
export function freeIn(
  goals: readonly Goal[],
  expressions: Iterable<Expression | undefined> = [],
): Set<Slot> {
  const free = slotsIn(expressions);
  for (const { reads, binds } of goals.toReversed()) {
    for (const slot of binds) free.delete(slot);
    for (const slot of reads) free.add(slot);
  }
  return free;
}

function readsOf(node: Node): Set<Slot> {
  if (!("branches" in node)) return freeIn(partsOf(node), expressionsOf(node));
  const each = node.branches.map((branch: Branch | Case) =>
    freeIn("condition" in branch ? [branch.condition, branch.goal] : [branch.goal], branch.results),
  );
  return new Set(each.flatMap((free) => [...free]));
}

/** Makes a goal of a node, by working out what it does. */
export function goalOf<Some extends Node>(node: Some): Some & Traits & Flow {
  const binds =
    node.op === "and" ? node.goals.flatMap((goal) => [...goal.binds]) : "slots" in node ? node.slots : [];
  const facts: Traits & Flow = { ...traitsOf(node), reads: readsOf(node), binds: new Set(binds) };
  return { ...node, ...facts };
}

export const SUCCEED: Goal = goalOf({ op: "and", goals: [] });
export const FAIL: Goal = goalOf({ op: "test", condition: FALSE });

export function test(condition: Expression): Goal {
  if (condition.op === "constant") return condition.value ? SUCCEED : FAIL;
  return condition.op === "and" ? and(...condition.args.map(test)) : goalOf({ op: "test", condition });
}

export const raise = (condition: Expression, message: string): Goal =>
  isSame(condition, FALSE) ? SUCCEED : goalOf({ op: "raise", condition, message });

export const conjunctsOf = (goal: Goal): readonly Goal[] => (goal.op === "and" ? goal.goals : [goal]);

/** Whether nothing after a goal is ever reached. */
export function isDeadEnd(goal: Goal): boolean {
  const last = conjunctsOf(goal).at(-1);
  return last === FAIL || (last?.op === "raise" && isSame(last.condition, TRUE));
}

/** A scan with a test of one of its columns folded into it, if the goal is such a test. */
function matching(scan: GoalOf<"scan">, goal: Goal): Goal | undefined {
  if (goal.op !== "test" || goal.condition.op !== "=") return undefined;
  const { args } = goal.condition;
  for (const [own, other] of [args, args.toReversed()]) {
    const column = scan.slots.indexOf(own as Slot);
    if (column >= 0 && !scan.matches[column] && slotsIn([other]).isDisjointFrom(scan.binds))
      return goalOf({ ...scan, matches: scan.matches.with(column, other) });
  }
  return undefined;
}

export function and(...parts: Goal[]): Goal {
  const goals: Goal[] = [];
  for (const goal of parts.flatMap(conjunctsOf)) {
    if (goal === FAIL && !goals.some(({ raises }) => raises)) return FAIL;
    const last = goals.at(-1);
    const scan = last?.op === "scan" && matching(last, goal);
    if (scan) goals[goals.length - 1] = scan;
    else goals.push(goal);
    if (isDeadEnd(goal)) break;
  }
  return goals.length > 1 ? goalOf({ op: "and", goals }) : (goals[0] ?? SUCCEED);
}

/** The goal must have one solution at most. */
export function not(goal: Goal): Goal {
  if (goal.op === "test") return test(opposite(goal.condition));
  return goal.fails || goal.raises ? goalOf({ op: "not", goal }) : FAIL;
}

/** The ways in which a choice may hold, each as a plain branch. */
export function waysOf(goal: GoalOf<"or" | "if">): readonly Branch[] {
  if (goal.op === "or") return goal.branches;
  const passed = goal.branches.map(({ condition }) => not(condition));
  return goal.branches.map(({ condition, goal, results }, index) => ({
    goal: and(...passed.slice(0, index), condition, goal),
    results,
  }));
}
