// Tunes generated theories, and measures them on unseen goals. `node tune.ts NAME...` runs some of the domains.
import { type TuneOptions, tune } from "@ebl/imex/tune";
import { parseTerm } from "@ebl/logic";
import { Theory } from "@ebl/prover";
import type { Domain } from "./tune/domain.ts";
import { equations } from "./tune/equations.ts";
import { type Cost, cost, swiCost } from "./tune/measure.ts";
import { roles } from "./tune/roles.ts";
import { routes } from "./tune/routes.ts";
import { sums } from "./tune/sums.ts";

const SEED = 7;
const ONLY_THE_DEFAULT = { default: {} };
const LEARNERS: Record<string, TuneOptions> = {
  ...ONLY_THE_DEFAULT,
  "any order": { anyOrder: true },
  "any order, EBG, every rule": { anyOrder: true, method: "ebg", keepAll: true },
};

const RUNS: { domain: Domain; learners: Record<string, TuneOptions>; tabled?: string }[] = [
  {
    domain: routes(SEED, 500),
    learners: LEARNERS,
    tabled: "highway_route/3, avenue_route/3, ramp/4, stretch/4, block/4",
  },
  { domain: roles(SEED, 0), learners: LEARNERS, tabled: "inherits/2" },
  { domain: equations(SEED, 0), learners: LEARNERS, tabled: "rewrite/2" },
  { domain: roles(SEED, 90), learners: ONLY_THE_DEFAULT },
  { domain: equations(SEED, 90), learners: ONLY_THE_DEFAULT },
  { domain: sums(SEED), learners: ONLY_THE_DEFAULT },
];

function measure(
  text: string,
  { sample, unseen }: Domain,
  warm = sample.slice(0, 100),
): (Cost | undefined)[] {
  const theory = new Theory().load(text);
  // Generated code is slow until it has run for a while.
  for (const start = performance.now(); performance.now() - start < 300;) cost(theory, warm);
  // Tables would hold the unseen goals' answers after one round.
  const rounds = theory.predicates().some(({ tabled }) => tabled) ? 1 : 3;
  const [best] = Array.from({ length: rounds }, () => cost(theory, unseen)).sort(
    (a, b) => a.microseconds - b.microseconds,
  );
  return [best, swiCost(text, warm, unseen)];
}

function cells(costs: (Cost | undefined)[], base: (Cost | undefined)[]): string[] {
  return costs.flatMap((now, index) =>
    (["inferences", "microseconds"] as const).map((unit) => {
      const before = base[index];
      if (now === undefined || before === undefined) return "";
      const figure = now[unit].toLocaleString("en", { maximumSignificantDigits: 3 });
      return now === before
        ? figure
        : `${figure} (${(before[unit] / now[unit]).toFixed(now[unit] * 10 < before[unit] ? 0 : 2)}x)`;
    }),
  );
}

const row = (...values: string[]): void => console.log(`| ${values.join(" | ")} |`);
row("Domain", "Learner", "Inferences", "µs", "SWI inferences", "SWI µs", "Tuning, in runs of the sample");
row(...Array(7).fill("---"));
const wanted = process.argv.slice(2);
for (const { domain, learners, tabled } of RUNS) {
  if (wanted.length > 0 && !wanted.some((name) => domain.name.startsWith(name))) continue;
  const base = measure(domain.text, domain);
  row(domain.name, "none", ...cells(base, base), "");
  const oneRun = cost(new Theory().load(domain.text), domain.sample).microseconds * domain.sample.length;
  for (const [learner, options] of Object.entries(learners)) {
    const [theory, sample] = [new Theory().load(domain.text), domain.sample.map((goal) => parseTerm(goal))];
    const start = performance.now();
    const { text } = tune(theory, sample, options);
    const runs = (1000 * (performance.now() - start)) / oneRun;
    row("", learner, ...cells(measure(text, domain), base), runs.toFixed(1));
  }
  if (tabled)
    row(
      "",
      "tabling",
      ...cells(measure(`:- table ${tabled}.\n${domain.text}`, domain, domain.sample), base),
      "",
    );
}
