import * as fc from "fast-check";
import { expect, test } from "vitest";
import { check, decide, diff, group } from "../src/index.ts";
import { clauses, GOAL as goal, HEADER, records } from "./generate.ts";
import { theoryOf } from "./support.ts";

const runs = (count) => ({
  seed: Number(process.env.SEED ?? 17),
  numRuns: Number(process.env.RUNS ?? count),
});
const load = (lines) => theoryOf(HEADER + lines.join("\n"));

/** The record as Prolog text, written without the package's own mapping. */
function withFacts(theory, { id, age, flag, item, kind }) {
  const facts = [
    age !== null && `age(${id}, ${age})`,
    flag && `flag(${id})`,
    kind && `kind(${id}, ${kind})`,
    ...item.map((each) => `item(${id}, ${each})`),
  ];
  return theory.layer().load(
    facts
      .filter(Boolean)
      .map((fact) => `${fact}.`)
      .join("\n"),
  );
}

test("decide agrees with proving each case alone", async () => {
  const property = fc.property(clauses, records, (lines, all) => {
    const judge = load(lines);
    const alone = all.map((record) => {
      const answer = withFacts(judge, record).query(goal, { Case: record.id }).first();
      return { case: record.id, holds: answer !== undefined, values: answer?.values ?? {} };
    });
    // Repeats make the predicates hot, so that generated code runs too.
    const many = Array.from({ length: 20 }, () => all).flat();
    const { decisions } = decide(load(lines), many, { goal });
    expect(decisions.slice(0, all.length)).toEqual(alone);
    expect(decisions.slice(-all.length)).toEqual(alone);
  });
  await fc.assert(property, runs(80));
});

test("each record is in one group, satisfies its rule or fails its blockers, and matches that group", async () => {
  const seen = { rules: 0, blockers: 0 };
  const open = fc.option(fc.constant(["p1/2", "p2/2", "p3/2"]), { nil: undefined });
  const property = fc.property(clauses, records, open, (lines, all, named) => {
    const theory = load(lines);
    const judge = load(lines);
    const reached = (name) =>
      lines.some((line) => line.startsWith("p0") && line.includes(`${name.slice(0, 2)}(`));
    const grouping = group(theory, all, { goal, open: named?.filter(reached) });
    const { decisions } = decide(theory, all, { goal });
    expect(grouping.groups.flatMap(({ cases }) => cases).sort()).toEqual(all.map(({ id }) => id).sort());
    const matches = grouping.match(all);
    for (const each of grouping.groups) {
      for (const key of each.cases) {
        const at = all.findIndex(({ id }) => id === key);
        const layer = withFacts(judge, all[at]);
        expect(decisions[at].holds).toBe(each.holds);
        expect(matches[at].group).toBe(each.number);
        if (each.holds) {
          expect(each.rule).not.toMatch(/no rule was learned/);
          // Under another name, so that the theory's own clauses cannot answer for it.
          layer.load(each.rule.replace(/^p0\w*\(/m, "learned("));
          const values = [...layer.query("learned(Case, Value)", { Case: key })].map(
            (answer) => answer.values,
          );
          expect(values, each.rule).toContainEqual(decisions[at].values);
          seen.rules++;
        }
        for (const blocker of each.blockers ?? []) {
          if (!/^(\\\+ ?)?(flag\(P\)|kind\(P, b\))$/.test(blocker.goal)) continue;
          expect(layer.query(blocker.goal, { P: key }).first()).toBeUndefined();
          seen.blockers++;
        }
      }
    }
  });
  await fc.assert(property, runs(80));
  expect(Math.min(seen.rules, seen.blockers)).toBeGreaterThan(100);
});

test("diff lists just the cases that change, and blames the one clause that was removed", async () => {
  let changes = 0;
  const property = fc.property(clauses, records, fc.nat(), (lines, all, pick) => {
    const at = pick % lines.length;
    fc.pre(lines.filter((line) => line.startsWith(lines[at].slice(0, 2))).length > 1);
    const versions = [load(lines), load(lines.toSpliced(at, 1))];
    const [before, after] = versions.map((theory) => decide(theory, all, { goal }).decisions);
    const expected = all
      .map(({ id }, index) => ({ case: id, before: before[index], after: after[index] }))
      .filter((each) => JSON.stringify(each.before) !== JSON.stringify(each.after));
    const { changed, causes } = diff(...versions, all, { goal });
    expect(changed).toEqual(expected);
    for (const { edits } of causes) {
      expect(edits).toEqual([{ before: expect.anything(), after: undefined }]);
      expect(lines[edits[0].before.line - 3]).toBe(lines[at]);
    }
    changes += changed.length;
  });
  await fc.assert(property, runs(80));
  expect(changes).toBeGreaterThan(50);
});

test("coverage is the same whether the telling records come first, or after many dull ones", async () => {
  const property = fc.property(clauses, records, (lines, all) => {
    const theory = load(lines);
    const checked = (some) =>
      check(
        theory,
        some.map((record) => ({ ...record, paid: 1 })),
        { goal, expect: "paid" },
      );
    const [early, late] = [checked(all), checked([...new Array(250).fill(all[0]), ...all])];
    const lists = ({ coverage: { unusedClauses, neverFail, neverHold } }) => [
      unusedClauses,
      neverFail,
      neverHold,
    ];
    expect(lists(late)).toEqual(lists(early));
    expect(new Set(late.wrong)).toEqual(new Set(early.wrong));
  });
  await fc.assert(property, runs(60));
});

test("the clauses that check calls unused can go without changing any outcome", async () => {
  let removed = 0;
  const property = fc.property(clauses, records, (lines, all) => {
    const theory = load(lines);
    const { decisions } = decide(theory, all, { goal });
    const onRecord = all.map((record, at) => ({ ...record, paid: decisions[at].values.Value ?? null }));
    const { wrong, coverage } = check(theory, onRecord, { goal, expect: "paid" });
    expect({ wrong, unmeasured: coverage.unmeasured }).toEqual({ wrong: [], unmeasured: 0 });
    const unused = new Set(coverage.unusedClauses.map(({ line }) => line - 3));
    // A goal with no clauses at all would be an error.
    const kept = [...lines.filter((_, at) => !unused.has(at)), "p0(_, _) :- fail."];
    expect(decide(load(kept), all, { goal }).decisions).toEqual(decisions);
    removed += unused.size;
  });
  await fc.assert(property, runs(80));
  expect(removed).toBeGreaterThan(50);
});
