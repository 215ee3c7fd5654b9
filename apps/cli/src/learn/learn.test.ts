import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readClauses, struct } from "@ebl/logic";
import { Theory } from "@ebl/prover";
import { expect, test } from "vitest";
import { ebl, root, scratch } from "../../../../test/ebl.ts";

const STACK = ["examples/safe-to-stack/theory.pl", "--example", "examples/safe-to-stack/example.pl"];
const stack = (...flags) => ebl(["learn", ...STACK, "--goal", "safe_to_stack(obj1, obj2)", ...flags]);

const FILES = {
  "theory.pl":
    ":- dynamic raw/1, vip/1.\nok(X) :- raw(X).\nok(X) :- known(X).\nok(X) :- vip(X).\nknown(X) :- raw(X).\n",
  "ann.pl": "raw(ann).\nvip(ann).\n",
  "all.pl": "raw(ann).\nraw(bob).\nvip(cy).\n",
  "goals.pl": "ok(ann).\nok(bob).\nok(cy).\n",
  "bad.pl": "ok(ann).\nok(bob.\n",
  "plugin.mjs":
    'export default { operationality: { operational: ({ predicate }) => predicate.name === "known" } };',
};
const learn = (flags, files = {}) =>
  ebl(["learn", "theory.pl", ...flags.split(" ")], { cwd: scratch({ ...FILES, ...files }) });
const clausesOf = (stdout) =>
  stdout
    .replace(/^(%|:- multifile|ebl_built_in).*\n/gm, "")
    .replace(/\s+/g, " ")
    .trim();

test("IMEX is the default, and with a trace the output is still one loadable rule", () => {
  expect(stack("--method", "ebg").stdout).toContain("lucite");
  const { stdout, status } = stack("--trace");
  expect(status).toBe(0);
  expect(stdout).toContain("implication: weight(obj2, 10): expanded");
  expect([...readClauses(stdout)]).toHaveLength(1);
  expect(clausesOf(stdout)).not.toContain("lucite");
});

test("--json carries the rule and a trace to step through", () => {
  const { format, rules, traces, expansions } = JSON.parse(stack("--json", "--trace").stdout);
  expect([format, expansions, rules[0].mode, rules[0].body.length]).toEqual([
    "ebl-learn",
    1,
    "safe_to_stack(+, +)",
    7,
  ]);
  const [{ start, attempts }] = traces;
  expect(start.nodes[attempts[0].node]).toMatchObject({ goal: "weight(obj2, 10)", side: "above" });
  expect(attempts[0].after.rules).toEqual([rules[0].clause]);
});

test.each([
  ["", "ok(X) :- raw(X)."],
  [" --operational known/1", "ok(X) :- known(X)."],
  [" --plugin plugin.mjs", "ok(X) :- known(X)."],
  [" --operational known/1 --operational raw/1 --stage partial", "ok(X) :- raw(X)."],
  [" --proofs 5", "ok(X) :- raw(X). ok(X) :- vip(X)."],
])("learn%s", (flags, rules) => {
  expect(clausesOf(learn(`--example ann.pl --goal ok(ann)${flags}`).stdout)).toBe(rules);
});

test("a rule saved with --justify is expanded by its justification later", () => {
  const base = ":- dynamic raw/1.\n:- multifile ok/1.\nok(X) :- known(X).\nknown(X) :- raw(X).\n";
  const saved = learn("--example ann.pl --goal ok(ann) --justify", { "theory.pl": base }).stdout;
  const flags = "--example ann.pl --goal ok(ann) --operational known/1 --trace";
  expect(learn(flags, { "theory.pl": saved + base }).stdout).toContain("expanded, by its justification");
});

test("many goals give a rule set with counts", () => {
  const { stdout, status } = learn("--example all.pl --goals goals.pl");
  expect([status, stdout.match(/Covers.*/g)]).toEqual([
    0,
    ["Covers 2 of 3 examples.", "Covers 1 of 3 examples."],
  ]);
});

test("cases are kept apart, and one that fails is named", () => {
  const { stdout, stderr, status } = learn("--goal ok(bob) --case ann.pl --case all.pl --json");
  expect([status, stderr]).toEqual([1, "Not proved: ok(bob) in ann.pl.\n"]);
  expect(JSON.parse(stdout).rules.map(({ covers }) => covers)).toEqual([[1]]);
});

test.each([
  ["--goal ok(zed)", 1, "Not proved: ok(zed)"],
  ["--example ann.pl", 2, "--goal"],
  ["--goals bad.pl", 2, "bad.pl:2"],
  ["--example ann.pl --goal ok(ann) --open raw/1 --method ebg", 2, "raw(ann), used by"],
  ["--example ann.pl --goal ok(ann) --stage last", 2, 'unknown stage "last"'],
  ["--goal ok(ann) --open known/1 --operational known/1", 2, "named by both --open and --operational"],
  ["--goal ok(zed) --operational knwon/1", 1, "names knwon/1, which the theory does not have"],
  ["--goal ok(a) --goal ok(b) --case ann.pl", 2, "2 goals for 1 --case"],
])("learn %s exits with %i", (flags, code, message) => {
  const { stdout, stderr, status } = learn(flags);
  expect([status, stdout]).toEqual([code, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("--boundaries limits the rules to the cheapest, and says that there may be more", () => {
  const files = ["examples/two-boundaries/theory.pl", "--example", "examples/two-boundaries/example.pl"];
  const approve = (...flags) => ebl(["learn", ...files, "--goal", "approve(a17)", ...flags]);
  const [all, one] = [approve(), approve("--boundaries", "1")];
  expect([all, one].map(({ stdout }) => [...readClauses(stdout)].length)).toEqual([2, 1]);
  expect([all.stderr, one.stderr]).toEqual(["", expect.stringContaining("others may be more general")]);
});

test("with --effort 0, the rule is the proof's own, and a message says so", () => {
  const { stdout, stderr, status } = stack("--effort", "0");
  expect([status, stdout, stderr]).toEqual([
    0,
    stack("--method", "ebg").stdout,
    expect.stringContaining("others may be more general"),
  ]);
});

test.each([
  ["0", "ok(X) :- raw(X), \\+ barred(X)."],
  ["9", "ok(X) :- raw(X), \\+ (fined(X), unpaid(X))."],
])("--size %s decides whether a negation is opened", (size, rule) => {
  const theory =
    ":- dynamic raw/1, vip/1, fined/1, unpaid/1.\nok(X) :- raw(X), \\+ barred(X).\nbarred(X) :- fined(X), unpaid(X).\n";
  const { stdout } = learn(`--example ann.pl --goal ok(ann) --size ${size}`, { "theory.pl": theory });
  expect(clausesOf(stdout)).toBe(rule);
});

test.each([
  ["benefits", "example", "award(ana, Amount)", [714]],
  ["access", "deletion", "may(lea, delete, old_survey)", []],
  ["pricing", "gold", "quote(o3, Total)", [93234]],
])(
  "with room to open everything, the rule for %s needs none of the theory's reasoning",
  (name, file, goal, values) => {
    const [theoryFile, caseFile] = ["theory", file].map((each) => join(root, "examples", name, `${each}.pl`));
    const learned = ebl([
      "learn",
      theoryFile,
      "--example",
      caseFile,
      "--goal",
      goal,
      "--size",
      "1000",
    ]).stdout;
    expect(learned).toMatch(/^% {3}if {2}/m);
    // Of the rules, only look-ups in the directory and calculations are kept. Calling another is an error.
    const kept = new Set(["member_of", "within", "volume_break", "coupon_value"]);
    const theory = new Theory().load(readFileSync(theoryFile, "utf8"));
    const operational = new Theory().load(learned);
    for (const { name, arity, hasRules, tabled } of theory.predicates()) {
      if (hasRules && !kept.has(name)) continue;
      operational.declare(name, arity, tabled ? "tabled" : "dynamic");
      for (const { head, body } of theory.clauses(name, arity)) operational.add(struct(":-", head, body));
    }
    const answer = operational.layer().load(readFileSync(caseFile, "utf8")).query(goal).first();
    expect(Object.values(answer.values)).toEqual(values);
  },
);
