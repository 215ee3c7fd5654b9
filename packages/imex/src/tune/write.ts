import { compound, createOperators, type Operators, struct, type Term, writeClause } from "@ebl/logic";
import { operatorsOf } from "@ebl/prover";
import { Assembly } from "./assemble.ts";
import { type CallGraph, keyOf } from "./call-graph.ts";
import { DECLARATIONS, directivesToKeep } from "./directives.ts";
import type { Plan } from "./plan.ts";
import { writeRecord } from "./record.ts";
import { clauseTerm, type Definition } from "./redefine.ts";

/** The whole theory as one Prolog file, with the plan put in and without the clauses of any case. */
export function writeTheory(graph: CallGraph, plan: Plan, heading: readonly string[]): string {
  const { theory } = graph;
  const operators = operatorsOf(theory);
  const assembly = new Assembly(graph, plan);
  const { imports, tabling, others } = directivesToKeep(graph);
  const trailing = others.map((goal) => assembly.redirected(goal, true));
  const declarations = [...graph.predicates.values()].flatMap((predicate) =>
    DECLARATIONS.filter((declaration) => predicate[declaration]).map((declaration) =>
      struct(declaration, struct("/", predicate.name, predicate.arity)),
    ),
  );

  const definitions = new Map<string, Definition>();
  for (const [key, { name, arity }] of graph.predicates) {
    definitions.set(key, { name, arity, clauses: theory.clauses(name, arity) });
  }
  for (const definition of [...assembly.definitions, ...writeRecord(assembly)]) {
    definitions.set(keyOf(definition), definition);
  }

  const comment = (lines: readonly string[]): string[] =>
    lines.map((line) => `% ${line.replace(/[\n\r]/g, " ")}`);
  const run = (goals: Term[], known?: Operators): string[] =>
    goals.map((goal) => writeClause(compound(":-", [goal]), { operators: known }));
  const sections = [
    comment(heading),
    run([...imports, ...operatorChanges(operators)]),
    run([...declarations, ...tabling], operators),
    ...[...definitions.values()].map(({ clauses }) =>
      clauses
        .filter(({ origin }) => origin !== "case")
        .flatMap((clause) => [
          ...comment(clause.comments ?? []),
          writeClause(clauseTerm(clause), { operators }),
        ]),
    ),
    run(trailing, operators),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

function operatorChanges(operators: Operators): Term[] {
  const standard = createOperators();
  return (["prefix", "infix", "postfix"] as const).flatMap((fixity) => {
    const [theirs, usual] = [operators[fixity], standard[fixity]];
    const removed = [...usual].filter(([name]) => !theirs.has(name));
    const changed = [...theirs].filter(
      ([name, { priority, type }]) =>
        usual.get(name)?.priority !== priority || usual.get(name)?.type !== type,
    );
    return [
      ...removed.map(([name, { type }]) => struct("op", 0, type, name)),
      ...changed.map(([name, { priority, type }]) => struct("op", priority, type, name)),
    ];
  });
}
