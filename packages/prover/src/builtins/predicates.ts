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
  isCyclic,
  isInteger,
  isVar,
  listItems,
  nameOf,
  operandsOf,
  someSubterm,
  struct,
  type Term,
  writeClause,
} from "@ebl/logic";
import type { Answers, Builtin, Builtins, Context, TheoryApi } from "../builtin.ts";
import { linkIndicators, type Naming } from "../modules/indicators.ts";
import { calledName, claimName, homeOf, partsOfName, stripModule, USER } from "../modules/names.ts";
import { operatorsOf } from "../settings.ts";
import type { Declaration, Predicate } from "../types.ts";
import { asAtom, asCount, asNatural, domainError, pair, typeError, unsupported } from "./check.ts";
import { effect, iso, oneOf, reads } from "./define.ts";
import { CURRENT, send } from "./output.ts";
import { freshVariables } from "./terms.ts";

/** The predicates that a linked declaration names: `p/1, q//2`, or a list of those. */
export function namedPredicates(specs: Term): [name: string, arity: number][] {
  const items = operandsOf(specs, ",").flatMap((item) => listItems(item) ?? [item]);
  return items.flatMap((item) => {
    const [, spec] = stripModule(item);
    if (hasFunctor(spec, "as", 2)) return namedPredicates(spec.arg0);
    if (!hasFunctor(spec, "/", 2) && !hasFunctor(spec, "//", 2)) throw typeError("predicate_indicator", spec);
    return [[asAtom(deref(spec.arg0)), asNatural(deref(spec.arg1)) + (spec.name === "//" ? 2 : 0)]];
  });
}

/** Indicators with the stored names that `find` gives. */
export function withStoredNames(theory: TheoryApi, specs: Term, find: typeof claimName): Term {
  if (isCyclic(specs)) throw typeError("acyclic_term", specs);
  const naming: Naming = (module, name, arity) => find(theory, module, name, arity);
  return linkIndicators(specs, USER, naming);
}

/** These only say how answers are kept or shared, but for `incremental` and `monotonic`: see `hasIncrementalTables`. */
const DECLARATION_OPTIONS =
  /^(incremental|opaque|monotonic|lazy|variant|subsumptive|shared|private|local|volatile)$/;

const makeTableOptions = (): Set<Term> => new Set();

/** Whether a table must follow changes to clauses even within one search. */
export const hasIncrementalTables = (theory: TheoryApi): boolean =>
  ["incremental", "monotonic"].some((option) => theory.state(makeTableOptions).has(option));

/** Indicators that are about to be declared, with stored names. Refuses an option, after `as`, that would be ignored. */
function declared(theory: TheoryApi, specs: Term): Term {
  const linked = withStoredNames(theory, specs, claimName);
  someSubterm(linked, (part) => {
    const options = hasFunctor(part, "as", 2) ? operandsOf(part.arg1, ",") : [];
    const stray = options.find((each) => !isAtom(each) || !DECLARATION_OPTIONS.test(each));
    if (stray !== undefined) throw domainError("declaration_option", stray);
    for (const option of options) theory.state(makeTableOptions).add(option);
    return false;
  });
  return linked;
}

function declaring(declaration: Declaration): Builtin {
  return effect("changes-clauses", ({ theory }, specs) => {
    for (const [name, arity] of namedPredicates(declared(theory, specs)))
      theory.declare(name, arity, declaration);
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
  for (const spec of operandsOf(declared(theory, specs), ",")) {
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

/** A predicate, and the module and the name by which it was found. */
interface Found {
  readonly predicate: Predicate;
  readonly module: string;
  readonly name: string;
}

/** The theory's own predicates that could have this module, name and arity, any of which may be unbound. */
function userPredicates(theory: TheoryApi, module: Term, name: Term, arity: Term): Found[] {
  if (isAtom(module) && isAtom(name) && typeof arity === "number") {
    const predicate =
      arity >= 0 ? theory.predicate(calledName(theory, module, name, arity), arity) : undefined;
    return predicate?.kind === "user" || predicate?.kind === "host" ? [{ predicate, module, name }] : [];
  }
  return theory.predicates().flatMap((predicate) => {
    const [prefix, plain] = partsOfName(theory, predicate.name, predicate.arity);
    // The library keeps its own clauses, such as records, under names that start with `$`.
    if (isVar(name) ? plain.startsWith("$") : plain !== name) return [];
    const home = homeOf(theory, prefix, plain, predicate.arity) ?? USER;
    if (!isAtom(module))
      return [...new Set([prefix, home])].map((each) => ({ predicate, module: each, name: plain }));
    const isVisible = calledName(theory, module, plain, predicate.arity) === predicate.name;
    return isVisible && (module === USER || isAtom(name) || home !== USER)
      ? [{ predicate, module, name: plain }]
      : [];
  });
}

/** Like `stripModule`, but the module may be unbound. */
function qualifierOf(term: Term, context: Term = USER): [module: Term, plain: Term] {
  const [module, plain] = stripModule(term);
  if (hasFunctor(plain, ":", 2) && isVar(deref(plain.arg0))) return [deref(plain.arg0), deref(plain.arg1)];
  return [plain === deref(term) ? context : module, plain];
}

function currentPredicate(context: Context, qualified: Term): Answers {
  const [outer, spec] = qualifierOf(qualified);
  const isGrammar = hasFunctor(spec, "//", 2);
  if (!isVar(spec) && !isGrammar && !hasFunctor(spec, "/", 2)) throw typeError("predicate_indicator", spec);
  const [module, name] = isVar(spec) ? [outer, context.fresh()] : qualifierOf(spec.arg0, outer);
  const arity = isVar(spec) ? context.fresh() : deref(spec.arg1);
  if (!(isVar(name) || isAtom(name)) || !(isVar(arity) || isInteger(arity)))
    throw typeError("predicate_indicator", spec);
  if (!isVar(arity)) asCount(arity);
  const added = isGrammar ? 2 : 0;
  const found = userPredicates(
    context.theory,
    module,
    name,
    typeof arity === "number" ? arity + added : arity,
  );
  return oneOf(
    context,
    pair(module, isVar(spec) ? spec : struct("/", name, arity)),
    found.map((each) => pair(each.module, struct("/", each.name, each.predicate.arity - added))),
  );
}

function properties(theory: TheoryApi, predicate: Predicate): Term[] {
  const { name, arity, kind } = predicate;
  const declarations = (["dynamic", "multifile", "discontiguous", "tabled"] as const).filter(
    (each) => predicate[each],
  );
  const found: Term[] = ["defined", "visible", ...declarations];
  if (!predicate.dynamic) found.push("static");
  if (kind === "builtin" || kind === "control") found.push("built_in", "system");
  if (kind !== "user") return found;
  const clauses = theory.clauses(name, arity);
  const rules = clauses.filter(({ body }) => body !== "true");
  return [...found, struct("number_of_clauses", clauses.length), struct("number_of_rules", rules.length)];
}

function headOf(context: Context, { name, predicate }: Found): Term {
  return predicate.arity === 0 ? name : compound(name, freshVariables(context, predicate.arity));
}

function predicateProperty(context: Context, qualified: Term, property: Term): Answers {
  const { theory } = context;
  const [module, head] = qualifierOf(qualified);
  const [name, arity] = isCallable(head) ? [nameOf(head), arityOf(head)] : [head, head];
  let candidates = userPredicates(theory, module, name, arity);
  if (candidates.length === 0 && isAtom(module) && isCallable(head)) {
    const predicate = theory.predicate(
      calledName(theory, module, nameOf(head), arityOf(head)),
      arityOf(head),
    );
    candidates = predicate ? [{ predicate, module, name: nameOf(head) }] : [];
  }
  const found = candidates.flatMap((each) => {
    const home = homeOf(theory, each.module, each.name, each.predicate.arity) ?? USER;
    const imported =
      home !== each.module && each.predicate.kind === "user" ? [struct("imported_from", home)] : [];
    return [...properties(theory, each.predicate), ...imported].map((held) =>
      struct("found", each.module, headOf(context, each), held),
    );
  });
  return oneOf(context, struct("found", module, head, property), found);
}

function listing(context: Context, qualified: Term): void {
  const { theory } = context;
  const [module, spec] = stripModule(qualified);
  const found = isAtom(spec)
    ? userPredicates(theory, module, spec, context.fresh())
    : namedPredicates(withStoredNames(theory, qualified, calledName)).flatMap(([name, arity]) =>
        userPredicates(theory, USER, name, arity),
      );
  const wanted = found.map(({ predicate }) => predicate);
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
export const predicates: Builtins = {
  "dynamic/1": iso(declaring("dynamic")),
  "multifile/1": iso(declaring("multifile")),
  "discontiguous/1": iso(declaring("discontiguous")),
  "table/1": effect("changes-clauses", ({ theory }, specs) => declareTables(theory, specs)),
  "current_predicate/1": iso(reads("reads-clauses", currentPredicate)),
  "current_predicate/2": reads("reads-clauses", (context, name, qualified) => {
    const [module, head] = qualifierOf(qualified);
    const candidates = isCallable(head)
      ? userPredicates(context.theory, module, nameOf(head), arityOf(head))
      : userPredicates(context.theory, module, name, head);
    return oneOf(
      context,
      struct("found", module, name, head),
      candidates.map((each) => struct("found", each.module, each.name, headOf(context, each))),
    );
  }),
  "predicate_property/2": reads("reads-clauses", predicateProperty),
  "listing/1": effect(["prints", "reads-clauses"], listing),
};
