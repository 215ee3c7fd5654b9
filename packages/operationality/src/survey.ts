import {
  argumentsOf,
  deref,
  hasFunctor,
  indicator,
  isCallable,
  nameOf,
  someSubterm,
  type Term,
} from "@ebl/logic";
import type { Clause } from "@ebl/prover";
import type { Definition } from "./definition.ts";
import type { Program } from "./program.ts";

/** What only a look at every rule can tell. It is made only for a theory with side effects or unknown goals. */
export class Survey {
  private readonly read = new Set<string>();
  private hasUnknownGoal = false;
  /** The names of the built-ins that change state, and of the predicates that reach them. */
  private readonly changers = new Set<string>();
  private isChangerNamed: boolean | undefined = undefined;
  private readonly program: Program;
  private readonly changesState: (builtIn: Definition) => boolean;

  constructor(program: Program, changesState: (builtIn: Definition) => boolean) {
    this.program = program;
    this.changesState = changesState;
    const callers = new Map<string, Set<string>>();
    for (const { head, body } of this.clauses(true)) {
      program.someGoal(body, (goal, definition) => {
        const readsClauses = hasFunctor(goal, "retract", 1) || hasFunctor(goal, "clause", 2);
        const read = readsClauses ? headOf(goal.arg0) : goal;
        if (isCallable(read)) this.read.add(indicator(read));
        else this.hasUnknownGoal = true;
        if (definition.isBuiltIn && changesState(definition)) this.changers.add(definition.name);
        const caller = isCallable(head) ? nameOf(head) : "";
        callers.set(definition.name, (callers.get(definition.name) ?? new Set<string>()).add(caller));
        return false;
      });
    }
    for (const name of this.changers) for (const caller of callers.get(name) ?? []) this.changers.add(caller);
  }

  /** Whether a change to this clause's predicate could alter what some rule does. */
  isObserved(clause: Term): boolean {
    const head = headOf(clause);
    return this.hasUnknownGoal || !isCallable(head) || this.read.has(indicator(head));
  }

  /** Whether a goal that is not known until run time could change state: some clause has such a goal as data. */
  get mayCallChanger(): boolean {
    this.isChangerNamed ??= this.clauses(this.changers.size === 0).some((clause) =>
      this.namesChanger(clause),
    );
    return this.isChangerNamed;
  }

  private namesChanger({ head, body }: Clause): boolean {
    const isChanger = (term: Term): boolean => {
      if (!isCallable(term)) return false;
      const definition = this.program.definitionOf(term);
      return this.changers.has(nameOf(term)) || (definition.isBuiltIn && this.changesState(definition));
    };
    const hasAsData = (goal: Term, { goalArguments }: Definition): boolean =>
      isCallable(goal) &&
      argumentsOf(goal).some((arg, at) => goalArguments?.[at] === undefined && someSubterm(arg, isChanger));
    return hasAsData(head, this.program.definitionOf(head)) || this.program.someGoal(body, hasAsData);
  }

  private clauses(onlyWithRules: boolean): Clause[] {
    const { theory } = this.program;
    const predicates = theory.predicates().filter(({ hasRules }) => hasRules || !onlyWithRules);
    return predicates.flatMap(({ name, arity }) => theory.clauses(name, arity));
  }
}

function headOf(clause: Term): Term {
  const term = deref(clause);
  return hasFunctor(term, ":-", 2) ? deref(term.arg0) : term;
}
