// Plants faults in the example theories, and repairs them from 1,000 recorded outcomes.
// `node repair.ts [THEORY...] [--singles N] [--kind KIND] [--pairs N] [--noisy N] [--seed N] [--no-tree] [--verbose]`
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { check, decide } from "@ebl/caseload";
import { type Repair, repair } from "@ebl/caseload/repair";
import { parseTerm, variant } from "@ebl/logic";
import { Theory } from "@ebl/prover";
import { WORKLOADS, type Workload } from "./caseload/records.ts";
import { drawFault, type Fault, KINDS, type Kind, planted, textOf } from "./repair/faults.ts";
import { INSURANCE } from "./repair/insurance.ts";
import { treeAgreement } from "./repair/tree.ts";
import { pick, seeded } from "./tune/domain.ts";

const RECORDED = 1000;
const FRESH = 2000;
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  allowNegative: true,
  options: {
    singles: { type: "string", default: "30" },
    pairs: { type: "string", default: "12" },
    noisy: { type: "string", default: "8" },
    kind: { type: "string" },
    seed: { type: "string", default: "1" },
    tree: { type: "boolean", default: true },
    verbose: { type: "boolean" },
  },
});

type Fields = Record<string, unknown>;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const count = (results: readonly boolean[]): string => `${results.filter(Boolean).length}/${results.length}`;

function measure(name: string, { files, goal, records }: Workload): string[] {
  const [text, ...others] = files.map((file) => readFileSync(new URL(`../${file}`, import.meta.url), "utf8"));
  const load = (source: string): Theory =>
    others.reduce((theory, other) => theory.load(other, { file: "fields.pl" }), new Theory().load(source));
  const options = { goal, expect: "outcome", coverage: false };
  const random = seeded(Number(flags.seed));
  function withOutcomes(size: number): Fields[] {
    const made = [...records(size, 1 + random(2 ** 30))];
    return decide(load(text), made, { goal }).decisions.map(({ holds, values = {} }, at) => ({
      ...made[at],
      outcome: goal.includes(",") ? (Object.values(values)[0] ?? null) : holds,
    }));
  }
  const [known, fresh] = [withOutcomes(RECORDED), withOutcomes(FRESH)];

  /** A fault counts if it changes 1% of the outcomes, and every case can still be decided. */
  function counts(faults: Fault[]): boolean {
    const theory = load(planted(text, faults));
    const budget = { steps: 20_000 };
    if (check(theory, known.slice(0, 20), { ...options, budget }).errors.length > 0) return false;
    const { mismatches, errors } = check(theory, known, { ...options, budget });
    const isWhole = mismatches.every(({ values }) =>
      Object.values(values).every((value) => typeof value === "number"),
    );
    return errors.length === 0 && isWhole && mismatches.length >= RECORDED / 100;
  }
  function draw(kind: Kind): Fault {
    // A theory may have no fault of some kind that counts.
    for (let tries = 0; ; tries++) {
      const fault = drawFault(text, tries < 40 ? kind : pick(random, KINDS), random);
      if (fault && counts([fault])) return fault;
    }
  }
  function trial(faults: Fault[]): { isRanked: boolean; isRepaired: boolean; seconds: number } {
    const source = planted(text, faults);
    const start = process.cpuUsage();
    const result = repair(load(source), known, { ...options, source });
    const { user, system } = process.cpuUsage(start);
    const { wrong, errors } = check(load(result.text), fresh, options);
    const outcome = {
      isRanked: faults.every((fault) => ranks(result, fault)),
      isRepaired: wrong.length + errors.length <= FRESH / 100,
      seconds: (user + system) / 1e6,
    };
    if (flags.verbose) {
      const shown = faults.map(
        (fault) =>
          `${fault.kind}: ${text.slice(fault.clause.start, fault.clause.end).replace(/\s+/g, " ")} => ${textOf(fault)}`,
      );
      const edits = result.edits.map(
        ({ summary, mends, breaks }) => `${summary} (+${mends.length} -${breaks.length})`,
      );
      const ranking = result.ranking
        .slice(0, 4)
        .map(({ predicate, line, missing }) => `${predicate}:${missing ? "new" : line}`);
      console.error(
        [
          `${JSON.stringify(outcome)} wrong ${result.wrong.length}, then ${wrong.length} fresh`,
          ...shown,
          ...edits,
          ranking.join(" "),
        ].join("\n    "),
      );
    }
    return outcome;
  }

  const singles = Array.from({ length: Number(flags.singles) }, (_, at) =>
    trial([draw((flags.kind as Kind | undefined) ?? KINDS[at % KINDS.length])]),
  );
  const pairs = Array.from({ length: Number(flags.pairs) }, () => {
    for (;;) {
      const faults = [draw(pick(random, KINDS)), draw(pick(random, KINDS))];
      if (faults[0].clause.start !== faults[1].clause.start && counts(faults)) return trial(faults);
    }
  });
  const unchanged = Array.from({ length: Number(flags.noisy) }, () => {
    const noisy = withOutcomes(RECORDED);
    const spoilt = new Set<number>();
    while (spoilt.size < RECORDED / 50) spoilt.add(random(RECORDED));
    for (const at of spoilt)
      noisy[at].outcome = pick(
        random,
        known.filter(({ outcome }) => outcome !== noisy[at].outcome),
      ).outcome;
    return repair(load(text), noisy, { ...options, source: text }).edits.length === 0;
  });
  const seconds = singles.map((each) => each.seconds).sort((a, b) => a - b);
  const tree = flags.tree ? treeAgreement(known, fresh) : undefined;
  return [
    name,
    count(singles.map(({ isRanked }) => isRanked)),
    count(singles.map(({ isRepaired }) => isRepaired)),
    count(pairs.map(({ isRepaired }) => isRepaired)),
    count(unchanged),
    [seconds[seconds.length >> 1], seconds.at(-1)].map((each) => each?.toFixed(1)).join(", "),
    tree ? `${percent(tree.verdict)}, ${percent(tree.outcome)}` : "",
  ];
}

/** For a missing clause, the suspect must say that its predicate lacks one. */
function ranks({ ranking }: Repair, { clause, predicate, faulty }: Fault): boolean {
  return ranking
    .slice(0, 3)
    .some((suspect) =>
      faulty === undefined
        ? suspect.missing && suspect.predicate === predicate
        : !suspect.missing && suspect.line === clause.line && variant(parseTerm(suspect.text), faulty),
    );
}

const row = (cells: readonly string[]): void => console.log(`| ${cells.join(" | ")} |`);
row([
  "Theory",
  "In the first three",
  "One fault",
  "Two faults",
  "Noise left alone",
  "CPU seconds: median, most",
  "Tree: verdict, outcome",
]);
row(Array(7).fill("---"));
for (const [name, workload] of Object.entries({ ...WORKLOADS, insurance: INSURANCE }))
  if (positionals.length === 0 || positionals.includes(name)) row(measure(name, workload));
