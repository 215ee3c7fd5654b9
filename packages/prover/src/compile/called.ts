import { argsOf, compound, deref, hasFunctor, isCompound, isVar, type Term, variable } from "@ebl/logic";
import { typeError } from "../builtins/check.ts";
import { assemble } from "./assemble.ts";
import { compileClause, type Scope } from "./body.ts";
import { type EntryPoint, Page } from "./code.ts";
import { holdsGoals, isStray, partsOf } from "./constructs.ts";
import type { Site } from "./goal.ts";

/** How many shapes are remembered for each literal that calls goals. */
const KEPT_SHAPES = 8;

/** The code for all goals that differ only in the arguments of their literals. */
interface Shape {
  readonly parts: readonly Term[];
  readonly entryPoint: EntryPoint;
}

function areAlike(known: Term, part: Term): boolean {
  if (!isCompound(known)) return known === part || (isVar(known) && isVar(part));
  return hasFunctor(part, known.name, known.arity);
}

function shapeOf(scope: Scope, parts: readonly Term[], site: Site | undefined): Shape {
  const built: Term[] = [];
  for (const part of parts.toReversed()) {
    const argument = holdsGoals(part) ? () => built.pop() as Term : () => variable();
    built.push(
      isCompound(part) ? compound(part.name, argsOf(part).map(argument)) : isVar(part) ? variable() : part,
    );
  }
  const [body] = built;
  const variables: Term[] = [];
  const general = partsOf(body, variables);
  return {
    parts: general,
    entryPoint: assemble(
      compileClause(scope, variables, body, () => site),
      new Page(),
    ),
  };
}

/** Compiles the goals of `call/1`. A literal such as a `findall/3` mostly calls goals of one shape. */
export class CalledGoals {
  readonly #shapes = new WeakMap<object, Shape[]>();

  /** Adds the arguments for the code to `values`. Errors in the goal will point at the site. */
  compile(scope: Scope, goal: Term, site: Site | undefined, values: Term[]): EntryPoint {
    const parts = partsOf(goal, values);
    const shapes = this.#shapes.get(site ?? this) ?? [];
    let shape = shapes.find(
      (each) =>
        each.parts.length === parts.length &&
        each.parts.every((known, index) => areAlike(known, parts[index])),
    );
    if (shape === undefined) {
      if (parts.some(isStray))
        throw typeError("callable", hasFunctor(goal, "once", 1) ? deref(goal.arg0) : goal);
      shape = shapeOf(scope, parts, site);
      this.#shapes.set(site ?? this, [shape, ...shapes.slice(0, KEPT_SHAPES - 1)]);
    }
    return shape.entryPoint;
  }
}
