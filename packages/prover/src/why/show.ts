import { argAt, deref, isCompound, isVar, type Operators, type Term, type Var, writeTerm } from "@ebl/logic";

const DEEPEST = 48;

/** Names the unbound variables of a goal after those that stand in their place in its clause. */
class Names {
  private readonly names = new Map<Var, string>();
  /** A variable without a name has turned out to occur twice, and now has one. */
  renamed = false;
  private written: Set<Var> | undefined = undefined;

  constructor(goal: Term, source: Term | undefined) {
    if (source !== undefined) this.borrow(goal, source, 0);
  }

  of(variable: Var): string {
    let name = this.names.get(variable) ?? this.give(variable, variable.name ?? "_");
    if (name !== "_") return name;
    this.written ??= new Set();
    if (this.written.size === this.written.add(variable).size) {
      name = this.give(variable, "_A");
      this.renamed = true;
    }
    return name;
  }

  restart(): void {
    this.written = undefined;
  }

  private give(variable: Var, wanted: string): string {
    let name = wanted;
    for (let count = 2; name !== "_" && this.isTaken(name); count++) name = `${wanted}${count}`;
    this.names.set(variable, name);
    return name;
  }

  private isTaken(name: string): boolean {
    for (const other of this.names.values()) if (other === name) return true;
    return false;
  }

  private borrow(term: Term, source: Term, depth: number): void {
    const value = deref(term);
    const written = deref(source);
    if (isVar(written)) {
      if (isVar(value) && (this.names.get(value) ?? "_") === "_") this.give(value, written.name ?? "_");
    } else if (isCompound(written) && isCompound(value) && depth < DEEPEST) {
      if (written.name !== value.name || written.arity !== value.arity) return;
      for (let index = 0; index < value.arity; index++)
        this.borrow(argAt(value, index), argAt(written, index), depth + 1);
    }
  }
}

export const anonymous = (): string => "_";

/** Writes goals for a report. */
export class GoalWriter {
  private readonly operators: Operators;
  private readonly longest: number | undefined;

  constructor(operators: Operators, longest: number | undefined) {
    this.operators = operators;
    this.longest = longest;
  }

  /** `source` is the goal as its clause has it. */
  show(goal: Term, source?: Term, longest = this.longest): string {
    if (typeof goal === "number") return `${goal}`;
    let names: Names | undefined;
    const nameOf = (variable: Var): string => {
      names ??= new Names(goal, source);
      return names.of(variable);
    };
    const text = this.showWith(goal, nameOf, longest);
    if (!names?.renamed) return text;
    names.restart();
    return this.showWith(goal, nameOf, longest);
  }

  /** Text that is the same for goals that differ only in their variables. */
  keyOf(goal: Term, longest: number): string {
    return this.showWith(goal, anonymous, longest);
  }

  showWith(term: Term, variableName: (variable: Var) => string, longest = this.longest): string {
    const maxLength = longest === Infinity ? undefined : longest;
    return writeTerm(term, { spaced: true, maxLength, operators: this.operators, variableName });
  }
}
