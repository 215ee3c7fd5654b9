import {
  formatJustifications,
  type Learned,
  type LearnedRule,
  type LearnOptions,
  learn as learnOne,
  learnRuleSet,
  type Stage,
} from "@ebl/imex";
import { CommandError } from "../errors.ts";
import { useTheory } from "../theory.ts";
import { type ExampleFlags, examplesOf, type NamedExample } from "./examples.ts";
import { FORMAT, ruleData, runData } from "./json.ts";
import { comment, counted, rulesText, traceText } from "./text.ts";

interface LearnFlags extends ExampleFlags {
  readonly method: "ebg" | "imex";
  readonly stage?: Stage[];
  readonly proofs?: number;
  readonly boundaries?: number;
  readonly size?: number;
  readonly name?: string;
  readonly effort?: number;
  readonly justify?: boolean;
  readonly trace?: boolean;
  readonly json?: boolean;
}

function warnIfExhausted(results: readonly (Learned | undefined)[]): void {
  if (!results.some((learned) => learned?.exhausted)) return;
  console.error(
    "A search for expansions or boundaries reached its limit. The rules are right, but others may be more general. See --effort and --boundaries.",
  );
}

function print(
  sections: string[],
  rules: readonly LearnedRule[],
  { theory }: NamedExample,
  flags: LearnFlags,
): void {
  const justifications = flags.justify && rules.length > 0 ? [formatJustifications(rules, theory)] : [];
  process.stdout.write([...sections, ...justifications].join("\n"));
}

function fromOne(example: NamedExample, options: LearnOptions, flags: LearnFlags): void {
  const { theory, goal, name } = example;
  const learned = learnOne(theory, goal, options);
  const rules = learned?.rules ?? [];
  if (flags.json) {
    const run = { goal: name, proved: learned !== undefined, ...runData(learned, theory) };
    console.log(JSON.stringify({ ...FORMAT, rules: rules.map((rule) => ruleData(rule, theory)), ...run }));
  } else if (learned !== undefined) {
    const trace = flags.trace ? [traceText(learned)] : [];
    print([...trace, rulesText(rules, theory)], rules, example, flags);
  }
  warnIfExhausted([learned]);
  if (learned !== undefined) return;
  console.error(`Not proved: ${name}. To see what blocks it, use ebl why.`);
  process.exitCode = 1;
}

function fromMany(examples: readonly NamedExample[], options: LearnOptions, flags: LearnFlags): void {
  const { rules, unproved, unlearned, results } = learnRuleSet(examples, options);
  const [{ theory }] = examples;
  if (flags.json) {
    const failed = new Set(unproved);
    const reasons = new Map(unlearned.map(({ example, reason }) => [example, reason]));
    const report = {
      ...FORMAT,
      rules: rules.map(({ rule, covers }) => ({ ...ruleData(rule, theory), covers })),
      examples: examples.map(({ name }, index) => ({
        goal: name,
        proved: !failed.has(index),
        error: reasons.get(index),
        ...runData(results[index], theory),
      })),
    };
    console.log(JSON.stringify(report));
  } else {
    const traces = results.flatMap((learned, index) =>
      learned && flags.trace ? [comment(examples[index].name) + traceText(learned)] : [],
    );
    const chosen = rules.map(({ rule }) => rule);
    const heading = (index: number): string =>
      `Covers ${rules[index].covers.length} of ${counted(examples.length, "example")}.`;
    print([...traces, rulesText(chosen, theory, heading)], chosen, examples[0], flags);
  }
  warnIfExhausted(results);
  for (const index of unproved) console.error(`Not proved: ${examples[index].name}.`);
  for (const { reason } of unlearned) console.error(reason);
  if (unlearned.length > 0) process.exitCode = 2;
  else if (unproved.length > 0) process.exitCode = 1;
}

export function learn(files: string[], flags: LearnFlags): Promise<void> {
  if (flags.goal === undefined && flags.goals === undefined) {
    throw new CommandError(
      "bad-flags",
      "name a goal to learn from, as in --goal 'cup(mug)', or a file of goals with --goals",
    );
  }
  if (flags.method === "ebg" && flags.stage)
    throw new CommandError("bad-flags", "--stage chooses among the stages of --method imex");
  return useTheory(files, flags, (open) => {
    const { method, proofs, boundaries, size, name, effort, trace } = flags;
    const options: LearnOptions = {
      ...{ method, proofs, boundaries, size, name, effort, trace },
      stages: flags.stage,
      ...open.operationality,
    };
    const examples = examplesOf(open, flags);
    if (examples.length === 1 && flags.goals === undefined) fromOne(examples[0], options, flags);
    else fromMany(examples, options, flags);
  });
}
