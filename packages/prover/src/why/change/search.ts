import { type Callable, copyTerm, hasFunctor, struct, type Term, variantKey } from "@ebl/logic";
import { mostGeneral, negated } from "@ebl/logic/internal";
import type { Context } from "../../builtin.ts";
import { isBudgetError, isPrologError } from "../../errors.ts";
import type { Proof } from "../../proof.ts";
import type { Theory } from "../../theory.ts";
import { Conditions } from "../conditions.ts";
import { Failures, Unproved } from "../failures.ts";
import { isComparison } from "../goals.ts";
import { Inquiry } from "../inquiry.ts";
import { evaluated } from "../near.ts";
import type { Changeable } from "./changeable.ts";
import { type Edit, edited, numberOf, scaleOf, sizeOf, textOf, valueIn, withNumber } from "./edits.ts";
import { Moves } from "./moves.ts";

/** How many partial changes of each size are followed up, and how many facts a change may have. */
const WIDTH = 6;
const MOST_EDITS = 8;
const MOST_CHANGES = 10;
const MOST_CALLS = 100;
/** A change can make a search endless that was not. */
const STEPS = 5_000_000;
const CONSULTED = "$consulted";

/** Some edits with which the goal still fails, and how nearly it holds. */
interface Candidate {
  readonly edits: readonly Edit[];
  /** The failing conditions of the nearest attempt, each counting a little more for missing by more. */
  readonly distance: number;
  /** Tells each failing condition from the others, whatever its values. */
  readonly failing: ReadonlySet<unknown>;
  /** The amounts by which comparisons fail. */
  readonly gaps: readonly number[];
}

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
const sizeOfAll = (edits: readonly Edit[]): number => sum(edits.map(sizeOf));

function factsIn(root: Proof): string[] {
  const proofs = [root];
  for (const proof of proofs) if (proofs.length < 200) proofs.push(...proof.children.slice(0, 200));
  return proofs.flatMap(({ clause }) => (clause?.body === "true" ? variantKey(clause.head) : []));
}

/**
 * A beam search over sets of edits, by their number. It is guided by the failing conditions, but it believes only
 * what it has run.
 */
export class ChangeSearch {
  private readonly inquiry: Inquiry;
  private readonly changeable: Changeable;
  private readonly base: Theory;
  private readonly moves: Moves;

  constructor(inquiry: Inquiry, changeable: Changeable) {
    this.inquiry = inquiry;
    this.changeable = changeable;
    this.base = (inquiry.start() as Theory).layer();
    // Each trial then differs from the base in facts alone, and shares its analysis.
    for (const { name, arity } of changeable.predicates.values()) this.base.declare(name, arity, "dynamic");
    this.moves = new Moves(inquiry, this.base);
  }

  /** The changes of fewest facts that were found, the smallest first. */
  find(): Edit[][] {
    const start = this.assess([]);
    const found: (readonly Edit[])[] = [];
    const tried = new Set<string>();
    let beam = typeof start === "object" ? [start] : [];
    for (let size = 1; size <= MOST_EDITS && found.length === 0; size++) {
      const next = beam.flatMap((parent) => this.extend(parent, found, tried));
      beam = next
        .sort((a, b) => a.distance - b.distance || sizeOfAll(a.edits) - sizeOfAll(b.edits))
        .slice(0, WIDTH);
    }
    const sorted = found
      .map((edits) => this.tighten(edits))
      .sort((a, b) => a.length - b.length || sizeOfAll(a) - sizeOfAll(b));
    const kept: Edit[][] = [];
    for (const edits of sorted) {
      const covers = (smaller: Edit[]): boolean =>
        smaller.every(({ key }) => edits.some((edit) => edit.key === key));
      if (kept.length < MOST_CHANGES && !kept.some(covers)) kept.push(edits);
    }
    return kept;
  }

  /** Whether the goal holds with these edits, and they are allowed. Undefined if that could not be told. */
  holds(edits: readonly Edit[]): boolean | undefined {
    const { goal, mayLoop } = this.inquiry;
    if (!this.allows(edits)) return false;
    return this.safely(
      () =>
        edited(this.base, edits).solve(goal, { cutLoops: mayLoop, budget: this.budget }).first() !==
        undefined,
    );
  }

  private allows(edits: readonly Edit[]): boolean {
    const { changeable } = this;
    return edits.every(
      ({ old, fact }) =>
        (!old || changeable.allows(old.head)) && (fact === undefined || changeable.allows(fact)),
    );
  }

  private get budget(): { steps: number; milliseconds: number } {
    return { steps: STEPS, milliseconds: Math.max(1, this.inquiry.limit.timeLeft) };
  }

  /** A change with which the rules raise an error does not make the goal hold. */
  private safely<Result>(work: () => Result): Result | undefined {
    try {
      return this.inquiry.spent ? undefined : work();
    } catch (error) {
      if (!isPrologError(error) && !isBudgetError(error)) throw error;
      return undefined;
    }
  }

  /** Adds one more edit in every way. Those with which the goal holds go to `found`, and those that help are returned. */
  private extend(parent: Candidate, found: (readonly Edit[])[], tried: Set<string>): Candidate[] {
    const helpful: Candidate[] = [];
    const isNew = ({ old, key }: Edit): boolean =>
      !parent.edits.some((edit) => edit.key === key || (old && edit.old === old));
    for (const call of this.consulted(parent.edits)) {
      for (const series of this.moves.forCall(call, parent.gaps)) {
        let best: Candidate | undefined;
        for (const edit of series.filter(isNew)) {
          const edits = [...parent.edits, edit];
          const text = edits
            .map((each) => `${textOf(each)}${each.old ? "-" : "+"}`)
            .sort()
            .join("\n");
          if (tried.size === tried.add(text).size || !this.allows([edit])) continue;
          // Once some change of this size is known, nothing partial is of use.
          const outcome = found.length > 0 ? this.holds(edits) : this.assess(edits);
          if (outcome === true) {
            found.push(edits);
            break;
          }
          if (
            typeof outcome === "object" &&
            helps(outcome, parent) &&
            (!best || outcome.distance < best.distance)
          )
            best = outcome;
        }
        if (best !== undefined) helpful.push(best);
      }
    }
    return helpful;
  }

  private inquire(database: Theory): { inquiry: Inquiry; failures: Failures; conditions: Conditions } | true {
    const { goal, limit } = this.inquiry;
    const inquiry = new Inquiry(database, goal, {
      budget: this.budget,
      effort: limit.timeLeft,
      sentences: false,
    });
    if (inquiry.solution !== undefined) return true;
    const failures = new Failures(inquiry);
    const root = new Unproved(inquiry, goal, undefined, undefined, inquiry.start, true);
    return { inquiry, failures, conditions: new Conditions(inquiry, failures, root) };
  }

  /** True if the goal holds with these edits. */
  private assess(edits: readonly Edit[]): Candidate | true | undefined {
    const outcome = this.safely(() => this.inquire(edited(this.base, edits)));
    if (typeof outcome !== "object") return outcome;
    const { inquiry, failures, conditions } = outcome;
    const candidate = {
      edits,
      distance: conditions.unchecked / 2,
      failing: new Set<unknown>(),
      gaps: [] as number[],
    };
    for (const { goal, source, nearest, unproved } of conditions.found) {
      const defeat = negated(goal) === undefined ? undefined : failures.open(unproved).defeat;
      for (const key of [source, ...(defeat ? factsIn(defeat.proof) : [])]) candidate.failing.add(key);
      const compares = isComparison(goal) || hasFunctor(goal, "is", 2);
      const [left, right] = compares
        ? [goal.arg0, goal.arg1].map((side) => numberOf(evaluated(inquiry, side)))
        : [];
      const gap = left === undefined || right === undefined ? undefined : Math.abs(left - right);
      if (gap !== undefined && Number.isFinite(gap)) candidate.gaps.push(gap);
      if (nearest)
        candidate.distance +=
          1 + (gap === undefined ? 0.5 : (0.5 * gap) / (1 + gap + Math.abs(right as number)));
    }
    return candidate;
  }

  /** The calls of changeable predicates that are made in the search for all the failing conditions. */
  private consulted(edits: readonly Edit[]): Callable[] {
    const calls = new Map<string, Callable>();
    const run = (_: Context, call: Term): boolean => {
      if (calls.size < MOST_CALLS) calls.set(variantKey(call), copyTerm(call) as Callable);
      return false;
    };
    const watched = edited(this.base, edits)
      .layer()
      .define({ [`${CONSULTED}/1`]: { purity: "reads", throws: false, run } });
    for (const predicate of this.changeable.predicates.values()) {
      const head = mostGeneral(predicate);
      watched.add(struct(":-", head, struct(CONSULTED, head)));
    }
    this.safely(() => this.inquire(watched));
    return [...calls.values()];
  }

  /** Drops the edits that are not needed, and moves each number back toward its old value as far as it will go. */
  private tighten(working: readonly Edit[]): Edit[] {
    let edits = [...working];
    for (const edit of working) {
      const others = edits.filter((each) => each !== edit);
      if (others.length > 0 && this.holds(others)) edits = others;
    }
    for (const [index, edit] of edits.entries()) {
      const { old, fact, position } = edit;
      if (old === undefined || fact === undefined || position === undefined) continue;
      const values = [valueIn(old.head, position), valueIn(fact, position)];
      const scale = scaleOf(...values);
      let [fails, holds] = values.map((value) => Math.round((numberOf(value) as number) * scale));
      for (let probes = 0; Math.abs(holds - fails) > 1 && probes < 64; probes++) {
        // A limit of the rules is mostly the very value, so its neighbour is tried first.
        const middle = probes === 0 ? holds + Math.sign(fails - holds) : Math.trunc((holds + fails) / 2);
        const nearer = withNumber(edit, middle / scale);
        if (this.holds(edits.with(index, nearer))) [holds, edits[index]] = [middle, nearer];
        else fails = middle;
      }
    }
    // One edit's step back may have made room for another's.
    const isSettled =
      edits.length === 1 ||
      (edits.every((edit, index) => edit === working[index]) && edits.length === working.length);
    return isSettled ? edits : this.tighten(edits);
  }
}

/** Whether the goal has come nearer to holding, or some condition that failed has stopped failing. */
function helps(candidate: Candidate, parent: Candidate): boolean {
  if (candidate.distance < parent.distance) return true;
  return candidate.distance <= parent.distance + 1.5 && !parent.failing.isSubsetOf(candidate.failing);
}
