// Runs one decision through the prover and through every target, and compares them.
import { Decider } from "@ebl/caseload";
import { jsonOf } from "@ebl/caseload/internal";
import { Theory } from "@ebl/prover";
import { afterAll, beforeAll, expect } from "vitest";
import { compile, compileFunction } from "../src/index.ts";
import { duckdb, load, postgres, sqlite } from "./databases.ts";

export function useDatabases() {
  const databases = [];
  beforeAll(async () => databases.push(sqlite(), await duckdb(), await postgres()));
  afterAll(() => Promise.all(databases.map((database) => database.close())));
  return databases;
}

export const theoryOf = (text) => new Theory().load(text, { file: "rules.pl" });

/** For each record, the goal's values in a list, undefined or "error". */
export function proved(theory, goal, records) {
  const decider = new Decider(theory, { goal, budget: { steps: 100_000 } });
  return records.map((record) => {
    const { error, holds, values } = decider.decide(record);
    if (error) return "error";
    return holds
      ? Object.values(values)
          .map(jsonOf)
          .map((value) => (value === 0 ? 0 : value))
      : undefined;
  });
}

export function expectProgramAgrees(theory, goal, records, options = {}) {
  const decide = compileFunction(theory, { goal, cases: records, ...options });
  const outcomes = records.map((record) => {
    try {
      const outcome = decide(record);
      return outcome && Object.values(outcome);
    } catch (error) {
      if (error instanceof ReferenceError) throw error;
      return "error";
    }
  });
  expect(outcomes).toEqual(proved(theory, goal, records));
}

const byKey = (rows) => rows.toSorted(([a], [b]) => (a < b ? -1 : 1));

/** The records that raise no error must all come out alike. With `triesErrors`, each of the others must stop the script. */
export async function expectDatabaseAgrees(
  database,
  theory,
  goal,
  records,
  { triesErrors = true, ...options } = {},
) {
  const { code } = compile(theory, { goal, cases: records, to: database.to, ...options });
  const outcomes = proved(theory, goal, records);
  const sound = records.filter((_, index) => outcomes[index] !== "error");
  await load(database, sound, records);
  const expected = records.flatMap(({ id }, index) =>
    Array.isArray(outcomes[index]) ? [[id, ...outcomes[index]]] : [],
  );
  expect(byKey(await database.run(code)), `${database.to}:\n${code}`).toEqual(byKey(expected));
  for (const record of records.filter((_, index) => triesErrors && outcomes[index] === "error").slice(0, 2)) {
    await load(database, [record], records);
    await expect(database.run(code), `${database.to}, ${JSON.stringify(record)}:\n${code}`).rejects.toThrow(
      `case ${record.id}: `,
    );
  }
}
