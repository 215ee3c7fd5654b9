import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ebl, scratch } from "../../../../test/ebl.ts";

const FILES = {
  "rules.pl": "ok(P) :- age(P, Y), Y >= 18, ( job(P) ; study(P) ).",
  "people.csv": "ID;Age;Job;Study\n1;30;yes;no\n2;20;no;yes\n3;25;yes;no\n4;9;no;no\n",
};
const COMMON = ["rules.pl", "--goal", "ok(Case)", "--cases", "people.csv"];

test("a module names the groups that the command found", async () => {
  const cwd = scratch(FILES);
  ebl(["group", ...COMMON, "--json", "-o", "groups.json"], { cwd });
  expect(
    ebl(["compile", ...COMMON, "--groups", "groups.json", "--to", "javascript", "-o", "ok.mjs"], { cwd })
      .status,
  ).toBe(0);
  const { default: decide } = await import(join(cwd, "ok.mjs"));
  const { groups } = JSON.parse(readFileSync(join(cwd, "groups.json"), "utf8"));
  const groupOf = (key) => ({ Group: groups.find(({ cases }) => cases.includes(key)).number });
  expect([decide({ Age: 50, Job: true }), decide({ Age: 50, Study: true }), decide({ Age: 50 })]).toEqual([
    groupOf(1),
    groupOf(2),
    undefined,
  ]);
});

test.each([
  [["--to", "typescript", "--where"], /--where is only for SQL/],
  [
    ["--to", "sqlite", "--names", "people.Aeg=years"],
    /--names has "people.Aeg", which is none of .*people.Age/,
  ],
  [["--to", "sqlite", "--types", "Age=float"], /no type "float"/],
  [["--to", "sqlite", "--group", "1"], /--groups needs/],
  [["--to", "sqlite", "-o", "people.csv"], /would be overwritten/],
])("refuses %s", (args, message) => {
  expect(ebl(["compile", ...COMMON, ...args], { cwd: scratch(FILES) })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
