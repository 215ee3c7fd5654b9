import {
  argumentsOf,
  type Callable,
  type Compound,
  conjunction,
  deref,
  EblError,
  type Term,
} from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import { analysisOf } from "./analysis/analysis.ts";
import type { PredicateName } from "./analysis/calls.ts";
import { checkProperties } from "./analysis/declarations.ts";
import { Effect } from "./analysis/effects.ts";
import type { Builtins } from "./builtin.ts";
import { confirmerOf, type Doubt, doubtsAbout } from "./case-rules.ts";
import { livingFrom } from "./database/clause-list.ts";
import { describe, givesOnlyFacts } from "./database/describe.ts";
import { FactTables } from "./database/fact-tables.ts";
import { clausesOf, Layer, select } from "./database/layer.ts";
import type { Definition } from "./database/procedure.ts";
import { CompiledProgram } from "./database/program.ts";
import { checkFactArguments, type FactOptions, factsOf } from "./facts.ts";
import { settleAfterDefining } from "./link/clauses.ts";
import { linkGoal } from "./link/linker.ts";
import { loadText } from "./load/index.ts";
import { learnedClausesOf } from "./load/learned-rules.ts";
import { LoopCutter } from "./machine/loops.ts";
import { Machine } from "./machine/machine.ts";
import { TableStore, Tabling } from "./machine/tabling.ts";
import { moduleTables } from "./modules/table.ts";
import { refuseNearMiss } from "./near-miss.ts";
import type { LoadOptions, TheoryOptions } from "./options.ts";
import { type Answer, parseGoal, Query } from "./query.ts";
import { MachineSearch } from "./search.ts";
import { isProvided, system } from "./system.ts";
import type { Clause, Declaration, Place, Predicate, Search, Solution, SolveOptions } from "./types.ts";
import type { Input, Value } from "./values.ts";

const asItIs = (solution: Solution): Solution => solution;

const confirming =
  <Item>(confirm: (answer: Term) => void, present: (solution: Solution) => Item) =>
  (solution: Solution): Item => {
    confirm(solution.goal);
    return present(solution);
  };

/** A set of Prolog clauses and host predicates, to be queried. */
export class Theory {
  readonly #layer: Layer;
  readonly #sharedStates: Map<unknown, unknown>;
  /** Tables made without proofs, and with them. */
  readonly #tables: (TableStore | undefined)[] = [];
  #hasCaseRules = false;
  /** The learned rules that a case may have made wrong, as of one version. */
  #doubts: { version: number; all: readonly Doubt[] } | undefined;
  #lastAsked: { goal: string | Term; version: number; cases: readonly PredicateName[] } | undefined;

  /** @internal */
  states: Map<unknown, unknown> | undefined = undefined;
  readonly options: TheoryOptions;
  /** The theory that this one is laid over. */
  readonly base: Theory | undefined;
  /** The origin of the clauses that are added to this layer. */
  readonly origin: "theory" | "case";

  constructor(options?: TheoryOptions);
  /** @internal */
  constructor(options: TheoryOptions, base: Theory, origin: "theory" | "case");
  constructor(
    options: TheoryOptions = {},
    base: Theory | undefined = undefined,
    origin: "theory" | "case" = "theory",
  ) {
    this.options = options;
    this.base = base;
    this.#layer = base ? new Layer(base.#layer.program, base.#layer) : new Layer(new CompiledProgram(system));
    this.#sharedStates = base ? base.#sharedStates : new Map();
    this.origin = origin;
  }

  /** Grows whenever a clause or a declaration changes, here or in a theory below. */
  get version(): number {
    return this.#layer.version;
  }

  /** Loads Prolog text, and runs its directives. */
  load(text: string, options: LoadOptions = {}): this {
    loadText(this, text, options);
    return this;
  }

  /** Adds a clause after the others of its predicate. The term is kept, so its variables must stay unbound. */
  add(clause: Term, place: Place = {}): Clause {
    const added = this.#layer.add(clause, this.origin, place);
    this.#hasCaseRules ||= this.origin === "case" && added.body !== "true";
    return added;
  }

  /** Adds a fact for each row, or none if a row is bad. With no rows, the predicate is known, and fails. */
  addFacts<Row extends object>(name: string, rows: Iterable<Row>, options: FactOptions<Row>): this {
    checkFactArguments(name, rows, options);
    const procedure = this.#layer.program.names.procedure(name, options.columns.length);
    const isNew = this.#layer.usersDefinition(procedure) === undefined;
    if (isNew) refuseNearMiss(this, name, procedure.arity);
    this.#layer.addFacts(procedure, factsOf(name, rows, options), this.origin);
    if (isNew) settleAfterDefining(this, name);
    return this;
  }

  /** @internal */
  factTables(predicates: readonly PredicateName[]): FactTables {
    return new FactTables(this.#layer, predicates);
  }

  /** Does what the directive of that name does, such as `:- dynamic name/arity`. Only a table has `modes`. */
  declare(name: string, arity: number, declaration: Declaration, modes?: Compound): void {
    const definition = this.#layer.open(this.#layer.program.names.procedure(name, arity));
    definition[declaration] = true;
    if (declaration === "tabled") definition.tableModes = modes;
  }

  /** Removes a predicate's clauses. */
  wipe(name: string, arity: number): void {
    this.#layer.wipe(this.#layer.program.names.procedure(name, arity));
  }

  /** @internal */
  rewrite(name: string, arity: number, to: string, edit: (clause: Clause) => Term): Map<Clause, Clause> {
    const { names } = this.#layer.program;
    return this.#layer.rewrite(names.procedure(name, arity), names.procedure(to, arity), edit);
  }

  /** Adds predicates written in TypeScript, in the form that the built-ins have. `hostFunction` and `hostRelation` make them. */
  define(predicates: Builtins): this {
    for (const [indicator, builtin] of Object.entries(predicates)) {
      const [, name, arity] = /^(.+)\/(\d+)$/s.exec(indicator) ?? [];
      if (name === undefined)
        throw new EblError(
          "bad-host-predicate",
          `"${indicator}" is not a predicate indicator, such as "age/2"`,
        );
      checkProperties(indicator, Number(arity), builtin);
      this.#layer.defineHost(this.#layer.program.names.procedure(name, Number(arity)), builtin);
      settleAfterDefining(this, name);
    }
    return this;
  }

  /**
   * An empty theory laid over this one, made in constant time. Its clauses are tried first, and nothing that is
   * added, asserted or retracted there changes this one.
   */
  layer(origin: "case" | "theory" = "case", options?: TheoryOptions): Theory {
    return new Theory(options ? { ...this.options, ...options } : this.options, this, origin);
  }

  /** Undefined for a predicate that has no definition and no declaration. */
  predicate(name: string, arity: number): Predicate | undefined {
    const definition = this.#definition(name, arity);
    return definition && describe(definition);
  }

  /** The predicates that were given clauses, a declaration or a host function. */
  predicates(): Predicate[] {
    return this.#layer.allDefinitions().map(describe);
  }

  /** Those of `predicates` that this layer has changed. */
  ownPredicates(): Predicate[] {
    return this.base ? this.#layer.ownDefinitions().map(describe) : this.predicates();
  }

  /** @internal */
  get givesOnlyFacts(): boolean {
    return givesOnlyFacts(this.#layer);
  }

  /** @internal Its clauses, as the machine keeps them. */
  get stored(): Layer {
    return this.#layer;
  }

  /** Whether a control construct, a built-in or a library predicate has this name. */
  provides(name: string): boolean {
    return isProvided(name);
  }

  /** A predicate's clauses, in the order in which they are tried. */
  clauses(name: string, arity: number): readonly Clause[] {
    return clausesOf(this.#definition(name, arity));
  }

  /** The clauses that the indexes leave for a goal: all that match it, and perhaps some that do not. */
  candidates(goal: Term): readonly Clause[] {
    const callable = deref(goal) as Callable;
    const definition = this.#layer.resolve(this.#layer.procedureOf(callable));
    return definition ? livingFrom(select(definition, argumentsOf(callable).map(deref))) : [];
  }

  /** The case predicates that a goal can reach, so that their facts can be fetched before it is asked. */
  casePredicates(goal: string | Term): { name: string; arity: number }[] {
    const { version } = this;
    // A service asks this before each case. A term's variables may have been bound since, but a text stays.
    if (typeof goal !== "string" || this.#lastAsked?.goal !== goal || this.#lastAsked.version !== version) {
      const term = typeof goal === "string" ? parseGoal(this, goal).goal : goal;
      const analysis = analysisOf(this);
      // A goal that is known only at run time may be any of the theory's.
      const others = analysis.effectsOf(term, Effect.UNKNOWN_GOAL) ? this.predicates() : [];
      const cases = analysis
        .reachable(conjunction([term, ...others.map((each) => mostGeneral(each))]))
        .filter(({ name, arity }) => this.predicate(name, arity)?.isCase ?? true);
      this.#lastAsked = { goal, version, cases };
    }
    return this.#lastAsked.cases.map(({ name, arity }) => ({ name, arity }));
  }

  /** Asks a goal given as text. `values` binds some of its variables; they are never pasted into the text. */
  query<Values = Record<string, Value>>(
    goal: string,
    values: Readonly<Record<string, Input>> = {},
    options: SolveOptions = {},
  ): Search<Answer<Values>> {
    const query = new Query(this, goal, values);
    return this.#search(query.goal, options, (solution) => query.answer<Values>(solution));
  }

  /** Searches for the instances of a goal. The goal itself is never bound. */
  solve(goal: Term, options: SolveOptions = {}): Search {
    return this.#search(
      moduleTables.read(this).hasOwnConstructs ? linkGoal(this, goal) : goal,
      options,
      asItIs,
    );
  }

  /**
   * The one value that `make` gives for this theory and all its layers, such as the table of operators.
   * State with a `name` is shared with other copies of the package that makes it.
   */
  state<State>(make: () => State, name?: string): State {
    const key = name ?? make;
    const known = this.#sharedStates.get(key);
    if (known !== undefined) return known as State;
    if (!this.#sharedStates.has(key)) this.#sharedStates.set(key, make());
    return this.#sharedStates.get(key) as State;
  }

  #search<Item>(goal: Term, options: SolveOptions, present: (solution: Solution) => Item): Search<Item> {
    const mayDoubt = this.origin === "case" && learnedClausesOf(this).length > 0;
    const confirm = mayDoubt ? this.#confirmerOf(goal, options) : undefined;
    const recording = options.proofs === true;
    const machine = new Machine(this, this.#layer, new Tabling(() => this.#tableStore(recording)), system);
    if (recording) machine.startRecording();
    machine.unknown = options.unknown;
    if (options.cutLoops) machine.loops = new LoopCutter(analysisOf(this));
    return new MachineSearch(
      machine,
      goal,
      options.budget ?? {},
      confirm ? confirming(confirm, present) : present,
    );
  }

  #tableStore(recording: boolean): TableStore {
    const kept = this.#tables[Number(recording)];
    const store = kept?.isReusable && kept.version === this.version ? kept : new TableStore(this.version);
    this.#tables[Number(recording)] = store;
    return store;
  }

  #confirmerOf(goal: Term, options: SolveOptions): ReturnType<typeof confirmerOf> {
    const { version } = this;
    if (this.#doubts?.version !== version) {
      let hasRules = false;
      for (let layer: Theory | undefined = this; layer; layer = layer.base) hasRules ||= layer.#hasCaseRules;
      this.#doubts = { version, all: doubtsAbout(this, hasRules) };
    }
    const { all } = this.#doubts;
    return all.length === 0 ? undefined : confirmerOf(this, all, goal, options);
  }

  #definition(name: string, arity: number): Definition | undefined {
    return this.#layer.resolve(this.#layer.program.names.procedure(name, arity));
  }
}
