import { readFileSync } from "node:fs";
import { formatRule, type Learned, type LearnOptions, learn } from "@ebl/imex";
import { parseTerm, variant } from "@ebl/logic";
import { Theory } from "@ebl/prover";

interface Problem {
  readonly theory: Theory;
  readonly goal: string;
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/**
 * A binary tree of rules. Each predicate has its original rule, and before it a compiled one that skips a level.
 * The middle level and all below it are operational, so a compiled rule just above hides the boundary.
 */
function tree(depth: number): Problem {
  const line = depth / 2 - ((depth / 2) % 2) + 1;
  const below = (node: number, levels: number): string =>
    range(2 ** levels)
      .map((offset) => `n${node * 2 ** levels + offset}(X)`)
      .join(", ");
  const levelOf = (node: number): number => Math.floor(Math.log2(node));
  const nodes = range(2 ** (depth + 1)).slice(1);
  const rules = nodes.flatMap((node) => [
    ...(levelOf(node) + 2 <= depth ? [`n${node}(X) :- ${below(node, 2)}.`] : []),
    ...(levelOf(node) < depth ? [`n${node}(X) :- ${below(node, 1)}.`] : []),
    ...(levelOf(node) >= line ? [`operational(n${node}(_)).`] : []),
  ]);
  const facts = nodes.filter((node) => levelOf(node) === depth).map((node) => `n${node}(item).`);
  const text = `:- discontiguous operational/1.\n${rules.join("\n")}`;
  return { theory: new Theory().load(text).layer().load(facts.join("\n")), goal: "n1(item)" };
}

/** A walk along a chain, whose proof has two nodes for each link. One link in `every` takes a compiled rule. */
function chain(nodes: number, every: number): Problem {
  const links = nodes / 2;
  const text = `:- dynamic lane/2, ferry/2.
    to(X, Y) :- lane(X, Y).
    to(X, Z) :- lane(X, Y), to(Y, Z).
    to(X, Z) :- ferry(X, Y), to(Y, Z).
    to(X, Z) :- crossing(X, Y), to(Y, Z).
    crossing(X, Y) :- ferry(X, Y).
    operational(lane(_, _)). operational(ferry(_, _)). operational(crossing(_, _)).`;
  const facts = range(links).map((at) => `${at % every === 1 ? "ferry" : "lane"}(${at}, ${at + 1}).`);
  return { theory: new Theory().load(text).layer().load(facts.sort().join("\n")), goal: `to(0, ${links})` };
}

/** The fastest of the runs that fit in the time, and never of fewer than two. */
function timed({ theory, goal }: Problem, options: LearnOptions) {
  const asked = parseTerm(goal);
  const end = performance.now() + 500;
  let best = Infinity;
  for (let runs = 1; ; runs++) {
    const start = performance.now();
    const learned = learn(theory, asked, options);
    best = Math.min(best, performance.now() - start);
    if (learned === undefined) throw new Error(`${goal} was not proved`);
    if (runs > 1 && performance.now() > end) return { ...learned, milliseconds: best };
  }
}

/** The fastest time of each job, in milliseconds. They take turns, so that none has the JIT or a busy moment to itself. */
function race(...jobs: (() => unknown)[]): number[] {
  const best = jobs.map(() => Infinity);
  const end = performance.now() + 2000;
  for (let turn = 0; turn < 2 || performance.now() < end; turn++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      best[index] = Math.min(best[index], performance.now() - start);
    }
  }
  return best;
}

function header(title: string, columns: string[]): void {
  console.log(`\n${title}\n`);
  row(columns);
  row(columns.map(() => "---"));
}
const row = (cells: (string | number)[]): void =>
  console.log(
    `| ${cells.map((cell) => (typeof cell === "number" ? cell.toLocaleString("en") : cell)).join(" | ")} |`,
  );

header("Expansions tried, in trees of rules with a compiled rule at every node", [
  ...["Rules", "IMEX", "Everything", "Ratio", "IMEX, ms", "Everything, ms", "Same rule"],
]);
for (const depth of [4, 6, 8, 10, 12]) {
  const problem = tree(depth);
  const directed = timed(problem, {});
  const all = timed(problem, { stages: ["everything"] });
  const mark = ({ exhausted }: typeof all): string => (exhausted ? "*" : "");
  row([
    2 ** depth + 2 ** (depth - 1) - 2,
    directed.attempts,
    all.attempts,
    `${(all.attempts / directed.attempts).toFixed(1)}x`,
    directed.milliseconds.toFixed(1) + mark(directed),
    all.milliseconds.toFixed(1) + mark(all),
    variant(directed.rules[0].clause, all.rules[0].clause) ? "yes" : "no",
  ]);
}

console.log("\n\\* Some searches were given up at their budget.");

header("Proving and learning, with IMEX and without", [
  ...["Proof nodes", "Compiled steps", "Attempts", "EBG, ms", "IMEX, ms", "IMEX over EBG"],
]);
for (const every of [1, 100]) {
  for (const nodes of [1000, 10_000, 100_000]) {
    const { theory, goal } = chain(nodes, every);
    const { expansions, attempts } = learn(theory, goal) as Learned;
    const [plain, milliseconds] = race(
      () => learn(theory, goal, { method: "ebg" }),
      () => learn(theory, goal),
    );
    row([
      nodes,
      expansions,
      attempts,
      plain.toFixed(1),
      milliseconds.toFixed(1),
      `${(milliseconds / plain).toFixed(2)}x`,
    ]);
  }
}

header("The example theories, which have nothing to expand", [
  "Theory",
  "Lines",
  "EBG, ms",
  "IMEX, ms",
  "IMEX over EBG",
  "With its text, ms",
]);
for (const [name, file, goal] of [
  ["benefits", "example", "award(ana, _)"],
  ["access", "deletion", "may(lea, delete, old_survey)"],
  ["pricing", "gold", "quote(o3, _)"],
]) {
  const read = (base: string): string =>
    readFileSync(new URL(`../examples/${name}/${base}.pl`, import.meta.url), "utf8");
  const theory = new Theory().load(read("theory")).layer().load(read(file));
  const text = (): string => formatRule((learn(theory, goal) as Learned).rules[0]);
  const times = race(
    () => learn(theory, goal, { method: "ebg" }),
    () => learn(theory, goal),
    text,
  );
  const [plain, imex, written] = times.map((time) => time.toFixed(2));
  row([
    name,
    text().trimEnd().split("\n").length,
    plain,
    imex,
    `${(times[1] / times[0]).toFixed(2)}x`,
    written,
  ]);
}
