import { EblError } from "@ebl/logic";
import type { Decision } from "../decision.ts";
import { commented } from "../names.ts";
import type { SqlOptions } from "../options.ts";
import type { Expression } from "../plan/expressions.ts";
import type { Output } from "../plan/goals.ts";
import { Catalog, type Step } from "./catalog.ts";
import { DIALECTS, identifier, type Syntax } from "./dialects.ts";
import { allOf, caseOf, Expressions, KEY } from "./expressions.ts";
import { Multiple } from "./multiple.ts";
import type { Rows } from "./rows.ts";

const KINDS = {
  integer: "an integer",
  number: "a number below 2^53",
  text: "text",
  date: "a date",
  boolean: "a boolean",
};

function columnOf(
  { name, number, text, isText, isDate }: Output,
  expressions: Expressions,
  rows: Rows,
): string {
  const { syntax } = expressions;
  const print = (value: Expression): string =>
    expressions.checked(expressions.print(value, rows.values), value.sort);
  let value = print((number ?? text) as Expression);
  if (isDate) {
    const digits = `substr(${syntax.cast(`100000000 + ${value}`, "text")}, 2)`;
    value = `substr(${digits}, 1, 4) || '-' || substr(${digits}, 5, 2) || '-' || substr(${digits}, 7, 2)`;
  }
  // Only SQLite lets a column have both numbers and text.
  if (text && isText)
    value = caseOf(
      [[print(isText), print(text)]],
      syntax.name === "sqlite" ? value : syntax.cast(value, "text"),
    );
  return `${value} AS ${identifier(name)}`;
}

/** For each table, a condition that is false of every row, or raises an error for one that does not fit the schema. */
function typeChecks({ columns }: Catalog, syntax: Syntax): Map<string, string> {
  const checks = new Map<string, string>();
  for (const [table, types] of columns) {
    const pairs = [...types].flatMap(([column, type]) => {
      const misfit = syntax.misfit(`${table}.${column}`, type);
      const message = `${syntax.text(`${table}.${column} must be ${KINDS[type]} or NULL, not `)} || ${table}.${column}`;
      return misfit ? [[misfit, syntax.raise(message, "boolean")] as const] : [];
    });
    if (pairs.length > 0)
      checks.set(
        table,
        `CASE\n${pairs.map(([when, then]) => `  WHEN ${when} THEN ${then}\n`).join("")}  ELSE FALSE END`,
      );
  }
  return checks;
}

/** Queries that have no rows, or raise an error. */
function guards(catalog: Catalog, syntax: Syntax, checks: Map<string, string>): string[] {
  const { table, key } = catalog.main;
  const queries = Array.from(checks, ([name, check]) => {
    const doubts = [...(catalog.columns.get(name) ?? [])].flatMap(
      ([column, type]) => (syntax.misfit(column, type) && syntax.mayMisfit?.(name, column, type)) ?? [],
    );
    return `SELECT 1 FROM ${name} WHERE ${doubts.length > 0 ? `(${doubts.join("\n  OR ")})\nAND ` : ""}${check}`;
  });
  // Steps that read the records are joined by key, and would mix two records that share one.
  if (!catalog.steps.some(({ query }) => query.includes(`FROM ${table}`))) return queries;
  const message = `'each record needs a key of its own, and this one is repeated or missing: ' || coalesce(${syntax.cast(key, "text")}, 'NULL')`;
  const check = caseOf([[`count(*) > 1 OR ${key} IS NULL`, syntax.raise(message, "boolean")]], "FALSE");
  return [...queries, `SELECT 1 FROM ${table} GROUP BY ${key} HAVING ${check}`];
}

function statementsOf({ name, comment, query, index }: Step, syntax: Syntax): string {
  const lines = [
    `-- ${comment}`,
    `DROP TABLE IF EXISTS ${syntax.temporary}.${name};`,
    `CREATE TEMP TABLE ${name} AS\n${query};`,
  ];
  if (syntax.name === "postgres") lines.push(`ANALYZE ${name};`);
  if (syntax.name === "sqlite" && index.length > 0)
    lines.push(`CREATE INDEX temp.${name}__index ON ${name} (${index.join(", ")});`);
  return lines.join("\n");
}

/** The decision as a script, or as a condition on the table of records. */
export function printSql(decision: Decision, { to, where, names = {} }: SqlOptions): string {
  const { goal, outputs, parameters, schema, text } = decision;
  if (parameters.length > 0 && !where)
    throw new EblError(
      "bad-option",
      "a script has several statements, and cannot take the `parameters` option. Use the `where` option too",
      { option: "parameters" },
    );
  const syntax = DIALECTS[to];
  const expressions = new Expressions(
    syntax,
    parameters.map(({ name }) => name),
  );
  const catalog = new Catalog(expressions, schema, names);
  const { main } = catalog;
  const rows = catalog.rows();
  const { holds, failure } = new Multiple(expressions, catalog).single.verdict(goal, rows);
  const conditions = failure
    ? [caseOf([[`${failure} IS NULL`, allOf(holds)]], expressions.raise(failure, "boolean"))]
    : new Set(holds);
  for (const condition of conditions) rows.where(condition);
  const checks = typeChecks(catalog, syntax);
  const withs = catalog.steps.map(({ name, query }) => `${name} AS MATERIALIZED (\n${query})`);
  if (where) {
    const own = checks.get(main.table);
    checks.delete(main.table);
    const core =
      rows.sources.length === 0
        ? rows.conditions
        : [`${KEY} IN (\nWITH ${withs.join(",\n")}\n${rows.select([KEY])})`];
    const terms = [
      ...(own ? [`NOT ${own}`] : []),
      ...guards(catalog, syntax, checks).map((query) => `NOT EXISTS (${query})`),
      ...core,
    ];
    return `(${terms.join("\n  AND ") || "TRUE"})\n`.replaceAll(KEY, () => main.key);
  }

  const last = rows.select([KEY, ...outputs.map((output) => columnOf(output, expressions, rows))]);
  const guarded = guards(catalog, syntax, checks);
  const check = {
    name: "ebl__checks",
    comment: "This stays empty. A value that does not fit stops the script.",
    query: guarded.join("\nUNION ALL\n"),
    index: [],
  };
  return `${[
    `-- Decides ${commented(text)}. ebl compiled it from Prolog: change the rules, and compile them again.`,
    ...[...(guarded.length > 0 ? [check] : []), ...catalog.steps].map((step) => statementsOf(step, syntax)),
    `${last};`,
  ].join("\n\n")}\n`;
}
