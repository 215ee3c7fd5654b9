import {
  argAt,
  type Compound,
  compoundOf,
  deref,
  isCompound,
  isVar,
  setArg,
  type Term,
  type Var,
  variable,
} from "./term.ts";

/*
 * A walk remembers nothing at first, and then one compound in `SAMPLE`. That costs ordinary terms nothing,
 * yet it ends every cycle, and keeps a term with shared parts from being walked as a tree.
 */
const UNWATCHED = 4096;
const SAMPLE = 32;

const isSampled = (visits: number): boolean => visits > UNWATCHED && visits % SAMPLE === 0;

/** Notices, sooner or later, a compound or a pair of them that a walk has met before. */
export class Revisits {
  private visits = 0;
  private partners: Map<Compound, Set<Compound>> | undefined = undefined;
  private revisited: Set<Compound> | undefined = undefined;

  has(term: Compound, partner: Compound = term): boolean {
    if (this.partners?.get(term)?.has(partner)) return true;
    if (isSampled(++this.visits)) {
      this.partners ??= new Map();
      this.partners.set(term, (this.partners.get(term) ?? new Set<Compound>()).add(partner));
    }
    return false;
  }

  /** Whether this was asked before about the term. */
  again(term: Compound): boolean {
    this.revisited ??= new Set();
    return this.revisited.size === this.revisited.add(term).size;
  }
}

/** Whether any subterm passes the test, tried in reading order. A shared subterm may not be tried every time. */
export function someSubterm(term: Term, test: (subterm: Term) => boolean): boolean {
  const pending = [term];
  const revisits = new Revisits();
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const subterm = deref(next);
    if (test(subterm)) return true;
    // Entering a known subterm once more lets a test tell one occurrence from several.
    if (isCompound(subterm) && !(revisits.has(subterm) && revisits.again(subterm))) {
      for (let index = subterm.arity - 1; index >= 0; index--) pending.push(argAt(subterm, index));
    }
  }
  return false;
}

/**
 * Walks two terms in step, through compounds of the same name and arity. Every other pair of subterms goes
 * to `visit`, and the first result that is not 0 ends the walk. One object met on both sides is skipped,
 * unless `enterSame` is set.
 */
export function walkPairs(
  first: Term,
  second: Term,
  visit: (left: Term, right: Term) => number,
  enterSame = false,
): number {
  let pending: Term[] | undefined;
  let revisits: Revisits | undefined;
  let visits = 0;
  let left = deref(first);
  let right = deref(second);
  for (;;) {
    const isSkipped = left === right && !enterSame;
    if (!isCompound(left) || !isCompound(right) || left.name !== right.name || left.arity !== right.arity) {
      const result = isSkipped ? 0 : visit(left, right);
      if (result !== 0) return result;
    } else if (!isSkipped && !revisits?.has(left, right)) {
      if (++visits === UNWATCHED) revisits = new Revisits();
      // Leading arguments that are not compounds are visited on the spot, so flat terms need no stack.
      let next = 0;
      for (; next < left.arity; next++) {
        const leftArg = deref(argAt(left, next));
        if (isCompound(leftArg)) break;
        const rightArg = deref(argAt(right, next));
        const result = leftArg === rightArg && !enterSame ? 0 : visit(leftArg, rightArg);
        if (result !== 0) return result;
      }
      for (let index = left.arity - 1; index >= next; index--) {
        pending ??= [];
        pending.push(argAt(right, index), argAt(left, index));
      }
    }
    if (pending === undefined || pending.length === 0) return 0;
    left = deref(pending.pop() as Term);
    right = deref(pending.pop() as Term);
  }
}

/** The unbound variables, in order of first occurrence. */
export function termVariables(terms: Term | readonly Term[]): Var[] {
  const found = new Set<Var>();
  const collect = (subterm: Term): boolean => {
    if (isVar(subterm)) found.add(subterm);
    return false;
  };
  for (const term of Array.isArray(terms) ? terms : [terms]) someSubterm(term, collect);
  return [...found];
}

/** How often each unbound variable occurs, in order of first occurrence. In a large shared subterm, it may count low, but not as 1. */
export function occurrences(terms: readonly Term[]): Map<Var, number> {
  const counts = new Map<Var, number>();
  const count = (subterm: Term): boolean => {
    if (isVar(subterm)) counts.set(subterm, (counts.get(subterm) ?? 0) + 1);
    return false;
  };
  for (const term of terms) someSubterm(term, count);
  return counts;
}

/** Whether the term has no unbound variable. */
export function isGround(term: Term): boolean {
  // Most facts hold only atoms and integers, and most lists too. Those need no stack.
  for (let cell = deref(term), count = 0; count < UNWATCHED; count++) {
    if (!isCompound(cell)) return !isVar(cell);
    const last: number = cell.arity - 1;
    for (let index = 0; index < last; index++) {
      const arg = deref(argAt(cell, index));
      if (isVar(arg)) return false;
      if (isCompound(arg)) return !someSubterm(cell, isVar);
    }
    cell = last < 0 ? 0 : deref(argAt(cell, last));
  }
  return !someSubterm(term, isVar);
}

/** Whether the term contains itself, as `X = f(X)` makes it do. */
export function isCyclic(term: Term): boolean {
  const root = deref(term);
  if (!isCompound(root) || roomAfter(root, SMALL) >= 0) return false;
  const pending: (Term | (() => void))[] = [term];
  let isOpen: Map<Compound, boolean> | undefined;
  let visits = 0;
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === "function") {
      next();
      continue;
    }
    const subterm = deref(next);
    if (!isCompound(subterm)) continue;
    const open = isOpen?.get(subterm);
    if (open) return true;
    if (open === false) continue;
    if (isSampled(++visits)) {
      isOpen = (isOpen ?? new Map()).set(subterm, true);
      pending.push(() => isOpen?.set(subterm, false));
    }
    for (let index = subterm.arity - 1; index >= 0; index--) pending.push(argAt(subterm, index));
  }
  return false;
}

interface Rebuilding {
  readonly source: Compound;
  /** The source itself, until an argument changes. */
  result: Compound;
  readonly parent: Rebuilding | undefined;
  next: number;
  /** Stands for the result where the source is met again, and is bound to it at the end. */
  standIn: Var | undefined;
}

function rebuilding(source: Compound, parent: Rebuilding | undefined): Rebuilding {
  return { source, result: source, parent, next: 0, standIn: undefined };
}

const shallowCopy = ({ name, arity, arg0, arg1, arg2, rest }: Compound): Compound =>
  compoundOf(name, arity, arg0, arg1, arg2, rest?.slice());

function put(target: Rebuilding, arg: Term): void {
  const { source } = target;
  const index = target.next++;
  if (arg === argAt(source, index)) return;
  if (target.result === source) target.result = shallowCopy(source);
  setArg(target.result, index, arg);
}

/** The term with its bindings built in and each unbound variable replaced. Unchanged parts are shared. */
export function mapVariables(term: Term, replace: (variable: Var) => Term): Term {
  const root = deref(term);
  if (!isCompound(root)) return isVar(root) ? replace(root) : root;
  return roomAfter(root, SMALL) >= 0 ? mapSmall(root, replace) : rebuild(root, replace, false);
}

/** A term of so few compounds is neither deep nor cyclic, so recursion will do, which is quickest. */
const SMALL = 512;

/** What is left of a number of compounds after this term's. Counting stops once it is negative. */
export function roomAfter(term: Compound, room: number): number {
  let left = room - 1;
  for (let index = 0; index < term.arity && left >= 0; index++) {
    const arg = deref(argAt(term, index));
    if (isCompound(arg)) left = roomAfter(arg, left);
  }
  return left;
}

function mapSmall(source: Compound, replace: (variable: Var) => Term): Compound {
  let result = source;
  for (let index = 0; index < source.arity; index++) {
    const original = argAt(source, index);
    if (typeof original !== "object") continue;
    let arg = deref(original);
    if (isCompound(arg)) arg = mapSmall(arg, replace);
    else if (isVar(arg)) arg = replace(arg);
    if (arg === original) continue;
    if (result === source) result = shallowCopy(source);
    setArg(result, index, arg);
  }
  return result;
}

function rebuild(root: Compound, replace: (variable: Var) => Term, watchesAll: boolean): Term {
  let standIns: Map<Compound, Var> | undefined;
  let visits = 0;
  let current = rebuilding(root, undefined);
  if (watchesAll) {
    current.standIn = variable();
    standIns = new Map([[root, current.standIn]]);
  }
  for (;;) {
    if (current.next === current.source.arity) {
      const { result } = current;
      if (current.standIn) current.standIn.ref = result;
      if (current.parent === undefined) return result;
      current = current.parent;
      put(current, result);
      continue;
    }
    const arg = deref(argAt(current.source, current.next));
    if (!isCompound(arg)) {
      put(current, isVar(arg) ? replace(arg) : arg);
      continue;
    }
    const standIn = standIns?.get(arg);
    if (standIn) {
      // Sampling finds a cycle only after many turns, which the result must not repeat.
      if (standIn.ref === undefined && !watchesAll) return rebuild(root, replace, true);
      put(current, standIn.ref ?? standIn);
      continue;
    }
    current = rebuilding(arg, current);
    if (watchesAll || isSampled(++visits)) {
      current.standIn = variable();
      standIns = (standIns ?? new Map()).set(arg, current.standIn);
    }
  }
}

/** What some variables stand for. Unlike a binding, it leaves the variables untouched. */
export type Substitution = Map<Var, Term>;

const FEW_VARIABLES = 8;

/** A copy with fresh variables of the same names. Pass one `renaming` to copy several terms together. */
export function copyTerm(term: Term, renaming?: Substitution): Term {
  let copies = renaming;
  // Most terms have few variables, and a list of those is quicker than a map. Each is followed by its copy.
  let first: Var[] | undefined;
  return mapVariables(term, (original) => {
    for (let index = 0; first !== undefined && index < first.length; index += 2) {
      if (first[index] === original) return first[index + 1];
    }
    const known = copies?.get(original);
    if (known !== undefined) return known;
    const copy = variable(original.name);
    if (copies !== undefined) copies.set(original, copy);
    else if (first === undefined) first = [original, copy];
    else if (first.push(original, copy) === 2 * FEW_VARIABLES) copies = new Map();
    return copy;
  });
}

const itself = (unbound: Var): Term => unbound;

/** The term with its bindings built in, so that it outlives their undoing. */
export const resolve = (term: Term): Term => mapVariables(term, itself);

/** The term with a substitution applied once. */
export const substitute = (term: Term, substitution: ReadonlyMap<Var, Term>): Term =>
  mapVariables(term, (unbound) => substitution.get(unbound) ?? unbound);
