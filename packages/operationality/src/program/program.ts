import {
  argsOf,
  type Compound,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  isGround,
  isVar,
  type Term,
  variable,
} from "@ebl/logic";
import { intern, mostGeneral } from "@ebl/logic/internal";
import { type Clause, childGoals, type Predicate, type Theory } from "@ebl/prover";
import {
  type Analysis,
  analysisOf,
  type Behaviour,
  CHANGES_STATE,
  type ClauseCall,
  caseRuleMarks,
  Effect,
  goalOfCall,
  READS_WORLD,
  SIDE_EFFECTS,
} from "@ebl/prover/internal";
import { binary, isNegation, unary } from "../terms.ts";
import { type PreparedClause, prepare } from "./clause.ts";

/** What the theory says of a literal's predicate. */
export interface PredicateInfo {
  readonly name: string;
  readonly arity: number;
  /** As `name/arity`. */
  readonly indicator: string;
  /** It is run and never opened: a built-in, a library or host predicate, or one that `procedural/1` names. */
  readonly procedural: boolean;
  /** It may differ from case to case. */
  readonly isCase: boolean;
  readonly hasRules: boolean;
  /** It has rules, and they reach only built-ins. */
  readonly isUtility: boolean;
}

/** What may be assumed about a goal that stays in a rule. */
export interface CallBehaviour extends Omit<Behaviour, "binds"> {
  /** Binding a variable before the call gives the same answers as binding it afterwards. */
  readonly logical: boolean;
  readonly groundsAll: boolean;
  /** It may bind the variables of no argument, of the last one, as `findall/3` does, or of any. */
  readonly binds: "nothing" | "last" | "any";
}

/** A goal with none of these effects has the same answers in every case, and can be run at learning time. */
export const OPEN_ENDED: number = Effect.CASE | Effect.FACTS | READS_WORLD | SIDE_EFFECTS;
/** A goal with one of these effects matters even if it has no answer. */
export const OBSERVABLE: number = SIDE_EFFECTS | Effect.THROWS;
/** With one of these, one call of a goal cannot stand for another. */
export const UNREPEATABLE: number = Effect.UNKNOWN_GOAL | READS_WORLD | OBSERVABLE;

const SIMPLE_DEPTH = 8;
const DECLARATION_BUDGET = { budget: { steps: 1_000_000 } };

/** @internal What learning knows of one predicate. Each part is worked out when it is first asked for. */
export class Definition implements PredicateInfo {
  readonly program: AnalysedProgram;
  readonly name: string;
  readonly arity: number;
  readonly indicator: string;
  readonly declared: Predicate | undefined;
  readonly isBuiltIn: boolean;
  readonly isCase: boolean;
  readonly hasRules: boolean;
  readonly procedural: boolean;
  /** It is a built-in that runs some of its arguments as goals. */
  readonly takesGoals: boolean;
  /** It is `is/2` or a comparison of numbers. */
  readonly isArithmetic: boolean;
  /** What `describeMode` has given, by the signs. */
  readonly modeTexts = new Map<string, { text: string; remark: string }>();
  readonly #behaviours = new Map<number, CallBehaviour>();
  #behaviour: CallBehaviour | undefined;
  #effects: number | undefined;
  #clauses: readonly Clause[] | undefined;
  #stopping: readonly PreparedClause[] | undefined;
  #caseMarks: readonly string[] | undefined;
  #listsFacts: boolean | undefined;
  #closure: ReadonlySet<Definition> | undefined;
  #calls: Map<Clause, ClauseCall[]> | undefined;
  #positions: Map<Clause, number> | undefined;

  constructor(program: AnalysedProgram, name: string, arity: number) {
    const { theory, analysis } = program;
    const declared = theory.predicate(name, arity);
    this.program = program;
    this.name = name;
    this.arity = arity;
    this.indicator = intern(`${name}/${arity}`);
    this.declared = declared;
    this.isBuiltIn = declared !== undefined && declared.kind !== "user";
    this.isCase = !this.isBuiltIn && (declared?.isCase ?? true);
    this.hasRules = !this.isBuiltIn && (declared?.hasRules ?? false);
    this.procedural =
      this.isBuiltIn ||
      (theory.clauses("procedural", 1).length > 0 &&
        theory.solve(unary("procedural", mostGeneral(this)), DECLARATION_BUDGET).first() !== undefined);
    this.takesGoals = analysis.goalArguments(this) !== undefined;
    const { logical = false, effects = [] } = declared?.properties ?? {};
    this.isArithmetic =
      declared?.kind === "builtin" && arity === 2 && logical && effects.includes("evaluates");
  }

  get clauses(): readonly Clause[] {
    this.#clauses ??= this.program.theory.clauses(this.name, this.arity);
    return this.#clauses;
  }

  /** What any call of it may do, as bits of `Effect`. For one call of a built-in, see `AnalysedProgram.effectsOf`. */
  get effects(): number {
    const { program } = this;
    this.#effects ??= program.withLogsAsOutput(mostGeneral(this), program.analysis.effectsOfPredicate(this));
    return this.#effects;
  }

  /** It can change the theory's state, so that what it ran on the way to its answer matters too. */
  get isStateful(): boolean {
    return (this.effects & CHANGES_STATE) !== 0;
  }

  get isUtility(): boolean {
    return this.hasRules && (this.effects & OPEN_ENDED & ~Effect.PRINTS) === 0;
  }

  /** What is known of every call. */
  get behaviour(): CallBehaviour {
    this.#behaviour ??= this.behaviourIn(0);
    return this.#behaviour;
  }

  /** What is known of a call whose ground arguments are the bits of `mode`. */
  behaviourIn(mode: number): CallBehaviour {
    return this.#behaviours.get(mode) ?? this.#behaviours.getOrInsert(mode, this.#inferBehaviour(mode));
  }

  #inferBehaviour(mode: number): CallBehaviour {
    const { analysis } = this.program;
    const ground = Array.from({ length: this.arity }, (_, at) => at < 31 && (mode & (1 << at)) !== 0);
    const { deterministic, grounds } = analysis.behaviourOf(this, ground);
    const first = this.isBuiltIn ? analysis.behaviourOf(this).binds.indexOf(true) : 0;
    const isAggregate = this.takesGoals && first === 2 && this.arity === 3;
    const logical = this.isBuiltIn
      ? analysis.propertiesOf(this)?.logical === true && !this.takesGoals
      : (this.effects & Effect.NONLOGICAL) === 0;
    return {
      logical,
      deterministic,
      grounds,
      groundsAll: !grounds.includes(false),
      binds: first < 0 ? "nothing" : isAggregate ? "last" : "any",
    };
  }

  /** The theory's clauses that can keep the later ones from being tried. */
  get stopping(): readonly PreparedClause[] {
    this.#stopping ??= (this.hasRules ? this.clauses : [])
      .filter((clause) => clause.origin === "theory" && clause.body !== "true")
      .map((clause) => this.program.prepared(clause))
      .filter(({ stop, body }) => stop !== undefined || (this.mayThrow && this.program.mayThrow(body)));
    return this.#stopping;
  }

  get mayThrow(): boolean {
    return (this.effects & Effect.THROWS) !== 0;
  }

  /** The ways in which the example's rules for it are not logical. */
  get caseMarks(): readonly string[] {
    this.#caseMarks ??= this.isCase && this.hasRules ? caseRuleMarks(this.program.theory, this) : [];
    return this.#caseMarks;
  }

  /** It has a plain fact, so it looks like a list that a case may well add to. */
  get listsFacts(): boolean {
    this.#listsFacts ??= this.clauses.some(({ head, body }) => body === "true" && isGround(head));
    return this.#listsFacts;
  }

  /** Itself and the predicates of every kind that it calls, directly or not. */
  get closure(): ReadonlySet<Definition> {
    const { program } = this;
    this.#closure ??= new Set(
      this.hasRules
        ? program.analysis.reachable(mostGeneral(this)).map((each) => program.definitionOf(mostGeneral(each)))
        : [this],
    );
    return this.#closure;
  }

  /** The calls in one of its clauses. */
  callsIn(clause: Clause): readonly ClauseCall[] {
    this.#calls ??= Map.groupBy(this.program.analysis.callsOf(this), (call) => call.clause);
    return this.#calls.get(clause) ?? [];
  }

  positionOf(clause: Clause): number {
    this.#positions ??= new Map(this.clauses.map((each, index) => [each, index]));
    return this.#positions.get(clause) ?? this.#positions.size;
  }
}

/** Arithmetic on a variable, with no function in it that might be volatile. */
const isPlainTest = ({ arg0, arg1 }: Compound): boolean =>
  isVar(deref(arg0)) && (isVar(deref(arg1)) || typeof deref(arg1) === "number");

const makePrograms = (): WeakMap<Analysis, AnalysedProgram> => new WeakMap();
const makePrepared = (): WeakMap<Clause, PreparedClause> => new WeakMap();

/** A theory as learning sees it: the prover's analysis, looked up by goal. */
export class AnalysedProgram {
  /** It may lack the facts of the case. */
  readonly theory: Theory;
  readonly analysis: Analysis;
  readonly #definitions = new Map<string, Definition[]>();
  readonly #prepared: WeakMap<Clause, PreparedClause>;
  #callsData: boolean | undefined;

  /** The program of a theory as it now stands. Cases that are only facts share one, so little is worked out anew for each. */
  static of(theory: Theory): AnalysedProgram {
    const analysis = analysisOf(theory);
    return theory.state(makePrograms).getOrInsertComputed(analysis, () => {
      if (!analysis.shared || theory.origin !== "case") return new AnalysedProgram(theory, analysis);
      const below = AnalysedProgram.of(theory.base as Theory);
      return below.#servesCase(theory, analysis) ? below : new AnalysedProgram(theory, analysis);
    });
  }

  private constructor(theory: Theory, analysis: Analysis) {
    this.theory = theory;
    this.analysis = analysis;
    this.#prepared = theory.state(makePrepared);
  }

  /** Whether a case's facts leave all as it is here. They could name a goal, a random number or a procedural predicate. */
  #servesCase(theory: Theory, analysis: Analysis): boolean {
    this.#callsData ??= this.theory
      .predicates()
      .some((each) => each.hasRules && this.analysis.effectsOfPredicate(each, Effect.UNKNOWN_GOAL));
    const formula = binary("is", variable(), variable());
    return (
      !this.#callsData &&
      analysis.effectsOf(formula, Effect.VOLATILE) === this.analysis.effectsOf(formula, Effect.VOLATILE) &&
      !(theory.predicate("procedural", 1) && analysis.effectsOf(unary("procedural", variable()), Effect.CASE))
    );
  }

  prepared(clause: Clause): PreparedClause {
    return this.#prepared.get(clause) ?? this.#prepared.getOrInsertComputed(clause, prepare);
  }

  /** The predicate that a goal calls. A goal that is not known counts as `call/1`. */
  definitionOf(goal: Term): Definition {
    const isTerm = isCompound(goal);
    const name = isTerm ? goal.name : typeof goal === "string" ? goal : "call";
    const arity = isTerm ? goal.arity : typeof goal === "string" ? 0 : 1;
    const byArity = this.#definitions.get(name) ?? this.#definitions.getOrInsert(name, []);
    byArity[arity] ??= new Definition(this, name, arity);
    return byArity[arity];
  }

  /** The goals of a body, and those that a built-in there is given. A variable stands for one that is not known. */
  goalsIn(body: readonly Term[], goals: Term[] = [], depth = 0): Term[] {
    for (const literal of body) {
      const goal = deref(literal);
      // Most are negated conjunctions, which need none of the analysis.
      const isSimple = depth < SIMPLE_DEPTH && (isNegation(goal) || hasFunctor(goal, ",", 2));
      if (isSimple || !this.definitionOf(goal).takesGoals) goals.push(goal);
      else for (const call of this.analysis.callsIn(goal)) goals.push(goalOfCall(call));
      if (isSimple) this.goalsIn(argsOf(goal as Compound), goals, depth + 1);
    }
    return goals;
  }

  /** What running the goal may do, as bits of `Effect`. */
  effectsOf(term: Term): number {
    const goal = deref(term);
    const { analysis } = this;
    if (hasFunctor(goal, ",", 2))
      return childGoals(goal).reduce<number>((bits, each) => bits | this.effectsOf(each), 0);
    const definition = this.definitionOf(goal);
    if (!definition.isBuiltIn || (definition.isArithmetic && isPlainTest(goal as Compound)))
      return definition.effects;
    const isLeaf = isCallable(goal) && !definition.takesGoals && definition.declared?.kind !== "control";
    return this.withLogsAsOutput(goal, isLeaf ? analysis.ownEffectsOf(goal) : analysis.effectsOf(goal));
  }

  /** Whether binding a variable before the goal gives the same answers as binding it afterwards. */
  isLogical(goal: Term): boolean {
    return (this.effectsOf(goal) & Effect.NONLOGICAL) === 0;
  }

  /** Whether the goal may raise an exception on purpose. */
  mayThrow(goal: Term): boolean {
    return this.analysis.effectsOf(goal, Effect.THROWS) !== 0;
  }

  /** The predicates that a body calls, directly or not, but for built-ins. */
  closureOf(body: readonly Term[]): Set<Definition> {
    const called = new Set<Definition>();
    const add = (definition: Definition): void => {
      if (definition.isBuiltIn || called.has(definition)) return;
      for (const each of definition.closure) if (!each.isBuiltIn) called.add(each);
    };
    for (const literal of body) {
      const definition = this.definitionOf(literal);
      if (!definition.takesGoals) add(definition);
      else for (const goal of this.goalsIn([literal])) add(this.definitionOf(goal));
    }
    return called;
  }

  /** A goal's effects, where asserting only what no rule reads counts as printing and not as a change of state. */
  withLogsAsOutput(goal: Term, effects: number): number {
    if (!(effects & Effect.CHANGES_CLAUSES) || effects & Effect.UNKNOWN_GOAL) return effects;
    const { analysis } = this;
    const calls = [analysis.callsIn(goal), ...analysis.reachable(goal).map((each) => analysis.callsOf(each))];
    const isObserved = (call: Term): boolean => {
      if (!isCallable(call) || !analysis.ownEffectsOf(call, Effect.CHANGES_CLAUSES)) return false;
      const changed = isCompound(call) && call.name !== "abolish" ? deref(call.arg0) : 0;
      return !isCallable(changed) || analysis.isObserved(this.definitionOf(changed));
    };
    return calls.flat().map(goalOfCall).some(isObserved)
      ? effects
      : (effects & ~Effect.CHANGES_CLAUSES) | Effect.PRINTS;
  }
}
