import { argsOf, compound, deref, hasFunctor, isAtom, isCompound, NIL, struct, type Term } from "@ebl/logic";
import { stripModule, USER } from "./names.ts";

/** Gives the stored name for a name in a module. */
export type Naming = (module: string, name: string, arity: number) => string;

/**
 * What a declaration such as `dynamic` or `table` is given, with stored names. What is malformed or not yet bound keeps
 * its module, and is left for the declaration to judge.
 */
export function linkIndicators(specs: Term, context: string, naming: Naming): Term {
  const [module, spec] = stripModule(specs, context);
  const link = (part: Term): Term => linkIndicators(part, module, naming);
  if (spec === NIL) return spec;
  if (isAtom(spec)) return naming(module, spec, 0);
  if (hasFunctor(spec, ",", 2) || hasFunctor(spec, "[|]", 2))
    return compound(spec.name, [link(spec.arg0), link(spec.arg1)]);
  if (hasFunctor(spec, "as", 2)) return struct("as", link(spec.arg0), spec.arg1);
  if (hasFunctor(spec, "/", 2) || hasFunctor(spec, "//", 2)) {
    const [inner, name] = stripModule(spec.arg0, module);
    const arity = deref(spec.arg1);
    if (isAtom(name) && typeof arity === "number" && arity >= 0)
      return struct(spec.name, naming(inner, name, arity + (spec.name === "//" ? 2 : 0)), arity);
  } else if (isCompound(spec) && spec.name !== ":") {
    const modes = argsOf(spec).map((mode) => linkTableMode(deref(mode), module, naming));
    return compound(naming(module, spec.name, spec.arity), modes);
  }
  return module === USER ? spec : struct(":", module, spec);
}

/** The modes `lattice(Name/3)` and `po(Name/2)` name a predicate, and may leave out its arity. */
function linkTableMode(mode: Term, module: string, naming: Naming): Term {
  if (!hasFunctor(mode, "lattice", 1) && !hasFunctor(mode, "po", 1)) return mode;
  const [inner, named] = stripModule(mode.arg0, module);
  if (inner === USER && named === deref(mode.arg0)) return mode;
  const indicator = isAtom(named) ? struct("/", named, mode.name === "po" ? 2 : 3) : named;
  return struct(mode.name, linkIndicators(indicator, inner, naming));
}
