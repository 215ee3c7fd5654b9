import { readFileSync } from "node:fs";
import { parseTerm } from "@ebl/logic";
import { Theory } from "@ebl/prover";
import * as fc from "fast-check";
import SWIPL from "swipl-wasm";
import { expect, test } from "vitest";
import { computing, layered } from "../../test/tuning/generate.ts";
import { tune } from "./tune.ts";

/** `RUNS=4000 SEED=2` makes a long run, and prints its counts. */
const RUNS = Number(process.env.RUNS ?? 40);
const SEED = Number(process.env.SEED ?? 1);

const { prolog } = await SWIPL({ arguments: ["-q"] });
const Text = readFileSync(new URL("../../test/tuning/judge.pl", import.meta.url), "utf8");
prolog.query("open_string(Text, In), load_files(judge, [stream(In)])", { Text }).once();

const withCase = (text, clauses) =>
  new Theory({ output() {} })
    .load(text)
    .layer()
    .load(clauses.map((clause) => `${clause}.\n`).join(""));

test.for([
  { kind: "that compute, raise errors and keep state", trials: computing(), share: 1 / 2 },
  { kind: "whose cases have rules", trials: layered({}), share: 1 / 2 },
  {
    kind: "that leave their case predicates undeclared",
    trials: layered({ isDeclared: false }),
    share: 1 / 4,
  },
  { kind: "with fixed facts", trials: layered({ fixed: true }), share: 1 / 4 },
  { kind: "that assert and retract", trials: layered({ hasEffects: true }), share: 1 / 2 },
  {
    kind: "whose answers may come in any order",
    trials: layered({ hasRules: false }),
    share: 1 / 4,
    anyOrder: true,
  },
  {
    kind: "whose answers may come in any order, with undeclared predicates",
    trials: layered({ hasRules: false, isDeclared: false }),
    share: 1 / 8,
    anyOrder: true,
  },
])(
  "tuning, and tuning again, changes nothing that callers see in theories $kind",
  { timeout: RUNS * 3000 },
  async ({ kind, trials, share, anyOrder }) => {
    const seen = { theories: 0, rules: 0, macros: 0, none: 0, one: 0, several: 0, raises: 0, skipped: 0 };
    const property = fc.property(trials, ({ text, cases, sample, goals }) => {
      // Every rule is kept, so that the promise does not rest on the utility test dropping the wrong ones.
      const options = { keepAll: true, anyOrder, budget: { steps: 20_000 } };
      const terms = sample.map((goal) => parseTerm(goal));
      const once = tune(withCase(text, cases[0]), terms, options);
      const twice = tune(withCase(once.text, cases[1]), terms, options);
      const input = {
        Old: text,
        Tuned: [once.text, twice.text],
        Work: `[${cases.map((clauses) => `[${clauses}]`)}] - [${goals}]`,
        Promise: anyOrder ? "set" : "sequence",
      };
      const { Wrong, Counts } = prolog.query("judge(Old, Tuned, Work, Promise, Wrong, Counts)", input).once();
      expect(Wrong, `${text}\n${once.text}`).toEqual([]);
      seen.theories++;
      for (const [index, name] of ["none", "one", "several", "raises", "skipped"].entries())
        seen[name] += Counts[index];
      for (const lesson of [...once.report.learned, ...twice.report.learned]) seen[lesson.kind]++;
    });
    await fc.assert(property, { numRuns: Math.ceil(RUNS * share), seed: SEED, endOnFailure: true });
    if (process.env.RUNS) console.log(kind, JSON.stringify(seen));
    expect(seen.rules + seen.macros).toBeGreaterThan(0);
    expect(seen.several).toBeGreaterThan(seen.theories);
  },
);
