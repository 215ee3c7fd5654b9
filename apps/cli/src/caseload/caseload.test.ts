import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bin, ebl, scratch } from "../../../../test/ebl.ts";

const RULES = ":- dynamic n/2, note/2.\np(P, X) :- n(P, N), N >= 0, X is 60 / N.\nsay(P, X) :- note(P, X).\n";
const GOAL = ["--goal", "p(Case, X)"];
function run(args, cases, files = {}) {
  const cwd = scratch({ "r.pl": RULES, ...files });
  return { cwd, ...ebl([...args, "--cases", "-"], { cwd, input: cases }) };
}

test("decide prints CSV or JSON Lines, and exits with 2 after a record that it cannot decide", () => {
  const cases = 'id,n\n007,6\nb,-1\nc,"1,250"\n12345678901234567890,"7,5"\n';
  const csv = run(["decide", "r.pl", ...GOAL], cases);
  expect(csv.status).toBe(2);
  expect(csv.stdout.split("\n")).toEqual([
    "case,holds,X,error",
    "007,yes,10,",
    "b,no,,",
    expect.stringMatching(/^c,,,".*row 4, column ""n"".*--decimal/),
    "12345678901234567890,yes,8,",
    "",
  ]);
  const json = run(["decide", "r.pl", ...GOAL, "--json", "--decimal", "comma"], cases);
  expect([json.status, ...json.stdout.trim().split("\n")]).toEqual([
    0,
    '{"case":"007","holds":true,"values":{"X":10}}',
    '{"case":"b","holds":false,"values":{}}',
    '{"case":"c","holds":true,"values":{"X":48}}',
    '{"case":12345678901234567890,"holds":true,"values":{"X":8}}',
  ]);
});

test("text cannot become a formula", () => {
  const records = [
    { id: "=1+1", note: "@A1" },
    { id: -1, note: "a;=b" },
    { id: "c", note: " -x" },
  ];
  const { stdout } = run(["decide", "r.pl", "--goal", "say(Case, X)"], JSON.stringify(records));
  expect(stdout).toBe(`case,holds,X,error\n'=1+1,yes,'@A1,\n-1,yes,"a;=b",\nc,yes,' -x,\n`);
});

test("fields and rules that do not meet are a warning, or with --strict an error", () => {
  const { status, stderr } = run(["decide", "r.pl", ...GOAL], "id,m\na,1\n");
  expect([status, stderr]).toEqual([0, expect.stringMatching(/never read the field "m".*\n.*supplies n\/2/)]);
  expect(run(["decide", "r.pl", ...GOAL, "--strict"], "id,m\na,1\n").status).toBe(2);
});

test("threads keep the order, and report what they meet", () => {
  const slow = "p(P, X) :- n(P, X), forall(between(1, 1500, I), I > 0).";
  const records = Array.from({ length: 6000 }, (_, n) =>
    JSON.stringify({ n, ...(n % 100 === 99 && { [`x${n}`]: 1 }) }),
  );
  const { cwd, stderr } = run(
    ["decide", "s.pl", ...GOAL, "--threads", "3", "-o", "out.csv"],
    records.join("\n"),
    { "s.pl": slow },
  );
  const lines = readFileSync(join(cwd, "out.csv"), "utf8").trim().split("\n");
  expect(lines.slice(1)).toEqual(records.map((_, n) => `${n + 1},yes,${n},`));
  expect(stderr.match(/never read/g)).toHaveLength(60);
});

test("a record from a pipe is answered before the pipe ends", async () => {
  const cwd = scratch({ "r.pl": RULES });
  const child = spawn(process.execPath, [bin, "decide", "r.pl", ...GOAL, "--cases", "-", "--json"], { cwd });
  onTestFinished(() => void child.kill());
  child.stdin.write('{"n":2}\n');
  expect(JSON.parse(await once(child.stdout, "data")).values).toEqual({ X: 30 });
});

test("no output replaces an input", () => {
  const cwd = scratch({ "r.pl": RULES, "c.csv": "n\n1\n" });
  for (const args of [
    ["decide", "-o", "c.csv"],
    ["group", "--html", "r.pl"],
  ])
    expect(ebl([...args, "r.pl", ...GOAL, "--cases", "c.csv"], { cwd }).stderr).toContain("is an input");
});

test("group, diff and check print their fixed fields, and check exits with 1 for a wrong outcome", () => {
  const cases = "id,n,paid\na,6,10\nb,-1,\nc,2,31\n";
  const json = (args, files) => {
    const { status, stdout } = run([...args, ...GOAL, "--json"], cases, files);
    return { status, ...JSON.parse(stdout) };
  };
  expect(json(["group", "r.pl", "--match", "new.csv"], { "new.csv": "id,n\nz,-4\n" })).toMatchObject({
    status: 0,
    groups: [
      { holds: true, cases: ["a", "c"], rule: expect.stringContaining("N >= 0") },
      { holds: false, cases: ["b"], blockers: [{ goal: "N >= 0" }] },
    ],
    matches: [{ case: "z", group: 2 }],
  });
  expect(json(["diff", "r.pl", "new.pl"], { "new.pl": RULES.replace(">= 0", ">= 3") })).toMatchObject({
    status: 0,
    changed: [{ case: "c", before: { holds: true, values: { X: 30 } }, after: { holds: false } }],
  });
  expect(json(["check", "r.pl", "--expect", "paid"])).toMatchObject({
    status: 1,
    wrong: ["c"],
    coverage: { clauses: 1 },
  });
});

test("more changes than the heap can hold are refused", () => {
  const cwd = scratch({ "old.pl": "p(P, X) :- n(P, X).", "new.pl": "p(P, X) :- n(P, N), X is N + 1." });
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=48" };
  const args = ["diff", "old.pl", "new.pl", "--goal", "p(Case, X)", "--cases", "-"];
  expect(ebl(args, { cwd, env, input: `n\n${"1\n".repeat(500_000)}` })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/keeping over [\d,]+ records needs more memory/),
  });
});
