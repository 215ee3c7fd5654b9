import {
  argAt,
  COMPOUND,
  copyTerm,
  identical,
  type Term,
  unify,
  VAR,
  type Var,
  variableAt,
} from "@ebl/logic";
import { Log } from "./log.ts";

/** After this many compounds, a unification goes on in the general routine, which copes with depth and cycles. */
const RECURSION_ALLOWANCE = 500;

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
    for (let top = this.trailTop; top > trailTop; ) trail[--top].ref = undefined;
    this.trailTop = trailTop;
  }

  unify(left: Term, right: Term): boolean {
    this.allowance = RECURSION_ALLOWANCE;
    return this.unifyParts(left, right);
  }

  unifiable(left: Term, right: Term): boolean {
    const { boundary, trailTop } = this;
    this.boundary = ++this.clock;
    const unified = this.unify(left, right);
    this.undo(trailTop);
    this.boundary = boundary;
    return unified;
  }

  private unifyParts(first: Term, second: Term): boolean {
    let left = first;
    let right = second;
    // Asking a term's type is most of the cost here, so dereferencing and dispatch share each question.
    while (typeof left === "object") {
      if (left.tag !== VAR) {
        while (typeof right === "object") {
          if (right.tag !== VAR) return this.unifyObjects(left, right);
          if (right.ref === undefined) return this.bind(right, left);
          right = right.ref;
        }
        return false;
      }
      if (left.ref === undefined) return this.unifyVariable(left, right);
      left = left.ref;
    }
    while (typeof right === "object") {
      if (right.tag !== VAR) return false;
      if (right.ref === undefined) return this.bind(right, left);
      right = right.ref;
    }
    return left === right;
  }

  private unifyVariable(variable: Var, term: Term): boolean {
    let value = term;
    while (typeof value === "object" && value.tag === VAR) {
      // The younger of two variables is bound, since it is the less likely to need trailing.
      if (value.ref === undefined && value.age > variable.age) return this.bind(value, variable);
      if (value.ref === undefined) return value === variable || this.bind(variable, value);
      value = value.ref;
    }
    return this.bind(variable, value);
  }

  private unifyObjects(left: Term & object, right: Term & object): boolean {
    if (left === right) return true;
    if (left.tag !== COMPOUND || right.tag !== COMPOUND) return identical(left, right);
    const { arity } = left;
    if (left.name !== right.name || arity !== right.arity) return false;
    if (--this.allowance < 0) return this.unifyLarge(left, right);
    for (let index = 0; index < arity; index++) {
      if (!this.unifyParts(argAt(left, index), argAt(right, index))) return false;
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
