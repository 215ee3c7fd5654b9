import { integer, isInteger, isRational, isVar, type Term } from "@ebl/logic";
import { toFraction } from "@ebl/logic/internal";
import type { Answers, Builtin, Builtins, Context } from "../builtin.ts";
import { asInteger, domainError } from "./check.ts";
import { evaluating, GROUND, iso, logical, meta, moded, pure, TEST } from "./define.ts";
import { evaluate } from "./numbers/evaluate.ts";
import { add, compareValues, type Integer, subtract } from "./numbers/operations.ts";

function comparing(holds: (order: number) => boolean): Builtin {
  const comparison = pure((context, left, right) =>
    holds(compareValues(evaluate(context, left), evaluate(context, right))),
  );
  return iso(logical(evaluating(moded(comparison, TEST, GROUND))));
}

function* countUp(context: Context, low: Integer, high: Integer, value: Term): Answers {
  let next = low;
  while (next < high) {
    yield context.unify(value, next);
    next = typeof next === "number" && next < Number.MAX_SAFE_INTEGER ? next + 1 : integer(BigInt(next) + 1n);
  }
  return next <= high && context.unify(value, next);
}

function natural(term: Term): Integer {
  if (asInteger(term) < 0) throw domainError("not_less_than_zero", term);
  return term as Integer;
}

export const arithmetic: Builtins = {
  "is/2": logical(
    moded(
      evaluating(
        iso(pure((context, result, expression) => context.unify(result, evaluate(context, expression)))),
      ),
      GROUND,
      "?,@",
    ),
  ),
  "=:=/2": comparing((order) => order === 0),
  "=\\=/2": comparing((order) => order !== 0),
  "</2": comparing((order) => order < 0),
  ">/2": comparing((order) => order > 0),
  "=</2": comparing((order) => order <= 0),
  ">=/2": comparing((order) => order >= 0),
  "between/3": logical(
    moded(
      pure((context, from, to, value) => {
        const low = asInteger(from);
        const high = to === "inf" || to === "infinite" ? Infinity : asInteger(to);
        return isVar(value)
          ? countUp(context, low, high, value)
          : low <= asInteger(value) && asInteger(value) <= high;
      }),
      "-",
      "+,+,+ is semidet",
    ),
  ),
  "succ/2": logical(
    moded(
      pure((context, before, after) => {
        if (isVar(before)) return natural(after) > 0 && context.unify(before, subtract(natural(after), 1));
        return context.unify(isVar(after) ? after : natural(after), add(natural(before), 1));
      }),
      GROUND,
    ),
  ),
  "plus/3": logical(
    moded(
      evaluating(
        pure((context, left, right, sum) => {
          if (isVar(left))
            return context.unify(left, subtract(evaluate(context, sum), evaluate(context, right)));
          if (isVar(right))
            return context.unify(right, subtract(evaluate(context, sum), evaluate(context, left)));
          return context.unify(sum, add(evaluate(context, left), evaluate(context, right)));
        }),
      ),
      GROUND,
    ),
  ),
  "rational/3": moded(
    meta((context, value, numerator, denominator) => {
      if (!isInteger(value) && !isRational(value)) return false;
      const [top, bottom] = toFraction(value);
      return context.unify(numerator, integer(top)) && context.unify(denominator, integer(bottom));
    }),
    GROUND,
  ),
};
