import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { group } from "@ebl/caseload";
import { describe, expect, test } from "vitest";
import { theoryOf, WORKLOADS } from "../../../bench/caseload/records.ts";
import { scratch } from "../../../test/ebl.ts";
import { compile, compileFunction } from "../src/index.ts";
import { expectDatabaseAgrees, expectProgramAgrees, proved, useDatabases } from "./agreement.ts";

const databases = useDatabases();

describe.each(Object.entries(WORKLOADS))("examples/%s", (_, workload) => {
  const { goal } = workload;
  const theory = theoryOf(workload);
  const records = [...workload.records(600)];

  test("the records are both granted and refused", () => {
    const granted = proved(theory, goal, records).filter(Array.isArray).length;
    expect(Math.min(granted, records.length - granted)).toBeGreaterThan(30);
  });

  test("the function agrees with the prover", () => expectProgramAgrees(theory, goal, records));

  test("each database agrees with the prover", async () => {
    for (const database of databases) await expectDatabaseAgrees(database, theory, goal, records);
  });

  test("the function names each record's group, and a group's rule holds for its members", () => {
    const cases = records.slice(0, 200);
    const groups = group(theory, cases, { goal });
    const decide = compileFunction(theory, { goal, cases, groups });
    const expected = groups.match(records).map((match) => (match.holds ? (match.group ?? 0) : undefined));
    const found = records.map((record) => decide(record)?.Group);
    expect(found.slice(0, 200)).toEqual(expected.slice(0, 200));
    // A new record may take a path that no grouped record took, and then has no group.
    expect(found.filter((number, index) => number !== 0 && number !== expected[index]).length).toBe(0);

    const { number, cases: members } = groups.groups.find(({ holds }) => holds);
    const rule = compileFunction(theory, { goal, cases, groups, group: number });
    const held = cases.filter((record) => rule(record)).map(({ id }) => id);
    expect(held).toEqual(expect.arrayContaining(members));
    expect(held.length).toBeLessThan(cases.filter((record) => decide(record)).length);
  });

  test("the condition picks the records that hold", async () => {
    const outcomes = proved(theory, goal, records);
    const expected = records.filter((_, index) => outcomes[index]).map(({ id }) => [id]);
    for (const database of databases) {
      const { code } = compile(theory, { goal, cases: records, to: database.to, where: true });
      expect((await database.run(`SELECT id FROM cases WHERE ${code}`)).sort(), database.to).toEqual(
        expected.sort(),
      );
    }
  });
});

test("the modules pass a strict type check", () => {
  const modules = Object.entries(WORKLOADS).map(([name, workload]) => {
    const options = { goal: workload.goal, cases: workload.records(600), to: "typescript" };
    return [`${name}.ts`, compile(theoryOf(workload), options).code];
  });
  const tsc = join(import.meta.dirname, "../../../node_modules/.bin/tsc");
  const flags = [
    "--strict",
    "--noEmit",
    "--noUnusedLocals",
    "--noImplicitReturns",
    "--target",
    "es2022",
    ...modules.map(([name]) => name),
  ];
  expect(
    spawnSync(tsc, flags, { cwd: scratch(Object.fromEntries(modules)), encoding: "utf8" }),
  ).toMatchObject({ stdout: "", status: 0 });
});
