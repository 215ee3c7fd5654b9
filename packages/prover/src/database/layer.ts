import { arityOf, compound, EblError, identical, isCallable, isVar, nameOf, type Term } from "@ebl/logic";
import type { Builtin } from "../builtin.ts";
import { Page } from "../compile/code.ts";
import { ensureRoom, isoError, type PrologError } from "../errors.ts";
import type { Clause, Origin, Place } from "../types.ts";
import { type Cell, type ClauseList, livingFrom } from "./clause-list.ts";
import { Definition, type Procedure } from "./procedure.ts";
import { type CompiledProgram, splitClause } from "./program.ts";
import { ALIVE, type StoredClause, storedClause } from "./stored-clause.ts";

export const indicatorTerm = ({ name, arity }: Procedure): Term => compound("/", [name, arity]);

const staticProcedure = (procedure: Procedure): PrologError =>
  isoError(compound("permission_error", ["modify", "static_procedure", indicatorTerm(procedure)]));

const CLAUSES_BETWEEN_LOOKS = 4096;

/** A set of definitions, laid over those of its parent. No change to a layer shows below it. */
export class Layer {
  /** The bottom layer keeps its definitions on the procedures, where a call finds them at once. */
  private definitions: Map<string, Definition> | undefined = undefined;
  private changes = 0;
  private added = 0;
  private currentPage: Page | undefined = undefined;
  readonly program: CompiledProgram;
  readonly parent: Layer | undefined;

  constructor(program: CompiledProgram, parent?: Layer) {
    this.program = program;
    this.parent = parent;
  }

  /** Grows whenever this layer or one below it changes. */
  get version(): number {
    return this.changes + (this.parent?.version ?? 0);
  }

  noteChange(): void {
    this.changes++;
  }

  /** For the code of the rules that are here to stay. */
  get page(): Page {
    this.currentPage ??= new Page();
    return this.currentPage;
  }

  resolve(procedure: Procedure): Definition | undefined {
    if (!procedure.layered) return procedure.definition ?? this.provide(procedure);
    if (procedure.lastLayer !== this) {
      if (procedure.isForgotten) return this.resolve(this.program.names.current(procedure));
      procedure.lastLayer = this;
      procedure.lastDefinition =
        this.usersDefinition(procedure) ??
        // If the bottom layer has clauses for it, a layer since has abolished them.
        (procedure.definition?.layer
          ? this.program.provide(procedure)
          : (procedure.definition ?? this.provide(procedure)));
    }
    return procedure.lastDefinition;
  }

  private provide(procedure: Procedure): Definition | undefined {
    if (procedure.wasLookedFor) return undefined;
    procedure.wasLookedFor = true;
    procedure.definition = this.program.provide(procedure);
    if (procedure.layered && procedure.definition !== undefined) procedure.definition.isAmbiguous = true;
    return procedure.definition;
  }

  /** The procedure of a clause's head. */
  procedureOf(head: Term): Procedure {
    if (isVar(head)) throw isoError("instantiation_error");
    if (!isCallable(head)) throw isoError(compound("type_error", ["callable", head]));
    return this.program.names.procedure(nameOf(head), arityOf(head));
  }

  /** The user's definition in this layer or below, without waking the library. */
  usersDefinition(procedure: Procedure): Definition | undefined {
    const definition =
      this.definitions?.get(procedure.indicator) ??
      (this.parent
        ? this.parent.usersDefinition(procedure)
        : this.program.names.current(procedure).definition);
    return definition?.layer && definition;
  }

  /** The user's definitions here and below, in order of first mention. */
  allDefinitions(): Definition[] {
    const found = new Set(this.program.names.all.flatMap((each) => this.usersDefinition(each) ?? []));
    for (let layer: Layer | undefined = this; layer !== undefined; layer = layer.parent) {
      for (const { procedure } of layer.ownDefinitions()) {
        const definition = procedure.isForgotten ? this.usersDefinition(procedure) : undefined;
        if (definition !== undefined) found.add(definition);
      }
    }
    return [...found];
  }

  /** For a layer above the bottom one. */
  ownDefinitions(): Definition[] {
    return [...(this.definitions?.values() ?? [])];
  }

  /** This layer's own definition, which the caller is about to change. */
  open(named: Procedure): Definition {
    const procedure = this.program.names.current(named);
    this.changes++;
    if (this.parent === undefined || !procedure.layered) this.program.unpin(procedure);
    const found = this.usersDefinition(procedure);
    if (found?.builtin || (!found && this.program.isReserved(procedure))) throw staticProcedure(procedure);
    if (found?.layer === this) {
      found.generated = found.generatedRecording = undefined;
      return found;
    }
    const wasAbolished = found === undefined && this.definitions?.has(procedure.indicator) === true;
    const definition = this.install(new Definition(procedure, "user", this));
    definition.extends = this.parent !== undefined && !wasAbolished;
    if (found) copyDeclarations(found, definition);
    return definition;
  }

  defineHost(procedure: Procedure, builtin: Builtin): void {
    if (this.program.isReserved(procedure)) throw staticProcedure(procedure);
    this.changes++;
    this.program.unpin(procedure);
    this.install(new Definition(procedure, "host", this)).builtin = builtin;
  }

  add(term: Term, origin: Origin, place: Place, atFront = false): StoredClause {
    const [head, body] = splitClause(term);
    const procedure = this.procedureOf(head);
    // A running search has a budget to watch what it asserts.
    if (origin !== "asserted" && ++this.added % CLAUSES_BETWEEN_LOOKS === 0) ensureRoom(0, "the theory");
    if (origin === "case") this.refuseIfBuiltIn(procedure);
    const stays = origin !== "asserted" && !this.usersDefinition(procedure)?.dynamic;
    const clause = this.program.store(head, body, origin, place, stays);
    const definition = origin === "asserted" ? this.changeable(procedure) : this.open(procedure);
    return this.insert(definition, clause, atFront);
  }

  /** `add` for facts of one predicate, which is known from now on even if there are none. */
  addFacts(
    procedure: Procedure,
    facts: readonly { fact: Term; source: string | undefined }[],
    origin: Origin,
  ): void {
    if (origin === "case" && facts.length > 0) this.refuseIfBuiltIn(procedure);
    const definition = this.open(procedure);
    for (const each of facts) {
      if (++this.added % CLAUSES_BETWEEN_LOOKS === 0) ensureRoom(0, "the theory");
      this.insert(
        definition,
        this.program.store(each.fact, "true", origin, each, !definition.dynamic),
        false,
      );
    }
  }

  private insert(definition: Definition, clause: StoredClause, atFront: boolean): StoredClause {
    if (this.parent === undefined && !definition.dynamic) this.program.number(clause);
    clause.born = ++this.program.generation;
    definition.add(clause, atFront);
    return clause;
  }

  /** A learned rule or a tuned file lists the predicates whose clauses it has taken to be complete. */
  private refuseIfBuiltIn({ name, arity, indicator }: Procedure): void {
    const listed = this.resolve(this.program.names.procedure("ebl_built_in", 2));
    if (listed === undefined || this.definitions?.get(indicator)?.size) return;
    const fact = compound("ebl_built_in", [name, arity]);
    if (!clausesOf(listed).some(({ head }) => identical(head, fact))) return;
    const predicate = `${name}/${arity}`;
    throw new EblError(
      "built-in-predicate",
      `a case cannot add to ${predicate}, whose clauses were built into a learned rule or a tuned file. Declare it dynamic in the theory, and learn or tune again`,
      { predicate },
    );
  }

  erase(definition: Definition, clause: StoredClause): void {
    if (clause.died !== ALIVE) return;
    this.changes++;
    clause.died = ++this.program.generation;
    definition.remove(clause);
  }

  wipe(procedure: Procedure): void {
    const definition = this.open(procedure);
    for (const clause of definition.toArray()) this.erase(definition, clause);
    definition.extends = false;
    definition.waiting = this.currentPage = undefined;
  }

  /** Makes a predicate unknown, here and in the layers above. */
  abolish(named: Procedure): void {
    const procedure = this.program.names.current(named);
    this.wipe(procedure);
    procedure.lastLayer = undefined;
    procedure.wasLookedFor = false;
    if (this.parent === undefined) procedure.definition = undefined;
    // A definition that belongs to no layer hides those below it.
    else this.definitions?.set(procedure.indicator, new Definition(procedure, "user"));
  }

  /** Stores what `edit` makes of each clause, under the name `to`. Returns each old clause with its new one. */
  rewrite(from: Procedure, to: Procedure, edit: (clause: Clause) => Term): Map<Clause, Clause> {
    const clauses = clausesOf(this.usersDefinition(from));
    const declared = this.open(from);
    if (from === to) this.wipe(from);
    else this.abolish(from);
    copyDeclarations(declared, this.open(to));
    return new Map(clauses.map((clause) => [clause, this.add(edit(clause), clause.origin, clause)]));
  }

  /**
   * Like `open`, for `assert` and `retract`. An unknown predicate is dynamic from now on. It gets copies of the lower
   * layers' clauses, so that they can be retracted here alone.
   */
  changeable(procedure: Procedure): Definition {
    const known = this.usersDefinition(procedure);
    if (known !== undefined && !known.dynamic && countClauses(known) > 0) throw staticProcedure(procedure);
    const definition = this.open(procedure);
    definition.dynamic = true;
    if (!definition.extends) return definition;
    for (const original of clausesOf(below(definition))) {
      const clause = storedClause(original.head, original.body, original.origin, original);
      const { code, start, size } = original;
      Object.assign(clause, { code, start, size, born: ++this.program.generation });
      definition.add(clause);
    }
    definition.extends = false;
    return definition;
  }

  private install(definition: Definition): Definition {
    const { procedure } = definition;
    procedure.lastLayer = undefined;
    if (procedure.definition !== undefined) procedure.definition.isAmbiguous = true;
    definition.isAmbiguous = procedure.layered || this.parent !== undefined;
    if (this.parent === undefined) {
      procedure.definition = definition;
    } else {
      procedure.layered = true;
      this.definitions ??= new Map();
      this.definitions.set(procedure.indicator, definition);
    }
    return definition;
  }
}

function copyDeclarations(from: Definition, to: Definition): void {
  to.dynamic = from.dynamic;
  to.multifile = from.multifile;
  to.discontiguous = from.discontiguous;
  to.tabled = from.tabled;
  to.tableModes = from.tableModes;
}

/** The definition whose clauses follow those of this one. */
export function below(definition: Definition): Definition | undefined {
  return definition.extends ? definition.layer?.parent?.usersDefinition(definition.procedure) : undefined;
}

/** Whether the clauses are all ground facts, and all in one layer. */
export const isTable = (definition: Definition): boolean =>
  definition.withCode === 0 &&
  definition.layer !== undefined &&
  definition.builtin === undefined &&
  !definition.tabled &&
  (!definition.extends || inheritsNothing(definition, definition.layer.program.generation));

function inheritsNothing(definition: Definition, generation: number): boolean {
  if (definition.aloneAt !== generation && countClauses(below(definition)) === 0)
    definition.aloneAt = generation;
  return definition.aloneAt === generation;
}

export function tableOf(layer: Layer, procedure: Procedure): ClauseList | undefined {
  const definition = layer.resolve(procedure);
  return definition !== undefined && isTable(definition) ? definition : undefined;
}

export function hasRules(definition: Definition | undefined): boolean {
  return definition !== undefined && (definition.rules > 0 || hasRules(below(definition)));
}

export function countClauses(definition: Definition | undefined): number {
  return definition ? definition.size + countClauses(below(definition)) : 0;
}

export function clausesOf(definition: Definition | undefined): StoredClause[] {
  return definition ? definition.toArray().concat(clausesOf(below(definition))) : [];
}

/** The clauses of every layer that may match these dereferenced arguments, in the order to try them. */
export function select(definition: Definition, args: readonly Term[]): Cell | undefined {
  const own = definition.select(args, definition.arity);
  const lower = below(definition);
  const inherited = lower && select(lower, args);
  if (inherited === undefined) return own;
  return livingFrom(own).reduceRight((next: Cell, clause) => ({ clause, next }), inherited);
}
