import type { Compound } from "@ebl/logic";
import type { Builtin } from "../builtin.ts";
import { NO_CODE_YET, type Page } from "../compile/code.ts";
import type { Status } from "../runtime/status.ts";
import type { Predicate } from "../types.ts";
import { ClauseList } from "./clause-list.ts";
import type { StoredClause } from "./stored-clause.ts";

/** A function that the machine calls. The database only keeps it. */
export type Code = (...args: never[]) => Status;

/** What a definition needs of the `Layer` that holds it. */
export interface DefiningLayer {
  readonly parent: DefiningLayer | undefined;
  readonly program: { readonly generation: number };
  readonly page: Page;
  usersDefinition(procedure: Procedure): Definition | undefined;
}

export interface Generated {
  /** It holds only while the program has this epoch. */
  readonly epoch: number;
  readonly enter: Code;
  /** The function that other generated code calls, with the arguments spread out. */
  readonly direct: Code;
}

/** A name and an arity, as goals refer to them. What it means can change, and can differ between layers. */
export class Procedure {
  /** Its meaning in the bottom layer, once that has been looked for. */
  definition: Definition | undefined = undefined;
  /** Some layer above the bottom one has defined it. */
  layered = false;
  /** The layer that last asked what it means, and the answer. */
  lastLayer: DefiningLayer | undefined = undefined;
  lastDefinition: Definition | undefined = undefined;
  /** Generated code relies on it staying as it is. */
  pinned = false;
  /** It has left its table. Code that still mentions it finds its meaning by name. */
  isForgotten = false;
  /** The built-ins and the library have been searched for it. */
  wasLookedFor = false;
  readonly indicator: string;
  readonly name: string;
  readonly arity: number;

  constructor(name: string, arity: number) {
    this.name = name;
    this.arity = arity;
    this.indicator = `${name}/${arity}`;
  }
}

/** A clause with more slots makes them only when it is tried. */
const MAX_ROOM = 32;

/** What a predicate may spend on look-ups before memoizing it has paid. See `machine/memo.ts`. */
export const FIRST_CREDIT = 512;

/** What a predicate means in one layer. It has clauses, a `builtin` or a `control`. */
export class Definition extends ClauseList {
  /** How many of its clauses are not ground facts. */
  withCode = 0;
  /** The length of the array that a call should make for its arguments, so that most clauses can use it as their slots. */
  room = 0;
  readonly arity: number;
  /** Another layer gives its name another meaning, or it has been replaced. Code must then look the name up at each call. */
  isAmbiguous = false;
  /** Counts the interpreter's work on it, until there is enough to be worth generating code. */
  heat = 0;
  /** Its calls are memoized while this is above 0. */
  credit: number;
  /** Memoizing it has paid at some time. */
  repeats = false;
  builtin: Builtin | undefined = undefined;
  control: Code | undefined = undefined;
  tabled = false;
  /** The head in its `table` directive, if that has modes. */
  tableModes: Compound | undefined = undefined;
  /** Whether the clauses of lower layers follow its own. */
  extends = false;
  /** The last generation in which those layers were seen to have none. */
  aloneAt = -1;
  /** The clauses that have no code yet. */
  waiting: StoredClause[] | undefined = undefined;
  generated: Generated | undefined = undefined;
  generatedRecording: Generated | undefined = undefined;
  dynamic = false;
  multifile = false;
  discontiguous = false;
  /** How many of its clauses have a body. */
  rules = 0;
  readonly procedure: Procedure;
  readonly kind: Predicate["kind"];
  /** Undefined for what every theory comes with. */
  readonly layer: DefiningLayer | undefined;

  constructor(procedure: Procedure, kind: Predicate["kind"], layer?: DefiningLayer) {
    super();
    this.procedure = procedure;
    this.kind = kind;
    this.layer = layer;
    this.credit = kind === "user" ? FIRST_CREDIT : 0;
    this.room = this.arity = procedure.arity;
  }

  override add(clause: StoredClause, atFront = false): void {
    super.add(clause, atFront);
    this.count(clause, 1);
    if (clause.code !== NO_CODE_YET) this.makeRoom(clause);
    else if (!this.waiting?.push(clause)) this.waiting = [clause];
  }

  makeRoom({ size }: StoredClause): void {
    if (size <= MAX_ROOM) this.room = Math.max(this.room, size);
  }

  override remove(clause: StoredClause): void {
    super.remove(clause);
    this.count(clause, -1);
  }

  private count(clause: StoredClause, change: number): void {
    if (clause.body !== "true") this.rules += change;
    if (clause.code !== undefined) this.withCode += change;
  }
}

const FEW_NAMES = 4096;

/**
 * Procedures by name and arity, made on first mention. A service may mention new names for ever, in goals and in
 * layers that it discards. So whenever the table has doubled, it forgets those that the bottom layer does not define.
 */
export class ProcedureTable {
  private readonly byName = new Map<string, Procedure[]>();
  private limit = FEW_NAMES;
  /** A name that some layer defines has been forgotten, so any new one may be that. */
  private hasForgottenLayered = false;
  /** In order of first mention. */
  all: Procedure[] = [];

  /** The procedure that stands for this one's name now. */
  current(procedure: Procedure): Procedure {
    return procedure.isForgotten ? this.procedure(procedure.name, procedure.arity) : procedure;
  }

  find(name: string, arity: number): Procedure | undefined {
    return this.byName.get(name)?.[arity];
  }

  procedure(name: string, arity: number): Procedure {
    return this.find(name, arity) ?? this.create(name, arity);
  }

  private create(name: string, arity: number): Procedure {
    if (this.all.length >= this.limit) this.forgetUndefined();
    const procedure = new Procedure(name, arity);
    procedure.layered = this.hasForgottenLayered;
    this.enter(procedure);
    return procedure;
  }

  private enter(procedure: Procedure): void {
    this.byName.getOrInsert(procedure.name, [])[procedure.arity] = procedure;
    this.all.push(procedure);
  }

  private forgetUndefined(): void {
    const { all } = this;
    this.all = [];
    this.byName.clear();
    for (const procedure of all) {
      if (procedure.definition !== undefined) {
        this.enter(procedure);
        continue;
      }
      this.hasForgottenLayered ||= procedure.layered;
      procedure.isForgotten = procedure.layered = true;
      procedure.lastLayer = procedure.lastDefinition = undefined;
    }
    this.limit = 2 * this.all.length + FEW_NAMES;
  }
}
