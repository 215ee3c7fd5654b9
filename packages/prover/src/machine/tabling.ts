import {
  argsOf,
  type Compound,
  compound,
  conjunction,
  conjuncts,
  isGround,
  struct,
  type Term,
  variantKey,
} from "@ebl/logic";
import { mayCut } from "@ebl/logic/internal";
import { hasIncrementalTables } from "../builtins/predicates.ts";
import type { Definition } from "../database/procedure.ts";
import { isoError } from "../errors.ts";
import { FAILED, type Status } from "../runtime/status.ts";
import { showTerm } from "../settings.ts";
import { AnswerSet, consume } from "./answers.ts";
import { clauseBefore, resolve } from "./call.ts";
import { isSoftened } from "./interpreter.ts";
import type { Choice, Machine } from "./machine.ts";
import { BestAnswers, withoutModed } from "./table-modes.ts";

/** Complete tables, which later searches of the same theory reuse until it changes. */
export class TableStore {
  readonly complete = new Map<string, AnswerSet>();
  /** False once a table may hold something that the clauses alone do not decide. */
  isReusable = true;
  readonly version: number;

  constructor(version: number) {
    this.version = version;
  }
}

const IDLE = -1;

class Table extends AnswerSet {
  /** Tables are numbered in the order in which they start to run. */
  number = IDLE;
  /** The number of the oldest incomplete table that it has read, or IDLE if it has not run in this round. */
  leader = IDLE;
  /** How many tables were waiting when it began. */
  waitingBefore = 0;
  /** The machine's clock when it began. */
  age = 0;
  readonly key: string;
  readonly isGround: boolean;
  readonly best: BestAnswers | undefined;

  constructor(key: string, goal: Term, modes: Compound | undefined) {
    super();
    this.best = modes && new BestAnswers(modes, this);
    this.key = key;
    this.isGround = isGround(goal);
  }
}

/**
 * Linear tabling. A new call finds all its answers before it returns any. A variant of a running call reads the
 * answers so far. The oldest call of such a cycle, its leader, runs again until no reader has missed an answer,
 * and then completes every table of the cycle. Each table runs once a round.
 */
export class Tabling {
  private store: TableStore | undefined = undefined;
  private incomplete: Map<string, Table> | undefined = undefined;
  private started = 0;
  private readonly running: Table[] = [];
  /** Tables that have run in this round, and wait for their leader. */
  private readonly waiting: Table[] = [];
  private readonly openStore: () => TableStore;

  constructor(openStore: () => TableStore) {
    this.openStore = openStore;
  }

  /** Takes note that the search has read or changed the world. */
  preventReuse(): void {
    if (this.store !== undefined && this.running.length > 0) this.store.isReusable = false;
  }

  abolish(): void {
    this.openStore().complete.clear();
    this.store?.complete.clear();
  }

  call(machine: Machine, definition: Definition, args: Term[]): Status {
    // What a table gives, and at what cost, depends on the calls before it.
    machine.calls = undefined;
    const isStale = this.store?.version !== machine.layer.version && this.running.length === 0;
    if (this.store === undefined || (isStale && hasIncrementalTables(machine.theory)))
      this.store = this.openStore();
    this.incomplete ??= new Map();
    const { tableModes } = definition;
    const goal = struct(
      definition.procedure.name,
      ...(tableModes ? withoutModed(machine, tableModes, args) : args),
    );
    const key = variantKey(goal);
    const complete = this.store.complete.get(key);
    if (complete !== undefined) return consume(machine, 0, complete, args, 0);
    const table = this.incomplete.get(key) ?? new Table(key, goal, tableModes);
    if (table.leader !== IDLE) return machine.andThen(read, table, args, goal);
    this.incomplete.set(key, table);
    this.start(machine, table);
    return runRound(machine, table, definition, args, goal);
  }

  /** Forgets the tables that an exception has left half filled. */
  abandonSince(age: number): void {
    while (this.running.length > 0 && (this.running.at(-1) as Table).age >= age) {
      const table = this.running.pop() as Table;
      for (const left of [table, ...this.waiting.splice(table.waitingBefore)])
        this.incomplete?.delete(left.key);
    }
  }

  endRound(machine: Machine, table: Table, definition: Definition, args: Term[], goal: Term): Status {
    if (table.leader < table.number) {
      this.running.pop();
      this.waiting.push(table);
      return this.read(machine, table, args, goal);
    }
    const cycle = [table, ...this.waiting.splice(table.waitingBefore)];
    if (cycle.some((member) => member.missed)) {
      for (const member of cycle) {
        member.missed = member.drained = false;
        if (member !== table) member.leader = IDLE;
      }
      return runRound(machine, table, definition, args, goal);
    }
    this.running.pop();
    for (const member of cycle) {
      member.finish();
      this.incomplete?.delete(member.key);
      this.store?.complete.set(member.key, member);
    }
    return consume(machine, 0, table, args, 0);
  }

  private start(machine: Machine, table: Table): void {
    table.number = table.leader = this.started++;
    table.waitingBefore = this.waiting.length;
    table.age = machine.clock;
    this.running.push(table);
  }

  /** Reads a table that is still being filled. Every choice must be on the heap. */
  read(machine: Machine, table: Table, args: Term[], goal: Term): Status {
    const reader = this.running.at(-1) as Table;
    for (let choice = machine.stacks.choice; choice && choice.age > reader.age; choice = choice.previous) {
      if (isNegative(machine, choice, reader)) throw circularNegation(machine, goal);
    }
    reader.leader = Math.min(reader.leader, table.leader);
    return consume(machine, 0, table, args, 0);
  }
}

/** Whether a choice draws a conclusion from a failure, as an else does, or the clauses after one that cuts. */
function isNegative({ layer }: Machine, choice: Choice, reader: Table): boolean {
  const clause = clauseBefore(choice);
  if (clause === undefined) return "isNegative" in choice.step && !isSoftened(choice);
  const goals = conjuncts(clause.body);
  // A ground call gains nothing from its later clauses once one has succeeded.
  const isOwn = layer.resolve(layer.procedureOf(clause.head))?.tabled;
  if (isOwn && reader.isGround && goals.at(-1) === "!") goals.pop();
  return mayCut(conjunction(goals));
}

function circularNegation(machine: Machine, goal: Term): Error {
  machine.running = undefined;
  return isoError(
    compound("permission_error", ["negate", "incomplete_table", goal]),
    `${showTerm(machine.theory, goal)} depends on itself through a negation, a condition, a cut or an aggregate, so the rules do not decide it`,
  );
}

function read(machine: Machine, _depth: number, table: Table, args: Term[], goal: Term): Status {
  return (machine.tabling as Tabling).read(machine, table, args, goal);
}

function runRound(machine: Machine, table: Table, definition: Definition, args: Term[], goal: Term): Status {
  machine.andThen(resolve, definition, table.best ? argsOf(goal as Compound) : args);
  machine.andThen(addAnswer, table, goal, machine.logTop);
  return machine.orElseFromHere(endRound, table, definition, args, goal);
}

function addAnswer(machine: Machine, _depth: number, table: Table, goal: Term, logStart: number): Status {
  if (table.best) return table.best.offer(machine, goal as Compound, logStart);
  table.add(machine, goal, logStart);
  return FAILED;
}

function endRound(
  machine: Machine,
  _: number,
  table: Table,
  definition: Definition,
  args: Term[],
  goal: Term,
): Status {
  return (machine.tabling as Tabling).endRound(machine, table, definition, args, goal);
}
