import type { Term } from "@ebl/logic";
import type { Answers, Builtin, Context, Purity } from "../builtin.ts";

/** A built-in, with what analyses of theories need to know about it. */
export interface Definition extends Builtin {
  /** Its arguments, as in a `meta_predicate` declaration, if any is a goal. */
  readonly modes?: string;
  /** It has no effect when its first argument is `atom(A)` or the like. */
  readonly writesToSink?: boolean;
}

export type Definitions = Readonly<Record<string, Definition>>;

// As in SWI-Prolog, a theory may define any predicate for itself, except those of the ISO standard.
const withPurity =
  (purity: Purity) =>
  (run: Builtin["run"]): Definition => ({ run, purity, library: true });

export const pure = withPurity("pure");
export const meta = withPurity("meta");
export const reads = withPurity("reads");
export const writes = withPurity("writes");
export const iso = (definition: Definition): Definition => ({ ...definition, library: false });

/** A predicate whose second argument is a function of its first. No result means failure. */
export function converts(convert: (input: Term, context: Context) => Term | undefined): Definition {
  return pure((context, input, output) => {
    const result = convert(input, context);
    return result !== undefined && context.unify(output, result);
  });
}

/** A predicate that is run for its effect, and then succeeds. */
export function effect(perform: (context: Context, ...args: Term[]) => void): Definition {
  return writes((context, ...args) => {
    perform(context, ...args);
    return true;
  });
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
