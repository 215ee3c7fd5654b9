import type { Term } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import type { Key } from "../cases/mapping.ts";
import { type Outcome, type Undecided, undecided } from "../decide/decision.ts";
import { reasonsOf } from "../decide/reasons.ts";
import { eachRecord } from "../decide/records.ts";
import type { Records } from "../options.ts";
import { chooseBoundary } from "./boundary.ts";
import { type Blocked, RefusalGrouper } from "./refusal-groups.ts";
import type { Refusal } from "./refusals.ts";
import { type Ruled, RuleGrouper } from "./rule-groups.ts";
import type { Member } from "./rules.ts";
import { type GroupOptions, Sorter } from "./sorter.ts";
import { titlesOf } from "./titles.ts";
import type { Group, Grouping, Match, RefusalGroup, RuleGroup } from "./types.ts";
import { Words } from "./words.ts";

const DEFAULT_GROUPS = 20;

/** What is kept of the records while they are read. */
class Caseload {
  /** By the record's number, less one. */
  readonly keys: Key[] = [];
  /** They keep their records, as each is to be tried with its rule. */
  readonly holders: Member[] = [];
  /** The numbers of the refusals that fail alike, and the first one's record. */
  readonly refused = new Map<Refusal, { readonly record: object; readonly numbers: number[] }>();
  readonly errors: Undecided[] = [];

  add(sorter: Sorter, record: object, number: number): void {
    try {
      const { answer, tally } = sorter.sort(record, number);
      if (answer !== undefined) this.holders.push({ record, number, answer, tally });
      else if (!this.refused.get(tally)?.numbers.push(number))
        this.refused.set(tally, { record, numbers: [number] });
      tally.count++;
    } catch (error) {
      this.errors.push(undecided(sorter.runner.key, error));
    }
    this.keys.push(sorter.runner.key);
  }
}

/** Refusals get up to half of the groups, or more if they are most cases. What the rules leave goes back to them. */
function partition(
  sorter: Sorter,
  { holders, refused, keys }: Caseload,
  words: Words,
  options: GroupOptions,
) {
  const { openable } = sorter;
  const named = new Set(options.open);
  const isFixed = options.open !== undefined && options.groups === undefined;
  const most = isFixed ? 0 : (options.groups ?? DEFAULT_GROUPS);
  const refusals = [...refused.keys()];
  // When a predicate fails, each of its clauses does, which is long to say.
  const hasOneClause = (predicate: string): boolean => openable.get(predicate)?.clauses === 1;
  const ofRefusals = chooseBoundary(
    refusals,
    named,
    most * Math.max(0.5, 1 - holders.length / keys.length),
    hasOneClause,
  );
  // A rule spells out the negation of a predicate that is opened, with all its clauses.
  const isPlain = (predicate: string): boolean => openable.get(predicate)?.isGuard === false;
  const proofs = [...sorter.proofs.tallies.values()];
  const ofRules = chooseBoundary(proofs, named, Math.max(most / 4, most - ofRefusals.groups), isPlain);
  const byRule = new RuleGrouper(sorter, holders, ofRules.opened);
  const left = (options.groups ?? DEFAULT_GROUPS) - byRule.groups.length;
  const byBlocker = new RefusalGrouper(sorter.mapping.theory, words, refusals, ofRefusals.opened, left);
  return { byRule, byBlocker, opened: { rules: [...ofRules.opened], refusals: [...ofRefusals.opened] } };
}

/** Its reasons are found when they are first read, since most uses of the groups need none. */
function exampleOf({ quiet }: Sorter, record: object, number: number, answer: Term | undefined): Outcome {
  let reasons: string[] | undefined;
  quiet.load(record, number);
  return {
    ...quiet.outcomeOf(answer),
    get reasons() {
      try {
        quiet.load(record, number);
        reasons ??= reasonsOf(quiet, answer === undefined);
      } catch (error) {
        reasons ??= [`(no reasons could be found: ${(error as Error).message})`];
      }
      return reasons;
    },
  };
}

/**
 * Sorts records by the reasoning that decided them. Those that hold get a learned rule for each group, and refusals
 * are grouped by what blocks them.
 */
export function group(theory: Theory, records: Records, options: GroupOptions): Grouping {
  const sorter = new Sorter(theory, options);
  const { mapping } = sorter;
  const caseload = new Caseload();
  const warnings = eachRecord([mapping], records, options, (record, number) =>
    caseload.add(sorter, record, number),
  );
  const words = new Words(mapping);
  const { byRule, byBlocker, opened } = partition(sorter, caseload, words, options);

  const rules = byRule.groups.map((each) => byRule.describe(each, words));
  const shared = (rules[0]?.words.conditions ?? []).filter((condition) =>
    rules.every((rule) => rule.words.conditions.includes(condition)),
  );
  const membersOf = (numbers: readonly number[]) => ({
    size: numbers.length,
    cases: numbers.map((number) => caseload.keys[number - 1]),
  });
  const titles = titlesOf(rules.map((each) => each.words));

  function ruleGroup({ members }: Ruled, index: number): Omit<RuleGroup, "number"> {
    const [{ record, number, answer }] = members;
    return {
      holds: true,
      title: words.title(titles[index]),
      ...membersOf(members.map((member) => member.number)),
      ...rules[index],
      example: exampleOf(sorter, record, number, answer),
    };
  }

  function refusalGroup(blocked: Blocked): Omit<RefusalGroup, "number"> {
    const parts = blocked.refusals.flatMap((each) => caseload.refused.get(each) ?? []);
    const described = byBlocker.describe(blocked);
    return {
      holds: false,
      title: words.title(described.blockers.map(({ message }) => message)),
      ...membersOf(parts.flatMap(({ numbers }) => numbers).sort((a, b) => a - b)),
      ...described,
      example: exampleOf(sorter, parts[0].record, parts[0].numbers[0], undefined),
    };
  }

  const found = [
    ...byRule.groups.map((each, index) => [each, ruleGroup(each, index)] as const),
    ...byBlocker.groups.map((each) => [each, refusalGroup(each)] as const),
  ].sort(([, a], [, b]) => b.size - a.size);
  const numbers = new Map<Ruled | Blocked | undefined, number>(
    found.map(([source], index) => [source, index + 1]),
  );

  function matchOf(record: object, number: number): Match {
    try {
      const { answer, tally } = sorter.sort(record, number);
      const outcome = sorter.runner.outcomeOf(answer);
      const source =
        answer === undefined ? byBlocker.match(tally) : byRule.match({ record, number, answer, tally });
      return { ...outcome, group: numbers.get(source) };
    } catch (error) {
      return { ...undecided(sorter.runner.key, error), group: undefined };
    }
  }

  const grouping: Grouping = {
    goal: options.goal,
    total: caseload.keys.length,
    groups: found.map(([, each], index): Group => ({ number: index + 1, ...each })),
    opened,
    shared,
    blockers: byBlocker.summary(),
    amountName: rules.some(({ amount }) => amount) ? mapping.outputs.at(-1)?.name : undefined,
    errors: caseload.errors,
    warnings,
    match(more, { tables } = {}) {
      const matches: Match[] = [];
      eachRecord([mapping], more, { ...options, tables }, (record, number) =>
        matches.push(matchOf(record, number)),
      );
      return matches;
    },
  };
  return Object.defineProperty(grouping, "match", { enumerable: false });
}
