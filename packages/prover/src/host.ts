import { isGround, isVar, list, type Term, type Var } from "@ebl/logic";
import type { Answers, Builtin, Context } from "./builtin.ts";
import { badValue, isoError } from "./errors.ts";
import type { Properties, Purity } from "./properties.ts";
import { type Input, toTerm, toValue, type Value } from "./values.ts";

const propertiesFrom = (declared: Purity | Partial<Properties>): Properties =>
  typeof declared === "string" ? { purity: declared } : { purity: "reads", ...declared };

const theAnswer = (): string => "a host predicate's answer";

function refusePromise(result: unknown): void {
  const { then, [Symbol.asyncIterator]: iterate } = Object(result);
  if (then || iterate) {
    throw badValue(
      "bad-host-answer",
      "a host predicate must be synchronous: fetch its data first, and add that as facts",
    );
  }
}

/**
 * A predicate with one answer at most. The function gets every argument but the last, which must be bound, and
 * returns the last; or undefined, to fail.
 */
export function hostFunction<Inputs extends Value[]>(
  compute: (...inputs: Inputs) => Input | undefined,
  declared: Purity | Partial<Properties> = "reads",
): Builtin {
  return {
    modes: ["? is semidet"],
    ...propertiesFrom(declared),
    run(context, ...args) {
      const inputs = args.slice(0, -1);
      if (!inputs.every(isGround)) throw isoError("instantiation_error");
      const result = compute(...(inputs.map((input) => toValue(input)) as Inputs));
      refusePromise(result);
      return result !== undefined && context.unify(args.at(-1) ?? "true", toTerm(result, theAnswer));
    },
  };
}

function* unifyRows(context: Context, args: readonly Term[], rows: Iterable<readonly Input[]>): Answers {
  const goal = list(args);
  for (const row of rows) {
    if (!Array.isArray(row) || row.length !== args.length) {
      throw badValue(
        "bad-host-answer",
        `each answer of this host predicate must be an array of its ${args.length} arguments`,
      );
    }
    yield context.unify(goal, toTerm(row, theAnswer));
  }
  return false;
}

/**
 * A predicate with any number of answers. The function gets the arguments, with undefined for an unbound one.
 * It returns whether they hold, or rows of all the arguments. Rows are read lazily, and those that do not match
 * are skipped.
 */
export function hostRelation<Arguments extends (Value | undefined)[]>(
  find: (...args: Arguments) => boolean | Iterable<readonly Input[]>,
  declared: Purity | Partial<Properties> = "reads",
): Builtin {
  return {
    ...propertiesFrom(declared),
    run(context, ...args) {
      const names = new Map<Var, string>();
      const result = find(
        ...(args.map((arg) => (isVar(arg) ? undefined : toValue(arg, names))) as Arguments),
      );
      refusePromise(result);
      if (typeof result === "boolean") return result;
      if (!result?.[Symbol.iterator])
        throw badValue("bad-host-answer", "a host relation must return a boolean, or rows");
      const answers = unifyRows(context, args, result);
      return Array.isArray(result) ? answers : context.closeOnStop(answers);
    },
  };
}
