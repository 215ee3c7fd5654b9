import { type Compound, copyTerm, identical, STRING, type Term, unify, type Var } from "@ebl/logic";
import { variableAt } from "@ebl/logic/internal";
import { Log } from "./log.ts";
import { COMPOUND, isBoxed, isSameConstant, VAR } from "./tags.ts";

/** After this many compounds, a unification goes on in the general routine, which copes with depth and cycles. */
const RECURSION_ALLOWANCE = 500;

function isOtherThan(atom: string, term: Term): boolean {
  let value = term;
  while (typeof value !== "string") {
    if (typeof value === "number" || (value as Var).tag !== VAR) return true;
    if ((value as Var).ref === undefined) return false;
    value = (value as Var).ref as Term;
  }
  return value !== atom;
}

/** Matching one record against another mostly fails. Finding that out first saves making bindings and undoing them. */
function differInAnAtom(record: Compound, pattern: Compound): boolean {
  const { arg0, arg1, arg2, rest } = pattern;
  if (typeof arg0 === "string" && isOtherThan(arg0, record.arg0)) return true;
  if (typeof arg1 === "string" && isOtherThan(arg1, record.arg1)) return true;
  if (typeof arg2 === "string" && isOtherThan(arg2, record.arg2)) return true;
  for (let index = 0; rest !== undefined && index < rest.length; index++) {
    const arg = rest[index];
    if (typeof arg === "string" && isOtherThan(arg, (record.rest as Term[])[index])) return true;
  }
  return false;
}

/** Variables and the trail. Variables and choice points take their ages from one clock. */
export class Bindings extends Log {
  clock = 0;
  /** The age of the newest choice point. Only older variables need to be trailed. */
  boundary = 0;
  /** It starts with a spare variable, so as to have its final shape from the first. */
  trail: Var[] = [variableAt(0)];
  trailTop = 0;
  private allowance = 0;

  fresh(): Var {
    return variableAt(this.clock++);
  }

  copy(term: Term): Term {
    return typeof term === "object" ? copyTerm(term) : term;
  }

  bind(variable: Var, value: Term): true {
    variable.ref = value;
    if (variable.age < this.boundary) this.trail[this.trailTop++] = variable;
    return true;
  }

  undo(trailTop: number): void {
    const { trail } = this;
    for (let top = this.trailTop; top > trailTop;) trail[--top].ref = undefined;
    this.trailTop = trailTop;
  }

  unify(first: Term, second: Term): boolean {
    let left = first;
    let right = second;
    // Asking a term's type is most of the cost here, so dereferencing and dispatch share each question.
    while (isBoxed(left)) {
      if (left.tag !== VAR) {
        while (isBoxed(right)) {
          if (right.tag !== VAR) {
            this.allowance = RECURSION_ALLOWANCE;
            return this.unifyObjects(left, right);
          }
          if (right.ref === undefined) return this.bind(right, left);
          right = right.ref;
        }
        return false;
      }
      if (left.ref === undefined) return this.unifyVariable(left, right);
      left = left.ref;
    }
    while (isBoxed(right)) {
      if (right.tag !== VAR) return false;
      if (right.ref === undefined) return this.bind(right, left);
      right = right.ref;
    }
    return isSameConstant(left, right);
  }

  unifiable(left: Term, right: Term): boolean {
    const { boundary, trailTop } = this;
    this.boundary = ++this.clock;
    const unified = this.unify(left, right);
    this.undo(trailTop);
    this.boundary = boundary;
    return unified;
  }

  private unifyVariable(variable: Var, term: Term): boolean {
    let value = term;
    while (isBoxed(value) && value.tag === VAR) {
      // The younger of two variables is bound, since it is the less likely to need trailing.
      if (value.ref === undefined && value.age > variable.age) return this.bind(value, variable);
      if (value.ref === undefined) return value === variable || this.bind(variable, value);
      value = value.ref;
    }
    return this.bind(variable, value);
  }

  private unifyObjects(first: Term & object, second: Term & object): boolean {
    if (first === second) return true;
    if (first.tag !== COMPOUND || second.tag !== COMPOUND) {
      return first.tag === STRING && second.tag === STRING
        ? first.value === second.value
        : identical(first, second);
    }
    const { arity } = first;
    if (first.name !== second.name || arity !== second.arity) return false;
    if (--this.allowance < 0) return this.unifyLarge(first, second);
    if (arity > 2 && differInAnAtom(first, second)) return false;
    // This is `unify` for each pair, written out, since a call for each would cost as much as the work.
    pairs: for (let index = 0; index < arity; index++) {
      let left: Term;
      let right: Term;
      if (index === 0) {
        left = first.arg0;
        right = second.arg0;
      } else if (index < 3) {
        left = index === 1 ? first.arg1 : first.arg2;
        right = index === 1 ? second.arg1 : second.arg2;
      } else {
        left = (first.rest as Term[])[index - 3];
        right = (second.rest as Term[])[index - 3];
      }
      while (isBoxed(left)) {
        if (left.tag !== VAR) break;
        if (left.ref === undefined) {
          if (isBoxed(right)) this.unifyVariable(left, right);
          else this.bind(left, right);
          continue pairs;
        }
        left = left.ref;
      }
      while (isBoxed(right)) {
        if (right.tag !== VAR) {
          if (!isBoxed(left) || !this.unifyObjects(left, right)) return false;
          continue pairs;
        }
        if (right.ref === undefined) {
          this.bind(right, left);
          continue pairs;
        }
        right = right.ref;
      }
      if (!isSameConstant(left, right)) return false;
    }
    return true;
  }

  private unifyLarge(left: Term, right: Term): boolean {
    const bound: Var[] = [];
    if (!unify(left, right, bound)) return false;
    for (const variable of bound) this.trail[this.trailTop++] = variable;
    return true;
  }
}
