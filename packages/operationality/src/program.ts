import {
  arityOf,
  type Callable,
  deref,
  intern,
  isCallable,
  isCompound,
  nameOf,
  someSubterm,
  struct,
  type Term,
  variable,
} from "@ebl/logic";
import {
  type ArgumentMode,
  type Clause,
  metaArguments,
  type Predicate,
  purityOf,
  type Theory,
} from "@ebl/prover";
import {
  ARITHMETIC,
  BEHAVIOURS,
  type Behaviour,
  BY_MODE,
  DATABASE,
  OUTPUT,
  RELATION,
  UNKNOWN,
  VOLATILE,
} from "./builtins.ts";
import { subgoalsOf } from "./control.ts";
import type { Operationality, PredicateInfo } from "./operationality.ts";
import { Survey } from "./survey.ts";
import { type Template, templateOf } from "./template.ts";
import { unary } from "./terms.ts";

/** What running a goal can meet, as bits. */
export const Reach = {
  /** A case predicate. */
  CASE: 1,
  /** A predicate of the theory that has only facts. */
  FACTS: 2,
  /** A goal that is not logical: a cut, a negation, a test of instantiation. */
  IMPURE: 4,
  /** A side effect that nothing in the theory observes. */
  OUTPUT: 8,
  /** A side effect that the theory may observe. */
  STATE: 16,
  /** The clock, random numbers or a host's data. */
  WORLD: 32,
} as const;

export const EFFECTS = Reach.OUTPUT | Reach.STATE;
/** A goal that reaches none of these can be run once and for all, at learning time. */
export const OPEN_ENDED = Reach.CASE | Reach.FACTS | Reach.WORLD | EFFECTS;

/** What learning knows of one predicate. Each part is worked out when it is first asked for. */
export class Definition implements PredicateInfo {
  readonly indicator: string;
  readonly isBuiltIn: boolean;
  readonly isCase: boolean;
  readonly hasRules: boolean;
  readonly procedural: boolean;
  /** For a built-in that is given goals, which of its arguments they are. */
  readonly goalArguments: readonly ArgumentMode[] | undefined;
  readonly takesGoals: boolean;
  readonly isArithmetic: boolean;
  /** It is a built-in of which more is known in some modes. */
  readonly hasModes: boolean;
  /** What it does in each mode that has been asked about. */
  readonly behaviours = new Map<string, Behaviour>();
  reached: number | undefined = undefined;
  private clausesFound: readonly Clause[] | undefined = undefined;
  private behaviourFound: Behaviour | undefined = undefined;
  private stoppingFound: readonly Template[] | undefined = undefined;
  private positions: Map<Clause, number> | undefined = undefined;

  constructor(
    private readonly program: Program,
    readonly name: string,
    readonly arity: number,
    readonly declared: Predicate | undefined,
    /** Counts the definitions of a program, in no special order. */
    readonly number: number,
  ) {
    this.indicator = intern(`${name}/${arity}`);
    this.isBuiltIn = declared !== undefined && declared.kind !== "user";
    this.isCase = !this.isBuiltIn && (declared?.isCase ?? true);
    this.hasRules = !this.isBuiltIn && (declared?.hasRules ?? false);
    this.procedural = this.isBuiltIn || program.isProcedural(name, arity);
    const isOurs = this.isBuiltIn && declared?.kind !== "host";
    this.goalArguments = isOurs ? metaArguments(name, arity) : undefined;
    this.takesGoals = this.goalArguments !== undefined;
    this.isArithmetic = isOurs && ARITHMETIC.has(this.indicator);
    this.hasModes = isOurs && BY_MODE.has(this.indicator);
  }

  get clauses(): readonly Clause[] {
    this.clausesFound ??= this.program.theory.clauses(this.name, this.arity);
    return this.clausesFound;
  }

  /** For a built-in, this leaves out what its arguments make it do: see `Program.reachOf`. */
  get reach(): number {
    return this.reached ?? this.program.analyse(this);
  }

  get isUtility(): boolean {
    return this.hasRules && (this.reach & (Reach.CASE | Reach.FACTS | Reach.WORLD | Reach.STATE)) === 0;
  }

  get behaviour(): Behaviour {
    if (this.behaviourFound !== undefined) return this.behaviourFound;
    if (!this.isBuiltIn) this.behaviourFound = this.reach & Reach.IMPURE ? UNKNOWN : RELATION;
    else this.behaviourFound = (this.declared?.kind !== "host" && BEHAVIOURS.get(this.indicator)) || UNKNOWN;
    return this.behaviourFound;
  }

  /** The theory's clauses that can keep the later ones from being tried. */
  get stopping(): readonly Template[] {
    this.stoppingFound ??= (this.hasRules ? this.clauses : [])
      .filter((clause) => clause.origin === "theory" && clause.body !== "true")
      .map((clause) => this.program.template(clause))
      .filter((template) => template.stop !== undefined);
    return this.stoppingFound;
  }

  positionOf(clause: Clause): number {
    this.positions ??= new Map(this.clauses.map((each, index) => [each, index]));
    return this.positions.get(clause) ?? this.positions.size;
  }
}

/** A clause's template, and the predicate that each of its goals calls. */
export interface Step {
  readonly template: Template;
  readonly callees: readonly Definition[];
}

/** A theory as learning sees it. Each part is worked out once. */
export class Program {
  metaRules: Operationality | undefined = undefined;
  private readonly definitions = new Map<string, Definition[]>();
  private readonly templates: WeakMap<Clause, Template>;
  private surveyed: Survey | undefined = undefined;

  private readonly version: number;
  private count = 0;
  private readonly steps = new Map<Clause, Step>();

  /** The program of a theory as it now stands. */
  static of(theory: Theory): Program {
    const programs = theory.state(programCache);
    const known = programs.get(theory);
    const program = known?.version === theory.version ? known : new Program(theory);
    programs.set(theory, program);
    return program;
  }

  private constructor(readonly theory: Theory) {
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
      step = { template, callees: template.goals.map((goal) => this.definitionOf(goal)) };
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
    return this.theory.solve(unary("procedural", mostGeneral(name, arity))).first() !== undefined;
  }

  /** What running the goal can meet, through the goals that it is given too. */
  reachOf(goal: Term): number {
    return this.scan(goal, (definition) => definition.reach);
  }

  /** Works out `reach` for a predicate, and for all that it can call. */
  analyse(start: Definition): number {
    const callers = new Map<Definition, Definition[]>([[start, []]]);
    const reach = new Map<Definition, number>();
    for (const caller of callers.keys()) {
      let own = ownReach(caller);
      const noteCall = (callee: Definition): number => {
        if (callee.reached !== undefined) return callee.reached;
        if (!callers.get(callee)?.push(caller)) callers.set(callee, [caller]);
        return 0;
      };
      for (const { body } of caller.hasRules ? caller.clauses : []) own |= this.scan(body, noteCall);
      reach.set(caller, own);
    }
    const changed = [...callers.keys()];
    for (let callee = changed.pop(); callee !== undefined; callee = changed.pop()) {
      for (const caller of callers.get(callee) ?? []) {
        const before = reach.get(caller) ?? 0;
        const after = before | (reach.get(callee) ?? 0);
        reach.set(caller, after);
        if (after !== before) changed.push(caller);
      }
    }
    for (const [definition, bits] of reach) definition.reached = bits;
    return reach.get(start) ?? 0;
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

const mostGeneral = (name: string, arity: number): Callable =>
  struct(name, ...Array.from({ length: arity }, () => variable()));

const programCache = (): WeakMap<Theory, Program> => new WeakMap();
const templateCache = (): WeakMap<Clause, Template> => new WeakMap();

export const hasVolatile = (expression: Term): boolean =>
  someSubterm(expression, (part) => isCallable(part) && VOLATILE.has(nameOf(part)));

function ownReach(definition: Definition): number {
  const { name, arity, declared } = definition;
  if (!definition.isBuiltIn) {
    // The order of a table's answers depends on what is bound at the call.
    const order = declared?.tabled ? Reach.IMPURE : 0;
    return order | (definition.isCase ? Reach.CASE : definition.hasRules ? 0 : Reach.FACTS);
  }
  const purity = declared?.purity ?? purityOf(mostGeneral(name, arity));
  if (purity === "writes") {
    return Reach.IMPURE | (OUTPUT.has(name) ? Reach.OUTPUT : Reach.STATE);
  }
  if (purity === "reads") return Reach.IMPURE | Reach.WORLD;
  // These are as logical as the goals that they are given.
  const isTransparent = name === "call" || name === "," || name === ";";
  return isTransparent || definition.behaviour.logical ? 0 : Reach.IMPURE;
}
