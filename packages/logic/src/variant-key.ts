import { rangeError } from "./error.ts";
import { isNumber, isText } from "./shapes.ts";
import { argAt, deref, isCompound, isVar, type Term, type Var } from "./term.ts";
import { isCyclic } from "./walk.ts";
import { writeNumber } from "./write/constants.ts";

/** Past this many subterms, it is worth making sure that the term ends. */
const CYCLE_CHECK_AT = 10_000;

/** Text that is equal for two terms exactly when they are variants. Throws on a cyclic term. */
export function variantKey(term: Term): string {
  let numbers: Map<Var, number> | undefined;
  let key = "";
  let size = 0;
  const pending = [term];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const part = deref(next);
    if (++size === CYCLE_CHECK_AT && isCyclic(term))
      throw rangeError("cyclic-term", "a cyclic term cannot be used as a key");
    if (typeof part === "string") {
      key += `${part.length}'${part}`;
    } else if (isCompound(part)) {
      key += `${part.arity}/${part.name.length}'${part.name}`;
      for (let index = part.arity - 1; index >= 0; index--) pending.push(argAt(part, index));
    } else if (isVar(part)) {
      numbers ??= new Map();
      if (!numbers.has(part)) numbers.set(part, numbers.size);
      key += `${numbers.get(part)}_`;
    } else if (isText(part)) {
      key += `${part.value.length}"${part.value}`;
    } else if (isNumber(part)) {
      key += `${writeNumber(part)};`;
    }
  }
  return key;
}
