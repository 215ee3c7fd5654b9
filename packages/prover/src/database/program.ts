import {
  argAt,
  argumentsOf,
  type Callable,
  deref,
  hasFunctor,
  isCompound,
  isGround,
  isVar,
  nameOf,
  resolve,
  type Term,
} from "@ebl/logic";
import type { Builtins } from "../builtin.ts";
import { assemble } from "../compile/assemble.ts";
import { type CompiledClause, compileClause } from "../compile/body.ts";
import { CalledGoals } from "../compile/called.ts";
import { NO_CODE_YET, Page } from "../compile/code.ts";
import { countParts } from "../compile/constructs.ts";
import type { Clause, Origin, Place } from "../types.ts";
import { type Code, Definition, type Generated, type Procedure, ProcedureTable } from "./procedure.ts";
import { type StoredClause, storedClause } from "./stored-clause.ts";

/** What every theory comes with. */
export interface System {
  readonly controls: Readonly<Record<string, Code | undefined>>;
  readonly builtins: readonly Builtins[];
  /** The names in both. */
  readonly names: ReadonlySet<string>;
  libraryClauses(name: string, arity: number): readonly Term[] | undefined;
}

export function splitClause(clause: Term): [head: Term, body: Term] {
  const term = deref(clause);
  return hasFunctor(term, ":-", 2) ? [deref(term.arg0), deref(term.arg1)] : [term, "true"];
}

const MAX_PLAIN_DEPTH = 4;
const MAX_WAITING_PARTS = 200;

/** A quick look for the usual fact: shallow, with no variable, bound or not. */
function isPlain(term: Term, depth: number): boolean {
  if (!isCompound(term)) return !isVar(term);
  for (let index = 0; index < term.arity; index++) {
    if (depth === 0 || !isPlain(argAt(term, index), depth - 1)) return false;
  }
  return true;
}

/** What all layers of a theory share: names, the library, clause numbers and generated code. */
export class CompiledProgram {
  readonly names = new ProcedureTable();
  /** The names in library clauses, which no user's definition changes. */
  readonly libraryNames = new ProcedureTable();
  readonly calledGoals = new CalledGoals();
  readonly numbered: StoredClause[] = [];
  /** The log of a search that has stopped. Making a new one takes longer than a short proof. */
  readonly spareLogs: Int32Array<ArrayBuffer>[] = [];
  /** Grows with every change to a clause list. */
  generation = 0;
  /** Grows when something that generated code relies on changes. */
  epoch = 0;
  /** False once the runtime has refused to compile a string. */
  mayGenerate = true;
  private readonly libraryPage = new Page();
  private readonly provided = new Map<string, Definition>();
  readonly system: System;

  constructor(system: System) {
    this.system = system;
  }

  /** The control construct, built-in or library predicate of this name. Each is set up on first use. */
  provide(procedure: Procedure): Definition | undefined {
    const key = procedure.indicator;
    const definition = this.provided.get(key) ?? this.fromSystem(procedure) ?? this.fromLibrary(procedure);
    if (definition !== undefined) this.provided.set(key, definition);
    return definition;
  }

  /** Whether a theory is forbidden to define it. */
  isReserved(procedure: Procedure): boolean {
    const definition = this.fromSystem(procedure);
    return definition !== undefined && definition.kind !== "library";
  }

  /** A rule that comes and goes gets its code at once. Any other waits for its predicate's first call. */
  store(head: Term, body: Term, origin: Origin, place: Place, stays: boolean): StoredClause {
    const isData = body === "true" && isPlain(head, MAX_PLAIN_DEPTH);
    const clause = storedClause(isData ? head : resolve(head), resolve(body), origin, place);
    if (isData || (body === "true" && isGround(head))) return clause;
    // A body too deep to compile must fail where it is loaded, and not spoil its predicate's other clauses.
    if (!stays || countParts(body) > MAX_WAITING_PARTS) return this.assemble(clause, new Page());
    clause.code = NO_CODE_YET;
    return clause;
  }

  /** Gives code to the clauses that wait for it. */
  prepare(definition: Definition): void {
    const page = definition.layer?.page ?? this.libraryPage;
    for (const clause of definition.waiting ?? []) definition.makeRoom(this.assemble(clause, page));
    definition.waiting = undefined;
  }

  private assemble(clause: StoredClause, page: Page): StoredClause {
    return Object.assign(clause, assemble(this.compile(clause), page));
  }

  compile(clause: Clause): CompiledClause {
    const head = clause.head as Callable;
    const args = argumentsOf(head);
    if (clause.origin === "library")
      return compileClause(this.libraryNames, args, clause.body, () => undefined);
    const owner = this.names.procedure(nameOf(head), args.length);
    return compileClause(this.names, args, clause.body, (literal) => ({ owner, clause, literal }));
  }

  number(clause: StoredClause): void {
    clause.id = this.numbered.push(clause) - 1;
  }

  generatedFor(definition: Definition, recording: boolean): Generated | undefined {
    const generated = recording ? definition.generatedRecording : definition.generated;
    return generated !== undefined && generated.epoch === this.epoch ? generated : undefined;
  }

  /** To be called before the meaning of a procedure changes. */
  unpin(procedure: Procedure): void {
    if (!procedure.pinned) return;
    this.epoch++;
    for (const named of this.names.all) named.pinned = false;
  }

  private fromSystem(procedure: Procedure): Definition | undefined {
    if (!this.system.names.has(procedure.name)) return undefined;
    const key = procedure.indicator;
    const control = this.system.controls[key];
    if (control) return Object.assign(new Definition(procedure, "control"), { control });
    const builtin = this.system.builtins.find((table) => key in table)?.[key];
    return (
      builtin &&
      Object.assign(new Definition(procedure, builtin.library ? "library" : "builtin"), { builtin })
    );
  }

  private fromLibrary({ name, arity }: Procedure): Definition | undefined {
    const terms = this.system.libraryClauses(name, arity);
    if (terms === undefined) return undefined;
    const definition = new Definition(this.libraryNames.procedure(name, arity), "library");
    for (const term of terms) {
      const clause = this.store(...splitClause(term), "library", {}, true);
      this.number(clause);
      definition.add(clause);
    }
    return definition;
  }
}
