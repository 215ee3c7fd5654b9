import type { Term } from "@ebl/logic";
import type { Answers, Builtin, Builtins, Context } from "../builtin.ts";
import type { EffectName, Properties, Purity } from "../properties.ts";

// As in SWI-Prolog, a theory may define any predicate for itself, except those of the ISO standard.
const withPurity =
  (purity: Purity) =>
  (run: Builtin["run"]): Builtin => ({ run, purity, library: true });

export const pure = withPurity("pure");
export const meta = withPurity("meta");
export const reads = (what: EffectName, run: Builtin["run"]): Builtin => ({
  ...withPurity("reads")(run),
  effects: [what],
});
export const writes = (what: EffectName | EffectName[], run: Builtin["run"]): Builtin => ({
  ...withPurity("writes")(run),
  effects: [what].flat(),
});
export const iso = (definition: Builtin): Builtin => ({ ...definition, library: false });

/** The mode of a predicate that binds nothing. */
export const TEST = "@ is semidet";
/** The mode of a predicate that has one answer at most. */
export const SEMIDET = "? is semidet";
/** The mode of a predicate that has one answer at most, and a ground one. */
export const GROUND = "- is semidet";

/** Adds modes to those that a predicate has. */
export const moded = (definition: Builtin, ...modes: string[]): Builtin => ({
  ...definition,
  modes: [...(definition.modes ?? []), ...modes],
});
export const logical = (definition: Builtin): Builtin => ({ ...definition, logical: true });
export const evaluating = (definition: Builtin): Builtin => ({
  ...definition,
  effects: [...(definition.effects ?? []), "evaluates"],
});

/** Predicates that declare the same. */
export const alike = (properties: Partial<Properties>, definitions: Builtins): Builtins =>
  Object.fromEntries(Object.entries(definitions).map(([key, each]) => [key, { ...each, ...properties }]));

/** A predicate whose second argument is a function of its first. No result means failure. */
export function converts(convert: (input: Term, context: Context) => Term | undefined): Builtin {
  return pure((context, input, output) => {
    const result = convert(input, context);
    return result !== undefined && context.unify(output, result);
  });
}

/** A predicate that is run for its effect, and then succeeds. */
export function effect(
  what: EffectName | EffectName[],
  perform: (context: Context, ...args: Term[]) => void,
): Builtin {
  const run: Builtin["run"] = (context, ...args) => {
    perform(context, ...args);
    return true;
  };
  return moded(writes(what, run), TEST);
}

/** Unifies the term with each candidate in turn. It looks one ahead, so the last leaves no choice point. */
export function* oneOf(context: Context, term: Term, candidates: Iterable<Term>): Answers {
  let previous: Term | undefined;
  for (const candidate of candidates) {
    if (previous !== undefined) yield context.unify(term, previous);
    previous = candidate;
  }
  return previous !== undefined && context.unify(term, previous);
}
