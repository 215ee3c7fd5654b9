import type { Term } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import type { Expression } from "../plan/expressions.ts";
import type { Pruner } from "../plan/first.ts";
import type { Goal } from "../plan/goals.ts";
import type { Place } from "../refusal.ts";
import type { Bindings } from "./bindings.ts";
import type { Shape, ShapeOptions } from "./shape.ts";
import type { Value } from "./values.ts";

/** The terms that matter after a goal. A variable that is in none of them need not be kept. */
export type Later = readonly Term[];

/** Where a goal stands. */
export interface Setting {
  readonly place: Place;
  /** An aggregate counts its solutions, so repeated ones matter. */
  readonly counted: boolean;
}

/** What the parts of the lowering from Prolog to the plan share. */
export interface Context {
  readonly theory: Theory;
  readonly bindings: Bindings;
  readonly pruner: Pruner;
  readonly setting: Setting;
  /** Whether a number that may be an integer or a float carries along which it is. */
  readonly tracksFloats: boolean;
  /** The target has the prover's own powers and logarithms, to the last bit. */
  readonly hasSameMath: boolean;
  /** The plan of a goal. Its bindings stay. */
  lower(goal: Term, later: Later): Goal;
  /** The same, cut down to its first solution. */
  lowerFirst(goal: Term, later: Later): Goal;
  within<Result>(setting: Partial<Setting>, work: () => Result): Result;
  shape(terms: readonly Term[], options?: Partial<ShapeOptions>): Shape | undefined;
  /** Whether a number is a float. */
  floatness(value: Value): Expression;
  refuse(cause: string, remedy: string): Error;
}
