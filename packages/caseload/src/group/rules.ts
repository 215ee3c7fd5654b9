import {
  argumentsOf,
  type Callable,
  conjunction,
  conjuncts,
  deref,
  hasFunctor,
  indicator,
  isCallable,
  nameOf,
  type Rule,
  struct,
  type Term,
  variant,
  writeClause,
} from "@ebl/logic";
import { clauseTerm } from "@ebl/logic/internal";
import { formatRules, generalize } from "@ebl/operationality";
import { operatorsOf, type Theory } from "@ebl/prover";
import { analysisOf, Effect, keyOf } from "@ebl/prover/internal";
import { reachedBy } from "../clauses.ts";
import type { CaseRunner } from "../decide/runner.ts";
import type { ProofTally } from "./proofs.ts";

/** A record that holds, with its answer and the tally of its proof. */
export interface Member {
  readonly record: object;
  readonly number: number;
  readonly answer: Term;
  readonly tally: ProofTally;
}

/** A rule, ready to be tried on cases. */
export interface GroupRule extends Rule {
  readonly text: string;
  readonly listing: string;
  /** The name under which it is loaded. */
  readonly name: string;
}

/** One shape nearly always needs one rule. Past this many, its other cases get the clause that decided them. */
const MOST_RULES = 6;

/** The goals whose parts a rule follows, but not simply as they stand. */
const COMMITS = /^(!|\*?->|once|ignore|catch|call|phrase|:|\^)$/;

function isPure(body: Term): boolean {
  return conjuncts(body).every((goal) =>
    hasFunctor(goal, ";", 2)
      ? isPure(goal.arg0) && isPure(goal.arg1)
      : isCallable(goal) && !COMMITS.test(nameOf(goal)),
  );
}

/** Learns a rule for the cases of one shape, and makes sure of each that the rule gives its answer. */
export class RuleLearner {
  readonly #layer: Theory;
  readonly #runner: CaseRunner;
  readonly #open: readonly string[];
  /** A case that draws a random number or reads the clock cannot be run again to the same end. */
  readonly #isVolatile: boolean;
  /** The opened clauses are plain conjunctions and disjunctions. Their rule is then the proof itself, less its values. */
  readonly #isPure: boolean;
  #count = 0;

  /** The runner lays its cases over `layer`, which gets the rules. */
  constructor(layer: Theory, runner: CaseRunner, opened: ReadonlySet<string>) {
    const { theory, goal } = runner.mapping;
    this.#layer = layer;
    this.#runner = runner;
    this.#open = [...opened];
    this.#isVolatile = analysisOf(theory).effectsOf(goal, Effect.VOLATILE) !== 0;
    const clauses = reachedBy(theory, goal)
      .filter((each) => opened.has(keyOf(each)) || keyOf(each) === indicator(goal as Callable))
      .flatMap(({ name, arity }) => theory.clauses(name, arity));
    this.#isPure = clauses.every(({ body }) => isPure(body));
  }

  /**
   * A rule follows its example's search where a cut commits to it, so it may miss a case that got to the same proof
   * by backtracking. Such a case gives another rule, which often serves them all.
   */
  rulesFor(members: readonly Member[]): [GroupRule, Member[]][] {
    let found: [GroupRule, Member[]][] = [];
    for (let [rest, round] = [members, 1]; rest.length > 0; round++) {
      const rule =
        round > MOST_RULES ? this.#clauseOf(rest[0], "The cases differ too much") : this.#learn(rest[0]);
      const isSure = this.#isPure && rest[0].tally.isExact;
      const [covered, others]: Member[][] = [[], []];
      for (const member of rest) {
        const fits = member === rest[0] || round > MOST_RULES || (isSure && member.tally.isExact);
        (fits || this.covers(rule, member) ? covered : others).push(member);
      }
      const replaced = found.filter(([, earlier]) => earlier.every((member) => this.covers(rule, member)));
      found = found.filter((each) => !replaced.includes(each));
      found.push([rule, covered.concat(...replaced.map(([, earlier]) => earlier))]);
      rest = others;
    }
    return found;
  }

  covers({ name }: GroupRule, { record, number, answer }: Member): boolean {
    if (this.#isVolatile) return true;
    const runner = this.#runner;
    try {
      runner.load(record, number);
      const expected = struct(name, ...argumentsOf(answer as Callable));
      for (const { goal } of runner.ask(
        struct(name, ...argumentsOf(runner.mapping.goalOf(runner.key) as Callable)),
      ))
        if (variant(goal, expected)) return true;
    } catch {
      // The theory itself decided this case with no error, so the rule is not its rule.
    }
    return false;
  }

  #learn(member: Member): GroupRule {
    const { mapping } = this.#runner;
    const example = mapping.caseOf(member.record, member.number);
    try {
      const rule = generalize(mapping.layerOf(example), mapping.goalOf(example.key), { open: this.#open });
      if (!rule) return this.#clauseOf(member, "The goal did not hold a second time");
      const write = (forReading: boolean): string => formatRules([rule], mapping.theory, { forReading });
      return this.#loaded(rule, write(false), write(true));
    } catch (error) {
      return this.#clauseOf(member, (error as Error).message);
    }
  }

  #clauseOf({ record, number }: Member, reason: string): GroupRule {
    const { theory, goal } = this.#runner.mapping;
    this.#runner.load(record, number);
    const [first] = theory.clauses(nameOf(goal as Callable), argumentsOf(goal as Callable).length);
    const { head, body } = this.#runner.solve(true)?.proof.clause ?? first;
    const text = writeClause(clauseTerm(head, body), { operators: operatorsOf(theory) });
    const comment = `% This is the theory's own clause, as no rule was learned. ${reason.replace(/\s+/g, " ")}`;
    return this.#loaded({ head, body: conjuncts(body) }, `${comment}\n${text}\n`);
  }

  #loaded({ head, body }: Rule, text: string, listing = text): GroupRule {
    const name = `$rule ${++this.#count}`;
    const args = argumentsOf(deref(head) as Callable);
    // With nothing to inherit from the layers below, it can get generated code.
    this.#layer.wipe(name, args.length);
    this.#layer.add(clauseTerm(struct(name, ...args), conjunction(body)));
    return { head, body, text, listing, name };
  }
}
