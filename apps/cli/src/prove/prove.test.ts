import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bin, ebl, scratch } from "../../../../test/ebl.ts";

const FAMILY = "parent(ann, 'Bob').\nparent(ann, cy).\nloud(X) :- format('hello~n'), parent(ann, X).\n";

function prove(files: Record<string, string | Uint8Array>, ...args: string[]) {
  return ebl(["prove", Object.keys(files)[0], ...args], { cwd: scratch(files) });
}

test("it prints the first answer, or all of them", () => {
  expect(prove({ "a.pl": FAMILY }, "--goal", "parent(ann, X)")).toEqual({
    status: 0,
    stdout: "parent(ann,'Bob').\n",
    stderr: "",
  });
  expect(prove({ "a.pl": FAMILY }, "--goal", "?- parent(_, X).", "--all").stdout).toBe(
    "parent(ann,'Bob').\nparent(ann,cy).\n",
  );
});

test("a theory's own output stays out of the results", () => {
  const { stdout, stderr } = prove({ "a.pl": FAMILY }, "--goal", "loud(Who)", "--json");
  expect(JSON.parse(stdout)).toEqual({
    answers: [{ goal: "loud('Bob')", bindings: { Who: "'Bob'" } }],
    proved: true,
  });
  expect(stderr).toBe("hello\n");
});

test.each([
  [FAMILY, "parent(cy, _)", 1, "Not proved: parent(cy, _)"],
  [FAMILY, "parent(", 2, "ebl: in the goal: syntax error"],
  [
    "a.\nb :- parnet(_, _).\nparent(a, b).",
    "b",
    2,
    "a.pl:2: unknown predicate parnet/2 (did you mean parent/2?)\n  2 | b :- parnet(_, _).",
  ],
  ["a.\n1 :- foo.", "a", 2, "a.pl:2:1: type error: expected callable, found 1\n  2 | 1 :- foo."],
  ["a(1 b).", "a", 2, 'a.pl:1:5: syntax error: expected a comma or ")", found b\n  1 | a(1 b).\n    |     ^'],
  ["a :- halt(3).", "a", 1, "halt"],
  ["\n", "a", 2, "a.pl: warning: the file is empty"],
])("%j with the goal %s exits with %i", (theory, goal, status, message) => {
  expect(prove({ "a.pl": theory }, "--goal", goal)).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a spent budget is an error", () => {
  const { status, stdout, stderr } = prove(
    { "a.pl": "loop :- loop." },
    "--goal",
    "loop",
    "--max-steps",
    "1000",
    "--json",
  );
  expect(JSON.parse(stdout)).toEqual({ answers: [], error: expect.stringContaining("loop/0") });
  expect([status, stderr]).toEqual([2, expect.stringContaining("loop/0")]);
});

test("files are found beside the loading file, then in the working directory, and load once", () => {
  const cwd = scratch({ "rates.pl": "rate(1r4).", "case.pl": ":- [law/init].\nincome(10).\n:- halt." });
  mkdirSync(join(cwd, "law"));
  writeFileSync(join(cwd, "law/init.pl"), ":- [tax, rates].");
  writeFileSync(join(cwd, "law/tax.pl"), "tax(T) :- income(I), rate(R), T is round(I * R).");
  const args = ["prove", "./law/init.pl", "rates.pl", "--example", "case.pl", "--goal", "tax(T)", "--all"];
  expect(ebl(args, { cwd })).toEqual({ status: 0, stdout: "tax(3).\n", stderr: "" });
});

test("it takes an encoding and host predicates", () => {
  const files = {
    "a.pl": Buffer.from("drink(X) :- served(X), X = café.", "latin1"),
    "host.mjs": `export default { predicates: { "served/1": { purity: "reads", run: (c, x) => c.unify(x, "café") } } };`,
  };
  expect(prove(files, "--goal", "drink(X)", "--encoding", "latin1", "--plugin", "host.mjs").stdout).toBe(
    "drink(café).\n",
  );
});

test("a plugin's own copy of the prover knows the theory's operators", () => {
  const prover = new URL("../../../../packages/prover/dist/index.js", import.meta.url);
  const files = {
    "a.pl": ":- op(700, xfx, likes).",
    "host.mjs": `import { operatorsOf } from "${prover}";
      const run = ({ theory }, name) => operatorsOf(theory).infix.has(name);
      export default { predicates: { "infix/1": { purity: "reads", run } } };`,
  };
  expect(prove(files, "--goal", "infix(likes)", "--plugin", "host.mjs").stdout).toBe("infix(likes).\n");
});

test("a closed pipe ends an endless search quietly", () => {
  const command = `"$0" "$1" prove /dev/null --all --goal 'between(1, inf, X)' | head -n 1`;
  const { stdout, stderr } = spawnSync("sh", ["-c", command, process.execPath, bin], {
    encoding: "utf8",
    timeout: 60_000,
  });
  expect([stdout, stderr]).toEqual(["between(1,inf,1).\n", ""]);
});
