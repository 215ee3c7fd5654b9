import {
  argAt,
  argsOf,
  type Compound,
  compound,
  cons,
  deref,
  hasFunctor,
  isAtomic,
  isCompound,
  isVar,
  list,
  NIL,
  struct,
  type Term,
  termVariables,
} from "@ebl/logic";
import type { Answers, Builtins, Context } from "../builtin.ts";
import { ensureRoom, resourceError } from "../errors.ts";
import {
  asAtom,
  asCount,
  asIndex,
  asList,
  asNatural,
  checkPartialList,
  domainError,
  pair,
  typeError,
} from "./check.ts";
import { iso, logical, meta, moded, pure, SEMIDET } from "./define.ts";

/** The most variables that one call makes. It keeps a slip such as `length(L, 10**12)` from taking all memory. */
const MOST_VARIABLES = 2 ** 22;
/** With its cell in a list, and room to copy and write that as an answer. */
const VARIABLE_BYTES = 600;

function allowVariables(count: number): void {
  if (count > MOST_VARIABLES) throw resourceError(`one call can make at most ${MOST_VARIABLES} variables`);
  if (count > 2 ** 16) ensureRoom(count * VARIABLE_BYTES, `a term of ${count} variables`);
}

export function freshVariables(context: Context, count: number): Term[] {
  allowVariables(count);
  const variables = new Array<Term>(count);
  for (let index = 0; index < count; index++) variables[index] = context.fresh();
  return variables;
}

/** The same as a list, made without an array between. */
export function freshList(context: Context, count: number): Term {
  allowVariables(count);
  const anchor = cons(NIL, NIL);
  let last = anchor;
  for (let index = 0; index < count; index++) {
    const cell = cons(context.fresh(), NIL);
    last.arg1 = cell;
    last = cell;
  }
  return anchor.arg1;
}

function asCompound(term: Term): Compound {
  if (!isCompound(term)) throw typeError("compound", term);
  return term;
}

function build(name: Term, args: Term[]): Term {
  if (args.length === 0 && !isAtomic(name)) throw typeError("atomic", name);
  return args.length === 0 ? name : compound(asAtom(name), args);
}

function* eachArgument(context: Context, position: Term, term: Compound, value: Term): Answers {
  const matches = (index: number): boolean =>
    context.unify(position, index + 1) && context.unify(value, argAt(term, index));
  for (let index = 0; index < term.arity - 1; index++) yield matches(index);
  return term.arity > 0 && matches(term.arity - 1);
}

function numberVariables(context: Context, term: Term, start: number, end: Term): boolean {
  const variables = termVariables(term);
  const named = variables.every((each, index) => context.unify(each, struct("$VAR", start + index)));
  return named && context.unify(end, start + variables.length);
}

/** The goal that `Params>>Body` stands for, given these arguments. Variables in `Free/Params` stay shared. */
function applyLambda(context: Context, parameters: Term, body: Term, args: Term, goal: Term): boolean {
  const copy = context.copy(pair(parameters, body)) as Compound;
  let names = copy.arg0;
  if (hasFunctor(parameters, "/", 2)) {
    context.unify((names as Compound).arg0, parameters.arg0);
    names = (names as Compound).arg1;
  }
  const formal = asList(deref(names));
  const actual = asList(args);
  if (formal.length > actual.length)
    throw domainError("lambda_parameters", list(formal.slice(actual.length)));
  if (!formal.every((name, index) => context.unify(name, actual[index]))) return false;
  const hasExtra = actual.length > formal.length;
  return context.unify(
    goal,
    hasExtra ? struct("call", copy.arg1, ...actual.slice(formal.length)) : copy.arg1,
  );
}

/** Taking terms apart and making them. */
export const terms: Builtins = {
  "functor/3": logical(
    moded(
      iso(
        pure((context, term, name, arity) => {
          if (isVar(term)) {
            if (!isAtomic(name)) throw typeError("atomic", name);
            return context.unify(term, build(name, freshVariables(context, asCount(arity))));
          }
          if (!isCompound(term)) return context.unify(name, term) && context.unify(arity, 0);
          return context.unify(name, term.name) && context.unify(arity, term.arity);
        }),
      ),
      "?,-,- is semidet",
    ),
  ),
  "arg/3": moded(
    iso(
      pure((context, position, term, value) => {
        const whole = asCompound(term);
        if (isVar(position)) return eachArgument(context, position, whole, value);
        const index = asCount(position) - 1;
        return index >= 0 && index < whole.arity && context.unify(value, argAt(whole, index));
      }),
    ),
    "-,?",
    "+,? is semidet",
    "-,+,-",
  ),
  "=../2": logical(
    moded(
      iso(
        pure((context, term, parts) => {
          checkPartialList(parts);
          if (isCompound(term)) return context.unify(parts, cons(term.name, list(argsOf(term))));
          if (!isVar(term)) return context.unify(parts, list([term]));
          const items = asList(parts);
          if (items.length === 0) throw domainError("non_empty_list", parts);
          return context.unify(term, build(items[0], items.slice(1)));
        }),
      ),
      SEMIDET,
      "+,-",
      "-,+",
    ),
  ),
  "compound_name_arity/3": moded(
    pure((context, term, name, arity) => {
      if (isVar(term)) {
        return context.unify(term, compound(asAtom(name), freshVariables(context, asNatural(arity))));
      }
      return context.unify(name, asCompound(term).name) && context.unify(arity, asCompound(term).arity);
    }),
    SEMIDET,
  ),
  "compound_name_arguments/3": moded(
    pure((context, term, name, args) => {
      if (isVar(term)) return context.unify(term, compound(asAtom(name), asList(args)));
      return (
        context.unify(name, asCompound(term).name) && context.unify(args, list(argsOf(asCompound(term))))
      );
    }),
    SEMIDET,
  ),
  "copy_term/2": moded(
    iso(meta((context, term, copy) => context.unify(copy, context.copy(term)))),
    SEMIDET,
    "+,-",
  ),
  "$lambda/4": meta(applyLambda),
  "term_variables/2": moded(
    iso(meta((context, term, found) => context.unify(found, list(termVariables(term))))),
    SEMIDET,
  ),
  "numbervars/1": moded(
    meta((context, term) => numberVariables(context, term, 0, context.fresh())),
    SEMIDET,
  ),
  "numbervars/3": moded(
    meta((context, term, start, end) => numberVariables(context, term, asIndex(start), end)),
    SEMIDET,
  ),
};
