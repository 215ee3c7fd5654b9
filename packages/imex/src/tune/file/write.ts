import {
  compound,
  createOperators,
  EblError,
  type Operators,
  struct,
  type Term,
  writeClause,
} from "@ebl/logic";
import { clauseTerm } from "@ebl/logic/internal";
import { operatorsOf } from "@ebl/prover";
import { keyOf, writtenClauseOf } from "@ebl/prover/internal";
import type { OriginalTheory } from "../original.ts";
import type { Plan } from "../plan.ts";
import type { Entry } from "../redefine.ts";
import { Assembly } from "./assemble.ts";
import { DECLARATIONS, type Directives } from "./directives.ts";
import { writeRecord } from "./record.ts";
import type { Untuned } from "./untune.ts";

/** The clauses are written as these hooks expanded them, so none may be in force until all have been read. */
const HOOK = /(^|:)(term|goal)_expansion\/2$/;

/** The whole theory as one Prolog file, with the plan put in and without the clauses of any case. */
export function writeTheory(
  original: OriginalTheory,
  earlier: Untuned,
  directives: Directives,
  plan: Plan,
  heading: readonly string[],
): string {
  const operators = operatorsOf(earlier.theory);
  const hooks = [...original.predicates.keys()].filter(
    (key) => HOOK.test(key) && original.clauses(key).length > 0,
  );
  refuseUnwritable(original, hooks);
  const assembly = new Assembly(original, plan, hooks);
  const adapted = (body: Term): Term => assembly.redirected(body, true);

  const definitions = new Map<string, readonly Entry[]>(
    original.predicates.keys().map((key) => [key, original.clauses(key)]),
  );
  const declarations: Term[] = [];
  const record = writeRecord(assembly, earlier.theory);
  for (const definition of [...assembly.definitions, ...record.definitions])
    definitions.set(keyOf(definition), definition.clauses);
  for (const [key, predicate] of original.predicates) {
    const isEmpty = predicate.isCase && !predicate.multifile && original.clauses(key).length === 0;
    for (const declaration of DECLARATIONS.filter(
      (each) => predicate[each] || (each === "dynamic" && isEmpty),
    ))
      declarations.push(struct(declaration, struct("/", predicate.name, predicate.arity)));
    if (!predicate.dynamic || hooks.includes(key)) continue;
    const clauses = earlier.restoreClauses(directives.clausesBefore(predicate));
    definitions.set(
      key,
      clauses.map((clause) => ({ ...clause, body: adapted(clause.body) })),
    );
  }

  const comment = (lines: readonly string[]): string[] =>
    lines.map((line) => `% ${line.replace(/[\n\r]/g, " ")}`);
  const run = (goals: Term[], known?: Operators): string[] =>
    goals.map((goal) => writeClause(compound(":-", [goal]), { operators: known }));
  const text = (clauses: readonly Entry[]): string[] =>
    clauses.map((clause) => {
      const written = writeClause(clauseTerm(clause.head, clause.body), { operators });
      return clause.comments ? [...comment(clause.comments), written].join("\n") : written;
    });
  const stages = [...directives.goals, "true"].map((): string[][] => []);
  for (const [key, clauses] of definitions) {
    if (hooks.includes(key)) continue;
    let latest = 0;
    const stageOf = (clause: Entry): number => (latest = Math.max(latest, directives.stageOf(clause)));
    const own = clauses.filter(({ origin }) => origin !== "case");
    for (const [stage, some] of Map.groupBy(own, stageOf)) stages[stage].push(text(some));
  }
  for (const [stage, goal] of directives.goals.entries())
    stages[stage].push(run([adapted(earlier.restoreBody(goal))], operators));

  const sections = [
    comment(heading),
    run([...directives.imports, ...operatorChanges(operators)]),
    run([...declarations, ...record.declarations, ...directives.tabling], operators),
    ...stages.flat(),
    run(directives.syntax),
    text(hooks.flatMap((key) => definitions.get(key) ?? [])),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

/** Throws if one file with no modules would not behave as the theory does. */
function refuseUnwritable(original: OriginalTheory, hooks: readonly string[]): void {
  const asserted = hooks.find((key) => original.clauses(key).some(({ origin }) => origin === "asserted"));
  if (asserted) {
    const message = `${asserted} was asserted, so a tuned file would be expanded twice: write its clauses in the theory`;
    throw new EblError("asserted-expansion", message, { predicate: asserted });
  }
  const { inspector, analysis } = original;
  for (const [key, predicate] of original.predicates) {
    if (!predicate.hasRules || !(predicate.dynamic || inspector) || !analysis.isRead(predicate)) continue;
    if (!original.clauses(key).some((clause) => writtenClauseOf(original.theory, clause))) continue;
    const message = `the theory may read the rules of ${key}, whose goals would have other modules in a tuned file: move them out of their module`;
    throw new EblError("read-module-rule", message, { predicate: key });
  }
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
