import {
  arityOf,
  type Callable,
  deref,
  isCallable,
  isCompound,
  nameOf,
  someSubterm,
  type Term,
} from "@ebl/logic";
import { type Clause, type Predicate, purityOf, type Theory } from "@ebl/prover";
import { DATABASE, VOLATILE } from "./builtins.ts";
import { subgoalsOf } from "./control.ts";
import { Definition, EFFECTS, Reach } from "./definition.ts";
import type { Operationality } from "./operationality.ts";
import { propagateReach } from "./reach.ts";
import { Survey } from "./survey.ts";
import { type Template, templateOf } from "./template.ts";
import { mostGeneral, unary } from "./terms.ts";

/** A clause's template, and the predicate that each of its goals calls. */
export interface Step {
  readonly template: Template;
  readonly callees: readonly Definition[];
  /**
   * How many clauses a proof uses directly below this one. Undefined where only the proof can tell, as under a
   * disjunction or a `call/1`.
   */
  readonly calls: number | undefined;
  /** It is the theory's, no cut bears on it, and its body is a plain conjunction. */
  readonly isStraight: boolean;
}

/** A theory as learning sees it. Each part is worked out once. */
export class Program {
  metaRules: Operationality | undefined = undefined;
  private readonly definitions = new Map<string, Definition[]>();
  private readonly templates: WeakMap<Clause, Template>;
  private surveyed: Survey | undefined = undefined;

  private readonly base: Program | undefined;
  private readonly version: number;
  private count = 0;
  private readonly steps = new Map<Clause, Step>();

  /** The program of a theory as it now stands. */
  static of(theory: Theory): Program {
    const programs = theory.state(programCache);
    const known = programs.get(theory);
    if (known?.version === theory.version) return known;
    const program = new Program(theory);
    programs.set(theory, program);
    return program;
  }
  readonly theory: Theory;

  private constructor(theory: Theory) {
    this.theory = theory;
    this.base = baseOf(theory);
    this.version = theory.version;
    this.templates = theory.state(templateCache);
  }

  template(clause: Clause): Template {
    let template = this.templates.get(clause);
    if (template === undefined) {
      template = templateOf(clause);
      this.templates.set(clause, template);
    }
    return template;
  }

  stepOf(clause: Clause): Step {
    let step = this.steps.get(clause);
    if (step === undefined) {
      const template = this.template(clause);
      const callees = template.goals.map((goal) => this.definitionOf(goal));
      const isUsers = (goal: Term, callee: Definition): boolean => !callee.isBuiltIn || !isCallable(goal);
      const varies = callees.some(
        (callee, at) => callee.leadsOn && this.someGoal(template.goals[at], isUsers),
      );
      const calls = varies ? undefined : callees.filter((each) => !each.isBuiltIn).length;
      const isStraight =
        clause.origin === "theory" &&
        !callees.some((each) => each.leadsOn) &&
        this.definitionOf(template.head).stopping.length === 0;
      step = { template, callees, calls, isStraight };
      this.steps.set(clause, step);
    }
    return step;
  }

  /** The predicate that a goal calls. A goal that is not known counts as `call/1`. */
  definitionOf(goal: Term): Definition {
    const callable = isCallable(goal) ? goal : unary("call", goal);
    const name = nameOf(callable);
    const arity = arityOf(callable);
    let byArity = this.definitions.get(name);
    if (byArity === undefined) {
      byArity = [];
      this.definitions.set(name, byArity);
    }
    byArity[arity] ??= new Definition(this, name, arity, this.theory.predicate(name, arity), this.count++);
    return byArity[arity];
  }

  /** Visits each goal of a body, and each goal that a built-in is given, until the visitor returns true. */
  someGoal(body: Term, visit: (goal: Term, definition: Definition) => boolean): boolean {
    const pending = [body];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const goal = deref(next);
      const definition = this.definitionOf(goal);
      if (visit(goal, definition)) return true;
      if (!isCompound(goal) || definition.goalArguments === undefined) continue;
      const subgoals = subgoalsOf(goal, definition.goalArguments);
      for (let index = subgoals.length - 1; index >= 0; index--) pending.push(subgoals[index]);
    }
    return false;
  }

  isProcedural(name: string, arity: number): boolean {
    if (this.theory.clauses("procedural", 1).length === 0) return false;
    return this.theory.solve(unary("procedural", mostGeneral({ name, arity }))).first() !== undefined;
  }

  /** What running the goal can meet, through the goals that it is given too. */
  reachOf(goal: Term): number {
    const definition = this.definitionOf(deref(goal));
    return definition.isBuiltIn ? this.scan(goal, (callee) => callee.reach) : definition.reach;
  }

  /** Works out `reach` for a predicate. A case that only adds facts shares that work with its theory. */
  analyse(start: Definition): number {
    const shared = this.base?.definitionOf(mostGeneral(start)).reach;
    // What a goal that is not known can reach depends on the facts too.
    if (shared !== undefined && !(shared & Reach.WORLD)) start.reached = shared;
    else propagateReach(start, (body, reachOfCallee) => this.scan(body, reachOfCallee));
    return start.reached as number;
  }

  private scan(body: Term, reachOfCallee: (definition: Definition) => number): number {
    let reach = 0;
    this.someGoal(body, (goal, definition) => {
      if (!isCallable(goal)) {
        reach |= Reach.CASE | Reach.IMPURE | Reach.WORLD | (this.survey.mayCallChanger ? Reach.STATE : 0);
        return false;
      }
      reach |= definition.isBuiltIn ? this.builtInReach(definition, goal) : reachOfCallee(definition);
      return false;
    });
    return reach;
  }

  /** What a call of a built-in does itself, apart from the goals that it is given. */
  builtInReach(definition: Definition, goal: Callable): number {
    // `format(atom(A), ...)` prints nothing.
    if (definition.reach & EFFECTS && definition.declared?.kind !== "host" && purityOf(goal) === "meta") {
      return Reach.IMPURE;
    }
    if (DATABASE.has(definition.name) && isCompound(goal) && !this.survey.isObserved(goal.arg0)) {
      return Reach.IMPURE | Reach.OUTPUT;
    }
    const isVolatile = definition.isArithmetic && hasVolatile(goal);
    return definition.reach | (isVolatile ? Reach.WORLD | Reach.IMPURE : 0);
  }

  private get survey(): Survey {
    this.surveyed ??= new Survey(this, ({ reach }) => (reach & Reach.STATE) !== 0);
    return this.surveyed;
  }
}

const programCache = (): WeakMap<Theory, Program> => new WeakMap();
const templateCache = (): WeakMap<Clause, Template> => new WeakMap();

export const hasVolatile = (expression: Term): boolean =>
  someSubterm(expression, (part) => isCallable(part) && VOLATILE.has(nameOf(part)));

/** The program below a layer, if the layer only gives facts to case predicates that have no rules. */
function baseOf(theory: Theory): Program | undefined {
  const { base } = theory;
  if (base === undefined) return undefined;
  const isCaseData = (predicate: Predicate | undefined): boolean =>
    predicate === undefined || (predicate.isCase && !predicate.hasRules && !predicate.tabled);
  const addsFacts = (own: Predicate): boolean =>
    isCaseData(own) && isCaseData(base.predicate(own.name, own.arity));
  return theory.ownPredicates().every(addsFacts) ? Program.of(base) : undefined;
}
