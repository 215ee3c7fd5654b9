import {
  argumentsOf,
  type Callable,
  compound,
  deref,
  hasFunctor,
  isAtom,
  isVar,
  type Term,
} from "@ebl/logic";
import type { Answers, Builtin, Builtins, Context } from "../builtin.ts";
import { unqualified } from "../builtins/check.ts";
import { outlineOf } from "../compile/outline.ts";
import { candidate } from "../database/clause-list.ts";
import { countClauses, indicatorTerm, select, staticProcedure } from "../database/layer.ts";
import type { Definition, Procedure } from "../database/procedure.ts";
import { splitClause } from "../database/program.ts";
import { ALIVE, type StoredClause } from "../database/stored-clause.ts";
import { isoError } from "../errors.ts";
import type { Machine } from "./machine.ts";
import { match, matchArguments } from "./terms.ts";

/** A built-in that needs more of the machine than `Context` shows. */
function internal(
  purity: Builtin["purity"],
  run: (machine: Machine, ...args: Term[]) => boolean | Answers,
): Builtin {
  const effects = [purity === "reads" ? "reads-clauses" : "changes-clauses"] as const;
  return { purity, effects, run: run as (context: Context, ...args: Term[]) => boolean | Answers };
}

/** The running layer's own clauses for a predicate, which is dynamic from now on if it was unknown. */
function changeable({ layer }: Machine, procedure: Procedure): Definition {
  const known = layer.usersDefinition(procedure);
  if (known !== undefined && !known.dynamic && countClauses(known) > 0) throw staticProcedure(procedure);
  const definition = layer.takeOver(procedure);
  definition.dynamic = true;
  return definition;
}

function assert(machine: Machine, source: Term, atFront: boolean): boolean {
  const clause = machine.copy(unqualified(source));
  changeable(machine, machine.layer.procedureOf(splitClause(clause)[0]));
  machine.layer.add(clause, "asserted", {}, atFront);
  return true;
}

function unifyClause(machine: Machine, clause: StoredClause, head: Term, body: Term): boolean {
  if (clause.code === undefined) return machine.unify(head, clause.head) && machine.unify(body, "true");
  clause.whole ??= outlineOf(machine.program.names, clause, [clause.body]);
  const slots = new Array<Term>(clause.whole.size);
  return (
    matchArguments(machine, clause.whole.head, head, slots) &&
    match(machine, clause.whole.goals[0], body, slots)
  );
}

/** One answer for each clause that may match the head, and that `accept` takes. */
function eachClause(
  machine: Machine,
  definition: Definition,
  head: Term,
  accept: (clause: StoredClause) => boolean,
): boolean | Answers {
  const args = argumentsOf(head as Callable).map(deref);
  const { generation } = machine.program;
  let cell = candidate(select(definition, args), args, generation);
  if (cell === undefined) return false;
  return {
    next() {
      const { clause, next } = cell as NonNullable<typeof cell>;
      cell = candidate(next, args, generation);
      return { done: cell === undefined, value: accept(clause) } as IteratorResult<boolean>;
    },
  };
}

function retract(machine: Machine, clause: Term): boolean | Answers {
  const [head, body] = splitClause(unqualified(clause));
  const procedure = machine.layer.procedureOf(head);
  if (machine.layer.resolve(procedure) === undefined) return false;
  const definition = changeable(machine, procedure);
  return eachClause(machine, definition, head, (stored) => {
    if (stored.died !== ALIVE || !unifyClause(machine, stored, head, body)) return false;
    machine.layer.erase(definition, stored);
    return true;
  });
}

function retractAll(machine: Machine, source: Term): boolean {
  const head = unqualified(source);
  const definition = changeable(machine, machine.layer.procedureOf(head));
  const answers = eachClause(machine, definition, head, (stored) => {
    const pattern = stored.code === undefined ? stored.head : machine.copy(stored.head);
    if (machine.unifiable(head, pattern)) machine.layer.erase(definition, stored);
    return false;
  });
  while (typeof answers === "object" && !answers.next().done);
  return true;
}

function clause(machine: Machine, source: Term, body: Term): boolean | Answers {
  const head = unqualified(source);
  const procedure = machine.layer.procedureOf(head);
  const definition = machine.layer.resolve(procedure);
  if (definition?.builtin || definition?.control) {
    throw isoError(compound("permission_error", ["access", "private_procedure", indicatorTerm(procedure)]));
  }
  if (definition === undefined) return false;
  return eachClause(machine, definition, head, (stored) => unifyClause(machine, stored, head, body));
}

function abolish({ layer }: Machine, source: Term): boolean {
  const indicator = unqualified(source);
  const [name, arity] = hasFunctor(indicator, "/", 2)
    ? [deref(indicator.arg0), deref(indicator.arg1)]
    : [indicator, 0];
  if (isVar(name) || isVar(arity)) throw isoError("instantiation_error");
  if (name === indicator || !isAtom(name) || typeof arity !== "number") {
    throw isoError(compound("type_error", ["predicate_indicator", indicator]));
  }
  layer.wipe(layer.program.names.procedure(name, arity));
  return true;
}

export const dynamicBuiltins: Builtins = {
  "assert/1": internal("writes", (machine, term) => assert(machine, term, false)),
  "assertz/1": internal("writes", (machine, term) => assert(machine, term, false)),
  "asserta/1": internal("writes", (machine, term) => assert(machine, term, true)),
  "retract/1": internal("writes", retract),
  "retractall/1": internal("writes", retractAll),
  "clause/2": internal("reads", clause),
  "abolish/1": internal("writes", abolish),
  "abolish_all_tables/0": internal("writes", (machine) => {
    machine.tabling.abolish();
    return true;
  }),
};
