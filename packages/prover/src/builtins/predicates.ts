import {
  argsOf,
  arityOf,
  type Compound,
  compound,
  copyTerm,
  deref,
  hasFunctor,
  isAtom,
  isCallable,
  isCompound,
  isVar,
  listItems,
  nameOf,
  operandsOf,
  struct,
  type Term,
  writeClause,
} from "@ebl/logic";
import type { Context, TheoryApi } from "../builtin.ts";
import { operatorsOf } from "../settings.ts";
import type { Declaration, Predicate } from "../types.ts";
import { asAtom, asNatural, domainError, pair, typeError, unqualified, unsupported } from "./check.ts";
import { type Definition, type Definitions, effect, iso, oneOf, reads } from "./define.ts";
import { CURRENT, send } from "./output.ts";
import { freshVariables } from "./terms.ts";

/** The predicates that a declaration names: `p/1, q//2`, or a list of those. */
export function namedPredicates(specs: Term): [name: string, arity: number][] {
  const items = operandsOf(unqualified(specs), ",").flatMap((item) => listItems(item) ?? [item]);
  return items.flatMap((item) => {
    const spec = unqualified(item);
    if (hasFunctor(spec, "as", 2)) return namedPredicates(spec.arg0);
    if (!hasFunctor(spec, "/", 2) && !hasFunctor(spec, "//", 2)) throw typeError("predicate_indicator", spec);
    return [[asAtom(unqualified(spec.arg0)), asNatural(deref(spec.arg1)) + (spec.name === "//" ? 2 : 0)]];
  });
}

function declaring(declaration: Declaration): Definition {
  return effect("changes-clauses", ({ theory }, specs) => {
    for (const [name, arity] of namedPredicates(specs)) theory.declare(name, arity, declaration);
  });
}

function checkTableMode(mode: Term): void {
  if (mode === "sum") throw unsupported("tables with the mode sum");
  const isPlain =
    isVar(mode) || (isAtom(mode) && ["index", "+", "first", "-", "last", "min", "max"].includes(mode));
  if (!isPlain && !hasFunctor(mode, "lattice", 1) && !hasFunctor(mode, "po", 1))
    throw domainError("tabled_mode", mode);
}

export function declareTables(theory: TheoryApi, specs: Term): void {
  for (const spec of operandsOf(specs, ",")) {
    if (isCompound(spec) && !["/", "//", "as", ":", "[|]"].includes(spec.name)) {
      for (const mode of argsOf(spec)) checkTableMode(deref(mode));
      theory.declare(spec.name, spec.arity, "tabled", copyTerm(spec) as Compound);
      continue;
    }
    for (const [name, arity] of namedPredicates(isAtom(spec) ? struct("/", spec, 0) : spec)) {
      theory.declare(name, arity, "tabled");
    }
  }
}

/** The theory's own predicates that could have this name and arity. */
function userPredicates(theory: TheoryApi, name: Term, arity: Term): Predicate[] {
  if (!isAtom(name) || typeof arity !== "number") {
    // The library keeps its own clauses, such as records, under names that start with `$`.
    return theory
      .predicates()
      .filter((each) => (isVar(name) ? !each.name.startsWith("$") : each.name === name));
  }
  const predicate = theory.predicate(name, arity);
  return predicate?.kind === "user" || predicate?.kind === "host" ? [predicate] : [];
}

function properties(theory: TheoryApi, predicate: Predicate): Term[] {
  const { name, arity, kind } = predicate;
  const declared = (["dynamic", "multifile", "discontiguous", "tabled"] as const).filter(
    (each) => predicate[each],
  );
  const found: Term[] = ["defined", "visible", ...declared];
  if (!predicate.dynamic) found.push("static");
  if (kind === "builtin" || kind === "control") found.push("built_in", "system");
  if (kind === "user") found.push(struct("number_of_clauses", theory.clauses(name, arity).length));
  return found;
}

function headOf(context: Context, { name, arity }: Predicate): Term {
  return arity === 0 ? name : compound(name, freshVariables(context, arity));
}

function listing(context: Context, spec: Term): void {
  const { theory } = context;
  const wanted = isAtom(spec)
    ? userPredicates(theory, spec, context.fresh())
    : namedPredicates(spec).flatMap(([name, arity]) => userPredicates(theory, name, arity));
  const write = (clause: Term): string => `${writeClause(clause, { operators: operatorsOf(theory) })}\n`;
  for (const { name, arity, dynamic } of wanted) {
    if (dynamic)
      send(context, CURRENT, `${write(struct(":-", struct("dynamic", struct("/", name, arity))))}\n`);
    for (const { head, body } of theory.clauses(name, arity))
      send(context, CURRENT, write(struct(":-", head, body)));
    send(context, CURRENT, "\n");
  }
}

/** Declaring predicates and asking about them. */
export const predicates: Definitions = {
  "dynamic/1": iso(declaring("dynamic")),
  "multifile/1": iso(declaring("multifile")),
  "discontiguous/1": iso(declaring("discontiguous")),
  "table/1": effect("changes-clauses", ({ theory }, specs) => declareTables(theory, specs)),
  "current_predicate/1": iso(
    reads("reads-clauses", (context, qualified) => {
      const spec = unqualified(qualified);
      if (!isVar(spec) && !hasFunctor(spec, "/", 2)) throw typeError("predicate_indicator", spec);
      const [name, arity] = isVar(spec)
        ? [context.fresh(), context.fresh()]
        : [unqualified(spec.arg0), deref(spec.arg1)];
      const found = userPredicates(context.theory, name, arity).map((each) =>
        struct("/", each.name, each.arity),
      );
      return oneOf(context, isVar(spec) ? spec : struct("/", name, arity), found);
    }),
  ),
  "current_predicate/2": reads("reads-clauses", (context, name, qualified) => {
    const head = unqualified(qualified);
    const candidates = isCallable(head)
      ? userPredicates(context.theory, nameOf(head), arityOf(head))
      : userPredicates(context.theory, name, head);
    return oneOf(
      context,
      pair(name, head),
      candidates.map((each) => pair(each.name, headOf(context, each))),
    );
  }),
  "predicate_property/2": reads("reads-clauses", (context, qualified, property) => {
    const { theory } = context;
    const head = unqualified(qualified);
    const candidates = isCallable(head)
      ? [theory.predicate(nameOf(head), arityOf(head))]
      : theory.predicates();
    const found = candidates.flatMap((each) =>
      each ? properties(theory, each).map((held) => pair(headOf(context, each), held)) : [],
    );
    return oneOf(context, pair(head, property), found);
  }),
  "listing/1": effect(["prints", "reads-clauses"], listing),
};
