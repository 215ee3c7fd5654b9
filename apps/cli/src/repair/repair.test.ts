import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { applyPatch } from "diff";
import { expect, test } from "vitest";
import { ebl, scratch } from "../../../../test/ebl.ts";

const LAW = ":- dynamic age/2.\n% Section 1.\nvotes(P) :- age(P, Years), Years >= 18.\n";
const OLD = LAW.replace("18", "25");
const csv = (decides) =>
  `id,age,voted\n${Array.from({ length: 40 }, (_, age) => `p${age},${age},${decides(age) ? "yes" : "no"}\n`).join("")}`;

function repair(theory, decides, ...flags) {
  const cwd = scratch({ "law.pl": theory, "people.csv": csv(decides) });
  const args = ["repair", "law.pl", "--cases", "people.csv", "--goal", "votes(Case)", "--expect", "voted"];
  const read = (file) => (existsSync(join(cwd, file)) ? readFileSync(join(cwd, file), "utf8") : undefined);
  return { ...ebl([...args, ...flags], { cwd }), read };
}
const isAdult = (age) => age >= 18;

test("it prints the evidence and a diff that applies, and -o writes the repaired theory", () => {
  const { status, stdout, read } = repair(OLD, isAdult, "-o", "new.pl");
  expect(status).toBe(0);
  expect(stdout).toContain("Change 25 to 18 in Years >= 25");
  expect(stdout).toContain("It mends 7 cases: p18,");
  expect([applyPatch(OLD, stdout), read("new.pl"), read("law.pl")]).toEqual([LAW, LAW, OLD]);
});

test("--json has the same", () => {
  expect(JSON.parse(repair(OLD, isAdult, "--json").stdout)).toMatchObject({
    edits: [{ kind: "figure", line: 3, ranges: [{ value: 18, low: 18, high: 18 }], breaks: [] }],
    unexplained: [],
    diff: expect.stringContaining("+votes(P)"),
  });
});

test("if nothing helps it says so, exits with 1 and writes nothing", () => {
  const { status, stdout, read } = repair(LAW, (age) => isAdult(age) && age !== 30, "-o", "new.pl");
  expect([status, read("new.pl")]).toEqual([1, undefined]);
  expect(stdout).toMatch(/Suspects[\s\S]*No edit mends[\s\S]*errors in the records:\n {2}p30/);
});

test("rules that agree with the records need no repair", () => {
  expect(repair(LAW, isAdult)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("nothing to repair"),
  });
});

test.each([
  [["-o", "law.pl"], "overwritten"],
  [["-o", "people.csv"], "overwritten"],
  [["--fixed", "vote/1"], "--fixed"],
])("%s is refused", (flags, message) => {
  const { status, stderr, read } = repair(OLD, isAdult, ...flags);
  expect([status, read("law.pl")]).toEqual([2, OLD]);
  expect(stderr).toContain(message);
});
