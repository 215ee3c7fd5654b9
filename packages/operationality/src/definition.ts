import { intern } from "@ebl/logic";
import { type ArgumentMode, type Clause, metaArguments, type Predicate } from "@ebl/prover";
import { ARITHMETIC, BEHAVIOURS, type Behaviour, BY_MODE, RELATION, UNKNOWN } from "./builtins.ts";
import type { Operationality, PredicateInfo } from "./operationality.ts";
import type { Program, Step } from "./program.ts";
import type { Mode } from "./rule/mode.ts";
import type { Template } from "./template.ts";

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

const FEW_STEPS = 4;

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
  /** It takes goals, and the proof goes on through them, as it does not through a negation or an aggregate. */
  readonly leadsOn: boolean;
  readonly isArithmetic: boolean;
  /** It is a built-in of which more is known in some modes. */
  readonly hasModes: boolean;
  /** What it does in each mode that has been asked about. */
  readonly behaviours = new Map<string, Behaviour>();
  /** The modes in which rules for it have been learned. */
  readonly modes = new Map<string, Mode>();
  reached: number | undefined = undefined;
  private readonly steps: Step[] = [];
  private judge: Operationality | undefined = undefined;
  private verdict: boolean | undefined = undefined;
  private clausesFound: readonly Clause[] | undefined = undefined;
  private behaviourFound: Behaviour | undefined = undefined;
  private stoppingFound: readonly Template[] | undefined = undefined;
  private positions: Map<Clause, number> | undefined = undefined;
  readonly program: Program;
  readonly name: string;
  readonly arity: number;
  readonly declared: Predicate | undefined;
  /** Counts the definitions of a program, in no special order. */
  readonly number: number;

  constructor(
    program: Program,
    name: string,
    arity: number,
    declared: Predicate | undefined,
    number: number,
  ) {
    this.program = program;
    this.name = name;
    this.arity = arity;
    this.declared = declared;
    this.number = number;
    this.indicator = intern(`${name}/${arity}`);
    this.isBuiltIn = declared !== undefined && declared.kind !== "user";
    this.isCase = !this.isBuiltIn && (declared?.isCase ?? true);
    this.hasRules = !this.isBuiltIn && (declared?.hasRules ?? false);
    this.procedural = this.isBuiltIn || program.isProcedural(name, arity);
    const isOurs = this.isBuiltIn && declared?.kind !== "host";
    this.goalArguments = isOurs ? metaArguments(name, arity) : undefined;
    this.takesGoals = this.goalArguments !== undefined;
    this.leadsOn = this.takesGoals && this.behaviour.binds === "any";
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

  /** It can change the theory's state, so that what it ran on the way to its answer matters too. */
  get isStateful(): boolean {
    return (this.reach & Reach.STATE) !== 0;
  }

  /** Whether all its literals are operational, or none, if the theory can tell without seeing them. */
  standsUnder(operationality: Operationality): boolean | undefined {
    if (operationality !== this.judge) {
      this.verdict = this.procedural || operationality.always?.(this);
      this.judge = operationality;
    }
    return this.verdict;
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

  /** `Program.stepOf` for one of its clauses. Most predicates have so few that a scan beats a hash table. */
  stepOf(clause: Clause): Step {
    const { steps } = this;
    for (let index = 0; index < steps.length; index++)
      if (steps[index].template.clause === clause) return steps[index];
    const step = this.program.stepOf(clause);
    if (steps.length < FEW_STEPS) steps.push(step);
    return step;
  }

  positionOf(clause: Clause): number {
    this.positions ??= new Map(this.clauses.map((each, index) => [each, index]));
    return this.positions.get(clause) ?? this.positions.size;
  }
}
