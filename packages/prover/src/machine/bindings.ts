import { COMPOUND, copyTerm, deref, identical, type Term, unify, VAR, type Var, variableAt } from "@ebl/logic";
import { Log } from "./log.ts";

/** After this many compounds, a unification goes on in the general routine, which copes with depth and cycles. */
const RECURSION_ALLOWANCE = 1000;

/** Variables and the trail. Variables and choice points take their ages from one clock. */
export class Bindings extends Log {
  clock = 0;
  /** The age of the newest choice point. Only older variables need to be trailed. */
  boundary = 0;
  readonly trail: Var[] = [];
  trailTop = 0;
  private allowance = 0;

  fresh(): Var {
    return variableAt(this.clock++);
  }

  copy(term: Term): Term {
    return typeof term === "object" ? copyTerm(term) : term;
  }

  bind(variable: Var, value: Term): void {
    variable.ref = value;
    if (variable.age < this.boundary) this.trail[this.trailTop++] = variable;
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

  /** Forgets the bindings from `start` on that only choice points since cut away could have undone. */
  tidyTrail(start: number): void {
    const { trail } = this;
    let kept = start;
    for (let index = start; index < this.trailTop; index++) {
      if (trail[index].age < this.boundary) trail[kept++] = trail[index];
    }
    trail.length = this.trailTop = kept;
  }

  private unifyParts(first: Term, second: Term): boolean {
    let left = deref(first);
    let right = deref(second);
    for (;;) {
      if (typeof left !== "object") {
        if (typeof right !== "object") return left === right;
        if (right.tag !== VAR) return false;
        this.bind(right, left);
        return true;
      }
      if (left.tag === VAR) {
        // The younger of two variables is bound, since it is the less likely to need trailing.
        if (typeof right !== "object" || right.tag !== VAR) this.bind(left, right);
        else if (right.age > left.age) this.bind(right, left);
        else if (right !== left) this.bind(left, right);
        return true;
      }
      if (typeof right !== "object") return false;
      if (right.tag === VAR) {
        this.bind(right, left);
        return true;
      }
      if (left === right) return true;
      if (left.tag !== COMPOUND || right.tag !== COMPOUND) return identical(left, right);
      const { arity, rest } = left;
      if (left.name !== right.name || arity !== right.arity) return false;
      if (--this.allowance < 0) return this.unifyLarge(left, right);
      if (!this.unifyParts(left.arg0, right.arg0)) return false;
      if (arity > 2) {
        if (!this.unifyParts(left.arg2, right.arg2)) return false;
        for (let index = 0; index < arity - 3; index++) {
          if (!this.unifyParts((rest as Term[])[index], (right.rest as Term[])[index])) return false;
        }
      }
      left = deref(left.arg1);
      right = deref(right.arg1);
    }
  }

  private unifyLarge(left: Term, right: Term): boolean {
    const bound: Var[] = [];
    if (!unify(left, right, bound)) return false;
    for (const variable of bound) this.trail[this.trailTop++] = variable;
    return true;
  }
}
