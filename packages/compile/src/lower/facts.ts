// Goals that look up facts: those of the theory, and those of the case.
import { argumentsOf, type Callable, struct, type Term, unifiable } from "@ebl/logic";
import { type Constant, choose, constant, type Slot, slot } from "../plan/expressions.ts";
import { and, FAIL, type Goal, goalOf, SUCCEED, type Table } from "../plan/goals.ts";
import type { Place } from "../refusal.ts";
import { type Field, type Part, SORTS } from "../schema.ts";
import { unify } from "./compare.ts";
import type { Context, Later } from "./context.ts";
import { ATOM, DATE, INTEGER, recordedNumber, STRING, type Value } from "./values.ts";

const scan = (source: Table | Field, slots: readonly Slot[]): Goal =>
  goalOf({ op: "scan", source, slots, matches: slots.map(() => undefined) });

/** A look-up among ground facts. Undefined if they differ too much in form to be one table. */
export function lowerTable(
  context: Context,
  call: Callable,
  facts: readonly Term[],
  place: Place,
  later: Later,
): Goal | undefined {
  const rows = facts.filter((fact) => unifiable(fact, call));
  if (rows.length === 0) return FAIL;
  const shape = context.shape(rows, { names: call });
  if (!shape) return undefined;
  const table = { place, columns: shape.slots, rows: shape.results as Constant[][] };
  return and(rows.length > 1 ? scan(table, shape.slots) : SUCCEED, unify(context, shape.term, call, later));
}

function partValue({ type, isString, words }: Part, column: Slot): Value {
  const kinds = isString ? STRING : ATOM;
  if (words) return { kinds, text: choose(column, constant(words.yes, "text"), constant(words.no, "text")) };
  if (type === "text") return { kinds, text: column };
  return type === "number"
    ? recordedNumber(column)
    : { kinds: type === "date" ? DATE : INTEGER, number: column };
}

/** A look-up among the facts that a field gives. */
export function lowerField(context: Context, call: Callable, field: Field, key: Term, later: Later): Goal {
  const given = argumentsOf(call);
  const args = given.map(() => key);
  const slots = field.parts.map((part) => {
    const written = context.bindings.expanded(given[part.position]);
    const name =
      context.bindings.isFree(written) && /^\p{Lu}/u.test(written.name ?? "") ? written.name : undefined;
    const column = slot(name ?? part.name, SORTS[part.type]);
    args[part.position] = context.bindings.standIn(partValue(part, column), column.name);
    return column;
  });
  return and(scan(field, slots), unify(context, struct("fact", ...args), struct("fact", ...given), later));
}
