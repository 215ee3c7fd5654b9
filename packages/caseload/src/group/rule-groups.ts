import { argumentsOf, type Callable, deref, fromRule, type Term, variantKey } from "@ebl/logic";
import { numberOf, rounded } from "../decide/format.ts";
import type { CaseRunner } from "../decide/runner.ts";
import { type GroupRule, type Member, RuleLearner } from "./rules.ts";
import { project, type Tally } from "./shape.ts";
import type { Sorter } from "./sorter.ts";
import type { RuleGroup } from "./types.ts";
import type { Words } from "./words.ts";

/** A rule and its members, in the order of the records. */
export interface Ruled {
  readonly rule: GroupRule;
  members: Member[];
}

function amountOf(runner: CaseRunner, members: readonly Member[]): RuleGroup["amount"] {
  const last = runner.mapping.outputs.length - 1;
  let [total, least, most] = [0, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { answer } of members) {
    const value = Number(last < 0 ? undefined : numberOf(runner.outputOf(answer, last)));
    if (Number.isNaN(value)) return undefined;
    total += value;
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  return { total: rounded(total), least, most };
}

/** Puts the cases that hold together by their rule on one boundary, and describes that. */
export class RuleGrouper {
  readonly groups: Ruled[];
  readonly #runner: CaseRunner;
  readonly #learner: RuleLearner;
  readonly #opened: ReadonlySet<string>;
  readonly #keys = new Map<Tally, number>();
  readonly #byKey = new Map<number, Ruled[]>();

  constructor({ layer, quiet }: Sorter, holders: readonly Member[], opened: ReadonlySet<string>) {
    this.#runner = quiet;
    this.#learner = new RuleLearner(layer, quiet, opened);
    this.#opened = opened;
    // Two shapes may simplify to one rule.
    const byRule = new Map<string, Ruled>();
    for (const [key, alike] of Map.groupBy(holders, ({ tally }) => this.#keyOf(tally))) {
      const found = this.#learner.rulesFor(alike).map(([rule, members]) => {
        const group = byRule.getOrInsert(variantKey(fromRule(rule)), { rule, members: [] });
        group.members = group.members.concat(members).sort((a, b) => a.number - b.number);
        return group;
      });
      this.#byKey.set(key, found);
    }
    this.groups = [...byRule.values()];
  }

  /** The group of a new case, if one has its shape and its rule gives the case's answer. */
  match(holder: Member): Ruled | undefined {
    return this.#byKey.get(this.#keyOf(holder.tally))?.find(({ rule }) => this.#learner.covers(rule, holder));
  }

  describe({ rule, members }: Ruled, words: Words): Pick<RuleGroup, "rule" | "listing" | "words" | "amount"> {
    const { goal, caseVariable } = this.#runner.mapping;
    const position = argumentsOf(goal as Callable).indexOf(caseVariable as Term);
    const key = argumentsOf(deref(rule.head) as Callable).map(deref)[position];
    return {
      rule: rule.text,
      listing: rule.listing,
      words: words.rule(rule, key),
      amount: amountOf(this.#runner, members),
    };
  }

  #keyOf(tally: Tally): number {
    return this.#keys.getOrInsertComputed(tally, ({ shape }) => project(shape, this.#opened).key);
  }
}
