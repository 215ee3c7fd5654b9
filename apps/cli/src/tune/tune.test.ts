import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ebl, root, scratch } from "../../../../test/ebl.ts";

const theory = `${readFileSync(join(root, "examples/equations/theory.pl"), "utf8")}spin :- spin.\n`;
const GOALS = [3, 4, 5, 6, 7, 8].map((n) => `solve(${n} = (x + 9) / 3, x, _).\n`).join("");

function tuneWith(goals, ...flags) {
  const cwd = scratch({ "theory.pl": theory, "goals.pl": goals });
  return ebl(["tune", "theory.pl", "--goals", "goals.pl", ...flags], { cwd });
}

test("standard output is one loadable theory, and the report goes to standard error", () => {
  const { stdout, stderr, status } = tuneWith(GOALS);
  expect(status).toBe(0);
  expect(stderr).toContain("solve(+, +, -): 1 rule");
  const proved = ebl(["prove", "-", "--goal", "solve(2 = (x + 4) / 5, x, X)", "--max-steps", "9"], {
    input: stdout,
  });
  expect(proved.stdout.replaceAll(" ", "")).toBe("solve(2=(x+4)/5,x,6).\n");
});

test("goals that cannot be run are named by their lines, and the rest go on", () => {
  const { stdout, stderr, status } = tuneWith(
    `spin.\n${GOALS}?- sovle(x = 1, x, _).\n`,
    "--max-steps",
    "100000",
    "--json",
  );
  expect(status).toBe(0);
  expect(stderr).toMatch(/goals.pl:1: left out: .*spin\/0/);
  expect(stderr).toMatch(/goals.pl:8: left out: .*sovle\/3/);
  expect(JSON.parse(stdout)).toMatchObject({ goals: 6, learned: [{ count: 1 }] });
});

test.each([
  [`${GOALS}solve(x = , x, _).`, "goals.pl:7"],
  [`${GOALS}42.`, "goals.pl:7:1: this is not a goal"],
  ["% nothing\n", "goals.pl has no goals"],
  ["nothing(known).", "no goal of goals.pl could be run"],
])("a bad goals file is an error: %#", (goals, message) => {
  expect(tuneWith(goals)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.each(["tune", "learn"])("%s reads a goals file as the theory reads goals", (command) => {
  const cwd = scratch({
    "theory.pl":
      ":- set_prolog_flag(double_quotes, chars).\nword(W) :- atom_chars(_, W), must_be(list, W).\n",
    "goals.pl": '?- word("ab").\n'.repeat(3),
  });
  const { stderr, status } = ebl([command, "theory.pl", "--goals", "goals.pl"], { cwd });
  expect(status).toBe(0);
  expect(stderr).not.toMatch(/left out|Not proved/);
});

test("-o overwrites no input but a theory that was tuned before", () => {
  const cwd = scratch({ "theory.pl": theory, "goals.pl": GOALS });
  const tune = (from, to) => ebl(["tune", from, "--goals", "goals.pl", "-o", to], { cwd });
  expect(tune("theory.pl", "./theory.pl")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("overwritten"),
  });
  expect(readFileSync(join(cwd, "theory.pl"), "utf8")).toBe(theory);
  expect([tune("theory.pl", "tuned.pl").status, tune("tuned.pl", "tuned.pl").status]).toEqual([0, 2]);
});
