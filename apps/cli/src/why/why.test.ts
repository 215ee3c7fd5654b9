import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ebl, root, scratch } from "../../../../test/ebl.ts";

const onExample = (name, file, goal, ...flags) =>
  ebl([
    "why",
    `examples/${name}/theory.pl`,
    "--example",
    `examples/${name}/${file}`,
    "--goal",
    goal,
    ...flags,
  ]);
const onText = (text, ...flags) => ebl(["why", "t.pl", ...flags], { cwd: scratch({ "t.pl": text }) });
const marked = ({ stdout }) =>
  JSON.parse(stdout)
    .reasons.filter(({ operational }) => operational)
    .map(({ goal }) => goal);

/** The first line of each case file names a goal, and what comes of it. */
const cases = ["benefits", "access", "pricing"].flatMap((name) =>
  readdirSync(join(root, "examples", name))
    .filter((file) => file.endsWith(".pl") && file !== "theory.pl" && file !== "fields.pl")
    .map((file) => {
      const text = readFileSync(join(root, "examples", name, file), "utf8");
      const [, goal, outcome, value] = /(\w+\(.*?\)) (holds|fails|gives) ?(\d*)/.exec(text);
      return { name, file, goal, outcome, value };
    }),
);

test.each(cases)("$name/$file: $goal $outcome $value", ({ name, file, goal, outcome, value }) => {
  const { status, stdout, stderr } = onExample(name, file, goal, "--json");
  const report = JSON.parse(stdout);
  expect({ status, stderr }).toEqual({ status: outcome === "fails" ? 1 : 0, stderr: "" });
  expect(report).toMatchObject({ complete: true, theory: expect.stringMatching(/^sha256:[0-9a-f]{64}$/) });
  expect(report.goal).toBe(value ? goal.replace(/[A-Z]\w+/, value) : goal);
  if (outcome === "fails") expect(report.blockers[0].citation).toBeDefined();
  else expect(marked({ stdout })).not.toEqual([]);
});

test("the boundary follows --operational, and a proof without one is still shown", () => {
  const theory = "p :- q. q :- r. r.";
  expect(marked(onText(theory, "--goal", "p", "--json"))).toEqual(["r"]);
  expect(marked(onText(theory, "--goal", "p", "--json", "--operational", "q/0"))).toEqual(["q"]);
  const cwd = scratch({ "t.pl": "p :- r. operational(s).", "case.pl": "r." });
  const none = ebl(["why", "t.pl", "--example", "case.pl", "--goal", "p"], { cwd });
  expect(none).toMatchObject({ status: 0, stdout: "p holds.\n\np  t.pl:1\n└─ r  case.pl:1\n" });
  expect(none.stderr).toContain("No boundary");
});

test("--change gives changes as text to retract and to assert, and refuses what has no facts", () => {
  const theory = "savings(al, 30000).\nok(P) :- savings(P, S), S =< 16000.";
  const { status, stdout } = onText(theory, "--goal", "ok(al)", "--change", "savings/2", "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout).changes).toMatchObject([
    { retract: ["savings(al, 30000)"], assert: ["savings(al, 16000)"] },
  ]);
  expect(onText(theory, "--goal", "ok(al)", "--change", "savings")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--change takes a name and an arity"),
  });
});

test("the guard of an earlier clause stands on the boundary", () => {
  expect(marked(onExample("fees", "example.pl", "fee(p1, Fee)", "--json"))).toEqual([
    "\\+ senior(p1)",
    "enrolled(p1)",
  ]);
});

test("an explanation is found where plain search would loop", () => {
  const { stdout } = onText("same(X, Y) :- same(Y, X).\nsame(a, b).", "--goal", "same(b, a)");
  expect(stdout).toContain("same(a, b)  t.pl:2");
});

test("the figure has the boundary, and keeps a value as text", () => {
  const { stdout } = onText("p(X) :- q(X). q('<script>').", "--goal", "p(X)", "--svg");
  expect(stdout).toContain('class="boundary"');
  expect(stdout).not.toContain("<script>");
});

test.each([
  [["--goal", "p", "--max-steps", "1000"], /steps/],
  [["--goal", "nothing"], /nothing\/0/],
  [["--goal", "p", "--depth", "deep"], /whole number, or all/],
])("%j is an error, not a verdict", (flags, message) => {
  const { status, stdout, stderr } = onText("p :- repeat, fail.", ...flags);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
});
