import {
  type Compound,
  compound,
  isAtom,
  isVar,
  list,
  NIL,
  struct,
  type Term,
  type Var,
  variable,
  variantKey,
} from "@ebl/logic";
import type { Builtins, Context } from "../builtin.ts";
import { isoError, prologError } from "../errors.ts";
import { layered } from "../layer-state.ts";
import { asAtom, asIndex, pair } from "./check.ts";
import { effect, iso, moded, oneOf, pure, reads, SEMIDET, TEST, writes } from "./define.ts";
import { evaluate } from "./numbers/evaluate.ts";

const newMap = (inherited?: Map<string, Term>): Map<string, Term> => new Map(inherited);
const globals = layered("globals", newMap, newMap);
const counters = layered("counters", newMap, newMap);

const makeTallies = (): WeakMap<Compound, Map<string, number>> => new WeakMap();

/** The answers that `findnsols/4` has yet to give, and whether it has given any. */
const makeChunks = (): WeakMap<Compound, { items: Term[]; isFirst: boolean }> => new WeakMap();

/** Adds the item of `found`, and gives the chunk if that fills it. With no item, gives what is left. */
function gather(context: Context, tally: Term, most: Term, found: Term, chunk: Term): boolean {
  const kept = context.theory.state(makeChunks).getOrInsert(tally as Compound, { items: [], isFirst: true });
  if (found !== NIL) kept.items.push(context.copy((found as Compound).arg0));
  if (found === NIL ? kept.items.length === 0 && !kept.isFirst : kept.items.length < asIndex(most))
    return false;
  kept.isFirst = false;
  return context.unify(chunk, list(kept.items.splice(0)));
}

/** A value set by `b_setval/2`. It stands while `witness` is bound, so backtracking takes it back. */
interface Assignment {
  readonly value: Term;
  readonly witness: Var;
}

const makeAssignments = (): WeakMap<Context, Map<string, Assignment[]>> => new WeakMap();

function assignmentsOf(context: Context, key: string): Assignment[] {
  const byKey = context.theory.state(makeAssignments).getOrInsertComputed(context, () => new Map());
  const standing: Assignment[] = byKey.getOrInsert(key, []);
  while (standing.length > 0 && standing[standing.length - 1].witness.ref === undefined) standing.pop();
  return standing;
}

function currentValue(context: Context, key: string): Term | undefined {
  const assigned = assignmentsOf(context, key).at(-1);
  if (assigned) return assigned.value;
  const stored = globals.read(context.theory).get(key);
  return stored === undefined ? undefined : context.copy(stored);
}

const getValue = reads("reads-globals", (context, key, value) => {
  const current = currentValue(context, asAtom(key));
  if (current === undefined) throw isoError(struct("existence_error", "variable", key));
  return context.unify(value, current);
});

const halt = (_: Context, status: Term = 0): never => {
  throw prologError(struct("unwind", struct("halt", asIndex(status))), "the theory called halt");
};

/** Global variables and counters. A layer's changes stay in that layer. */
export const environment: Builtins = {
  "nb_setval/2": effect("changes-globals", (context, key, value) => {
    assignmentsOf(context, asAtom(key)).length = 0;
    globals.change(context.theory).set(asAtom(key), context.copy(value));
  }),
  "b_setval/2": moded(
    writes("changes-globals", (context, key, value) => {
      const witness = variable();
      assignmentsOf(context, asAtom(key)).push({ value, witness });
      return context.unify(witness, "set");
    }),
    TEST,
  ),
  "nb_getval/2": moded(getValue, SEMIDET),
  "b_getval/2": moded(getValue, SEMIDET),
  "nb_current/2": reads("reads-globals", (context, key, value) => {
    const keys = isVar(key) ? [...globals.read(context.theory).keys()] : [asAtom(key)];
    const entries = keys.flatMap((name) => {
      const current = currentValue(context, name);
      return current === undefined ? [] : [pair(name, current)];
    });
    return oneOf(context, pair(key, value), entries);
  }),
  "nb_delete/1": effect("changes-globals", ({ theory }, key) => globals.change(theory).delete(asAtom(key))),
  "flag/3": moded(
    writes(["reads-globals", "changes-globals", "evaluates"], (context, key, old, next) => {
      const values = counters.change(context.theory);
      if (!context.unify(old, values.get(variantKey(key)) ?? 0)) return false;
      values.set(variantKey(key), isAtom(next) ? next : evaluate(context, next));
      return true;
    }),
    SEMIDET,
  ),
  // A tally remembers across backtracking, for library predicates such as limit/2 and distinct/2.
  "$tally/1": pure((context, tally) => context.unify(tally, compound("$tally", []))),
  "$count/3": reads("reads-globals", (context, tally, item, count) => {
    const counts = context.theory.state(makeTallies).getOrInsertComputed(tally as Compound, () => new Map());
    const key = variantKey(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return context.unify(count, counts.get(key) as number);
  }),
  "$gather/4": reads("reads-globals", gather),
  "halt/0": { ...iso(writes([], halt)), throws: true },
  "halt/1": { ...iso(writes([], halt)), throws: true },
};
