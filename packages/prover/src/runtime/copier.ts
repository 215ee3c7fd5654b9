import {
  argsOf,
  compound,
  copyTerm,
  deref,
  isCompound,
  isVar,
  type Substitution,
  type Term,
} from "@ebl/logic";

/** Deep enough for a list in a literal of a long conjunction. */
const MAX_DEPTH = 32;
/** Past this many compounds, parts may be shared or cyclic. */
const MAX_PARTS = 1000;

/** Makes copies of a term whose variables stay as they are. Its ground parts are walked only once. */
export function copier(term: Term): () => Term {
  let parts = 0;
  /** Undefined for a part that every copy can share. */
  function plan(part: Term, depth: number): ((renaming: Substitution) => Term) | undefined {
    const copyWhole = (renaming: Substitution): Term => copyTerm(part, renaming);
    if (!isCompound(part)) return isVar(part) ? copyWhole : undefined;
    if (depth === MAX_DEPTH || ++parts > MAX_PARTS) return copyTerm(part) === part ? undefined : copyWhole;
    const args = argsOf(part);
    const plans = args.map((arg) => plan(arg, depth + 1));
    if (plans.every((each) => each === undefined)) return undefined;
    return (renaming) =>
      compound(
        part.name,
        args.map((arg, index) => plans[index]?.(renaming) ?? arg),
      );
  }
  const root = deref(term);
  const copy = plan(root, 0);
  return () => copy?.(new Map()) ?? root;
}
