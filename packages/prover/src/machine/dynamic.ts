import {
  argumentsOf,
  arityOf,
  type Callable,
  compound,
  deref,
  hasFunctor,
  nameOf,
  type Term,
} from "@ebl/logic";
import type { Answers, Builtin, Builtins, Context } from "../builtin.ts";
import { asAtom, asCallable, asCount, typeError } from "../builtins/check.ts";
import { outlineOf } from "../compile/outline.ts";
import { candidate } from "../database/clause-list.ts";
import { indicatorTerm, select } from "../database/layer.ts";
import type { Definition } from "../database/procedure.ts";
import type { StoredClause } from "../database/stored-clause.ts";
import { isoError } from "../errors.ts";
import { addClause, settle, takeApart } from "../link/clauses.ts";
import { withParts } from "../link/linker.ts";
import { calledName, claimName, localName, stripKnownModule, USER } from "../modules/names.ts";
import { writtenClauseOf } from "../modules/table.ts";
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

/** A head, which may have a module before it, with the stored name that `find` gives. */
function storedHead(machine: Machine, source: Term, find: typeof claimName): Callable {
  const [module, plain] = stripKnownModule(source);
  return inModule(machine, module, asCallable(plain), find);
}

function inModule({ theory }: Machine, module: string, head: Callable, find: typeof claimName): Callable {
  const name = find(theory, module, nameOf(head), arityOf(head));
  return name === nameOf(head) ? head : withParts(head, name, argumentsOf(head));
}

function assert(machine: Machine, source: Term, atFront: boolean): boolean {
  const { theory, layer } = machine;
  const written = takeApart(machine.copy(source), USER);
  addClause(theory, written, (clause) => layer.add(clause, "asserted", {}, atFront));
  settle(theory);
  return true;
}

function unifyClause(machine: Machine, clause: StoredClause, head: Term, body: Term): boolean {
  if (clause.code === undefined) return machine.unify(head, clause.head) && machine.unify(body, "true");
  const written = writtenClauseOf(machine.theory, clause);
  if (written !== undefined) {
    const isApart = written.context !== written.module && !hasFunctor(written.body, ":", 2);
    const shown = isApart ? compound(":", [written.context, written.body]) : written.body;
    const parts = (first: Term, last: Term): Term =>
      compound("clause", [...argumentsOf(first as Callable), last]);
    return machine.unify(parts(head, body), machine.copy(parts(written.head, shown)));
  }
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
  if (cell.next === undefined) return accept(cell.clause);
  return {
    next() {
      const { clause, next } = cell as NonNullable<typeof cell>;
      cell = candidate(next, args, generation);
      return { done: cell === undefined, value: accept(clause) } as IteratorResult<boolean>;
    },
  };
}

function retract(machine: Machine, clause: Term): boolean | Answers {
  const { module, head: written, body } = takeApart(clause, USER);
  const head = inModule(machine, module, written, localName);
  const procedure = machine.layer.procedureOf(head);
  if (machine.layer.resolve(procedure) === undefined) return false;
  const definition = machine.layer.changeable(procedure);
  return eachClause(machine, definition, head, (stored) => {
    if (!unifyClause(machine, stored, head, body)) return false;
    machine.layer.erase(definition, stored);
    return true;
  });
}

function retractAll(machine: Machine, source: Term): boolean {
  const head = storedHead(machine, source, claimName);
  const definition = machine.layer.changeable(machine.layer.procedureOf(head));
  const answers = eachClause(machine, definition, head, (stored) => {
    const pattern = stored.code === undefined ? stored.head : machine.copy(stored.head);
    if (machine.unifiable(head, pattern)) machine.layer.erase(definition, stored);
    return false;
  });
  while (typeof answers === "object" && !answers.next().done);
  return true;
}

function clause(machine: Machine, source: Term, body: Term): boolean | Answers {
  const head = storedHead(machine, source, calledName);
  const procedure = machine.layer.procedureOf(head);
  const definition = machine.layer.resolve(procedure);
  if (definition?.builtin || definition?.control) {
    throw isoError(compound("permission_error", ["access", "private_procedure", indicatorTerm(procedure)]));
  }
  if (definition === undefined) return false;
  return eachClause(machine, definition, head, (stored) => unifyClause(machine, stored, head, body));
}

function abolish({ layer, theory }: Machine, source: Term): boolean {
  const [outer, indicator] = stripKnownModule(source);
  if (!hasFunctor(indicator, "/", 2)) throw typeError("predicate_indicator", indicator);
  const [module, name] = stripKnownModule(indicator.arg0, outer);
  const arity = asCount(deref(indicator.arg1));
  const procedure = layer.program.names.procedure(localName(theory, module, asAtom(name), arity), arity);
  if (layer.resolve(procedure)?.kind !== "library") layer.abolish(procedure);
  return true;
}

export const dynamicBuiltins: Builtins = {
  "assert/1": { ...internal("writes", (machine, term) => assert(machine, term, false)), library: true },
  "assertz/1": internal("writes", (machine, term) => assert(machine, term, false)),
  "asserta/1": internal("writes", (machine, term) => assert(machine, term, true)),
  "retract/1": internal("writes", retract),
  "retractall/1": internal("writes", retractAll),
  "clause/2": internal("reads", clause),
  "abolish/1": internal("writes", abolish),
  "abolish_all_tables/0": {
    ...internal("writes", (machine) => {
      machine.tabling.abolish();
      return true;
    }),
    library: true,
  },
};
