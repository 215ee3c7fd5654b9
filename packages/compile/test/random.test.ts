import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Dice } from "../../../bench/caseload/records.ts";
import { expectDatabaseAgrees, expectProgramAgrees, theoryOf, useDatabases } from "./agreement.ts";
import { randomRecords, randomTheory } from "./theories.ts";

const databases = useDatabases();
const SCALE = Number(process.env.EBL_RUNS ?? 1);

/** Checks a property of random theories, and gives the share of them that were not refused. */
async function compiledShare(numRuns, check) {
  let compiled = 0;
  const property = fc.asyncProperty(fc.noShrink(fc.noBias(fc.integer({ min: 1 }))), async (seed) => {
    const dice = new Dice(seed);
    const text = randomTheory(dice);
    try {
      await check(theoryOf(text), randomRecords(dice, 25), text);
      compiled++;
    } catch (error) {
      if (error.code !== "not-compilable") throw new Error(`${text}\n${error.message}`, { cause: error });
    }
  });
  await fc.assert(property, { numRuns });
  return compiled / numRuns;
}

test(
  "the function of a random theory agrees with the prover",
  async () => {
    const check = (theory, records) => expectProgramAgrees(theory, "r(Case, R)", records);
    expect(await compiledShare(400 * SCALE, check)).toBeGreaterThan(0.8);
  },
  120_000 * SCALE,
);

test(
  "its SQL agrees with the prover in each database",
  async () => {
    async function check(theory, records) {
      for (const database of databases) await expectDatabaseAgrees(database, theory, "r(Case, R)", records);
    }
    expect(await compiledShare(40 * SCALE, check)).toBeGreaterThan(0.5);
  },
  120_000 * SCALE,
);
